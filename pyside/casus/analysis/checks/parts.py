"""The parts of a check, which share nothing and so can run side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

from casus.analysis.checks import cheaper_ways, contradictions, dead_clauses, gains, gaps, lone_rulings
from casus.analysis.checks.deadlocks import Deadlocks
from casus.analysis.checks.disputes import disputable, disputable_calculations
from casus.analysis.checks.figures import Figures, named_keys
from casus.analysis.checks.inquiry import Inquiry, NoShortCut, Tally
from casus.analysis.checks.memory import Memory
from casus.analysis.control.budget import Budget
from casus.analysis.control.cutoff import within
from casus.analysis.model.system import System
from casus.analysis.results.findings import CheckResult, Claim, Finding
from casus.base.terms import name_of
from casus.packs.circuit import Grounding
from casus.packs.sources import read_packs
from casus.referee.position import Position
from casus.table.live_game import LiveGame

DEAD_CLAUSES = "dead clauses"
_PATIENT_SECONDS, _FAIR_SECONDS = 60.0, 15.0
_NO_CONTRADICTION = "no-contradiction", "No move is ever a conflict, and no key ever has two values."
_WORST_FIRST = ("refuted", "unknown", "proved")

Part = Callable[[LiveGame, Budget], CheckResult]


def one_by_one(parts: Sequence[Part], game: LiveGame, budget: Budget) -> CheckResult:
    return joined([part(game, budget) for part in parts])


def joined(results: Sequence[CheckResult]) -> CheckResult:
    """A property that several speak of has the worst of their answers."""
    claims: dict[str, list[Claim]] = {}
    for claim in (claim for result in results for claim in result.properties):
        claims.setdefault(claim.name, []).append(claim)
    return CheckResult(
        [finding for result in results for finding in result.findings],
        [min(own, key=lambda claim: (_WORST_FIRST.index(claim.status), claim.depth or 0)) for own in claims.values()],
        list(dict.fromkeys(question for result in results for question in result.undecided)),
    )


def proofs(game: LiveGame, budget: Budget) -> CheckResult:
    """All four properties in full."""
    return one_by_one([step_proofs, calculations], game, budget)


def step_proofs(game: LiveGame, budget: Budget) -> CheckResult:
    """Contradictions in the step, deadlocks, mismatches, gaps and figures out of order.

    The last check's lemmas serve only to show that there are none. Any other answer is worked out without them.
    """
    memory = Memory(game.position)
    with suppress(NoShortCut):
        result = _proofs(game, budget, memory, guessing=True) if memory.has_lemmas else None
        if result is not None and not (result.undecided and budget.left):
            return result
    return _proofs(game, budget, memory, guessing=False)


def _proofs(game: LiveGame, budget: Budget, memory: Memory, *, guessing: bool) -> CheckResult:
    position, findings = game.position, list[Finding]()
    clashes = Tally(*_NO_CONTRADICTION)
    deadlocks = Tally("no-deadlock", "From every position the game can go on to its end.")
    mismatches = Tally("no-mismatch", "The figures that the packs say must agree always do.")
    holes = Tally("no-gap", "Every duty can be met, and each key that must be ruled always is.")
    disorders = Tally("figures in order")

    def work() -> None:
        system = System(position, named_keys(position.vocabulary))
        keys = disputable(system, system.step, system.circuit.derived, budget)
        inquiry = Inquiry(system, game.dumps(), budget, findings)
        if guessing:
            inquiry.start_from(memory.guesses(system))
        figures = Figures(inquiry)
        inquiry.pursue(clashes, contradictions.suspicions(inquiry, keys))
        inquiry.pursue(mismatches, figures.mismatches(mismatches))
        inquiry.pursue(holes, chain(gaps.on_duties(inquiry), gaps.on_silences(inquiry, holes)))
        inquiry.pursue(disorders, figures.disorders(disorders))
        inquiry.persist(clashes, _PATIENT_SECONDS)
        findings.extend(lone_rulings.find(game, inquiry))
        inquiry.persist(mismatches, _FAIR_SECONDS)
        inquiry.persist(holes, _FAIR_SECONDS)
        Deadlocks(inquiry, deadlocks, 2 * _FAIR_SECONDS).run()
        if not findings:
            memory.note_lemmas(system, inquiry.lemmas)

    within(budget, work)
    properties = (clashes, deadlocks, mismatches, holes)
    return CheckResult(findings, [tally.claim() for tally in properties], _questions(*properties, disorders))


def calculations(game: LiveGame, budget: Budget) -> CheckResult:
    """Contradictions in the derived keys that the step leaves out."""
    findings, clashes, groups = list[Finding](), Tally(*_NO_CONTRADICTION), [each for each in _calculated(game) if each]

    def work() -> None:
        keys = [key for names in groups for key in disputable_calculations(game.position, names, budget)]
        inquiry = Inquiry(System(game.position, map(name_of, keys)), game.dumps(), budget, findings)
        inquiry.pursue(clashes, contradictions.on_derived_keys(inquiry, keys))
        inquiry.persist(clashes, _PATIENT_SECONDS)

    if not groups:
        return CheckResult([], [])
    within(budget, work)
    return CheckResult(findings, [clashes.claim()], clashes.questions())


def odd_gains(game: LiveGame, budget: Budget) -> CheckResult:
    """Wrong signs, cheaper ways round and repeatable gains."""
    findings, signs, farms = list[Finding](), Tally("wrong signs"), Tally("repeatable gains")
    detours = Tally("cheaper ways round")

    def work() -> None:
        inquiry, clauses = Inquiry(System(game.position), game.dumps(), budget, findings), own_clauses(game)
        inquiry.pursue(signs, gains.against_the_pattern(inquiry, clauses))
        inquiry.pursue(detours, cheaper_ways.suspicions(inquiry, clauses))
        gains.find_farms(inquiry, farms, clauses)

    within(budget, work)
    return CheckResult(findings, [], _questions(signs, detours, farms))


def dead_letters(game: LiveGame, budget: Budget) -> CheckResult:
    """Clauses that never apply."""
    findings, dead = list[Finding](), Tally(DEAD_CLAUSES)

    def work() -> None:
        # From before the triggers that open a game, since other rulings may fire others.
        system = System(Position(game.rulebook), _calculated(game)[0], any_rulings=True)
        dead_clauses.find(Inquiry(system, game.dumps(), budget, findings), dead, own_clauses(game))

    within(budget, work)
    return CheckResult(findings, [], _questions(dead))


def ground_calculations(game: LiveGame) -> None:
    """Those that the search for dead clauses needs. The proofs need them too."""
    if apart := _calculated(game)[0]:
        game.rulebook.circuit_for(Grounding(apart))


def _calculated(game: LiveGame) -> tuple[list[str], list[str]]:
    """The names of the derived keys that the step leaves out: those that an own clause bears on, and the others.

    Each list is ground as one, so the second outlasts an edit. If the first is most of them, it has all.
    """
    rulebook, own = game.rulebook, own_clauses(game)
    derived = {name for name, shapes in rulebook.vocabulary.keys.items() if shapes[0].kind == "derived"}
    apart = sorted(derived - rulebook.step.derived)
    cited = [name for name in apart if any(own & {*each.clauses} for each in rulebook.rules_behind(name).statements)]
    return (apart, []) if 2 * len(cited) > len(apart) else (cited, [name for name in apart if name not in cited])


def own_clauses(game: LiveGame) -> set[str]:
    """Those of the packs named, and not of the packs that they extend. A section that is switched off has none."""
    record = game.record
    named = {read_packs([pack], record.base)[-1].name for pack in record.header.packs}
    own = (clause for clause in record.rulebook.clauses.values() if clause.pack in named)
    return {clause.id for clause in own if clause.section.lower() not in record.header.without}


def _questions(*tallies: Tally) -> list[str]:
    return [question for tally in tallies for question in tally.questions()]
