"""Plays sets of reports line by line, to see that they give a key its value.

They are found as if all were made at once, but in play the triggers fire after each one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations

from casus.base.errors import PackError
from casus.base.terms import Value
from casus.notation.lines import Dice, Report
from casus.packs.vocabulary import UNKNOWN
from casus.referee import values
from casus.referee.play import play
from casus.referee.position import Position

Fact = tuple[str, Value | range]
"""A key, with a value or with a run of numbers of which any will do."""
Reports = frozenset[Fact]
_Lines = tuple[tuple[str, Value], ...]
_MOST_SHUFFLED = 4


def least(fact: Fact) -> tuple[str, Value]:
    return fact[0], fact[1][0] if isinstance(fact[1], range) else fact[1]


def _greatest(fact: Fact) -> tuple[str, Value]:
    return fact[0], fact[1][-1] if isinstance(fact[1], range) else fact[1]


class Rehearsal:
    def __init__(self, position: Position, key: str, wanted: Value, awaited: Sequence[str]) -> None:
        """`awaited` are the board keys that the triggers read."""
        self._position = position
        self._goal = key, wanted
        self._awaited = [each for each in awaited if position.value(each) == UNKNOWN]
        self._after = lru_cache(maxsize=256)(self._played)

    def passing(self, found: Iterable[Reports]) -> dict[Reports, Sequence[Fact]]:
        """The sets that do, each with its order if it needs one. One that fails may do with more reports."""
        passed: dict[Reports, Sequence[Fact]] = {}
        for reports in found:
            if (order := self._order(reports)) is None:
                reports, order = self._completed(reports)
            passed |= {} if order is None else {reports: order}
        return passed

    def _completed(self, reports: Reports) -> tuple[Reports, Sequence[Fact] | None]:
        """A trigger waits for its fact even where any value would do, and `report_also` may have to be undone."""
        position, lines = self._position, {*map(least, reports)}
        implied = (str(row[2]) for row in position.vocabulary.facts("report_also") if (row[0], row[1]) in lines)
        undoing = ((key, now) for key in implied if (now := values.certain(position.value(key))) is not None)
        extra = [fact for fact in (*map(self._any_value, self._awaited), *undoing) if fact[0] not in dict(reports)]
        whole = reports.union(extra)
        order = self._order(whole) if extra else None
        for fact in extra if order is not None else ():
            if (shorter := self._order(whole - {fact})) is not None:
                whole, order = whole - {fact}, shorter
        return whole, order

    def _any_value(self, key: str) -> Fact:
        domain = self._position.vocabulary.declared(key).values
        return key, range(domain.low, domain.high + 1) if domain.numeric else domain.members[0]

    def _order(self, reports: Reports) -> Sequence[Fact] | None:
        """Nothing if any will do, and None if none does. A long set is tried forwards and backwards."""
        facts = tuple(sorted(reports, key=lambda fact: fact[0]))
        orders = [*permutations(facts)] if len(facts) <= _MOST_SHUFFLED else [facts, facts[::-1]]
        good = [order for order in orders if all(self._does(tuple(map(end, order))) for end in (least, _greatest))]
        return () if len(good) == len(orders) else next(iter(good), None)

    def _does(self, lines: _Lines) -> bool:
        try:
            return values.certain(values.spread(self._after(lines), self._goal[0])) == self._goal[1]
        except PackError:
            return False

    def _played(self, lines: _Lines) -> Position:
        return play(self._after(lines[:-1]), Report(*lines[-1]), Dice()).after if lines else self._position
