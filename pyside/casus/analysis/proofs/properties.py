"""Shares out the properties that packs declare, and gathers their answers."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from casus.analysis.control.budget import Budget, OutOfTime
from casus.analysis.control.companion import Companion
from casus.analysis.control.cutoff import within
from casus.analysis.proofs.prover import HalfTotal, Prover, Solved, whole_total
from casus.analysis.results.plans import Proofs, Property
from casus.base.errors import InputError
from casus.base.optional import only_if
from casus.base.terms import hyphenated, unquote
from casus.base.text import listed, quoted, suggestion
from casus.table.live_game import LiveGame


class _Task(NamedTuple):
    name: str
    sign: int = 0
    """For a total, which end."""


_Results = dict[_Task, Solved | HalfTotal]


def prove_all(game: LiveGame, budget: Budget, only: str | None = None) -> Proofs:
    vocabulary = game.rulebook.vocabulary
    statements = {str(name): unquote(text) for name, text in sorted(vocabulary.facts("property"), key=str)}
    if only is not None:
        names = {hyphenated(name): name for name in statements}
        if (name := names.get(hyphenated(only.strip().lower()))) is None:
            known = suggestion(only, names) or only_if(names, f" They have {listed(names, 'and')}.")
            raise InputError(f"These packs have no property {quoted(only)}.{known}")
        statements = {name: statements[name]}
    totals = sorted({str(row[0]) for row in vocabulary.facts("property_total")} & statements.keys())
    tasks = [_Task(name) for name in statements if name not in totals]
    tasks += (_Task(name, sign) for name in totals for sign in (-1, 1))
    with budget.interruptible(), Companion(partial(_work, tasks[1::2]), game, budget) as companion:
        if len(tasks) > 1 and companion.start():
            results = _work(tasks[::2], game, budget) | companion.result()
        else:
            results = _work(tasks, game, budget)
    unfinished = Solved("unknown", f"{'Interrupted' if budget.interrupted else 'Time ran out'} first.")
    return Proofs([_written(game, name, statements[name], _solved(name, results) or unfinished) for name in statements])


def _work(tasks: Sequence[_Task], game: LiveGame, budget: Budget) -> _Results:
    """The results of those that were finished in time."""
    results: _Results = {}

    def perform(task: _Task, share: Budget) -> None:
        with suppress(OutOfTime):
            prover = Prover(game, task.name, share)
            results[task] = prover.half_total(task.sign) if task.sign else prover.answer()

    for done, task in enumerate(tasks):
        budget.say(f"Proving {hyphenated(task.name)}")
        # One hard property may not use up the time of those after it.
        share = budget.part(budget.left / min(2, len(tasks) - done))
        if task.sign:
            # A total takes the most memory of all.
            gc.collect()
        within(share, partial(perform, task, share))
    return results


def _solved(name: str, results: _Results) -> Solved | None:
    if isinstance(whole := results.get(_Task(name)), Solved):
        return whole
    halves = [results.get(_Task(name, sign)) for sign in (-1, 1)]
    if not any(halves):
        return None
    return whole_total(*(half if isinstance(half, HalfTotal) else HalfTotal() for half in halves))


def _written(game: LiveGame, name: str, statement: str, found: Solved) -> Property:
    games = [game.dumps() + "".join(f"{game.writer.line(*line)}\n" for line in lines) for lines in found.games]
    return Property(hyphenated(name), found.status, found.answer, games, statement, found.text, list(found.repeatable))
