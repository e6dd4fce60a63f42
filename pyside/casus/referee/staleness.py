"""Tells which results of one position a line has made stale, so that the next can keep the rest."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from casus.base.terms import formulas_in
from casus.packs.circuit import Circuit, key_of

_LISTINGS_TO_PAY_OFF = 8
"""The index costs about as much as listing the options so often. One command never gets that far."""


class Readers:
    """A circuit's wires, from each input to the gates that read it."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._listings = 0
        self._of_node: list[list[int]] = []
        self._of_key: dict[str, list[int]] = {}
        self._gives: dict[int, list[str]] = {}
        """By node: the derived keys whose candidates it decides."""
        self._unmarked: set[int] = set()
        """Numbers, and what depends on a placeholder: no mark says whether they were worked out."""

    @property
    def is_ready(self) -> bool:
        return bool(self._of_node)

    def note_listing(self) -> None:
        self._listings += 1
        if self._listings == _LISTINGS_TO_PAY_OFF and not self.is_ready:
            self._index()

    def _index(self) -> None:
        circuit = self._circuit
        of_node: list[list[int]] = [[] for _ in circuit.gates]
        asleep = {literal >> 1 for literal in circuit.asleep}
        for node, gate in enumerate(circuit.gates):
            if gate is None or node in asleep:
                continue
            inputs = gate if isinstance(gate, list) else []
            if isinstance(gate, dict):
                inputs = [*gate["literals"], circuit.called(gate)] if "target" in gate else gate["literals"]
                self._unmarked.add(node)
            for literal in inputs:
                of_node[literal >> 1].append(node)
            if key := key_of(gate):
                self._of_key.setdefault(key, []).append(node)
        for key, rows in circuit.table("candidate").items():
            for node in {node for value, literal in rows for node in (literal >> 1, *formulas_in(value))}:
                of_node[node] += self._of_key.get(key, ())
                self._gives.setdefault(node, []).append(key)
        self._unmarked |= circuit.typed
        self._of_node = of_node

    def derived_from(self, keys: Iterable[str]) -> set[str]:
        """The derived keys that may rest on these."""
        if not self.is_ready:
            self._index()
        stale = self.wipe(bytearray(b"\1" * 2 * len(self._of_node)), keys)
        return {key for node in stale.intersection(self._gives) for key in self._gives[node]}

    def wipe(self, marks: bytearray, keys: Iterable[str]) -> set[int]:
        """Clear the marks that may rest on these keys, and give their nodes with the numbers that do.

        A gate that was never worked out has decided nothing, so the walk ends there.
        """
        of_node, unmarked = self._of_node, self._unmarked
        stale = {node for key in keys for node in self._of_key.get(key, ())}
        waiting = [*stale]
        while waiting:
            node = waiting.pop()
            marks[2 * node] = marks[2 * node + 1] = 0
            for reader in of_node[node]:
                if (marks[2 * reader] or reader in unmarked) and reader not in stale:
                    stale.add(reader)
                    waiting.append(reader)
        return stale


@lru_cache(maxsize=16)
def readers_of(circuit: Circuit) -> Readers:
    return Readers(circuit)
