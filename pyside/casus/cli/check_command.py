"""The command that checks the rules for consistency."""

import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated

from casus.analysis.results import findings
from casus.analysis.results.findings import KINDS, CheckResult, Finding, by_clash
from casus.base.errors import InputError
from casus.base.files import write_whole
from casus.base.optional import only_if
from casus.base.text import printable
from casus.cli import output, session
from casus.cli.output import BOLD, CYAN, DIM, GREEN, RED, YELLOW, Styled, counted, heading, say, say_json
from casus.cli.registry import REFUSED, Argument, Option
from casus.cli.session import GameFile, Json
from casus.packs.rulebook import Rulebook
from casus.table.live_game import LiveGame

_COLOURS = {"proved": GREEN, "refuted": RED, "contradiction": RED, "deadlock": RED}
_FATAL = ("contradiction", "deadlock")
_MOST_NAMED = 8
_UNDECIDED = 3


def check(
    packs: Annotated[
        list[str] | None, Argument("[PACK...]", "Names or folders. By default, the game's.", "pack")
    ] = None,
    as_written: Annotated[bool, Option("--as-written", "Switch off the rulings that settle contradictions.")] = False,
    report: Annotated[Path | None, Option("--report", "Also write one HTML page, to send round.", "FILE")] = None,
    timeout: Annotated[
        float, Option("--timeout", "Stop after so long, with what is known by then.", "SECONDS")
    ] = findings.DEFAULT_TIMEOUT,
    strict: Annotated[bool, Option("--strict", "Exit with 3 if anything is left undecided.")] = False,
    file: GameFile = None,
    as_json: Json = False,
) -> int:
    """Find the games that break the rules, or prove that none can.

    It looks for contradictions, deadlocks, mismatched figures, gaps, dead clauses and suspicious numbers. The exit
    status is 1 if it finds a contradiction or a deadlock. Ctrl-C stops it with what it has.

    $ casus check ./our-club
    $ casus check -g game.casus --strict
    $ casus check ./our-club --as-written --report findings.html
    """
    if packs and file:
        raise InputError("Name either packs or a game, and not both.")
    # Another process grounds an edited pack, and this one has time meanwhile.
    threading.Thread(target=_load_solvers).start()
    loaded = LiveGame.new(packs) if packs else session.load(file)

    from casus.analysis.checks.whole import check_game, opening_of
    from casus.analysis.control.budget import Budget
    from casus.analysis.control.companion import collect_seldom

    collect_seldom()
    game = opening_of(loaded, as_written)
    rulebook = game.rulebook
    if report is not None and (report.is_dir() or not report.parent.is_dir()):
        raise InputError(f"Cannot write the report to {printable(str(report))}. Name a file in a folder that exists.")
    with output.progress_line() as progress:
        result = check_game(game, Budget(timeout, progress))
    if not as_json:
        _show(result, rulebook)
    if report is not None:
        from casus.analysis.checks.report import report_page

        names = ", ".join(Path(pack).resolve().name for pack in game.record.packs)
        write_whole(report, report_page(result, rulebook, f"Check of {names}{only_if(as_written, ' as written')}"))
    if as_json:
        say_json(result)
    if any(finding.kind in _FATAL for finding in result.findings):
        return REFUSED
    is_open = result.undecided or any(claim.status == "unknown" for claim in result.properties)
    return _UNDECIDED if strict and is_open else 0


def _load_solvers() -> None:
    """Any fault shows again where the solver is needed."""
    with suppress(Exception):
        for name in ("z3", "pysat.solvers", "clingo"):
            import_module(name)


def _show(result: CheckResult, rulebook: Rulebook) -> None:
    groups = by_clash(result.findings)
    for finding, *others in groups:
        _show_finding(finding, others, rulebook)
    say(Styled("Properties", BOLD))
    for claim in result.properties:
        depth = f" No game of fewer than {counted(claim.depth, 'event')} breaks it." if claim.depth else ""
        status = Styled(f"{claim.status:<8} ", _COLOURS.get(claim.status, YELLOW))
        say(status, f"{claim.name}: ", Styled(claim.text + depth, DIM), indent=2, hang=9)
    if result.undecided:
        heading(f"Left open: {counted(len(result.undecided), 'question')}")
        for question in result.undecided[:_MOST_NAMED]:
            say(question, indent=2)
        if len(result.undecided) > _MOST_NAMED:
            say("The rest are in --json and --report.", indent=2)
    kinds = [finding.kind for finding, *_ in groups]
    counts = ", ".join(f"{kinds.count(kind)} {kind}" for kind in KINDS if kind in kinds)
    say()
    say(
        f"{counted(len(kinds), 'finding')}: {counts}."
        if kinds
        else f"Nothing found{only_if(result.undecided, ' so far')}."
    )


def _show_finding(finding: Finding, others: list[Finding], rulebook: Rulebook) -> None:
    say(Styled(f"{finding.kind}: ", _COLOURS.get(finding.kind, YELLOW)), Styled(finding.subject, BOLD))
    say(finding.text, indent=2, hang=0)
    for clause in finding.clauses:
        say(Styled(f"{clause}: ", CYAN), rulebook.clauses[clause].text, indent=2)
    if finding.witness:
        say("This game shows it:", indent=2)
        output.say_verbatim("".join(f"    {line}\n" for line in finding.witness.splitlines()))
    if subjects := [
        subject for subject in dict.fromkeys(each.subject for each in others) if subject != finding.subject
    ]:
        say(f"The same clash shows in: {'; '.join(subjects)}.", indent=2)
    say()
