"""Indexes over a circuit that let the referee skip most of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from casus.packs.circuit import FALSE, Gate, Row
from casus.packs.vocabulary import Vocabulary
from casus.terms import split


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


def reaches(
    gates: list[Gate], events: dict[str, int], tables: dict[str, dict[str, list[Row]]], vocabulary: Vocabulary
) -> dict[str, Any]:
    """What each event can touch, so that the referee need not try every effect. Entry 0 is for no event at all."""
    names = ["", *events]
    everything = (1 << len(names)) - 1
    # For each literal, a bit for each event during which it can hold.
    possible = [everything] * (2 * len(gates))
    possible[FALSE] = 0
    for bit, event in enumerate(names[1:], 1):
        if (literal := events[event]) != FALSE:
            possible[literal], possible[literal + 1] = 1 << bit, everything ^ (1 << bit)
    for node, gate in enumerate(gates):
        if node and isinstance(gate, list):
            holds, fails = everything, 0
            for literal in gate:
                holds &= possible[literal]
                fails |= possible[literal ^ 1]
            possible[2 * node], possible[2 * node + 1] = holds, fails
        elif isinstance(gate, dict):
            possible[2 * node] = _union(possible[literal] for literal in gate["literals"])
    found: list[tuple[list[str], list[str], list[str]]] = [([], [], []) for _ in names]

    def note(bits: int, column: int, subject: str) -> None:
        while bits:
            lowest = bits & -bits
            found[lowest.bit_length() - 1][column].append(subject)
            bits ^= lowest

    sets, changes = tables.get("sets", {}), tables.get("changes", {})
    for key in {**sets, **changes}:
        start = vocabulary.start(key) if vocabulary.shape_of(key) else None
        moving = [row for row in sets.get(key, []) if row[0] != start] + changes.get(key, [])
        moved = _union(possible[row[-1]] for row in moving)
        note(moved, 0, key)
        note(_union(possible[row[-1]] for row in sets.get(key, [])) & ~moved, 1, key)
    for die in vocabulary.dice:
        rows = tables.get("rolls", {}).get(die, []) + tables.get("may_roll", {}).get(die, [])
        note(_union(possible[row[-1]] for row in rows), 2, die)
    distinct: dict[str, int] = {}
    kinds: list[object] = []
    index: dict[str, int] = {}
    for event, reach in zip(names, found, strict=True):
        index[event] = distinct.setdefault(repr(reach), len(distinct))
        if index[event] == len(kinds):
            kinds.append(reach)
    return {"reaches": kinds, "reach": index}


def _union(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union
