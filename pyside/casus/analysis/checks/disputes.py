"""Sifts out the derived keys that have one value in every state, as nearly all have."""

from __future__ import annotations

import json
from collections.abc import Collection, Container

from casus.analysis.control.budget import Budget
from casus.analysis.ic3.sieve import Sieve
from casus.analysis.model.numbers import merged
from casus.analysis.model.system import System
from casus.analysis.model.translation import Translation
from casus.analysis.model.variables import ValueRange
from casus.base import cache
from casus.base.optional import only_if
from casus.base.terms import inside, name_of
from casus.referee.position import Position


def disputable(system: System, translation: Translation, names: Container[str], budget: Budget) -> list[str]:
    """The keys of these names that have two values in some state, whether or not a game gets there."""
    aig, sieve, found = system.aig, Sieve(system, (), budget), []
    for key, rows in translation.circuit.table("agrees").items():
        if name_of(key) not in names or len({row[0] for row in rows}) == 1:
            continue
        budget.say(f"no-contradiction: {name_of(key)}")
        # Most often no two rows hold at once, which shows without the arithmetic of their values.
        two_rows = aig.several(merged(aig, ((row[0], translation(row[-1])) for row in rows)).values())
        if key in system.position.pins or not (
            sieve.stops(two_rows) or sieve.stops(system.arithmetic.several(translation.candidates(key)))
        ):
            found.append(key)
    return found


def disputable_calculations(position: Position, names: Collection[str], budget: Budget) -> list[str]:
    """The same for keys that the step leaves out. The solver's answer is kept under the ground formulas that it read.

    It has a system of its own, so that what the cache spares has no bearing on any search for games.
    """
    system = System(position, names)
    version = cache.code_version("base", "packs", "referee", "analysis")
    entry = f"disputes-{cache.digest(version, json.dumps([sorted(names), _formulas(system)]))}.cache"
    if kept := cache.fetch(entry):
        return list(kept["keys"])
    keys = disputable(system, system.calculations, names, budget)
    if budget.left:
        cache.store(entry, cache.Sections.of({"keys": keys}))
    return keys


def _formulas(system: System) -> list[object]:
    """The whole circuit of the calculations, with the values that each of its inputs can have."""
    circuit, vocabulary = system.calculations.circuit, system.vocabulary
    keys = sorted({*circuit.tests, *circuit.thresholds, *circuit.calculated})
    return [
        [circuit.gates, circuit.tests, circuit.thresholds, circuit.key_slots],
        {name: circuit.table(name) for name in ("agrees", "candidate", "called")},
        [(key, _values(system, key)) for key in keys if name_of(key) != "rolled"],
        [[shape.slots, shape.values, shape.start] for name in circuit.read for shape in vocabulary.keys[name]],
        [system.position.pins, vocabulary.dice, repr(system.any_amount)],
        # When an event can happen rests on all the rules.
        only_if(circuit.events, [system.position.rulebook.fingerprint, system.position.choices]),
    ]


def _values(system: System, key: str) -> object:
    if name_of(key) == "ruling":
        return system.position.ruling(inside(key))
    if system.kind(key) != "stored":
        return system.kind(key) and system.vocabulary.start(key)
    values = system.variable(key).values
    return [repr(values.numbers), values.names] if isinstance(values, ValueRange) else values
