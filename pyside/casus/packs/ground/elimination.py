"""Quantifier elimination: turns "for some amount" into a condition on the other numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from casus.base import limits
from casus.base.terms import Value, formulas_in
from casus.packs.circuit import FALSE, LONGEST_LIST, not_
from casus.packs.ground.number_gates import NumberGates
from casus.packs.ground.substitution import Substitution
from casus.packs.numbers.arithmetic import Bounds
from casus.packs.numbers.comparison import all_of, within
from casus.packs.numbers.formulas import CHOICE, Formula, Number, bounds, calculate, runs, terms_of, total, unknown
from casus.packs.symbolic.conditions import ANY_NUMBER, CARRIED, MANY, TYPED

Instance = tuple[tuple[Value, ...], int]
"""Some terms, and the literal under which they count."""
_FEW = 64
_MOST_POINTS = 400
_MOST_CASES = 8


class _NotLinear(Exception):
    pass


class Elimination:
    def __init__(
        self, gates: NumberGates, placeholders: int, ends: Bounds, places: Iterator[int] | None = None
    ) -> None:
        """A placeholder stands for each number within the ends. `places` gives out numbers for new ones."""
        self._gates = gates
        self._ends = ends
        self.places = places or count(placeholders + 1)
        self._known: dict[tuple[int, int], int] = {}
        self._stand_ins: dict[int, Formula] = {}

    def stand_in(self, ends: Bounds) -> Formula:
        """A new placeholder, with ends of its own."""
        place = next(self.places)
        return self._stand_ins.setdefault(place, Formula(TYPED, place, (), ends))

    def _ends_of(self, place: int) -> Bounds:
        return bounds(self._stand_ins[place]) if place in self._stand_ins else self._ends

    def _placeholder(self, place: int) -> Formula:
        formula = self._stand_ins.get(place) or self._gates.formulas[2 * place]
        assert isinstance(formula, Formula)
        return formula

    def _depends(self, number: Number, place: int) -> bool:
        return bool(self._gates.free[self._gates.number(number) >> 1] >> place & 1)

    def _conjuncts(self, literal: int) -> list[int]:
        gate = self._gates.gates[literal >> 1]
        return (
            [literal]
            if literal & 1 or not isinstance(gate, list)
            else [*{e: 0 for p in gate for e in self._conjuncts(p)}]
        )

    def _disjuncts(self, literal: int) -> list[int]:
        gate = self._gates.gates[literal >> 1]
        return list(map(not_, gate)) if literal & 1 and isinstance(gate, list) else []

    def _next(self, literal: int, places: int) -> tuple[int, Number | None]:
        """The placeholder to take first, with the number that the literal makes it equal, if there is one."""
        choices = [place for place in range(places.bit_length()) if places >> place & 1]
        for part in self._conjuncts(literal):
            gate = self._gates.gates[part >> 1]
            for place in choices if not part & 1 and isinstance(gate, dict) and gate["kind"] == "=" else ():
                difference, placeholder = self._gates.formulas[gate["literals"][0]], self._placeholder(place)  # type: ignore[call-overload,index]
                weight = terms_of(difference)[1].get(placeholder, 0)
                solution = total([(-weight, difference), (1, placeholder)])
                if abs(weight) == 1 and not self._depends(solution, place):
                    return place, solution
        return choices[-1], None

    def _at(self, place: int, number: Number, literal: int, terms: Sequence[Value] = ()) -> Instance:
        """A number that a player has typed counts as an amount, whatever it is."""
        gates, put = self._gates, Substitution(self._gates, {self._placeholder(place): number})
        is_typed = isinstance(number, Formula) and number.kind in (TYPED, CARRIED) and place not in self._stand_ins
        fits = [] if is_typed else [gates.when(all_of(within(number, *self._ends_of(place))))]
        return tuple(map(put.term, terms)), gates.all_of([put(literal), *fits])

    def exists(self, literal: int, places: int) -> int:
        """The literal holds for some numbers in place of these placeholders."""
        if not (places := places & self._gates.free[literal >> 1]):
            return literal
        if (literal, places) not in self._known:
            self._known[literal, places] = self._exists(literal, places)
        return self._known[literal, places]

    def _exists(self, literal: int, places: int) -> int:
        gates = self._gates
        if members := self._disjuncts(literal):
            return gates.any_of([self.exists(member, places) for member in members])
        parts = self._conjuncts(literal)
        if outside := [part for part in parts if not gates.free[part >> 1] & places]:
            inside = gates.all_of([part for part in parts if gates.free[part >> 1] & places])
            return gates.all_of([*outside, self.exists(inside, places)])
        place, solution = self._next(literal, places)
        for cases in map(self._disjuncts, parts) if solution is None and places & places - 1 else ():
            # With an equation in each case, one placeholder needs no trials.
            if 0 < len(cases) <= _MOST_CASES and all(self._next(case, places)[1] is not None for case in cases):
                return gates.any_of([self.exists(gates.all_of([case, *parts]), places) for case in cases])
        span = self._span(literal, place)
        points = [solution] if solution is not None else self._points(literal, place, span.start)
        if solution is None and len(span) <= min(_FEW, len(points) or _FEW):
            points = [*span]
        if points or not span:
            return gates.any_of([self.exists(self._at(place, point, literal)[1], places) for point in points])
        own = Formula(TYPED, next(self.places), (), (span.start, span.stop - 1))
        return gates.some(own, self.exists(Substitution(gates, {self._placeholder(place): own})(literal), places))

    def _span(self, literal: int, place: int) -> range:
        """The numbers that the literal's plainest tests leave."""
        gates, (low, high), placeholder = self._gates, self._ends_of(place), self._placeholder(place)
        for part in self._conjuncts(literal):
            gate = gates.gates[part >> 1]
            if isinstance(gate, dict) and gate["kind"] in (">=", "=") and gates.free[part >> 1] >> place & 1:
                formula = gates.formulas[gate["literals"][0]]
                assert isinstance(formula, Formula)
                (_, first), *_ = found = [*runs(gate["kind"], formula, placeholder)]
                low = max(low, found[1][0]) if first is bool(part & 1) and len(found) > 1 else low
                high = min(high, found[-1][0] - 1) if found[-1][1] is bool(part & 1) else high
        return range(low, high + 1)

    def _points(self, literal: int, place: int, least: int) -> list[Number]:
        """Each number at which some test may change its answer, and the least. Empty if a test is not linear."""
        gates, points, seen, waiting = self._gates, dict[Number, None]({least: None}), set[int](), [literal]
        try:
            while waiting:
                node = waiting.pop() >> 1
                gate = gates.gates[node]
                if node in seen or not gates.free[node] >> place & 1:
                    continue
                seen.add(node)
                if isinstance(gate, str) or (isinstance(gate, dict) and gate["kind"] in ("call", "some")):
                    raise _NotLinear
                if isinstance(gate, dict) and gate["kind"] in (">=", "=", "abs"):
                    for form in self._linear_forms(gates.formulas[gate["literals"][0]], place):
                        points |= dict.fromkeys(self._edges(form, place, least, gate["kind"] == "="))
                waiting += gate["literals"] if isinstance(gate, dict) else gate or ()
        except _NotLinear:
            return []
        return list(points) if len(points) <= _MOST_POINTS else []

    def _linear_forms(self, number: Number, place: int) -> list[Number]:
        """For any numbers, the formula equals one of these."""
        constant, terms = terms_of(number)
        forms: list[Number] = [constant]
        for term, weight in terms.items():
            branches: Sequence[Number] = [term]
            if term.kind != TYPED and self._depends(term, place):
                if term.kind not in (CHOICE, "abs"):
                    raise _NotLinear
                sides = term.operands if term.kind == CHOICE else (term.operands[0], total([(-1, term.operands[0])]))
                branches = [form for side in sides for form in self._linear_forms(side, place)]
            forms = list(dict.fromkeys(total([(1, form), (weight, each)]) for form in forms for each in branches))
            if len(forms) > _FEW:
                raise _NotLinear
        return forms

    def _edges(self, form: Number, place: int, least: int, is_equality: bool) -> list[Number]:
        """The first number past which the form has its other sign. An edge below the least comes out as some other."""
        placeholder = self._placeholder(place)
        if not (weight := terms_of(form)[1].get(placeholder, 0)):
            return []
        at_least = total([(1, form), (-weight, placeholder)], weight * least)
        distance = total([(-1, at_least)], weight - 1) if weight > 0 else total([(1, at_least)], -weight)
        edge = total([(1, calculate("/", distance, abs(weight)))], least)
        return [edge, total([(1, edge)], 1 if weight > 0 else -1)] if is_equality else [edge]

    def instances(self, terms: Sequence[Value], literal: int, kept: int) -> list[Instance]:
        """The terms and their literal, with no placeholder left but those that are kept."""
        gates = self._gates
        places = gates.free_in(2 * node for term in terms for node in formulas_in(term)) & ~kept
        literal = self.exists(literal, ~(places | kept))
        if not places or literal == FALSE:
            return [(tuple(terms), literal)]
        place, solution = self._next(literal, places)
        if solution is not None:
            found = [self._at(place, solution, literal, terms)]
        elif members := self._disjuncts(literal):
            found = [(tuple(terms), member) for member in members]
        else:
            found = list(self._listed(terms, literal, place))
        return [each for instance in found if instance[1] != FALSE for each in self.instances(*instance, kept)]

    def _listed(self, terms: Sequence[Value], literal: int, place: int) -> Iterator[Instance]:
        """The first numbers one by one. Of the others, those that stand alone, and one term for all the rest."""
        gates, span, placeholder = self._gates, self._span(literal, place), self._placeholder(place)
        listed = span if len(span) < limits.NUMBER else span[:LONGEST_LIST]
        yield from (self._at(place, number, literal, terms) for number in listed)
        if listed == span:
            return
        rest = gates.all_of([literal, gates.when(all_of(within(placeholder, listed.stop, span.stop - 1)))])
        points = self._points(rest, place, listed.stop)
        found = [self._at(place, point, rest, terms) for point in points]
        following = [self._at(place, total([(1, point)], 1), rest)[1] for point in points]
        more = gates.any_of([gates.all_of([own, after]) for (_, own), after in zip(found, following, strict=True)])
        many = Substitution(gates, {placeholder: unknown(MANY, "", ANY_NUMBER)})
        yield from found
        yield tuple(map(many.term, terms)), gates.undecided("", [more if points else self.exists(rest, 1 << place)])
