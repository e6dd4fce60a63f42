"""What a circuit says, free of the numbers of its nodes: each literal's truth in the same 1,024 made-up worlds."""

import random
from functools import cache, reduce
from operator import and_, mul

from casus.base.terms import name_of, with_formulas
from casus.packs.circuit import Circuit
from casus.packs.numbers.arithmetic import OPERATIONS

WORLDS = 1024
ALL = (1 << WORLDS) - 1


@cache
def column(name):
    """It holds in a half, a quarter and three quarters, and then nearly all of the worlds."""
    chance = random.Random(name)
    first, second, third = (chance.getrandbits(WORLDS) for _ in range(3))
    quarter = (1 << WORLDS // 4) - 1
    parts = (first, first & second, first | second, first | second | third)
    return sum((part & quarter) << place * WORLDS // 4 for place, part in enumerate(parts))


def bits(truth):
    return [digit == "1" for digit in f"{truth:0{WORLDS}b}"]


def number(gate, inputs):
    kind = gate["kind"]
    if kind == "sum":
        return [
            gate["constant"] + sum(map(mul, gate["weights"], row[1:]))
            for row in zip(range(WORLDS), *inputs, strict=True)
        ]
    if kind == "if":
        return [then if holds else other for holds, then, other in zip(bits(inputs[0]), *inputs[1:], strict=True)]
    if kind in OPERATIONS:
        return [*map(OPERATIONS[kind], *inputs)]
    chance = random.Random(repr([kind, gate.get("key"), kind == "carried" and gate["place"], inputs]))
    return chance.choices(range(gate["low"], min(gate["high"], gate["low"] + 30) + 1), k=WORLDS)


def condition(gate, inputs):
    if gate["kind"] == "weights":
        rows = zip(*map(bits, inputs), strict=True)
        holding = [sum(map(mul, gate["weights"], row)) >= gate["bound"] for row in rows]
    elif gate["kind"] in (">=", "="):
        holding = [each >= 0 if gate["kind"] == ">=" else each == 0 for each in inputs[0]]
    else:
        return column(repr([gate["kind"], gate.get("text"), inputs]))
    return int("".join("01"[each] for each in holding), 2)


def meaning(data):
    circuit, values = Circuit(data), []
    names = {literal >> 1: event for event, literal in circuit.events.items() if literal > 1}
    for sign, table in (("=", circuit.tests), (">=", circuit.thresholds)):
        names |= {literal >> 1: f"{key} {sign} {value}" for key, own in table.items() for value, literal in own}

    def truth(literal):
        return values[literal >> 1] ^ ALL if literal & 1 else values[literal >> 1]

    for node, gate in enumerate(circuit.gates):
        if isinstance(gate, list):
            values.append(reduce(and_, map(truth, gate), ALL))
        elif isinstance(gate, dict):
            is_number = "low" in gate and gate["kind"] != "some"
            values.append((number if is_number else condition)(gate, [*map(truth, gate["literals"])]))
        else:
            values.append(column(names[node]))
            candidates = circuit.table("candidate").get(gate, ())
            assert all(row[-1] >> 1 < node for row in candidates), f"{gate} is tested before it is worked out"

    def term(text):
        return str(with_formulas(text, lambda node: hash(tuple(values[node]))))

    tables = {
        (name, term(subject)): sorted([*map(term, row[:-1]), hash(truth(row[-1]))] for row in rows)
        for name in circuit.table_names
        for subject, rows in circuit.table(name).items()
        if name not in ("called", "circular", "halted")
    }
    return tables | {
        **{("move", move): [hash(truth(each)) for each in literals] for move, literals in circuit.moves.items()},
        **{("reach", term(event)): [*map(list, circuit.reach(event))] for event in circuit.events},
        "halted": [hash(truth(row[-1])) for row in circuit.table("halted").get("", ())],
        "derived": sorted(circuit.derived),
        "tested": sorted({name_of(key) for key in (*circuit.tests, *circuit.thresholds)}),
    }
