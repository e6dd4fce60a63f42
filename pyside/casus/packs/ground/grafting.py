"""Joins parts of a step that were ground apart: two halves at first, and after an edit what it has touched."""

from __future__ import annotations

import json
from collections.abc import Callable, Container
from typing import Any

from casus.base.terms import Value, holds_formula, name_of
from casus.packs import kernel
from casus.packs.circuit import FALSE, Gate
from casus.packs.ground.draft import Draft, Renumbering
from casus.packs.ground.parts import Touched

_KEY_TABLES = dict(kernel.KEY_TABLES)


def regrafted(stock: Draft, scion: Draft, touched: Touched, derived: Container[str]) -> Draft | None:
    """With the scion in place of what an edit has touched. None if the edit has changed which events exist.

    `derived` has the key names that the whole works out.
    """
    # A trigger that carries a number is named after a node, which differs between the two.
    carries = any(holds_formula(event) for event in scion.events.keys() - scion.moves.keys())
    lost = touched.needs_every_event and scion.events.keys() != stock.events.keys()
    if carries or lost or {*touched.among("legal", stock.moves)} != {*touched.among("legal", scion.moves)}:
        return None
    for name, table in stock.tables.items():
        gone = {*touched.among(name, table)} - scion.tables.get(name, {}).keys()
        gone.update([key for key in table if name_of(key) not in derived] if name in _KEY_TABLES else ())
        for subject in gone:
            del table[subject]
    # A derived key's tests must come after its candidates, and all that read it have been ground again.
    for tests in (stock.gates.tests, stock.gates.thresholds):
        for key in [key for key in tests if name_of(key) in touched.derived]:
            del tests[key]
    return grafted(stock, scion, touched).pruned()


def grafted(stock: Draft, scion: Draft, touched: Touched) -> Draft:
    """The two as one, which takes over their data. They share placeholders, events, tests and any equal gate."""
    prefix = f"{len(stock.gates.gates)}:"
    new = Renumbering(_gates_added(stock, scion, prefix))
    for name, table in scion.tables.items():
        fresh = new.table(name, table)
        own = {prefix + target: rows for target, rows in fresh.items()} if name == "called" else fresh
        stock.tables.setdefault(name, {}).update(own)
    if touched.moves:
        halted = stock.gates.any_of([row[-1] for rows in stock.tables["holds_clock"].values() for row in rows])
        stock.tables["halted"] = {} if halted == FALSE else {"": [[halted]]}
    for move in touched.among("legal", scion.moves):
        stock.moves[move] = [new.literals[each] for each in scion.moves[move]]
    for event, literal in scion.events.items():
        if stock.events.get(name := str(new.term(event)), FALSE) == FALSE:
            stock.events[name] = new.literals[literal]
    stock.gates.cut_offs += (new.literals[each] for each in scion.gates.cut_offs)
    return stock._replace(faults=[*stock.faults, *scion.faults])


def _gates_added(stock: Draft, scion: Draft, prefix: str) -> list[int]:
    """Gives the literal that each of the scion's has become. The prefix keeps its calls apart from the stock's."""
    gates, placeholders = stock.gates, len(scion.placeholders)
    known = {_identity(gate): 2 * node for node, gate in enumerate(gates.gates)}
    places_taken = max((gate.get("place", 0) for gate in gates.gates if type(gate) is dict), default=0)
    events = {literal >> 1: stock.events.get(event, FALSE) for event, literal in scion.events.items()}
    tests: dict[int, tuple[Callable[[str, Any], int], str, Value]] = {
        literal >> 1: (shared, key, value)
        for shared, table in ((gates.has, scion.gates.tests), (gates.reaches, scion.gates.thresholds))
        for key, own in table.items()
        for value, literal in own.items()
    }
    moved = [*range(2 * placeholders + 2)]
    for node, gate in [*enumerate(scion.gates.gates)][placeholders + 1 :]:
        if gate is None:
            literal = gates.new(None) if events[node] == FALSE else events[node]
        elif isinstance(gate, str):
            shared, key, value = tests[node]
            literal = shared(key, value)
        else:
            if isinstance(gate, list):
                gate[:] = [moved[each] for each in gate]
            else:
                gate["literals"] = [moved[each] for each in gate["literals"]]
                gate.update({"target": prefix + gate["target"]} if "target" in gate else {})
                gate.update({"place": gate["place"] + places_taken} if gate.get("place", 0) > placeholders else {})
            literal = known.setdefault(_identity(gate), 2 * len(gates.gates))
            if literal == 2 * len(gates.gates):
                gates.new(gate, scion.gates.free[node])
        moved += (literal, literal + 1)
    return moved


def _identity(gate: Gate) -> object:
    """Equal gates are shared, apart from those that casus cannot decide."""
    if type(gate) is list:
        return frozenset(gate)
    if isinstance(gate, dict):
        return object() if gate["kind"] in ("undecided", "many") else json.dumps(gate)
    return None
