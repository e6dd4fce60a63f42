"""Sets of worlds, as decision diagrams over the unknown board facts, open dice and disputes.

A condition is True in every world, False in none, or a `Branch`. A branch that is the same on all sides is never
built, and `theory` rules on any that tests arithmetic, so comparing with True or False decides a condition exactly.
"""

from __future__ import annotations

import sys
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import lcm
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

from casus.base.terms import Value

if TYPE_CHECKING:
    from fractions import Fraction

TYPED, DIE, BOARD, UNDECIDED, ARITHMETIC, DISPUTE = _KINDS = (
    "typed",
    "die",
    "board",
    "undecided",
    "arithmetic",
    "dispute",
)
"""From the top of a diagram down. The typed are a template's numbers, and the undecided are what casus cannot tell."""
_KIND_BITS = {kind: 1 << place for place, kind in enumerate(_KINDS)}
_THEORY_BITS = _KIND_BITS[ARITHMETIC] | _KIND_BITS[TYPED]
_FEW_DICE = 50
_Case = TypeVar("_Case")


class Variable:
    """It takes one of its `numbers` or `values`. A point is a number, or counts on from the last through the values."""

    __slots__ = ("__weakref__", "inner", "kind", "kinds", "meaning", "numbers", "order", "subject", "values")

    def __init__(
        self, kind: str, subject: str, values: tuple[Value, ...], rank: int, numbers: range = range(0)
    ) -> None:
        self.kind = kind
        self.subject = subject
        """The key that is unknown or disputed, or the die's number in the game."""
        self.values = values
        self.numbers = numbers
        self.kinds = _KIND_BITS[kind]
        self.meaning: Any = None
        """What `theory` has made it stand for."""
        self.inner: Sequence[Variable] = ()
        """Those that its meaning speaks of."""
        # The least is on top. With the newest die there, adding one leaves the older diagrams as they are.
        self.order = (self.kinds, -int(subject) if kind == DIE else rank, subject, repr((values, numbers)))

    @property
    def points(self) -> range:
        return range(self.numbers.start, self.numbers.stop + len(self.values))

    def value_at(self, point: int) -> Value:
        return point if point < self.numbers.stop else self.values[point - self.numbers.stop]


class Branch:
    __slots__ = ("__weakref__", "chance", "cuts", "is_decided", "kids", "kinds", "opposite", "variable")

    def __init__(self, variable: Variable, kids: tuple[Condition, ...], cuts: tuple[int, ...]) -> None:
        self.variable = variable
        self.kids = kids
        self.cuts = cuts
        """For a variable with numbers, the point at which each kid but the first begins. Others have a kid a point."""
        self.opposite: Branch | None = None
        self.chance: tuple[int, int] | None = None
        self.is_decided: bool | None = None
        """True once it is known to hold in some worlds and not in others, and False if z3 could not tell."""
        self.kinds: int = variable.kinds
        for kid in kids:
            if kid is not False and kid is not True:
                self.kinds |= kid.kinds

    def at(self, point: int) -> Condition:
        return self.kids[bisect_right(self.cuts, point) if self.cuts else point]

    def runs(self) -> list[tuple[range, Condition]]:
        points = self.variable.points
        starts = [points.start, *(self.cuts or points[1:]), points.stop]
        return [(range(starts[index], starts[index + 1]), kid) for index, kid in enumerate(self.kids)]


Condition = bool | Branch
Spread = dict[Value, Condition]
"""A key's possible values, each with the worlds in which it has it."""

_branches: WeakValueDictionary[object, Branch] = WeakValueDictionary()


@cache
def variable(kind: str, subject: str, values: tuple[Value, ...], rank: int = 0, numbers: range = range(0)) -> Variable:
    """Equal ones are the same object. `rank` orders those of one kind among themselves."""
    if kind == DIE and int(subject) > _FEW_DICE:
        # Diagrams are combined by recursion, which goes as deep as a game has open dice.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 4 * int(subject)))
    return Variable(kind, subject, values, rank, numbers)


def branch(on: Variable, kids: tuple[Condition, ...], cuts: tuple[int, ...] = ()) -> Condition:
    if kids.count(kids[0]) == len(kids):
        return kids[0]
    if len(cuts) > 1:
        changes = [index for index in range(len(cuts)) if kids[index] is not kids[index + 1]]
        kids, cuts = (kids[0], *(kids[index + 1] for index in changes)), tuple(cuts[index] for index in changes)
    found = _branches.get((on, kids, cuts))
    if found is None:
        found = _branches[on, kids, cuts] = Branch(on, kids, cuts)
    return found


def among(on: Variable, points: range) -> Condition:
    """The worlds in which the variable is at one of these points."""
    if not on.numbers:
        return branch(on, tuple(map(points.__contains__, on.points)))
    cuts = tuple(cut for cut in (points.start, points.stop) if cut in on.points[1:]) if points else ()
    return branch(on, tuple(point in points for point in (on.points.start, *cuts)), cuts)


@lru_cache(maxsize=4096)
def spread_of(unknown: Variable) -> Spread:
    """Of its values; `theory` deals with its numbers."""
    points = unknown.points[len(unknown.numbers) :]
    return {unknown.value_at(point): among(unknown, range(point, point + 1)) for point in points}


def negate(condition: Condition) -> Condition:
    if isinstance(condition, bool):
        return not condition
    if condition.opposite is None:
        opposite = branch(condition.variable, tuple([negate(kid) for kid in condition.kids]), condition.cuts)
        assert isinstance(opposite, Branch)
        condition.opposite, opposite.opposite = opposite, condition
    return condition.opposite


def both(first: Condition, second: Condition) -> Condition:
    if isinstance(first, bool):
        return first and second
    if isinstance(second, bool):
        return second and first
    return _joined(first, second, False)


def either(first: Condition, second: Condition) -> Condition:
    if isinstance(first, bool):
        return first or second
    if isinstance(second, bool):
        return second or first
    return _joined(first, second, True)


def unlike(first: Condition, second: Condition) -> Condition:
    """Where one holds and the other does not."""
    return first is not second and either(both(first, negate(second)), both(negate(first), second))


def decided(condition: Condition) -> Condition:
    """True or False if arithmetic makes it so. A template is left as it is: it only narrows what is tried in full."""
    if isinstance(condition, bool) or condition.kinds & _THEORY_BITS != _KIND_BITS[ARITHMETIC]:
        return condition
    from casus.referee.theory import ruled_on

    return ruled_on(condition)


_recent: dict[tuple[Branch, Branch, bool], Condition] = {}
_MOST_RECENT = 400_000


def note_overlap(first: Condition, second: Condition, overlap: Condition) -> None:
    """Spares `both` the search for what the caller knows."""
    if isinstance(first, Branch) and isinstance(second, Branch):
        _recent[first, second, False] = _recent[second, first, False] = overlap


def _joined(first: Branch, second: Branch, union: bool) -> Condition:
    # Emptied midway, the table would have the same work done over and over.
    if len(_recent) > _MOST_RECENT:
        _recent.clear()
    return decided(_combined(first, second, union))


def _combined(first: Condition, second: Condition, union: bool) -> Condition:
    if isinstance(first, bool):
        return first if first is union else second
    if isinstance(second, bool):
        return second if second is union else first
    if first is second:
        return first
    if first.opposite is second:
        return union
    result = _recent.get((first, second, union))
    if result is None:
        top, under = (first, second) if first.variable.order <= second.variable.order else (second, first)
        cuts = top.cuts
        if top.variable is not under.variable:
            kids = tuple([_combined(kid, under, union) for kid in top.kids])
        elif cuts == under.cuts:
            kids = tuple([_combined(a, b, union) for a, b in zip(top.kids, under.kids, strict=True)])
        else:
            cuts = tuple(sorted({*cuts, *under.cuts}))
            kids = tuple([_combined(top.at(point), under.at(point), union) for point in (cuts[0] - 1, *cuts)])
        result = _recent[first, second, union] = branch(top.variable, kids, cuts)
    return result


def rebuilt(condition: Condition, instead: Callable[[Branch, tuple[Condition, ...]], Condition | None]) -> Condition:
    """From the bottom up, with what `instead` gives for a branch and its new kids, where it gives anything."""
    built: dict[Condition, Condition] = {True: True, False: False}
    for node in nodes([condition]):
        kids = tuple(built[kid] for kid in node.kids)
        found = instead(node, kids)
        if found is None and all(isinstance(kid, bool) or kid.variable.order > node.variable.order for kid in kids):
            found = branch(node.variable, kids, node.cuts)
        if found is None:
            found = False
            for (run, _), kid in zip(node.runs(), kids, strict=True):
                found = _combined(found, _combined(among(node.variable, run), kid, False), True)
        built[node] = found
    return decided(built[condition])


def union(conditions: Iterable[Condition]) -> Condition:
    result: Condition = False
    for condition in conditions:
        result = either(result, condition)
        if result is True:
            break
    return result


def merged(pairs: Iterable[tuple[_Case, Condition]]) -> dict[_Case, Condition]:
    spread: dict[_Case, Condition] = {}
    for value, condition in pairs:
        if condition is not False:
            spread[value] = either(spread.get(value, False), condition)
    return spread


def one_a_world(key: str, candidates: dict[_Case, Condition]) -> dict[_Case, Condition]:
    """Where several candidates hold at once, give each a world of its own."""
    seen: Condition = False
    for condition in candidates.values() if len(candidates) > 1 else ():
        if both(seen, condition) is not False:
            break
        seen = either(seen, condition)
    else:
        return candidates
    sides = tuple(value if isinstance(value, int | str) else repr(value) for value in candidates)
    picks = dict(zip(candidates, spread_of(variable(DISPUTE, key, sides)).values(), strict=True))
    missed = negate(union(both(picks[value], condition) for value, condition in candidates.items()))
    spread: dict[_Case, Condition] = {}
    for value, condition in candidates.items():
        spread[value] = both(condition, either(picks[value], missed))
        missed = both(missed, negate(condition))
    return spread


def nodes(conditions: Iterable[Condition]) -> list[Branch]:
    """Every branch in these conditions, each after those below it."""
    found = {condition: None for condition in conditions if isinstance(condition, Branch)}
    waiting = list(found)
    while waiting:
        for kid in waiting.pop().kids:
            if isinstance(kid, Branch) and kid not in found:
                found[kid] = None
                waiting.append(kid)
    return sorted(found, key=lambda node: node.variable.order, reverse=True)


def turns_on(condition: Condition, kind: str) -> bool:
    return isinstance(condition, Branch) and bool(condition.kinds & _KIND_BITS[kind])


def is_of_dice(condition: Condition) -> bool:
    """Whether it turns on nothing else."""
    return isinstance(condition, bool) or condition.kinds == _KIND_BITS[DIE]


def support(conditions: Iterable[Condition], kind: str) -> list[str]:
    """The subjects of the variables of one kind on which the conditions turn."""
    relevant = (condition for condition in conditions if turns_on(condition, kind))
    return sorted({each.subject for each in variables(relevant) if each.kind == kind})


def variables(conditions: Iterable[Condition]) -> list[Variable]:
    """Those that are branched on, and those that the arithmetic speaks of."""
    own = dict.fromkeys(node.variable for node in nodes(conditions))
    return list(dict.fromkeys(each for variable in own for each in (variable, *variable.inner)))


def for_some_dispute(condition: Condition) -> Condition:
    """The worlds in which some way of settling the disputes makes the condition hold."""
    if not turns_on(condition, DISPUTE):
        return condition
    # Dispute variables are the lowest, so everything under one is a dispute too and can come true.
    return rebuilt(condition, lambda node, _: node.variable.kind == DISPUTE or None)


def by_the_dice_alone(condition: Condition) -> Condition:
    """The worlds in which the dice make the condition hold, whatever else is unknown."""
    if isinstance(condition, bool) or condition.variable.kind != DIE:
        return condition is True
    if is_of_dice(condition):
        return condition
    return rebuilt(condition, lambda node, _: None if node.variable.kind == DIE else decided(node) is True)


def odds(spread: Spread) -> dict[Value, Fraction] | None:
    """Exact odds over the open dice, or None if anything else decides the value."""
    from fractions import Fraction

    if not all(map(is_of_dice, spread.values())):
        return None
    return {value: Fraction(*_chance(where)) for value, where in spread.items()}


def _chance(condition: Condition) -> tuple[int, int]:
    """Ways and worlds, which are far quicker than a fraction. They are kept, so a new die costs only its branches."""
    if isinstance(condition, bool):
        return int(condition), 1
    if condition.chance is None:
        kids = [_chance(kid) for kid in condition.kids]
        worlds = lcm(*{own for _, own in kids})
        condition.chance = sum([ways * (worlds // own) for ways, own in kids]), worlds * len(kids)
    return condition.chance
