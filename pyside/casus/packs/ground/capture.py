"""Turns a ground program into a circuit."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator

from casus.base.terms import formula_name, formulas_in, inside, name_of, split, unquote, with_formulas
from casus.packs.circuit import FALSE, TRUE, Row
from casus.packs.ground.aspif import GroundProgram
from casus.packs.ground.atoms import Atoms
from casus.packs.ground.draft import Draft, Table
from casus.packs.ground.edits import Touched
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
            table = tables.setdefault(name, {})
            # Most moves are passed over before their text is taken apart.
            openings = tuple(f"{predicate}({each}" for each in self._part.openings(name)) if self._part else ""
            for text, atom in atoms.shown.get(predicate, ()):
                for subject, row in (
                    self._rows(name, text, atom) if "(" not in text or text.startswith(openings) else ()
                ):
                    table.setdefault(subject, []).append(row)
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

    def _rows(self, predicate: str, text: str, atom: int) -> Iterator[tuple[str, Row]]:
        atoms = self._atoms
        subject, *rest = split(text)[1] or ("",)
        if self._part and not self._part.covers(predicate, str(subject)):
            return
        if predicate in ("sets", "changes") and self._vocabulary.canonical(str(subject)) != subject:
            return
        found = [((subject, *rest), atoms.literal(atom))]
        if predicate == "holds_clock":
            found = [((atoms.term(subject),), atoms.any_typed.exists(found[0][1], (2 << self._placeholders) - 1))]
        elif predicate == "property_lists":
            found = [((subject, *map(atoms.term, rest)), found[0][1])]
        elif "_n(" in text:
            own = [subject, rest[0]] if predicate in ("duty", "oblige_one") else [subject]
            numbers = [number for term in own for number in formulas_in(term) if number <= self._placeholders]
            found = atoms.instances([subject, *rest], atom, sum({1 << number for number in numbers})) or [
                ((atoms.term(subject), *rest), FALSE)
            ]
        for (subject, *rest), literal in found:
            # A permission that can never hold still tells a player where to look.
            if literal != FALSE or predicate == "permit":
                for column in range(len(rest) - _CLAUSE_COLUMNS.get(predicate, 1), len(rest)) if rest else ():
                    rest[column] = unquote(rest[column])
                if predicate == "sets" and rest[0] == "unknown":
                    rest[0] = UNKNOWN
                yield unquote(subject), [*rest, literal]
