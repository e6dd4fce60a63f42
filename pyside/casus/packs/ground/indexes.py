"""Indexes over a circuit that let the referee skip most of it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from casus.base.terms import name_of, split
from casus.packs.circuit import FALSE, TRUE, Gate, Row
from casus.packs.vocabulary import Vocabulary


def move_groups(gates: list[Gate], moves: dict[str, list[int]]) -> list[tuple[list[int], list[tuple[Any, ...]]]]:
    """Group the moves by actor and verb, with the literals that every move of a group needs."""
    groups: dict[tuple[object, str], list[tuple[Any, ...]]] = {}
    for move, literals in moves.items():
        verb, arguments = split(move)
        groups.setdefault((arguments[0], verb), []).append((move, *literals))

    def needed(literal: int) -> list[int]:
        gate = gates[literal >> 1]
        if literal & 1 or not isinstance(gate, list):
            return [literal]
        return [part for inner in gate for part in needed(inner)]

    grouped = []
    for _, members in sorted(groups.items(), key=lambda group: str(group[0])):
        first, *others = [needed(member[2]) for member in members if member[2] != FALSE] or [[FALSE]]
        shared = set(first).intersection(*others)
        guards = [literal for literal in dict.fromkeys(first) if literal in shared] if others else []
        grouped.append(
            (guards, sorted(members, key=lambda member: [(isinstance(a, str), a) for a in split(member[0])[1]]))
        )
    return grouped


class EventIndex:
    """What each event can touch, so that the referee need not try every effect. The event "" is none at all."""

    def __init__(self, gates: list[Gate], events: dict[str, int]) -> None:
        self._gates = gates
        self._names = ["", *events]
        self._bits = cache(_bits)
        everything = (1 << len(self._names)) - 1
        # For each literal, a bit for each event during which it can hold.
        self._possible = possible = [everything] * (2 * len(gates))
        possible[FALSE] = 0
        for bit, literal in enumerate(events.values(), 1):
            if literal != FALSE:
                possible[literal], possible[literal + 1] = 1 << bit, everything ^ (1 << bit)
        # Equal sets are one object, or memory would grow with the gates times the events.
        shared = {everything: everything}.setdefault
        for node, gate in enumerate(gates):
            if node and isinstance(gate, list):
                holds, fails = everything, 0
                for literal in gate:
                    if possible[literal] is not everything:
                        holds &= possible[literal]
                    if fails is not everything:
                        other = possible[literal ^ 1]
                        fails = other if other is everything else fails | other
                possible[2 * node] = holds if holds is everything else shared(holds, holds)
                possible[2 * node + 1] = fails if fails is everything else shared(fails, fails)
            elif isinstance(gate, dict) and gate["kind"] in ("weights", "some", "alarm", "undecided"):
                possible[2 * node] = self._during_any(gate["literals"])

    def _during_any(self, literals: Iterable[int]) -> int:
        events = 0
        for literal in literals:
            events |= self._possible[literal]
        return events

    def _during_rows(self, rows: Iterable[Row]) -> int:
        return self._during_any(row[-1] for row in rows)

    def sleepers(self) -> dict[str, Any]:
        """The literals that hold only during an event, and those of them that each event can wake."""
        possible, everything = self._possible, self._possible[TRUE]
        asleep = [
            at for at, events in enumerate(possible) if events is not everything and not events & 1 and at > FALSE
        ]
        woken: list[list[int]] = [[] for _ in self._names]
        for literal in asleep:
            for bit in self._bits(possible[literal]) if self._gates[literal >> 1] is not None else ():
                woken[bit].append(literal)
        return {"asleep": asleep, "woken": {event: own for event, own in zip(self._names, woken, strict=True) if own}}

    def reaches(self, tables: dict[str, dict[str, list[Row]]], vocabulary: Vocabulary) -> dict[str, Any]:
        found: list[tuple[list[str], list[str], list[str]]] = [([], [], []) for _ in self._names]
        sets, changes = tables.get("sets", {}), tables.get("changes", {})
        # The order of an event's effects must not depend on which parts were ground together.
        order = {name: number for number, name in enumerate(vocabulary.keys)}
        for key in sorted({*sets, *changes}, key=lambda key: (order.get(name_of(key), 0), key)):
            start = vocabulary.start(key) if vocabulary.shape_of(key) else None
            moved = self._during_rows([row for row in sets.get(key, []) if row[0] != start] + changes.get(key, []))
            for bit in self._bits(moved):
                found[bit][0].append(key)
            for bit in self._bits(self._during_rows(sets.get(key, [])) & ~moved):
                found[bit][1].append(key)
        for die in vocabulary.dice:
            rows = tables.get("rolls", {}).get(die, []) + tables.get("may_roll", {}).get(die, [])
            for bit in _bits(self._during_rows(rows)):
                found[bit][2].append(die)
        numbers: dict[tuple[tuple[str, ...], ...], int] = {}
        index = [numbers.setdefault((*map(tuple, reach),), len(numbers)) for reach in found]
        return {"reaches": [*numbers], "reach": dict(zip(self._names, index, strict=True))}


def _bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found
