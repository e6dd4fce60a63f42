"""The numbers for which a move's conclusions can hold in some position: what move/1 means for a template."""

from __future__ import annotations

from collections.abc import Iterator

from casus.packs.circuit import FALSE, TRUE
from casus.packs.ground.elimination import Elimination
from casus.packs.ground.number_gates import NumberGates
from casus.packs.ground.substitution import Substitution
from casus.packs.numbers.formulas import CHOICE, Formula, bounds, parts_of, test, total
from casus.packs.symbolic.conditions import TYPED, WHOLE


def in_some_position(gates: NumberGates, elimination: Elimination, literal: int) -> int:
    """As clingo would judge it: arithmetic counts, and any other condition may hold."""
    unknowns = dict.fromkeys(_unknowns_beside_placeholders(gates, literal))
    stand_ins = {unknown: elimination.stand_in(bounds(unknown)) for unknown in unknowns}
    thresholds = {
        own: gates.test(test(">=", total([(1, stand_in)], -least)))
        for unknown, stand_in in stand_ins.items()
        if unknown.kind == WHOLE
        for least, own in [*gates.thresholds.get(unknown.detail, {}).items()]
    }
    loosened: dict[int, int] = {TRUE: TRUE, FALSE: FALSE}

    def loose(part: int) -> int:
        if part not in loosened:
            gate = gates.gates[part >> 1]
            if isinstance(gate, list):
                loosened[part] = (gates.any_of if part & 1 else gates.all_of)([loose(each ^ part & 1) for each in gate])
            else:
                loosened[part] = part if _is_a_test(gates, part) else TRUE
        return loosened[part]

    found = loose(Substitution(gates, stand_ins, thresholds)(literal))
    return elimination.exists(found, sum(1 << each.detail for each in stand_ins.values()))


def _is_a_test(gates: NumberGates, literal: int) -> bool:
    gate = gates.gates[literal >> 1]
    return isinstance(gate, dict) and gate["kind"] in (">=", "=", "some") and bool(gates.free[literal >> 1])


def _unknowns_beside_placeholders(gates: NumberGates, literal: int) -> Iterator[Formula]:
    seen, waiting = set[int](), [literal]
    while waiting:
        node = waiting.pop() >> 1
        if node in seen or not gates.free[node]:
            continue
        seen.add(node)
        gate = gates.gates[node]
        if isinstance(gate, dict) and gate["kind"] in (">=", "="):
            parts = parts_of(gates.formulas[gate["literals"][0]])
            yield from (part for part in parts if part.kind == CHOICE or (part.is_unknown and part.kind != TYPED))
        else:
            waiting += gate["literals"] if isinstance(gate, dict) else gate if isinstance(gate, list) else ()
