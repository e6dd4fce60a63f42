"""One whole check."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from casus.analysis.checks.parts import (
    DEAD_CLAUSES,
    Part,
    calculations,
    dead_letters,
    ground_calculations,
    joined,
    odd_gains,
    one_by_one,
    own_clauses,
    step_proofs,
)
from casus.analysis.control.budget import Budget
from casus.analysis.control.companion import Companion
from casus.analysis.control.cutoff import within
from casus.analysis.results.findings import KINDS, CheckResult, Finding
from casus.base.optional import only_if
from casus.notation.lines import Choice
from casus.packs.clauses import AS_WRITTEN
from casus.packs.sources import BUNDLED, locate
from casus.table.live_game import LiveGame

_CLAUSES_FOR_TWO_PROCESSES = 30


def opening_of(game: LiveGame, as_written: bool = False) -> LiveGame:
    """A new game under the packs, sections and rulings that this one has now."""
    record = game.record
    homes = {pack: locate(pack, record.base).resolve() for pack in record.packs}
    packs = [pack if home == (BUNDLED / pack).resolve() else home for pack, home in homes.items()]
    opening = LiveGame.portable(packs, without=record.header.without)
    for name in game.rulebook.rulings:
        if (choice := game.position.ruling(name)) not in (opening.position.ruling(name), AS_WRITTEN):
            opening.do(opening.writer.event(Choice(name, choice)))
    if as_written or AS_WRITTEN in game.position.choices.values():
        opening.do("rulings as-written")
    return opening


def check_game(game: LiveGame, budget: Budget) -> CheckResult:
    """Check every game that goes on from this one, which has no events yet."""
    with budget.interruptible(), ExitStack() as stack:
        # For a few clauses, starting a third process takes longer than their search.
        is_large = len(own_clauses(game)) >= _CLAUSES_FOR_TWO_PROCESSES
        here = [step_proofs, *only_if(is_large, [calculations])]
        all_others: Part = partial(one_by_one, [calculations, odd_gains, dead_letters])
        tasks = [odd_gains, dead_letters] if is_large else [all_others]
        companions = [stack.enter_context(Companion(task, game, budget)) for task in tasks]
        companions[0].start()
        if is_large:
            # Two parts need the calculations, so they are ground once, into the cache.
            within(budget, partial(ground_calculations, game))
            companions[1].start()
        parts = []
        for part in here:
            if is_large:
                # What the work before leaves behind is as large as all that this needs.
                gc.collect()
            parts.append(part(game, budget))
        budget.say("repeatable gains and dead clauses")
        parts += (companion.result() for companion in companions)
    whole = joined(parts)
    findings = _in_order(whole.findings)
    # A clause that a game shows at work is not dead, whether or not that search got so far.
    alive = {
        f"{DEAD_CLAUSES}: {clause}" for each in findings if each.kind == "contradiction" for clause in each.clauses
    }
    return CheckResult(findings, whole.properties, [question for question in whole.undecided if question not in alive])


def _in_order(findings: Sequence[Finding]) -> list[Finding]:
    """By kind, with each subject's findings together and the shortest game first."""
    subjects = [finding.subject for finding in findings]
    return sorted(
        findings,
        key=lambda each: (KINDS.index(each.kind), subjects.index(each.subject), (each.witness or "").count("\n")),
    )
