"""Short cuts for numbers that hang on many open dice, and a test for where those fail."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from casus.referee import diagrams
from casus.referee.diagrams import Branch, Condition, Spread

_FEW_VALUES = 8
_DICE_LOOKED_AT, _BRANCHES_A_VALUE, _BRANCHES_TIMES_DICE = 12, 24, 60_000
_Cases = tuple[tuple[int, Condition], ...]


def added(first: Mapping[Any, Condition], weight: int, second: Mapping[Any, Condition]) -> dict[Any, Condition] | None:
    """The first plus so many times the second.

    None unless both are whole numbers that dice alone decide, and all the dice of one are newer than the other's.
    """
    if max(len(first), len(second)) <= _FEW_VALUES or not (weight and is_by_dice(first) and is_by_dice(second)):
        return None
    second = {weight * number: where for number, where in second.items()}
    roll, total = sorted((first, second), key=newest)
    if _goes_down_to(newest(total), roll.values()):
        return None
    sums = _sums(tuple(roll.items()), tuple(total.items()))
    # In the order of any other sum.
    return {one + other: sums[one + other] for one in first for other in second}


def newest(numbers: Mapping[Any, Condition]) -> tuple[Any, ...]:
    """The order of the top die. With none, it comes before all."""
    return min((where.variable.order for where in numbers.values() if isinstance(where, Branch)), default=())


def _goes_down_to(order: tuple[Any, ...], conditions: Iterable[Condition]) -> bool:
    level = {where for where in conditions if isinstance(where, Branch)}
    while level and all(where.variable.order < order for where in level):
        level = {kid for where in level for kid in where.kids if isinstance(kid, Branch)}
    return bool(level)


def is_tangled(total: Spread, earlier: Iterable[object], open_dice: int) -> bool:
    """Whether a new value weighs the earlier dice afresh in so many ways that each further line would take longer.

    `earlier` has the values before the event, which left so many dice open.
    """
    seen = {where for value in earlier if isinstance(value, dict) for where in value.values()}
    room = _BRANCHES_A_VALUE * (len(total) + _FEW_VALUES) + _BRANCHES_TIMES_DICE // (open_dice + 1)
    waiting = [*total.values()]
    while waiting and room >= 0:
        where = waiting.pop()
        if isinstance(where, Branch) and where not in seen and where.variable.kind == diagrams.DIE:
            seen.add(where)
            if (age := open_dice - int(where.variable.subject)) < _DICE_LOOKED_AT:
                room -= age >= 0
                waiting += where.kids
    return room < 0


def where_any(cases: Mapping[Any, Condition], chosen: Iterable[int]) -> Condition:
    """Where it is one of these. Neighbours are joined first, since runs of one length share most branches."""
    inside = set(chosen)
    runs = [cases[number] for number in sorted(inside)]
    while len(runs) > 1:
        runs = [diagrams.union(runs[start : start + 2]) for start in range(0, len(runs), 2)]
    found = diagrams.union(runs)
    for number, where in cases.items():
        diagrams.note_overlap(found, where, number in inside and where)
    return found


def holder(where: Condition, cases: Mapping[Any, Condition]) -> Any:
    """The one case that has all of these worlds, if there is one. Any one world tells which it could be."""
    faces, node = {}, where
    while isinstance(node, Branch):
        faces[node.variable] = face = next(point for point, kid in enumerate(node.kids) if kid is not False)
        node = node.kids[face]
    for number, own in cases.items():
        node = own
        while isinstance(node, Branch):
            node = node.kids[faces.get(node.variable, 0)]
        if node:
            return number if diagrams.both(where, own) is where else None
    return None


def is_by_dice(numbers: Mapping[Any, Condition]) -> bool:
    return all(type(number) is int and where and diagrams.is_of_dice(where) for number, where in numbers.items())


# A line is played several times over to be explained.
@lru_cache(maxsize=16)
def _sums(roll: _Cases, total: _Cases) -> dict[int, Condition]:
    def shifted(cases: _Cases) -> dict[int, Condition]:
        """Rolls that differ by a constant share their work, as all do that are left of a sum of dice."""
        least = min((amount for amount, _ in cases), default=0)
        sums = from_zero(tuple((amount - least, where) for amount, where in cases))
        return {number + least: where for number, where in sums.items()} if least else sums

    @cache
    def from_zero(cases: _Cases) -> dict[int, Condition]:
        branches = [where for _, where in cases if isinstance(where, Branch)]
        if not branches:
            return {amount + number: where for amount, _ in cases for number, where in total}
        die = min((where.variable for where in branches), key=lambda each: each.order)
        by_face = []
        for point in die.points:
            left = (
                (amount, where.at(point) if isinstance(where, Branch) and where.variable is die else where)
                for amount, where in cases
            )
            by_face.append(shifted(tuple(case for case in left if case[1])))
        return {
            number: diagrams.branch(die, tuple([own.get(number, False) for own in by_face]))
            for number in set[int]().union(*by_face)
        }

    return shifted(roll)
