"""The gate for each atom of a ground program, and the formula for each number that it names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from typing import Any

from casus.base import limits
from casus.base.errors import PackError
from casus.base.optional import only_if
from casus.base.terms import (
    Value,
    compose,
    formula_name,
    formulas_in,
    fraction_parts,
    inside,
    is_formula,
    is_number,
    name_of,
    split,
    with_formulas,
)
from casus.packs import kernel
from casus.packs.circuit import FALSE, IS_FRACTION, TRUE, not_
from casus.packs.ground.alarms import Alarms
from casus.packs.ground.aspif import GroundProgram
from casus.packs.ground.elimination import Elimination, Instance
from casus.packs.ground.number_gates import NumberGates, placeholders_in
from casus.packs.ground.offers import in_some_position
from casus.packs.ground.substitution import Substitution
from casus.packs.numbers import formulas
from casus.packs.numbers.comparison import all_of, within
from casus.packs.numbers.formulas import Formula, Number, bounds, parts_of, test, total, unknown
from casus.packs.symbolic import conditions as kinds
from casus.packs.symbolic.calculator import LARGEST_DENOMINATOR, Calculator
from casus.packs.symbolic.conditions import Call, CutOff, Holds, Offered, Sound
from casus.packs.symbolic.words import ELEMENT, FAILS
from casus.packs.templates import filled
from casus.packs.vocabulary import Vocabulary

_ABOUT_DUTIES = ("owed", "can_meet", "holds_clock", "halted")
_NUMBERS = re.compile(r'("(?:[^"\\]|\\.)*")|\b_n\(\d+\)|-?\b\d+')


class Cycle(PackError):
    """The ground step is not acyclic. `atoms` are those of the cycle that have a name."""

    def __init__(self, atoms: list[str]) -> None:
        own = [atom.split("___")[-1] for atom in atoms if not atom.startswith("_")]
        names = ", ".join(dict.fromkeys(re.sub(r"_n\(\d+\)", "N", atom) for atom in own[:8]))
        super().__init__(
            f"The rules go in a cycle{', through ' + names if names else ''}: a conclusion depends on itself. "
            "To raise a key, use add(Key, N, Clause); to remember something, use a stored key and an effect."
        )
        self.atoms = atoms

    def __reduce__(self) -> tuple[type[Cycle], tuple[list[str]]]:
        return Cycle, (self.atoms,)


class Atoms:
    def __init__(self, ground: GroundProgram, calculator: Calculator, vocabulary: Vocabulary) -> None:
        self.gates = gates = NumberGates()
        self._ledger = ledger = calculator.ledger
        self.placeholders = [gates.number(each) for each in ledger.formulas[1 : ledger.placeholders + 1]]
        self.amounts = Elimination(gates, ledger.placeholders, (0, calculator.largest_amount))
        self.any_typed = Elimination(gates, 0, bounds(ledger.formulas[:2][-1]), self.amounts.places)
        self.alarms = Alarms(
            gates, vocabulary, limits.ARITHMETIC if calculator.largest_amount == limits.NUMBER else None
        )
        self.events: dict[str, int] = {}
        self.called: dict[str, Number | str] = {}
        """The atoms and formulas of templates that gates name, and do not have as inputs."""
        self.shown: dict[str, list[tuple[str, int]]] = {}
        """By predicate."""
        self._ground = ground
        self._vocabulary = vocabulary
        self._built: dict[int, int | None] = {0: TRUE}
        self._path: list[int] = []
        """The atoms that are being built, each for the one before."""
        self._inputs: dict[int, str] = {}
        self._names: dict[int, str] = {}
        for row in ground.shown:
            self.shown.setdefault(row[0].partition("(")[0], []).append(row)
        for predicate, rows in self.shown.items():
            is_input = predicate.startswith("is__") or predicate in ("ruling", "rolled", "exception", FAILS)
            (self._inputs if is_input else self._names).update({atom: text for text, atom in rows})
        readings = (split(text)[1] for text in self._inputs.values() if ",_n(" in text and text.startswith("is__"))
        self._read_as_formulas = {key for key, value in readings if is_formula(value)}
        """The rules that read one of these keys need no instance for a plain number besides."""
        self._overrides = {text.removeprefix("overrides"): atom for text, atom in self.shown.get("overrides", [])}
        conditions = ((atom, int(inside(text))) for text, atom in self.shown.get(FAILS, ()) if atom)
        self._conditions = {atom: ledger.conditions[n] for atom, n in conditions if n < len(ledger.conditions)}
        self._last_words = {-atom for atom, each in self._conditions.items() if isinstance(each, Sound | CutOff)}
        """The literals whose meaning depends on the rest of their rule."""
        self._by_subject = cache(self._sorted_by_subject)
        self._found: dict[str, list[Instance]] = {}
        self._found_totals: dict[tuple[str, str], Number] = {}
        self._numbers: dict[Number, Number] = {}
        for text, atom in self.shown.get("does", []):
            self._built[atom] = self.events[inside(text)] = gates.new(None)
        self._at_first = {**self._built}
        self._offering: set[str] = set()

    def _sorted_by_subject(self, predicate: str) -> dict[str, list[tuple[Value, int]]]:
        found: dict[str, list[tuple[Value, int]]] = {}
        for text, atom in self.shown.get(predicate, ()):
            subject, value = split(text)[1]
            found.setdefault(str(subject), []).append((value, atom))
        return found

    def literal(self, literal: int) -> int:
        known = self._built
        if (built := known.get(literal)) is not None:
            return built
        if literal < 0:
            return self.literal(-literal) ^ 1
        if literal in known:
            cycle = set(self._path[self._path.index(literal) :])
            raise Cycle([text for text, shown in self._ground.shown if shown in cycle])
        known[literal] = None
        self._path.append(literal)
        bodies = self._ground.bodies.get(literal)
        if bodies is None:
            built = self._input(literal) if literal in self._inputs else FALSE
        else:
            built = (
                self.gates.any_of([self._body(each) for each in bodies]) if type(bodies) is list else self._body(bodies)
            )
            if self.gates.free[built >> 1] and (text := self._names.get(literal)):
                elimination = self.any_typed if name_of(text) in _ABOUT_DUTIES else self.amounts
                built = elimination.exists(built, ~self._placeholders_in(text))
        known[self._path.pop()] = built
        return built

    def _body(self, body: Any) -> int:
        if type(body) is not str:
            return self.gates.at_least(body.bound, zip([*map(self.literal, body.literals)], body.weights, strict=True))
        if body.isdigit():
            return self._built.get(atom := int(body)) or self.literal(atom)
        parts, known = [*map(int, body.split())], self._built.get
        if not self._last_words.isdisjoint(parts):
            return self._with_last_words(parts)
        return self.gates.all_of([known(part) or self.literal(part) for part in parts])

    def _with_last_words(self, body: Sequence[int]) -> int:
        gates, others = self.gates, [part for part in body if part not in self._last_words]
        parts = list(map(self.literal, others))
        for condition in (self._conditions[-part] for part in body if part in self._last_words):
            if isinstance(condition, CutOff):
                parts.append(
                    gates.undecided(condition.origin, [*parts, gates.test(test(">=", self.number(condition.reach)))])
                )
            elif isinstance(condition, Sound):
                earlier = [self.literal(part) for part in others if not self._tests_any(-part, condition.results)]
                numbers = ([*map(self.number, each)] for each in (condition.divisors, condition.results))
                parts += map(not_, self.alarms.on(condition.origin, earlier, *numbers))
        return gates.all_of(parts)

    def _tests_any(self, atom: int, results: tuple[Number, ...]) -> bool:
        condition = self._conditions.get(atom)
        tests = [each for way in condition.ways for each in way] if isinstance(condition, Holds) else []
        return any(part in results for _, formula, _ in tests for part in parts_of(formula))

    def _placeholders_in(self, term: Value) -> int:
        found = 0
        for part in (part for number in formulas_in(term) for part in parts_of(self._ledger.formulas[number])):
            if part.kind == kinds.TYPED:
                found |= 1 << part.detail
            elif part.kind == kinds.TOTAL or isinstance(part.detail, str):
                found |= self._placeholders_in(part.detail[1] if part.kind == kinds.TOTAL else part.detail)
        return found

    def _input(self, atom: int) -> int:
        gates, condition = self.gates, self._conditions.get(atom)
        if isinstance(condition, Holds):
            tests = (
                [gates.test(test(sign, self.number(f))) ^ (not holds) for sign, f, holds in way]
                for way in condition.ways
            )
            return not_(gates.any_of(list(map(gates.all_of, tests))))
        if isinstance(condition, Call):
            self.called[condition.atom] = condition.atom
            arguments = list(map(self.number, condition.arguments))
            # A template's own tests take its ranges for granted, and a search for some number needs no wider ones.
            shapes = self._vocabulary.keys[name_of(inside(condition.atom))]
            slots = [slot for shape in shapes for slot in shape.slots if slot.numeric]
            ends = min(slot.low for slot in slots), max(slot.high for slot in slots)
            fit = gates.when(all_of([each for number in arguments for each in within(number, *ends)]))
            return not_(
                gates.all_of([fit, gates.shared("call", list(map(gates.number, arguments)), target=condition.atom)])
            )
        if isinstance(condition, Offered):
            return not_(self._offered(condition))
        text = self._inputs[atom]
        if name_of(text) == FAILS:
            return FALSE
        predicate, (subject, value) = split(text)
        if predicate == "exception":
            pair = text.removeprefix(predicate)
            return self.literal(self._overrides[pair]) if pair in self._overrides else FALSE
        if predicate == "ruling":
            return gates.has(compose(predicate, [subject]), value)
        if predicate == "rolled":
            return gates.reaches(compose(predicate, [subject]), 1)
        return self._reading(self._vocabulary.canonical(str(subject)), value)

    def _offered(self, asked: Offered) -> int:
        """A move that is forced counts too."""
        gates, template, numbers = self.gates, asked.template, [*map(self.number, asked.arguments)]
        placeholders = self._ledger.formulas[1 : len(numbers) + 1]
        if template in self._offering:
            return FALSE if numbers == placeholders else gates.undecided("", [])
        # What is built on the way leaves out the rules that read this very list.
        inner = copy(self)
        vars(inner).update(_built={**self._at_first}, _path=[], _found={}, _found_totals={}, _numbers={})
        vars(inner).update(_offering={*self._offering, template})
        rows = (row for name, _ in kernel.OFFERING for row in self.shown.get(name, ()))
        own = [inner.literal(atom) for text, atom in rows if split(text)[1][-2] == template]
        offered = gates.any_of([in_some_position(gates, self.amounts, each) for each in own])
        event = filled(template, [formula_name(self._ledger.placeholders + n) for n in formulas_in(template)])
        same = gates.equal(self.term(event), filled(template, [*map(gates.name, numbers)]))
        made = FALSE if self._offering else gates.all_of([self.events.get(event, FALSE), same])
        return gates.any_of([Substitution(gates, dict(zip(placeholders, numbers, strict=True)))(offered), made])  # type: ignore[arg-type]

    def _reading(self, key: str, value: Value) -> int:
        gates, shape = self.gates, self._vocabulary.shape_of(key)
        # A derived key's tests must come after its candidates, which also brings any cycle through it to light.
        given = [terms[0] for terms, _ in self.candidates(key)]
        if shape is None:
            return gates.has(key, value)
        if value == "no" and shape.values.members == ["yes", "no"]:
            return not_(gates.has(key, "yes"))
        if isinstance(value, int) and key in self._read_as_formulas:
            return FALSE
        if formulas_in(value) and fraction_parts(value):
            return gates.has(key, IS_FRACTION)
        if formulas_in(value) and not is_formula(value):
            # Only a game's result can be a term with a formula inside.
            own = (literal for terms, literal in self.candidates(key) if terms[0] == self.term(value))
            return gates.all_of([gates.any_of([*own]), not_(gates.has(key, "none"))])
        if not (is_formula(value) or (isinstance(value, int) and shape.values.numeric and shape.kind != "derived")):
            return gates.has(key, value)
        always = not shape.values.members and shape.values.sort != "fraction" and all(map(is_number, given))
        # A template has no value at all for numbers outside its range.
        return TRUE if always and not formulas_in(key) else gates.reaches(key, -limits.ARITHMETIC)

    def candidates(self, key: str) -> list[Instance]:
        if key not in self._found:
            rows = self._by_subject(kernel.per_key("candidate", name_of(key))).get(key, ())
            self._found[key] = [
                each for value, atom in rows for each in self.instances([value], atom, placeholders_in(key))
            ]
        return self._found[key]

    def term(self, term: Value) -> Value:
        """With the circuit's names for its formulas."""
        return with_formulas(term, lambda number: self.gates.name(self.number(self._ledger.formulas[number])))

    def instances(self, terms: Iterable[Value], atom: int, kept: int) -> list[Instance]:
        """The terms where the atom holds, with no placeholder but those that are kept."""
        literal = self.literal(atom)
        return [] if literal == FALSE else self.amounts.instances(list(map(self.term, terms)), literal, kept)

    def number(self, number: Number) -> Number:
        if number not in self._numbers:
            self._numbers[number] = formulas.substituted(number, self._unknown)
        return self._numbers[number]

    def _unknown(self, formula: Formula) -> Number:
        if formula.kind == kinds.TOTAL:
            return (
                self._total(*formula.detail)
                if formula.detail not in self._found_totals
                else self._found_totals[formula.detail]
            )
        if formula.kind == kinds.RESULT:
            self.called[target := str(self._ledger.name(formula.detail))] = formula.detail
            return unknown(formula.kind, target, bounds(formula), tuple(map(self.number, formula.operands)))
        shape = (
            self._vocabulary.shape_of(formula.detail)
            if formula.kind in (kinds.WHOLE, kinds.TOP, kinds.BOTTOM)
            else None
        )
        if shape is None or shape.kind != "derived":
            return formula
        # The bounds of a derived key are those of its candidates, and of what a pin can give it.
        ends = [shape.values.low, shape.values.high] if shape.values.numeric else []
        ends += [end * LARGEST_DENOMINATOR for end in (*ends, 1) if formula.kind != kinds.WHOLE]
        for (value,), _ in self.candidates(formula.detail):
            ends += bounds(self.gates.named(value)) if is_number(value) else ()
            ends += (
                sign * end
                for part in fraction_parts(value)
                for end in bounds(self.gates.named(part))
                for sign in (1, -1)
            )
        low, high = min(ends, default=0), max(ends, default=0)
        return unknown(formula.kind, formula.detail, (2, high) if formula.kind == kinds.BOTTOM else (low, high))

    def _total(self, function: str, group: str) -> Number:
        gates, kept, parts = self.gates, self._placeholders_in(group), list[Number]()
        rows = [
            each
            for terms, atom in self._by_subject(ELEMENT).get(group, ())
            for each in self.instances(split(str(terms))[1], atom, kept)
        ]
        counted = []
        for terms, literal in rows:
            named = (part for term in terms for n in formulas_in(term) for part in parts_of(gates.formulas[2 * n]))
            many = next((part for part in named if part.kind == kinds.MANY), None)
            if many or (function != "#count" and terms and fraction_parts(terms[0])):
                doubt = unknown(kinds.OPEN, (many.detail if many else "", group), kinds.ANY_NUMBER)
                parts.append(gates.choice(literal, doubt, 0))
            else:
                counted.append((terms, literal))
        for terms, literal in self.distinct(counted):
            weight = 1 if function == "#count" else gates.named(terms[0]) if terms and is_number(terms[0]) else 0
            if function == "#sum+":
                weight = gates.choice(gates.test(test(">=", weight)), weight, 0)
            parts.append(gates.choice(literal, weight, 0))
        self._found_totals[function, group] = result = total((1, part) for part in parts)
        return result

    def distinct(self, rows: Iterable[Instance]) -> list[Instance]:
        """Terms that turn out equal count once, as in any set."""
        gates, found, kept = self.gates, dict[tuple[Value, ...], list[int]](), list[Instance]()
        for terms, literal in rows:
            found.setdefault(terms, []).append(literal)
        # By shape: all the earlier terms, and those with a formula. Two without one always differ.
        alike: dict[str, tuple[list[tuple[str, int]], list[tuple[str, int]]]] = {}
        for terms, literals in found.items():
            text = compose("t", terms[::-1])
            earlier, symbolic = alike.setdefault(_NUMBERS.sub(r"\1", text), ([], []))
            is_symbolic = bool(formulas_in(text))
            twins = (
                gates.all_of([when, gates.equal(text, own)]) for own, when in (earlier if is_symbolic else symbolic)
            )
            first = gates.all_of([gates.any_of(literals), *map(not_, twins)])
            if first != FALSE:
                kept.append((terms, first))
                earlier.append((text, first))
                symbolic += only_if(is_symbolic, [(text, first)])
        return kept
