"""Grounds again where the usual step does not reach: large numbers, pins, odd moves, and keys that calculate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from casus.packs import assembly, inputs
from casus.packs.circuit import Circuit
from casus.packs.inputs import Grounding
from casus.packs.vocabulary import UNKNOWN
from casus.referee.view import View, fresh_marks
from casus.referee.worlds import Spread
from casus.terms import Value, arguments_of, name_of

if TYPE_CHECKING:
    from casus.referee.position import Position

_BLOCK = 10
"""A window grows by whole blocks, so that a counter on its way up is not ground anew at each step."""
_MOST_AMOUNTS = 400
_SAMPLES = {1: 100, 2: 14, 3: 8}
"""How many numbers stand for an unknown one, by how many key names enter the arithmetic."""


def _possible(value: Value | Spread) -> list[Value]:
    return list(value) if isinstance(value, dict) else [value]


def _numbers(value: Value | Spread) -> list[Value]:
    return [each for each in _possible(value) if isinstance(each, int) or each.startswith("frac(")]


def wider_circuit(position: Position, circuit: Circuit, key: str, move: str) -> Circuit:
    """A step that also covers the position's pins, this key's values and this move."""
    step = position.rulebook.step
    candidates = step.table("candidate")
    pinned = [
        (pin, value)
        for pin, value in sorted(position.pins.items())
        if name_of(pin) in step.read and all(row[0] != value for row in candidates.get(pin, []))
    ]
    if not (pinned or key or move):
        return circuit
    windows = {name: window for name, window in circuit.windows.items() if window != step.windows.get(name)}
    amounts = {*circuit.amounts, *(part for part in arguments_of(move) if isinstance(part, int))}
    if key:
        numbers = _numbers(position.value(key))
        whole = [number for number in numbers if isinstance(number, int)]
        near = [number - number % _BLOCK + offset for number in whole for offset in range(_BLOCK)]
        windows[name_of(key)] = sorted({*circuit.windows[name_of(key)], *numbers, *near}, key=str)
        amounts.update(range(min(max(near, default=0), _MOST_AMOUNTS) + 1))
    moves = tuple(dict.fromkeys([*circuit.extra_moves, *[move] * bool(move)]))
    return position.rulebook.wider_step(Grounding(tuple(sorted(amounts)), windows, {}, pinned, moves))


def calculating_view(position: Position, key: str) -> View:
    """A view that works out a derived key which the step leaves out, for the numbers at hand."""
    rulebook, vocabulary = position.rulebook, position.vocabulary
    part = rulebook.slice((name_of(key),))
    read = part.key_names("is")
    wide = [name for name in read if inputs.in_arithmetic(vocabulary.keys[name], rulebook.program)]
    windows = assembly.sampled_windows(rulebook.program, vocabulary, part, _SAMPLES.get(len(wide), 6))
    known: dict[str, list[Value]] = {}
    for name in wide:
        for other in {vocabulary.canonical(each) for shape in vocabulary.keys[name] for each in shape.instances()}:
            value = position.value(other)
            if value != UNKNOWN:
                known[other] = _possible(value)
                if position.may_report(other):
                    windows[name] = list(dict.fromkeys([*windows[name], *_numbers(value)]))
                    del known[other]
    pinned = [(pin, value) for pin, value in sorted(position.pins.items()) if name_of(pin) in read]
    own = [argument for argument in arguments_of(key) if isinstance(argument, int)]
    many = any(sum(slot.numeric for slot in shape.slots) > 1 for name in read for shape in vocabulary.keys[name])
    amounts = tuple(sorted({*own, *(() if many else inputs.AMOUNTS)}))
    circuit = rulebook.calculation(
        name_of(key), Grounding(amounts, windows, dict(sorted(known.items())), pinned, (), key)
    )
    return View(circuit, position, fresh_marks(circuit))
