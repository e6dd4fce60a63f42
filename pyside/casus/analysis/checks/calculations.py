"""Circuits for the derived keys that calculate, which the step leaves out."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from casus.analysis.budget import Budget
from casus.analysis.checks.exclusion import Exclusion
from casus.errors import PackError
from casus.packs import assembly, inputs
from casus.packs.circuit import Circuit
from casus.packs.inputs import Grounding
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import Domain
from casus.referee.position import Position
from casus.terms import hyphenated

_ARGUMENTS = {0: 41, 1: 41, 2: 13}
"""How many numbers each argument takes, by how many number arguments a key has."""
_FEWEST_ARGUMENTS = 5
_SAMPLES = {1: 41, 2: 12, 3: 6}
"""How many numbers stand for each report, by how many key names enter the arithmetic."""
_FEWEST_SAMPLES = 4
_LARGEST = 300_000


def calculating_names(rulebook: Rulebook) -> list[str]:
    keys = rulebook.vocabulary.keys
    return [name for name, shapes in keys.items() if shapes[0].kind == "derived" and name not in rulebook.step.derived]


def doubtful_names(position: Position, budget: Budget) -> dict[str, set[int]]:
    """The calculating keys whose rules' text leaves room for two values, with arguments that are worth trying."""
    names = calculating_names(position.rulebook)
    if not names or not budget.left:
        return {name: set() for name in names}
    budget.say("reading the calculations")
    exclusion = Exclusion(position)
    doubts = {name: exclusion.doubt(name) if budget.left else set() for name in names}
    return {name: numbers for name, numbers in doubts.items() if numbers is not None}


def ground_calculations(rulebook: Rulebook, wanted: Mapping[str, set[int]], budget: Budget) -> dict[str, Circuit]:
    """By key name, for the wanted arguments and a sample. One that is too large or too late is missing."""
    circuits = {}
    for name, numbers in wanted.items():
        if budget.left:
            budget.say(f"grounding {hyphenated(name)}")
            with suppress(PackError):
                circuits[name] = _ground(rulebook, name, numbers)
    return {name: circuit for name, circuit in circuits.items() if _size(circuit) <= _LARGEST}


def _size(circuit: Circuit) -> int:
    """About as many conjunctions as it becomes, a weighted sum making one for each term and each partial total."""
    return sum(len(gate["literals"]) * gate["bound"] if isinstance(gate, dict) else 1 for gate in circuit.gates)


def _number_slots(rulebook: Rulebook, name: str) -> list[list[Domain]]:
    """Those of each shape of the key, and of the keys that it reads."""
    names = {name, *rulebook.slice((name,)).key_names("asked")}
    return [
        [slot for slot in shape.slots if slot.numeric] for asked in names for shape in rulebook.vocabulary.keys[asked]
    ]


def _ground(rulebook: Rulebook, name: str, wanted: set[int]) -> Circuit:
    vocabulary, program, part = rulebook.vocabulary, rulebook.program, rulebook.slice((name,))
    wide = [read for read in part.key_names("is") if inputs.in_arithmetic(vocabulary.keys[read], program)]
    shapes = _number_slots(rulebook, name)
    arguments, slots = max(map(len, shapes)), [slot for shape in shapes for slot in shape]
    windows = assembly.sampled_windows(program, vocabulary, part, _SAMPLES.get(len(wide) + arguments, _FEWEST_SAMPLES))
    each = _ARGUMENTS.get(arguments + bool(arguments and wide), _FEWEST_ARGUMENTS)
    amounts = {*range(each), *(number for slot in slots for number in range(slot.low, slot.high + 1)[:each])}
    amounts.update([number for number in sorted(wanted) if any(slot.holds(number) for slot in slots)][:each])
    return Circuit(rulebook.ground(part, Grounding(tuple(sorted(amounts)), windows)))


def is_exhaustive(rulebook: Rulebook, name: str, circuit: Circuit) -> bool:
    """Whether the sample has every number that the key can meet."""
    slots = [slot for shape in _number_slots(rulebook, name) for slot in shape]
    every_argument = all({*range(slot.low, slot.high + 1)} <= {*circuit.amounts} for slot in slots)
    return every_argument and not short_windows(rulebook, circuit)


def short_windows(rulebook: Rulebook, circuit: Circuit) -> dict[str, list[int]]:
    """The key names that a circuit calculates with for only some of their numbers, with those numbers."""
    short = {}
    for name, window in circuit.windows.items():
        domains = [shape.values for shape in rulebook.vocabulary.keys[name] if shape.values.numeric]
        whole = all(each.sort != "fraction" and {*range(each.low, each.high + 1)} <= {*window} for each in domains)
        if not whole and name not in circuit.classes:
            short[name] = sorted(number for number in window if isinstance(number, int))
    return short
