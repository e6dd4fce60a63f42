"""Turns a ground program into a circuit."""

from __future__ import annotations

import sys
from collections.abc import Collection
from functools import cache

from casus.base.terms import (
    Value,
    arguments_of_each,
    formula_name,
    formulas_in,
    inside,
    name_of,
    split,
    unquote,
    with_formulas,
)
from casus.packs import kernel
from casus.packs.circuit import FALSE, TRUE
from casus.packs.ground.aspif import GroundProgram
from casus.packs.ground.atoms import Atoms
from casus.packs.ground.draft import Draft, Table
from casus.packs.ground.elimination import Instance
from casus.packs.ground.parts import Touched
from casus.packs.symbolic.calculator import Calculator
from casus.packs.vocabulary import UNKNOWN, Vocabulary

_DEEPEST = 20_000
_CLAUSE_COLUMNS = {"defeated": 2, "candidate": 0, "property_fails": 0, "property_lists": 0}


class Capture:
    def __init__(
        self,
        ground: GroundProgram,
        calculator: Calculator,
        vocabulary: Vocabulary,
        predicates: Collection[str],
        part: Touched | None = None,
    ) -> None:
        """The atoms of these predicates become tables. With a `part`, only the rows that it covers."""
        self._part = part
        self._atoms = Atoms(ground, calculator, vocabulary)
        self._vocabulary = vocabulary
        self._predicates = sorted(predicates)
        self._placeholders = calculator.ledger.placeholders

    def draft(self) -> Draft:
        atoms = self._atoms
        usual_depth = sys.getrecursionlimit()
        sys.setrecursionlimit(usual_depth + _DEEPEST)
        try:
            tables = self._tables()
            events = {self._event(event): literal for event, literal in atoms.events.items()}
            cut_offs = [*atoms.gates.cut_offs]
            faults = atoms.alarms.at_once()
        finally:
            sys.setrecursionlimit(usual_depth)
        atoms.gates.cut_offs = cut_offs
        verdicts = [tables.pop(name, {}) for name in ("legal", "playable")]
        offered = (inside(text) for text, _ in atoms.shown.get("_offered", []))
        moves = {move: [table[move][0][0] if move in table else FALSE for table in verdicts] for move in offered}
        return Draft(atoms.gates, atoms.placeholders, tables, events, moves, faults).pruned()

    def _event(self, event: str) -> str:
        """A move goes by its template, although its rules have other names for the event's numbers."""
        count, numbers = self._placeholders, formulas_in(event)
        if numbers and all(count < number <= 2 * count for number in numbers):
            return str(with_formulas(event, lambda number: formula_name(number - count)))
        return str(self._atoms.term(event))

    def _tables(self) -> dict[str, Table]:
        atoms, tables = self._atoms, dict[str, Table]()
        for predicate in self._predicates:
            name = predicate.partition("__")[0]
            self._add_rows(tables.setdefault(name, {}), name, self._wanted(name, predicate))
        for rows in tables.get("changes", {}).values():
            rows[:] = (
                [terms[0], unquote(terms[1]), when]
                for terms, when in atoms.distinct(((n, f'"{c}"'), w) for n, c, w in rows)
            )
        start, given = self._vocabulary.start, tables.get("candidate", {})
        tables["candidate"] = {key: rows for key, rows in given.items() if rows != [[start(key), TRUE]]}
        tables["called"] = called = {}
        while waiting := [(name, target) for name, target in atoms.called.items() if name not in called]:
            for name, target in waiting:
                if isinstance(target, str):
                    called[name] = [[atoms.literal(dict(atoms.shown[name_of(target)])[target])]]
                else:
                    called[name] = [[atoms.gates.number(atoms.number(target))]]
        return tables

    def _wanted(self, table: str, predicate: str) -> list[tuple[str, int]]:
        shown, part = self._atoms.shown.get(predicate, []), self._part
        if part and predicate != table:
            return shown if predicate.partition("__")[2] in part.derived else []
        if part and not part.covers_all_of(table):
            # Most are passed over before their text is taken apart.
            openings = tuple(f"{predicate}({each}" for each in part.openings(table))
            shown = [row for row in shown if row[0].startswith(openings) and part.covers(table, _subject(row[0]))]
        if table in kernel.EFFECT_TABLES:
            either_way = tuple(f"{predicate}({name}(" for name in self._vocabulary.symmetric)
            is_canonical = cache(lambda key: self._vocabulary.canonical(key) == key)
            shown = [row for row in shown if not row[0].startswith(either_way) or is_canonical(_subject(row[0]))]
        return shown

    def _add_rows(self, table: Table, name: str, shown: list[tuple[str, int]]) -> None:
        literal_of, clauses = self._atoms.literal, _CLAUSE_COLUMNS.get(name, 1)
        is_special, plain = name in ("holds_clock", "property_lists"), cache(unquote)
        for (text, atom), arguments in zip(shown, arguments_of_each([text for text, _ in shown]), strict=True):
            terms = arguments or ("",)
            found = self._instances(name, terms, atom) if is_special or "_n(" in text else [(terms, literal_of(atom))]
            for (subject, *row), literal in found:
                # A permission that can never hold still tells a player where to look.
                if literal != FALSE or name == "permit":
                    for column in range(len(row) - clauses, len(row)) if row else ():
                        row[column] = plain(row[column])
                    if name == "sets" and row[0] == "unknown":
                        row[0] = UNKNOWN
                    row.append(literal)
                    table.setdefault(plain(subject), []).append(row)

    def _instances(self, table: str, terms: tuple[Value, ...], atom: int) -> list[Instance]:
        """For terms that may hold formulas."""
        atoms, (subject, *rest) = self._atoms, terms
        if table == "holds_clock":
            return [
                ((atoms.term(subject),), atoms.any_typed.exists(atoms.literal(atom), (2 << self._placeholders) - 1))
            ]
        if table == "property_lists":
            return [((subject, *map(atoms.term, rest)), atoms.literal(atom))]
        own = terms[: 2 if table in ("duty", "oblige_one") else 1]
        numbers = {number for term in own for number in formulas_in(term) if number <= self._placeholders}
        found = atoms.instances(terms, atom, sum(1 << number for number in numbers))
        return found or [((atoms.term(subject), *rest), FALSE)]


def _subject(atom: str) -> str:
    return str(split(atom)[1][0])
