"""Totals that hang on many open dice: adding a roll at one branch for each value, and telling where that fails."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from casus.referee import diagrams
from casus.referee.diagrams import Branch, Condition, Spread

_FEW_VALUES = 8
_DICE_LOOKED_AT, _BRANCHES_A_DIE, _BRANCHES_A_VALUE = 12, 800, 2
_Cases = tuple[tuple[int, Condition], ...]


def added(roll: Mapping[Any, Condition], total: Mapping[Any, Condition]) -> dict[Any, Condition] | None:
    """None unless both are whole numbers that dice alone decide, and all of the roll's dice are the newer."""
    if len(total) <= _FEW_VALUES or not (_by_dice(roll) and _by_dice(total)):
        return None
    newest = min(where.variable.order for where in total.values() if isinstance(where, Branch))
    if any(die.order >= newest for die in diagrams.variables(roll.values())):
        return None
    sums = _sums(tuple(roll.items()), tuple(total.items()))
    # In the order of any other sum.
    return {amount + number: sums[amount + number] for amount in roll for number in total}


def is_tangled(total: Spread, earlier: Iterable[object], open_dice: int) -> bool:
    """Whether a new value weighs the earlier dice afresh in so many ways that each further line would take longer.

    `earlier` has the values before the event, which left so many dice open.
    """
    seen = {where for value in earlier if isinstance(value, dict) for where in value.values()}
    room, waiting = _DICE_LOOKED_AT * (_BRANCHES_A_DIE + _BRANCHES_A_VALUE * len(total)), [*total.values()]
    while waiting and room >= 0:
        where = waiting.pop()
        if isinstance(where, Branch) and where not in seen and where.variable.kind == diagrams.DIE:
            seen.add(where)
            if (age := open_dice - int(where.variable.subject)) < _DICE_LOOKED_AT:
                room -= age >= 0
                waiting += where.kids
    return room < 0


def _by_dice(numbers: Mapping[Any, Condition]) -> bool:
    return all(type(number) is int and where and diagrams.is_of_dice(where) for number, where in numbers.items())


# A line is played several times over to be explained.
@lru_cache(maxsize=64)
def _sums(roll: _Cases, total: _Cases) -> dict[int, Condition]:
    branches = [where for _, where in roll if isinstance(where, Branch)]
    if not branches:
        return {amount + number: where for amount, _ in roll for number, where in total}
    die = min((where.variable for where in branches), key=lambda each: each.order)
    by_face = []
    for point in die.points:
        left = (
            (amount, where.at(point) if isinstance(where, Branch) and where.variable is die else where)
            for amount, where in roll
        )
        by_face.append(_sums(tuple(case for case in left if case[1]), total))
    return {
        number: diagrams.branch(die, tuple([own.get(number, False) for own in by_face]))
        for number in set[int]().union(*by_face)
    }
