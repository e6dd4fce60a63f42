"""Finds the contradiction behind each ruling whose clash the search has met only by way of another."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from casus.analysis.checks import contradictions
from casus.analysis.checks.disputes import disputable
from casus.analysis.checks.inquiry import Inquiry, Tally
from casus.analysis.model.system import System
from casus.analysis.results.findings import Finding
from casus.notation.lines import Choice
from casus.packs.clauses import AS_WRITTEN
from casus.referee.verdicts import Verdict
from casus.table import new_games
from casus.table.live_game import LiveGame


def find(game: LiveGame, inquiry: Inquiry) -> Iterator[Finding]:
    """Search with all the other rulings back on, and keep what the text as written bears out."""
    position, writer = inquiry.system.position, inquiry.writer
    defaults = position.rulebook.default_choices | new_games.choices(position.rulebook)
    cures = {finding.cure for finding in inquiry.findings}
    subjects = {finding.subject for finding in inquiry.findings if finding.kind == "contradiction"}
    moves = {finding.subject for finding in inquiry.findings if finding.text.startswith(tuple(finding.clauses))}
    for name, ruling in position.rulebook.rulings.items():
        off = ruling.kind == "contradiction" and position.ruling(name) == AS_WRITTEN
        if off and subjects and inquiry.budget.left and writer.event(Choice(name, defaults[name])) not in cures:
            system = System(position.with_choices(defaults | {name: AS_WRITTEN}))
            lone = Inquiry(system, game.dumps(), inquiry.budget, [])
            keys = disputable(system, system.step, system.circuit.derived, inquiry.budget)
            groups = chain(contradictions.on_moves(lone), contradictions.on_derived_keys(lone, keys))
            wanted = (group for group in groups if group and group[0].subject in subjects)
            lone.pursue(Tally(writer.word(name)), wanted)
            yield from (finding for finding in lone.findings if _shows(finding, finding.subject in moves))


def _shows(finding: Finding, is_move: bool) -> bool:
    game = LiveGame.loads(finding.witness or "")
    torn = game.can(finding.subject).verdict is Verdict.CONFLICT if is_move else game.explain(finding.subject).disputed
    return torn and not game.warnings
