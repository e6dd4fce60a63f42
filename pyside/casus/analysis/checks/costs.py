"""Says what makes a question costly."""

from __future__ import annotations

from collections import Counter

from casus.analysis.model.system import System
from casus.analysis.model.variables import BinaryEncoded
from casus.packs.circuit import Circuit, key_of, literals_in

_LONG_OPERATIONS = ("*", "/", "\\", "**")


def with_long_arithmetic(circuit: Circuit) -> set[int]:
    """The literals that rest on a product or a quotient, each of which becomes thousands of gates."""
    found, candidates = set[int](), circuit.table("candidate")
    for node, gate in enumerate(circuit.gates):
        parts = gate if isinstance(gate, list) else literals_in(candidates.get(key_of(gate), ()))
        if isinstance(gate, dict):
            parts += gate["literals"]
        if not found.isdisjoint(parts) or (isinstance(gate, dict) and gate["kind"] in _LONG_OPERATIONS):
            found.update((2 * node, 2 * node + 1))
    return found


def costliest_clause(system: System, goal: int) -> str:
    """Of those that write a wide number which the goal reads, the one with the most gates behind its amounts."""
    owners = (system.owner[leaf] for leaf in system.aig.leaves([goal]) if system.is_state(leaf))
    gates: Counter[str] = Counter()
    for key in dict.fromkeys(each.name for each in owners if isinstance(each, BinaryEncoded)):
        for row in (row for table in ("sets", "changes") for row in system.circuit.table(table).get(key, ())):
            gates[row[1]] += len(system.circuit.cone(literals_in([row])))
    return max(gates, key=gates.__getitem__, default="")
