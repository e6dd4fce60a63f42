"""Evaluates a circuit in one position, for all worlds at once and only as far as a question needs."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from casus.base.errors import PackError
from casus.base.terms import Value, formulas_in, fraction_parts, inside, is_formula, name_of
from casus.packs.circuit import IS_FRACTION, Circuit, Row, literals_in, not_
from casus.packs.numbers.arithmetic import OPERATIONS
from casus.packs.numbers.formulas import Formula, Number, bounds, calculate
from casus.packs.templates import filled, template_of
from casus.packs.vocabulary import UNKNOWN
from casus.referee import diagrams, quantities, theory
from casus.referee.diagrams import Condition, Spread, both, negate
from casus.referee.quantities import Quantity, Term, Terms, cases
from casus.referee.staleness import readers_of

if TYPE_CHECKING:
    from casus.referee.position import Position

UNTRIED, NEVER, ALWAYS, SOMETIMES = range(4)
_HOLDS = bytes([ALWAYS, NEVER])
_DEEPEST_CALL, _DEEPEST_OPEN_CALL, _FRAMES_A_CALL = 400, 12, 25


class _TooDeep(Exception):
    """A key calls itself more often than casus will follow. The first call is then undecided."""


def fresh_marks(circuit: Circuit) -> bytearray:
    """A mark for each literal: nothing is worked out yet, and no event is happening."""
    return bytearray(_marks_at_rest(circuit))


@lru_cache(maxsize=16)
def _marks_at_rest(circuit: Circuit) -> bytes:
    marks = bytearray(2 * len(circuit.gates))
    marks[0:2] = _HOLDS
    for literal in circuit.asleep:
        marks[literal], marks[not_(literal)] = NEVER, ALWAYS
    return bytes(marks)


class Evaluator:
    """`marks` says of each literal whether it holds never, always or sometimes, once that is worked out."""

    def __init__(
        self, circuit: Circuit, position: Position, marks: bytearray, inherited: bytearray | None = None
    ) -> None:
        self.circuit = circuit
        self.position = position
        self.marks = marks
        self.rolled: dict[str, Value | Spread] = {}
        self.typed: Mapping[int, Number] = {}
        """The numbers for the placeholders. Any other is unknown."""
        self._carried: Sequence[Value] = ()
        self._gates = circuit.gates
        self._inherited = inherited
        self._conditions: dict[int, Condition] = {}
        self._numbers: dict[int, Quantity] = {}
        self._derived: dict[str, Terms] = {}
        self._at_rest: Evaluator | None = None
        """During an event, the position's own evaluator. It works out the derived keys, and so keeps their marks."""
        self._calls: dict[tuple[Number, ...], Evaluator] = {}
        self.depth = 0

    def carried_to(self, position: Position, changed: Iterable[str]) -> Evaluator:
        """For a position that differs only in these keys. It keeps all that they cannot have changed."""
        evaluator = Evaluator(self.circuit, position, self.marks[:], position.inherited)
        stale = readers_of(self.circuit).wipe(evaluator.marks, changed)
        evaluator._conditions = self._conditions.copy()
        evaluator._numbers = {node: number for node, number in self._numbers.items() if node not in stale}
        return evaluator

    def during(self, event: str, rolled: dict[str, Value | Spread]) -> Evaluator:
        """The same position while an event happens, with its dice so far."""
        evaluator = Evaluator(self.circuit, self.position, self.marks[:], self._inherited)
        evaluator._conditions, evaluator._at_rest, evaluator.rolled = self._conditions.copy(), self, rolled
        event, evaluator._carried = self.circuit.template(event)
        marks = evaluator.marks
        for literal in self.circuit.woken(event):
            marks[literal] = marks[not_(literal)] = UNTRIED
        if (literal := self.circuit.events.get(event, 1)) > 1:
            marks[literal : literal + 2] = _HOLDS
        return evaluator

    def carrying(self, numbers: Sequence[Any]) -> Evaluator:
        """The same position, with these numbers for the first placeholders."""
        if not numbers:
            return self
        if (found := self._calls.get(tuple(numbers))) is None:
            found = self._calls[tuple(numbers)] = _Carrying(self, dict(enumerate(numbers, 1)))
        return found

    def on_move(self, move: str) -> tuple[Evaluator, str]:
        """The evaluator for the move's numbers, and the subject under which the tables have it."""
        template, numbers = self.circuit.template(move)
        if numbers and self.circuit.cut_offs:
            literals = self.circuit.moves.get(template, ())
            if longer := self.position.evaluator_past(self.carrying(numbers), numbers, literals):
                return longer.on_move(move)
        return self.carrying(numbers), template

    def on_key(self, key: str) -> tuple[Evaluator, str]:
        template, numbers = template_of(key, self.circuit.key_slots)
        if numbers and self.circuit.cut_offs:
            literals = literals_in(self.circuit.table("candidate").get(template, ()))
            if longer := self.position.evaluator_past(self.carrying(numbers), numbers, literals):
                return longer.on_key(key)
        return self.carrying(numbers), template

    def on_event(self, event: str) -> Evaluator:
        """The evaluator whose lists are long enough for the event's numbers."""
        if self.circuit.cut_offs and (numbers := self.circuit.template(event)[1]):
            rows = (row for name in ("sets", "changes") for own in self.circuit.table(name).values() for row in own)
            if longer := self.position.evaluator_past(self.during(event, {}), numbers, literals_in(rows)):
                return longer.on_event(event)
        return self

    def holds(self, literal: int) -> Condition:
        mark = self.marks[literal] or self.settle(literal)
        if mark != SOMETIMES:
            return mark == ALWAYS
        condition = self._conditions[literal >> 1]
        return negate(condition) if literal & 1 else condition

    def any_row(self, rows: Iterable[Sequence[Any]]) -> Condition:
        return diagrams.union(self.holds(row[-1]) for row in rows)

    def settle(self, literal: int) -> int:
        """Work out a literal that has no mark yet, and return the mark."""
        marks = self.marks
        gate = self._gates[literal >> 1]
        if type(gate) is list:
            result: Condition = True
            for part in gate:
                mark = marks[part] or self.settle(part)
                if mark == NEVER:
                    result = False
                    break
                if mark == SOMETIMES and (result := both(result, self.holds(part))) is False:
                    break
            even = literal & ~1
            if result is False:
                marks[even], marks[even + 1] = NEVER, ALWAYS
            elif result is True:
                marks[even], marks[even + 1] = ALWAYS, NEVER
            else:
                self._mark(even, result)
        elif isinstance(gate, str):
            self._settle_tests(gate)
        else:
            assert isinstance(gate, dict)
            self._mark(literal & ~1, self._special(gate))
        return marks[literal]

    def _mark(self, literal: int, condition: Condition) -> None:
        marks = self.marks
        if condition is True:
            marks[literal], marks[literal + 1] = ALWAYS, NEVER
        elif condition is False:
            marks[literal], marks[literal + 1] = NEVER, ALWAYS
        else:
            self._conditions[literal >> 1] = condition
            marks[literal] = marks[literal + 1] = SOMETIMES

    def _special(self, gate: dict[str, Any]) -> Condition:
        kind, inputs = gate["kind"], gate["literals"]
        if kind == "weights":
            return self._reaches_bound(gate)
        if kind in (">=", "="):
            number = self.number(inputs[0] >> 1)
            return (
                (number == 0 or (number > 0 and kind == ">="))
                if type(number) is int
                else quantities.passes(kind, number)
            )
        if kind == "call":
            try:
                return diagrams.union(
                    both(where, inner.holds(self.circuit.called(gate))) for inner, where in self._callees(inputs)
                )
            except _TooDeep:
                if self.depth:
                    raise
                return _may_hold("")
        if kind == "some":
            return self._for_some(gate)
        condition = self.holds(inputs[0])
        if kind == "alarm" and condition is True:
            raise PackError(gate["text"])
        return both(condition, _may_hold(gate["origin"])) if condition and kind == "undecided" else condition

    def _callees(self, inputs: list[int]) -> Iterator[tuple[Evaluator, Condition]]:
        """An evaluator for each choice of arguments."""
        choices: dict[tuple[Number, ...], Condition] = {(): True}
        for literal in inputs:
            own = cases(self.number(literal >> 1)).items()
            # A key that calls itself comes to an end only on plain numbers.
            own = quantities.listed(own).items() if self.depth else own
            choices = diagrams.merged(((*given, each), both(a, b)) for given, a in choices.items() for each, b in own)
        for numbers, where in choices.items():
            if self.depth >= (
                _DEEPEST_OPEN_CALL if any(isinstance(each, Formula) for each in numbers) else _DEEPEST_CALL
            ):
                raise _TooDeep
            sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + _FRAMES_A_CALL * self.depth))
            inner = self.carrying(numbers)
            depth, inner.depth = inner.depth, self.depth + 1
            try:
                yield inner, where
            finally:
                inner.depth = depth

    def _for_some(self, gate: dict[str, Any]) -> Condition:
        variable = typed_variable(gate)
        typed = {**self.typed, gate["place"]: theory.number_of(variable)}
        return quantities.for_some(_Carrying(self, typed).holds(gate["literals"][0]), variable)

    def number(self, node: int) -> Quantity:
        found = self._numbers.get(node)
        if found is None:
            found = self._numbers[node] = self._calculated(self._gates[node])
        return found

    def _calculated(self, gate: Any) -> Quantity:
        kind, inputs = gate["kind"], gate["literals"]
        if kind == "sum":
            return quantities.weighted(
                gate["constant"], zip(gate["weights"], [self.number(each >> 1) for each in inputs], strict=True)
            )
        if kind == "if":
            condition = self.holds(inputs[0])
            if isinstance(condition, bool):
                return self.number(inputs[2 - condition] >> 1)
            sides = zip((condition, negate(condition)), (self.number(each >> 1) for each in inputs[1:]), strict=True)
            return diagrams.merged((n, both(side, where)) for side, each in sides for n, where in cases(each).items())
        if kind in OPERATIONS:
            left, right = self.number(inputs[0] >> 1), self.number(inputs[1] >> 1) if kind != "abs" else 0
            return quantities.combined(
                partial(calculate, kind) if kind != "abs" else lambda n, _: calculate(kind, n), left, right
            )
        if "key" in gate:
            return self._part_of(gate["key"], kind)
        if kind == "carried":
            return int(self._carried[gate["place"] - 1]) if gate["place"] <= len(self._carried) else {}
        if kind == "typed":
            number = self.typed.get(gate["place"])
            return quantities.plain({theory.number_of(typed_variable(gate)) if number is None else number: True})
        try:
            if kind == "result":
                node = self.circuit.called(gate) >> 1
                results = ((cases(inner.number(node)), where) for inner, where in self._callees(inputs))
                return quantities.plain(
                    diagrams.merged((n, both(where, own)) for each, where in results for n, own in each.items())
                )
        except _TooDeep:
            if self.depth:
                raise
        return {
            theory.number_of(quantities.undecided(gate.get("origin", ""), range(gate["low"], gate["high"] + 1))): True
        }

    def _part_of(self, key: str, part: str) -> Quantity:
        value = self._value(key)
        if type(value) is int and part == "whole":
            return value
        terms = value.items() if isinstance(value, dict) else [(value, True)]
        if part == "whole":
            return quantities.plain({term: where for term, where in terms if isinstance(term, int | Formula)})
        halves = ((quantities.parts_of_fraction(term), where) for term, where in terms)
        return quantities.plain(diagrams.merged((own[part == "bottom"], where) for own, where in halves if own))

    def terms(self, term: Value) -> Terms:
        """What a term in a table stands for."""
        if is_formula(term):
            return dict(cases(self.number(int(inside(str(term))))).items())
        if parts := fraction_parts(term):
            top, bottom = (part if isinstance(part, int) else self.number(int(inside(part))) for part in parts)
            found = ((quantities.ratio(a, b), where) for a, b, where in quantities.pairs(top, bottom))
            return diagrams.merged((each, both(own, where)) for ratios, where in found for each, own in ratios)
        spellings: Spread = {term: True}
        for node in formulas_in(term):
            own = quantities.closed(cases(self.number(node))).items()
            spellings = diagrams.merged(
                (UNKNOWN if UNKNOWN in (number, text) else str(text).replace(f"_n({node})", str(number)), both(a, b))
                for text, a in spellings.items()
                for number, b in own
            )
        return dict(spellings.items())

    def said(self, rows: Iterable[Row]) -> list[tuple[Term, Row, Condition]]:
        """Each value that the rows' first column can have, with its row and the worlds in which it does."""
        found, marks = list[tuple[Term, Row, Condition]](), self.marks
        for row in rows:
            if (marks[row[-1]] or self.settle(row[-1])) != NEVER:
                value, condition = row[0], self.holds(row[-1])
                if type(value) is int or "(" not in value:
                    found.append((value, row, condition))
                else:
                    own = ((term, row, both(condition, where)) for term, where in self.terms(value).items())
                    found += (each for each in own if each[2] is not False)
        return found

    def _reaches_bound(self, gate: dict[str, Any]) -> Condition:
        missing: int = gate["bound"]
        uncertain: list[tuple[Condition, int]] = []
        for literal, weight in zip(gate["literals"], gate["weights"], strict=True):
            mark = self.marks[literal] or self.settle(literal)
            if mark == ALWAYS:
                missing -= weight
            elif mark == SOMETIMES:
                uncertain.append((self.holds(literal), weight))
        if missing <= 0 or not uncertain:
            return missing <= 0
        totals: Spread = {0: True}
        # From the bottom of the diagram up, so that each condition only adds branches on top.
        uncertain.sort(key=lambda each: () if isinstance(each[0], bool) else each[0].variable.order, reverse=True)
        for condition, weight in uncertain:
            steps = ((0, negate(condition)), (weight, condition))
            totals = diagrams.merged(
                (min(missing, int(total) + step), both(so_far, now))
                for total, so_far in totals.items()
                for step, now in steps
            )
        return totals.get(missing, False)

    def _value(self, key: str) -> Any:
        """A value, or `Terms` where it is not certain."""
        name = name_of(key)
        if name == "rolled":
            return self.rolled.get(inside(key), 0)
        if name == "ruling":
            return self.position.ruling(inside(key))
        if name not in self.circuit.derived:
            return self.stored(key)
        return self.derived(key)

    def _settle_tests(self, key: str) -> None:
        tests, thresholds = self.circuit.tests.get(key, ()), self.circuit.thresholds.get(key, ())
        value, lasting = self._value(key), self._inherited
        if isinstance(value, dict):
            is_plain = all(isinstance(term, int | str) for term in value)
            having = (lambda tested: value.get(tested, False)) if is_plain else partial(quantities.having, value)
            for tested, literal in tests:
                fractions = (where for term, where in value.items() if quantities.parts_of_fraction(term))
                self._mark(literal, diagrams.union(fractions) if tested == IS_FRACTION else having(tested))
            for least, literal in thresholds:
                self._mark(literal, quantities.reaches(value, least))
            return
        outcomes = [
            (literal, tested == value or (tested == IS_FRACTION and bool(fraction_parts(value))))
            for tested, literal in tests
        ]
        outcomes += [(literal, type(value) is int and value >= least) for least, literal in thresholds]
        # What a key's plain value decides still holds in later positions, until the key changes.
        for marks in [self.marks] if lasting is None or name_of(key) in ("rolled", "ruling") else [self.marks, lasting]:
            for literal, holds in outcomes:
                marks[literal], marks[literal + 1] = (ALWAYS, NEVER) if holds else (NEVER, ALWAYS)

    def stored(self, key: str) -> Value | Terms:
        """A stored or board key's value, or what it may be where that is not certain."""
        value: Any = self.position.value(key)
        if value != UNKNOWN and not self.position.may_report(key):
            return value  # type: ignore[no-any-return]
        # Facts in the order in which the rules first read them keep the diagrams small.
        circuits = (self.position.rulebook.step, self.circuit)
        rank = next((own[0][1] for each in circuits if (own := each.tests.get(key) or each.thresholds.get(key))), 0)
        return quantities.unknown_key(key, self.position.vocabulary.declared(key).values, rank)

    def derived(self, key: str) -> Terms:
        if self._at_rest:
            return self._at_rest.derived(key)
        terms = self._derived.get(key)
        if terms is None:
            pinned = self.position.pins.get(key)
            terms = {pinned: True} if pinned is not None else quantities.one_a_world(key, self.candidates(key))
            self._derived[key] = terms
        return terms

    def candidates(self, key: str) -> Terms:
        rows = self.circuit.table("candidate").get(key)
        if rows is None:
            return {self.position.vocabulary.start(key): True}
        return diagrams.merged([(term, where) for term, _, where in self.said(rows)])


class _Carrying(Evaluator):
    """Works out what depends on the placeholders, and leaves the rest to the position's own evaluator."""

    def __init__(self, outer: Evaluator, typed: Mapping[int, Number]) -> None:
        super().__init__(outer.circuit, outer.position, defaultdict(int))  # type: ignore[arg-type]
        self._outer: Evaluator = outer._outer if isinstance(outer, _Carrying) else outer  # noqa: SLF001
        self._own = outer.circuit.typed
        self.typed = typed

    def carrying(self, numbers: Sequence[Any]) -> Evaluator:
        return self._outer.carrying(numbers)

    def settle(self, literal: int) -> int:
        if literal >> 1 in self._own:
            return super().settle(literal)
        self._mark(literal & ~1, self._outer.holds(literal & ~1))
        return self.marks[literal]

    def number(self, node: int) -> Quantity:
        return super().number(node) if node in self._own else self._outer.number(node)

    def derived(self, key: str) -> Terms:
        if not formulas_in(key):
            return self._outer.derived(key)
        if key not in self._derived:
            numbers = [self.typed[place] for place in formulas_in(key)]
            terms = quantities.one_a_world(filled(key, [bounds(each)[0] for each in numbers]), self.candidates(key))
            for pin, value in self.position.pins.items():
                template, given = template_of(pin, self.circuit.key_slots)
                where: Condition = template == key
                for one, other in zip(numbers, given, strict=True) if where else ():
                    where = both(where, quantities.equal(one, other))
                terms = diagrams.merged([(value, where), *((t, both(w, negate(where))) for t, w in terms.items())])
            self._derived[key] = terms
        return self._derived[key]


def typed_variable(gate: Any) -> diagrams.Variable:
    return diagrams.variable(diagrams.TYPED, "", (), gate["place"], range(gate["low"], gate["high"] + 1))


def _may_hold(origin: str) -> Condition:
    return diagrams.branch(quantities.undecided(origin), (False, True))
