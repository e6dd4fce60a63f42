"""Boolean formulas as shared conjunctions. Literals are as in `Circuit`: twice the node, plus 1 when negated."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import filterfalse
from typing import Protocol

from casus.packs.circuit import FALSE, TRUE, negated_if, not_

ANY_TIME = -1
_INLINED = 6
_SMALL, _LARGE, _DEPTH_KEPT = 300, 5_000, 8


class Choosable(Protocol):
    """A variable whose sets of values are written as bit masks."""

    def among(self, mask: int) -> int: ...


class AndInverterGraph:
    def __init__(self) -> None:
        self.gates: list[tuple[int, ...] | None] = [()]
        """Each node's conjuncts, all of lower nodes. A leaf has None."""
        self.unary: dict[int, tuple[Choosable, int]] = {}
        """The literals that speak of one variable alone, with the values for which they hold."""
        self.during: list[int] = [ANY_TIME, 0]
        """For each literal, a bit for each event during which it can hold. No two events happen in one step."""
        self._shared: dict[tuple[int, ...], int] = {}
        self._weakened = cache(self._weaken)

    def leaf(self, event: int | None = None) -> int:
        """A new unknown, or the happening of the event with this number."""
        self.gates.append(None)
        self.during += (ANY_TIME, ANY_TIME) if event is None else (1 << event, ~(1 << event))
        return 2 * len(self.gates) - 2

    def gate(self, literals: Iterable[int]) -> int:
        """A conjunction of just these literals."""
        distinct = set(literals)
        distinct.discard(TRUE)
        if len(distinct) <= 1:
            return distinct.pop() if distinct else TRUE
        parts = tuple(sorted(distinct))
        found = self._shared.get(parts)
        if found is None:
            during, holds, fails = self.during, ANY_TIME, 0
            for part in parts:
                if part ^ 1 in distinct:
                    return FALSE
                holds &= during[part]
                fails |= during[part ^ 1]
            if not holds:
                return FALSE
            during += (holds, fails)
            found = self._shared[parts] = 2 * len(self.gates)
            self.gates.append(parts)
        return found

    def pair(self, first: int, second: int) -> int:
        """`gate` for two literals, of which arithmetic has many."""
        parts = low, high = (first, second) if first < second else (second, first)
        if low <= FALSE or low >> 1 == high >> 1:
            return high if low in (TRUE, high) else FALSE
        found = self._shared.get(parts)
        if found is None:
            during = self.during
            if not (holds := during[low] & during[high]):
                return FALSE
            during += (holds, during[low ^ 1] | during[high ^ 1])
            found = self._shared[parts] = 2 * len(self.gates)
            self.gates.append(parts)
        return found

    def parts(self, literal: int) -> Sequence[int]:
        gate = self.gates[literal >> 1]
        return (literal,) if literal & 1 or gate is None or len(gate) > _INLINED or literal in self.unary else gate

    def all_of(self, literals: Iterable[int]) -> int:
        """A conjunction, in which all that is said of one variable becomes one test."""
        gates, unary = self.gates, self.unary
        others: list[int] = []
        masks: dict[Choosable, int] = {}
        for literal in literals:
            if literal == FALSE:
                return FALSE
            # This is `parts`, spelt out because half of all translation is spent here.
            gate = None if literal & 1 or literal in unary else gates[literal >> 1]
            for part in (literal,) if gate is None or len(gate) > _INLINED else gate:
                if part in unary:
                    variable, mask = unary[part]
                    masks[variable] = masks.get(variable, -1) & mask
                else:
                    others.append(part)
        for variable, mask in masks.items():
            others.append(variable.among(mask))
        return self.gate(others)

    def any_of(self, literals: Iterable[int]) -> int:
        """A disjunction, with what all its members share drawn out in front."""
        members = list({literal: None for literal in literals if literal != FALSE})
        if len(members) <= 1:
            return members[0] if members else FALSE
        common = set(self.parts(members[0])).intersection(*map(self.parts, members[1:]))
        if common:
            members = [self.all_of([part for part in self.parts(member) if part not in common]) for member in members]
        return self.all_of([*common, not_(self.all_of([not_(member) for member in members]))])

    def both(self, *literals: int) -> int:
        return self.all_of(literals)

    def either(self, *literals: int) -> int:
        return self.any_of(literals)

    def choose(self, condition: int, then: int, otherwise: int) -> int:
        return self.either(self.both(condition, then), self.both(not_(condition), otherwise))

    def differ(self, first: int, second: int) -> int:
        return self.choose(first, not_(second), second)

    def several(self, literals: Iterable[int]) -> int:
        """At least two of them hold."""
        seen, clashes = FALSE, []
        for literal in literals:
            clashes.append(self.both(seen, literal))
            seen = self.either(seen, literal)
        return self.any_of(clashes)

    def at_least(self, bound: int, weighted: Iterable[tuple[int, int]]) -> int:
        """The weights of the literals that hold reach the bound. No weight is negative."""
        terms = sorted(weighted, key=lambda term: (-term[1], term[0]))
        left = [sum(weight for _, weight in terms[index:]) for index in range(len(terms) + 1)]

        @cache
        def reaches(index: int, missing: int) -> int:
            if missing <= 0 or missing > left[index]:
                return TRUE if missing <= 0 else FALSE
            literal, weight = terms[index]
            return self.either(self.both(literal, reaches(index + 1, missing - weight)), reaches(index + 1, missing))

        return reaches(0, bound)

    def cone(self, literals: Iterable[int], known: Callable[[int], bool] | None = None) -> list[int]:
        """The nodes under these literals, lowest first, stopping at those that are known already."""
        gates, seen, layer = self.gates, set[int](), {literal >> 1 for literal in literals}
        while layer := {*filterfalse(known, layer)} if known else layer:
            seen |= layer
            layer = {part >> 1 for node in layer for part in gates[node] or ()} - seen
        return sorted(seen)

    def small_cone(self, literal: int, most: int) -> set[int] | None:
        """A formula's nodes, unless it has more than so many."""
        gates, seen, layer = self.gates, set[int](), {literal >> 1}
        while layer and len(seen) <= most:
            seen |= layer
            layer = {part >> 1 for node in layer for part in gates[node] or ()} - seen
        return seen if len(seen) <= most else None

    def gist(self, literal: int) -> int:
        """A formula that this one implies. Of a very large one, it is the logic on top, without the wide numbers."""
        return literal if self.small_cone(literal, _LARGE) else self._weakened(literal, _DEPTH_KEPT)

    def _weaken(self, literal: int, depth: int) -> int:
        gate, nodes = self.gates[literal >> 1], self.small_cone(literal, _SMALL)
        if nodes is not None and all(self.gates[node] is not None or 2 * node in self.unary for node in nodes):
            return literal
        if gate is None or depth == 0:
            return TRUE
        parts = (self._weakened(negated_if(part, literal & 1), depth - 1) for part in gate)
        return self.any_of(parts) if literal & 1 else self.all_of(parts)

    def leaves(self, literals: Iterable[int]) -> list[int]:
        return [2 * node for node in self.cone(literals) if self.gates[node] is None]

    def substituted(self, literal: int, replacements: Mapping[int, int]) -> int:
        """The formula with other literals in place of some leaves."""
        built: dict[int, int] = {}
        for node in self.cone([literal]):
            gate = self.gates[node]
            if gate is None:
                built[node] = replacements.get(2 * node, 2 * node)
            else:
                parts = tuple(negated_if(built[part >> 1], part & 1) for part in gate)
                built[node] = 2 * node if parts == gate else self.all_of(parts)
        return negated_if(built[literal >> 1], literal & 1)
