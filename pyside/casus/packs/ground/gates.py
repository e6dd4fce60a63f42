"""Builds gates, folding constants and sharing equal ones."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, count
from typing import Any

from casus.packs.circuit import FALSE, TRUE, Gate, not_

_INLINED = 8
"""A conjunction of up to this many literals is copied into its parents, which saves the referee a call."""
_OF_GATES = 3
_RANKS = {"weights": _OF_GATES, "call": 6, "result": 6}


class Gates:
    def __init__(self) -> None:
        self.gates: list[Gate] = [[]]
        self.free = [0]
        """For each node, a bit for each placeholder that it depends on."""
        self._shared: dict[object, int] = {}

    def new(self, gate: Gate, free: int = 0) -> int:
        self.gates.append(gate)
        self.free.append(free)
        return 2 * (len(self.gates) - 1)

    def free_in(self, literals: Iterable[int]) -> int:
        found, free = 0, self.free
        for literal in literals:
            found |= free[literal >> 1]
        return found

    def shared(self, kind: str, literals: Sequence[int], free: int | None = None, **details: Any) -> int:
        """A gate of any kind but a conjunction."""
        identity = (kind, *literals, *details.values())
        if identity not in self._shared:
            gate = {"kind": kind, "literals": list(literals), **details}
            self._shared[identity] = self.new(gate, self.free_in(literals) if free is None else free)
        return self._shared[identity]

    def _parts(self, literal: int) -> list[int]:
        gate = self.gates[literal >> 1]
        return gate if not literal & 1 and isinstance(gate, list) and len(gate) <= _INLINED else [literal]

    def all_of(self, literals: list[int]) -> int:
        if len(literals) == 1:
            return literals[0]
        gates, parts = self.gates, set[int]()
        for literal in literals:
            if not literal & 1 and type(inner := gates[literal >> 1]) is list and len(inner) <= _INLINED:
                parts.update(inner)
            else:
                parts.add(literal)
        if len(parts) <= 1:
            return parts.pop() if parts else TRUE
        gate = sorted(parts)
        found = self._shared.get(identity := tuple(gate))
        if found is None:
            free, frees = 0, self.free
            for part in gate:
                if part ^ 1 in parts or part == FALSE:
                    return FALSE
                free |= frees[part >> 1]
            found = self._shared[identity] = self.new(gate, free)
        return found

    def any_of(self, literals: list[int]) -> int:
        """A disjunction, with what all its members share drawn out in front."""
        members = list({literal: None for literal in literals if literal != FALSE})
        if len(members) == 1:
            return members[0]
        common = set(self._parts(members[0])).intersection(*map(self._parts, members[1:])) if members else set()
        if common:
            members = [self.all_of([part for part in self._parts(member) if part not in common]) for member in members]
        return self.all_of([*common, not_(self.all_of([not_(member) for member in members]))])

    def at_least(self, bound: int, weighted: Iterable[tuple[int, int]]) -> int:
        weights: dict[int, int] = {}
        for literal, weight in weighted:
            if literal == TRUE:
                bound -= weight
            elif literal != FALSE and weight:
                weights[literal] = weights.get(literal, 0) + weight
        total = sum(weights.values())
        if bound <= 0 or bound > total:
            return TRUE if bound <= 0 else FALSE
        if bound <= min(weights.values()):
            return self.any_of(list(weights))
        if total - min(weights.values()) < bound:
            return self.all_of(list(weights))
        literals = sorted(weights)
        return self.shared("weights", literals, bound=bound, weights=tuple(weights[each] for each in literals))

    def needed(self, roots: Iterable[int], calls: Mapping[str, int]) -> tuple[list[Gate], list[int], list[int]]:
        """The gates that the roots need, their `free`, and the new literal for each old one. A lost one is FALSE.

        A conjunction is put in the order in which it is best tried: events, cheap tests, gates, and then arithmetic.
        """
        gates, used, waiting = self.gates, bytearray(len(self.gates)), [TRUE, *roots]
        while waiting:
            if not used[node := waiting.pop() >> 1]:
                used[node] = True
                if type(gate := gates[node]) is list:
                    waiting += gate
                elif type(gate) is dict:
                    waiting += [*gate["literals"], calls[gate["target"]]] if "target" in gate else gate["literals"]
        moved, ranks = [FALSE] * (2 * len(gates)), list[int]()
        kept: list[Gate] = []
        for node in compress(count(), used):
            if type(gate := gates[node]) is list:
                gate = [moved[literal] for literal in gate]
                gate.sort(key=ranks.__getitem__)
                rank = ranks[gate[-1]] if gate and ranks[gate[-1]] > _OF_GATES else _OF_GATES
            elif type(gate) is dict:
                gate = gate | {"literals": [moved[literal] for literal in gate["literals"]]}
                highest = max([_RANKS.get(gate["kind"], 5), *map(ranks.__getitem__, gate["literals"])])
                rank = 4 if gate["kind"] == "alarm" else highest
            else:
                rank = 0 if gate is None else 2 if str(gate).startswith("ruling(") else 1
            moved[2 * node] = literal = len(ranks)
            moved[2 * node + 1] = literal + 1
            ranks += (rank, rank)
            kept.append(gate)
        return kept, [*compress(self.free, used)], moved
