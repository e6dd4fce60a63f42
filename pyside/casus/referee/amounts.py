"""Finds the numbers with which a template's move can be made."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from casus.referee import diagrams, theory
from casus.referee.diagrams import Branch, Condition, Variable

MOST_LISTED_IN_FULL, START_OF_A_LONG_RUN = 400, 41
_MISSES = 20
Conditions = tuple[Condition, ...]
Numbers = tuple[int, ...]
Instance = tuple[Numbers, Conditions]


class Amounts(NamedTuple):
    instances: list[Instance]
    cuts: dict[Numbers, set[int]]
    """The instances after which some are left out, each with the places of the numbers that go on."""


def listed(conditions_for: Callable[[Numbers], Conditions], placeholders: tuple[Variable, ...]) -> Amounts:
    """The numbers for which the last condition can hold, with all the conditions. Of too many, each run's start.

    `conditions_for` gives them once the first placeholders have these numbers.
    """
    walk = _Walk(cache(conditions_for), placeholders)
    short = Amounts([], {})
    walk.shortened((), short)
    if short.cuts and len(short.instances) <= MOST_LISTED_IN_FULL and not walk.one_world_has_too_many():
        every = list(islice(walk.every(()), MOST_LISTED_IN_FULL + 1))
        if len(every) <= MOST_LISTED_IN_FULL:
            return Amounts(every, {})
    return short


class _Walk:
    def __init__(self, conditions_for: Callable[[Numbers], Conditions], placeholders: tuple[Variable, ...]) -> None:
        self._conditions_for = conditions_for
        self._placeholders = placeholders
        self._long_runs: list[tuple[Numbers, range]] = []

    def every(self, given: Numbers) -> Iterator[Instance]:
        conditions = self._conditions_for(given)
        if conditions[-1] is False or len(given) == len(self._placeholders):
            yield from [(given, conditions)] if conditions[-1] is not False else ()
            return
        for run, kids in _runs(conditions, self._placeholders[len(given)]):
            if self._is_uniform(given, kids):
                yield from (((*given, number), kids) for number in run)
            else:
                yield from (each for longer in self._tried(given, run) for each in self.every(longer))

    def shortened(self, given: Numbers, found: Amounts) -> None:
        conditions = self._conditions_for(given)
        if conditions[-1] is False or len(given) == len(self._placeholders):
            found.instances.extend([(given, conditions)] if conditions[-1] is not False else ())
            return
        for run, kids in _runs(conditions, self._placeholders[len(given)]):
            most = len(run) if not given and len(run) <= MOST_LISTED_IN_FULL else START_OF_A_LONG_RUN
            if self._is_uniform(given, kids):
                found.instances.extend(((*given, number), kids) for number in run[:most])
                goes_on = len(run) > most
            else:
                tried = self._tried(given, run)
                for longer in islice(tried, most):
                    self.shortened(longer, found)
                goes_on = next(tried, None) is not None
            if goes_on:
                found.cuts.setdefault(found.instances[-1][0], set()).add(len(given))
                self._long_runs.append((given, run))

    def _is_uniform(self, given: Numbers, kids: Conditions) -> bool:
        is_last = len(given) + 1 == len(self._placeholders)
        return is_last and not any(diagrams.turns_on(kid, diagrams.TYPED) for kid in kids)

    def _tried(self, given: Numbers, run: range) -> Iterator[Numbers]:
        """One number after another. After a few misses, it asks where the next one lies."""
        misses, patience = 0, _MISSES
        while run:
            is_open = next(self.every((*given, run[0])), None) is not None
            yield from [(*given, run[0])] if is_open else ()
            run, misses = run[1:], 0 if is_open else misses + 1
            if misses == patience:
                # Asking costs as much as hundreds of tries, so it is not done at each step of a regular series.
                patience *= 2
                with suppress(theory.Undecided):
                    first = theory.least(self._conditions_for(given)[-1], self._placeholders[len(given)], run)
                    run = range(first, run.stop)

    def one_world_has_too_many(self) -> bool:
        """It saves trying each number where an unreported fact says how far they go."""
        given, run = self._long_runs[0]
        loosely, variable = self._conditions_for(given)[-1], self._placeholders[len(given)]
        if len(run) <= MOST_LISTED_IN_FULL or diagrams.turns_on(loosely, diagrams.UNDECIDED):
            return False
        world = theory.world_by_trying(self._conditions_for((*given, run[-1]))[-1])
        if world is None:
            return False
        trial = theory.Trial(world)
        others = (each for each in diagrams.variables([loosely]) if each.kind != diagrams.ARITHMETIC)
        alone = theory.given(loosely, {each: trial.point(each) for each in others if each is not variable})
        runs = _runs((alone,), variable)
        return sum(len(own) for own, kids in runs if kids[0] is True) > MOST_LISTED_IN_FULL


def _runs(conditions: Conditions, variable: Variable) -> Iterator[tuple[range, Conditions]]:
    tops = {each for each in conditions if isinstance(each, Branch) and each.variable is variable}
    edges = sorted({variable.numbers.start, variable.numbers.stop, *(cut for top in tops for cut in top.cuts)})
    for start, stop in pairwise(edges):
        kids = tuple(each.at(start) if isinstance(each, Branch) and each in tops else each for each in conditions)
        if diagrams.decided(kids[-1]) is not False:
            yield range(start, stop), tuple(map(diagrams.decided, kids))
