"""Circuits for the derived keys that calculate, which the step leaves out."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from casus.analysis.budget import Budget
from casus.analysis.checks.exclusion import Exclusion
from casus.errors import PackError
from casus.packs import assembly, inputs
from casus.packs.circuit import Circuit
from casus.packs.inputs import Grounding
from casus.packs.rulebook import Rulebook
from casus.terms import hyphenated

_ARGUMENTS = {0: 41, 1: 41, 2: 13}
"""How many numbers each argument takes, by how many number arguments a key has."""
_FEWEST_ARGUMENTS = 5
_SAMPLES = {1: 41, 2: 12, 3: 6}
"""How many numbers stand for each report, by how many key names enter the arithmetic."""
_FEWEST_SAMPLES = 4


def calculating_names(rulebook: Rulebook) -> list[str]:
    keys = rulebook.vocabulary.keys
    return [name for name, shapes in keys.items() if shapes[0].kind == "derived" and name not in rulebook.step.derived]


def doubtful_names(rulebook: Rulebook, budget: Budget) -> list[str]:
    """The calculating keys whose rules' text leaves room for two values."""
    names = calculating_names(rulebook)
    if not names or not budget.left:
        return names
    budget.say("reading the calculations")
    exclusion = Exclusion(rulebook)
    return [name for name in names if not (budget.left and exclusion.has_one_value(name))]


def ground_calculations(rulebook: Rulebook, names: Iterable[str], budget: Budget) -> dict[str, Circuit]:
    """By key name, for a sample of numbers. One that is too large, or for which no time is left, is missing."""
    circuits = {}
    for name in names:
        if budget.left:
            budget.say(f"grounding {hyphenated(name)}")
            with suppress(PackError):
                circuits[name] = _ground(rulebook, name)
    return circuits


def _ground(rulebook: Rulebook, name: str) -> Circuit:
    vocabulary, program, part = rulebook.vocabulary, rulebook.program, rulebook.slice((name,))
    wide = [read for read in part.key_names("is") if inputs.in_arithmetic(vocabulary.keys[read], program)]
    shapes = [shape for asked in {name, *part.key_names("asked")} for shape in vocabulary.keys[asked]]
    arguments = max(sum(slot.numeric for slot in shape.slots) for shape in shapes)
    windows = assembly.sampled_windows(program, vocabulary, part, _SAMPLES.get(len(wide) + arguments, _FEWEST_SAMPLES))
    amounts = tuple(range(_ARGUMENTS.get(arguments + bool(arguments and wide), _FEWEST_ARGUMENTS)))
    return Circuit(rulebook.ground(part, Grounding(amounts, windows)))
