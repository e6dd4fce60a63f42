"""A circuit while it is being built, and the data that it becomes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from casus.base.terms import Value, formula_name, with_formulas
from casus.packs.circuit import FALSE, TRUE, Circuit, Row, literals_in
from casus.packs.ground import indexes
from casus.packs.ground.number_gates import NumberGates
from casus.packs.vocabulary import Vocabulary

Table = dict[str, list[Row]]


class Renumbering(NamedTuple):
    """Gives terms and tables with other numbers for their nodes."""

    literals: Sequence[int]
    """The new one for each."""

    def term(self, term: Value) -> Value:
        return with_formulas(term, lambda node: formula_name(self.literals[2 * node] >> 1))

    def table(self, name: str, table: Table) -> Table:
        """It takes over the rows."""
        literals, term = self.literals, self.term
        for rows in table.values():
            for row in rows:
                row[-1] = literals[row[-1]]
                for column, each in enumerate(row):
                    if type(each) is str and "_n(" in each:
                        row[column] = term(each)
        if name == "called":
            return table
        return {str(term(subject)) if "_n(" in subject else subject: rows for subject, rows in table.items()}


class Draft(NamedTuple):
    gates: NumberGates
    placeholders: list[int]
    tables: dict[str, Table]
    events: dict[str, int]
    moves: dict[str, list[int]]
    """Each with its literals for `legal` and `playable`."""
    faults: Sequence[tuple[str, str]] = ()
    """The origin and the text of each fault in arithmetic that shows at once."""

    @classmethod
    def of(cls, circuit: Circuit, placeholders: list[int]) -> Draft:
        """It takes over the circuit's data."""
        gates, typed = NumberGates(), circuit.typed
        gates.gates, gates.free = circuit.gates, [node in typed for node in range(len(circuit.gates))]
        gates.tests = {key: dict(own) for key, own in circuit.tests.items()}
        gates.thresholds = {key: dict(own) for key, own in circuit.thresholds.items()}
        tables = {name: circuit.table(name) for name in circuit.table_names}
        return cls(gates, placeholders, tables, circuit.events, {move: [*own] for move, own in circuit.moves.items()})

    def roots(self) -> list[int]:
        """The literals that are named from outside the gates, other than by a call."""
        tables = self.tables
        rows = [row for name in tables.keys() - {"called"} for group in tables[name].values() for row in group]
        rows += ([subject, TRUE] for subject in (*self.events, *tables.get("trigger", ()), *tables.get("duty", ())))
        verdicts = (literal for literals in self.moves.values() for literal in literals)
        return [*self.placeholders, *literals_in(rows), *verdicts, *self.gates.cut_offs]

    def pruned(self) -> Draft:
        """Without the gates and calls that nothing reads. It takes over this draft's data, and can build no formula."""
        old, gates, called = self.gates, NumberGates(), self.tables.get("called", {})
        gates.gates, gates.free, moved = old.needed(self.roots(), {name: rows[0][0] for name, rows in called.items()})
        targets = {gate.get("target") for gate in gates.gates if type(gate) is dict}
        tables = self.tables | {"called": {name: rows for name, rows in called.items() if name in targets}}
        new = Renumbering(moved)

        def kept(tests: dict[str, dict[Any, int]]) -> dict[str, dict[Any, int]]:
            found = {key: {v: moved[n] for v, n in own.items() if moved[n] != FALSE} for key, own in tests.items()}
            return {key: own for key, own in found.items() if own}

        gates.tests, gates.thresholds = kept(old.tests), kept(old.thresholds)
        gates.cut_offs = [moved[literal] for literal in old.cut_offs]
        return self._replace(
            gates=gates,
            tables={name: new.table(name, table) for name, table in tables.items()},
            events={str(new.term(event)): moved[literal] for event, literal in self.events.items()},
            moves={move: [moved[legal], moved[playable]] for move, (legal, playable) in self.moves.items()},
        )

    def sections(self, layout: Mapping[str, Any], vocabulary: Vocabulary) -> dict[str, Any]:
        """The data of a `Circuit`."""
        gates = self.gates
        index = indexes.EventIndex(gates.gates, self.events)
        return {
            "gates": gates.gates,
            "tests": {key: [*own.items()] for key, own in gates.tests.items()},
            "thresholds": {key: sorted(own.items()) for key, own in gates.thresholds.items()},
            "typed": [node for node, free in enumerate(gates.free) if free],
            "layout": {**layout, "cut_offs": sorted({*gates.cut_offs} - {FALSE})},
            "faults": self.faults,
            "events": self.events,
            "move_groups": indexes.move_groups(gates.gates, self.moves),
            **index.reaches(self.tables, vocabulary),
            **index.sleepers(),
            **{f"table {predicate}": table for predicate, table in self.tables.items()},
        }
