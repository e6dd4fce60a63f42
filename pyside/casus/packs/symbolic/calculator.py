"""The @-functions that rewritten rules call while clingo grounds them. They take and give terms as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any

from casus.base import limits
from casus.base.terms import (
    Value,
    arguments_of,
    compose,
    formula_name,
    formulas_in,
    fraction,
    fraction_parts,
    holds_formula,
    is_formula,
    is_number,
    name_of,
    split,
    unquote,
    with_formulas,
)
from casus.packs.circuit import LONGEST_LIST, Grounding
from casus.packs.numbers import formulas
from casus.packs.numbers.comparison import Ways, all_of, compared, within
from casus.packs.numbers.formulas import Formula, Number, Test, bounds, terms_of, total, unknown
from casus.packs.symbolic import conditions as kinds
from casus.packs.symbolic.conditions import (
    ANY_NUMBER,
    FAILS_ALWAYS,
    PASSES,
    Call,
    CutOff,
    FormulaTable,
    Offered,
    Sound,
)
from casus.packs.templates import filled, template_of
from casus.packs.vocabulary import Shape, Vocabulary

LARGEST_DENOMINATOR = 10**limits.DECIMALS
_FEW_VALUES = 64
ENDLESS = 2**40
"""Stands for no upper end."""


class Calculator:
    def __init__(self, vocabulary: Vocabulary, flow: Mapping[str, Any], grounding: Grounding) -> None:
        self._vocabulary = vocabulary
        self._flow = flow
        self._origins: dict[str, str] = flow["origins"]
        self._known = grounding.known
        self.largest_amount = ENDLESS if grounding.endless else limits.NUMBER
        slots = [slot for shape in vocabulary.shapes for slot in shape.slots if slot.numeric]
        ends = [0, self.largest_amount, *flow["given"], *(end for slot in slots for end in slot[2:])]
        typed = min(ends), max(ends)
        self.ledger = FormulaTable(flow["placeholders"], typed)
        self.longest_list = grounding.longest_list
        self._longest_loop = limits.INTERVAL if grounding.known else self.longest_list
        self._looped: Counter[str] = Counter()
        self._results: set[tuple[str, Number]] = set()

    def compare(self, sign: str, left: Value, right: Value, kept: Value) -> int:
        ways = compared(unquote(sign), left, right, self.ledger.number)
        fixed = formulas_in(kept)
        return self.ledger.when([way for way in ways if sign != '"="' or not any(_is_needless(t, fixed) for t in way)])

    def is_amount(self, term: Value) -> int:
        if not is_number(term):
            return FAILS_ALWAYS
        number = self.ledger.number(term)
        if isinstance(number, Formula) and number.kind in (kinds.TYPED, kinds.CARRIED):
            return PASSES
        return self.ledger.when(all_of(within(number, 0, self.largest_amount)))

    def calculate(self, term: Value, origin: str, loop: str) -> str:
        """The result, and the condition that it has one."""
        divisors: list[Number] = []
        results: list[Number] = []

        def value(part: Value) -> Number:
            if is_number(part):
                return self.ledger.number(part)
            if name_of(str(part)) != "_do":
                divisors.append(0)
                # With 0 for a fraction, a comparison could rule the instance out, and its alarm with it.
                results.append(
                    unknown(kinds.OPEN, (self._origins[origin], ""), ANY_NUMBER) if fraction_parts(part) else 0
                )
                return results[-1]
            sign, *operands = arguments_of(part)
            numbers = list(map(value, operands))
            divisors.extend(numbers[1:] if unquote(sign) in ("/", "\\") else [])
            results.append(formulas.calculate(unquote(sign), *numbers))
            return results[-1]

        result = value(term)
        if unquote(loop) and self._goes_on_too_long(loop, result):
            many = unknown(kinds.MANY, self._origins[origin], ANY_NUMBER)
            return f"({self.ledger.name(many)},{self.ledger.note(CutOff(self._origins[origin], 0))})"
        risky = tuple(each for each in divisors if bounds(each)[0] <= 0 <= bounds(each)[1])
        large = tuple(each for each in results if max(map(abs, bounds(each))) > limits.ARITHMETIC)
        sound = Sound(self._origins[origin], risky, tuple(results) if risky else large)
        condition = self.ledger.note(sound) if risky or large else PASSES
        return f"({self.ledger.name(0 if result in large and isinstance(result, int) else result)},{condition})"

    def divides(self, bottom: Value, origin: str) -> int:
        """The condition that a fraction with this bottom has a value."""
        low, high = bounds(number := self.ledger.number(bottom) if is_number(bottom) else 1)
        return self.ledger.note(Sound(self._origins[origin], (number,), ())) if low <= 0 <= high else PASSES

    def whole(self, key: str, term: Value, origin: str) -> str:
        """The term, and the condition that it is no fraction, or that the key may hold one."""
        shape = self._vocabulary.shape_of(key)
        if not fraction_parts(term) or (shape and shape.values.sort == "fraction"):
            return f"({term},{PASSES})"
        return f"(0,{self.divides(0, origin)})"

    def _goes_on_too_long(self, loop: str, result: Number) -> bool:
        if (loop, result) in self._results:
            return False
        if self._looped[loop] >= self._longest_loop or any(
            part.kind == kinds.MANY for part in formulas.parts_of(result)
        ):
            return True
        self._results.add((loop, result))
        self._looped[loop] += 1
        return False

    def few_values(self, term: Value) -> range:
        low, high = bounds(self.ledger.number(term)) if is_formula(term) else (0, -1)
        return range(low, high + 1 if high - low < _FEW_VALUES else low)

    def has_few_values(self, term: Value) -> int:
        return int(bool(self.few_values(term)))

    def members(self, low: Value, high: Value) -> Iterator[Value]:
        if is_number(low) and is_number(high):
            first, last = self.ledger.number(low), self.ledger.number(high)
            count = bounds(total([(1, last), (-1, first)], 1))[1]
            yield from (self.ledger.name(total([(1, first)], step)) for step in range(min(count, self.longest_list)))
            if count > self.longest_list:
                yield self.ledger.name(unknown(kinds.MANY, "", ANY_NUMBER))

    def is_member(self, member: Value, low: Value, high: Value, origin: str) -> int:
        number, first, last = map(self.ledger.number, (member, low, high))
        if isinstance(number, Formula) and number.kind == kinds.MANY:
            return self.ledger.note(CutOff(self._origins[origin], total([(1, last), (-1, first)], -self.longest_list)))
        return self.ledger.when(all_of(within(number, first, last)))

    def total(self, function: str, group: str) -> Value:
        ends = ANY_NUMBER if function == '"#sum"' else (0, limits.ARITHMETIC)
        return self.ledger.name(unknown(kinds.TOTAL, (unquote(function), group), ends))

    def moves(self, move: Value) -> Iterator[Value]:
        """The spellings that the kernel knows, of which the move may be one."""
        template = template_of(str(move), self._flow["moves"])[0]
        shapes = self._vocabulary.moves.get(name_of(template), [])
        carried = self._flow["moves"].get(_form(template), ())
        # A fraction is no amount.
        numbers = [at for at in carried if is_number(arguments_of(template)[at])]
        yield from _spellings(template, shapes, numbers)

    def keys(self, key: Value) -> Iterator[Value]:
        yield from _spellings(str(key), self._vocabulary.keys.get(name_of(str(key)), []), ())

    def values(self, key: str, value: Value) -> Iterator[Value]:
        shape = self._vocabulary.shape_of(self._vocabulary.canonical(key))
        is_figure = is_number(value) or bool(fraction_parts(value))
        if shape is None or not holds_formula(value) or (is_figure and shape.name in self._flow["numeric"]):
            yield value
        else:
            yield from shape.values.members

    def triggers(self, event: Value) -> Iterator[Value]:
        """An event is one thing, so it can have no placeholder."""
        free = [number for number in formulas_in(event) if self._has_a_placeholder(number)]
        for numbers in product(range(LONGEST_LIST + 1), repeat=len(free)):
            chosen = dict(zip(free, numbers, strict=True))
            yield with_formulas(event, lambda number: chosen.get(number, formula_name(number)))  # noqa: B023

    def _has_a_placeholder(self, number: int) -> bool:
        return any(part.kind == kinds.TYPED for part in formulas.parts_of(self.ledger.formulas[number]))

    def fits(self, term: str, shape_number: int | None = None) -> int:
        """The numbers of a move are those of some declaration of it, or those of a key of the given one."""
        name, arguments = split(term)
        shapes = self._shapes_of(term) if shape_number is None else [self._vocabulary.keys[name][shape_number]]
        ways: Ways = []
        for shape in (shape for shape in shapes if len(shape.slots) == len(arguments)):
            pairs = [(slot, each) for slot, each in zip(shape.slots, arguments, strict=True) if is_formula(each)]
            ways += all_of([test for slot, each in pairs for test in within(self.ledger.number(each), *slot[2:])])
        return self.ledger.when(ways) if holds_formula(term) else PASSES

    def _shapes_of(self, move: str) -> list[Shape]:
        """The declarations that its names fit. A rule may speak of other names too."""
        name, arguments = split(move)
        shapes = [shape for shape in self._vocabulary.moves.get(name, []) if len(shape.slots) == len(arguments)]
        as_numbers = [formula_name(1) if is_number(each) else each for each in arguments]
        return [shape for shape in shapes if shape.fits(arguments) or shape.fits(as_numbers)] or shapes

    def may_carry(self, template: str, move: str) -> int:
        """A number that the player picks keeps to the declared range. One that a rule gives need not."""
        placeholders = [formula_name(number + 1) for number in range(self.ledger.placeholders)]
        pairs = zip(arguments_of(template), arguments_of(move), strict=True)
        arguments = (0 if is_formula(own) and given not in placeholders else own for own, given in pairs)
        return self.fits(compose(name_of(template), arguments))

    def can_be_typed(self, move: str) -> int:
        """Where only numbers are declared, a line can have nothing but a whole number within the limit."""
        shapes, tests = self._shapes_of(move), list[Test | bool]()
        for place, argument in enumerate(arguments_of(move)):
            if shapes and all(shape.slots[place].numeric for shape in shapes):
                if is_number(argument):
                    tests += within(self.ledger.number(argument), -limits.NUMBER, limits.NUMBER)
                else:
                    tests.append(any(argument in shape.slots[place].members for shape in shapes))
        return self.ledger.when(all_of(tests))

    def variants(self, move: Value) -> Iterator[str]:
        """A template with every choice of placeholders, since a rule may speak of two such moves at once."""
        names = [formula_name(number + 1) for number in range(self.ledger.placeholders)]
        return (filled(str(move), chosen) for chosen in product(names, repeat=len(formulas_in(move))))

    def offered(self, move: Value) -> int:
        template, numbers = template_of(str(move), self._flow["moves"])
        return self.ledger.note(Offered(template, tuple(map(self.ledger.number, numbers)))) if numbers else PASSES

    def event(self, move: Value) -> Value:
        return with_formulas(move, lambda number: formula_name(number + self.ledger.placeholders))

    def called(self, atom: str, key: str) -> Iterator[str]:
        """The condition that an atom about a template holds of this key, and the atom's other arguments for it."""
        template, *rest = arguments_of(atom)
        own, given = template_of(key, self._flow["keys"])
        if own == template:
            arguments = tuple(map(self.ledger.number, given))

            def result(number: int) -> Value:
                formula = self.ledger.formulas[number]
                return self.ledger.name(unknown(kinds.RESULT, formula, bounds(formula), arguments))

            found = [self.ledger.note(Call(atom, arguments)), *(with_formulas(term, result) for term in rest)]
            yield f"({''.join(f'{term},' for term in found)})"

    def face(self, die: str) -> Value:
        return self.ledger.name(unknown(kinds.WHOLE, compose("rolled", [die]), (1, self._vocabulary.dice[die])))

    def readings(self, key: str) -> Iterator[Value]:
        """All that a stored or board key can be read as."""
        domain = self._vocabulary.declared(key).values
        yield from domain.members
        yield from [self._whole(key)] if domain.numeric else ()
        yield from [self._fraction(key)] if domain.sort == "fraction" else ()

    def reading(self, key: str, value: Value) -> Iterator[Value]:
        """What rules can see when a derived key has this value."""
        parts = fraction_parts(value)
        # A template that calls itself would otherwise list ever more numbers, since no comparison ends the list.
        is_called = isinstance(value, int) and holds_formula(key) and name_of(key) in self._flow["numeric"]
        if is_called or (holds_formula(value) and (parts or is_formula(value))):
            yield from [self._whole(key), self._fraction(key)] if parts else [self._whole(key)]
        else:
            yield fraction(*map(int, parts)) if parts else value

    def _whole(self, key: str) -> Value:
        return self._known[key] if key in self._known else self.ledger.name(unknown(kinds.WHOLE, key, self._ends(key)))

    def _fraction(self, key: str) -> Value:
        shape, (low, high) = self._vocabulary.declared(key), self._ends(key)
        most = limits.ARITHMETIC if shape.kind != "board" else LARGEST_DENOMINATOR
        tops = max(min(low, 0) * most, -limits.ARITHMETIC), min(max(high, 0) * most, limits.ARITHMETIC)
        parts = unknown(kinds.TOP, key, tops), unknown(kinds.BOTTOM, key, (2, most))
        return compose("frac", map(self.ledger.name, parts))

    def _ends(self, key: str) -> tuple[int, int]:
        """Those of a derived key are known only once all its rules are ground."""
        shape = self._vocabulary.declared(key)
        if shape.kind == "derived":
            return ANY_NUMBER
        domain = shape.values
        return domain.low, self.largest_amount if (domain.low, domain.high) == (0, limits.NUMBER) else domain.high


def _is_needless(test: Test, fixed: Sequence[int]) -> bool:
    """Whether it equates two placeholders. The instance of the rule with one in place of the other does as well."""
    constant, weights = terms_of(test[1])
    bare = all(term.kind == kinds.TYPED for term in weights) and sorted(weights.values()) == [-1, 1]
    return test[0] == "=" and bare and not constant and any(term.detail not in fixed for term in weights)


def _form(term: str) -> str:
    return f"{name_of(term)}/{len(arguments_of(term))}"


def _spellings(term: str, shapes: Iterable[Shape], carried: Sequence[int]) -> Iterable[str]:
    """The term, with each member of its slot in place of a formula where no placeholder may stand."""
    name, arguments = split(term)
    places = [at for at, argument in enumerate(arguments) if holds_formula(argument) and at not in carried]
    if not places:
        return [term]
    slots = (shape.slots for shape in shapes if len(shape.slots) == len(arguments))
    choices = ([own[at].members if at in places else [each] for at, each in enumerate(arguments)] for own in slots)
    return dict.fromkeys(compose(name, chosen) for members in choices for chosen in product(*members))


class Context:
    """The calculator as clingo calls it."""

    def __init__(self, calculator: Calculator) -> None:
        import clingo

        self._calculator = calculator
        self._text = cache(str)
        self._symbol = cache(lambda term: clingo.Number(term) if isinstance(term, int) else clingo.parse_term(term))

    def __getattr__(self, name: str) -> Callable[..., object]:
        @cache
        def answer(*symbols: object) -> object:
            texts = map(self._text, symbols)
            found = getattr(self._calculator, name)(*(int(t) if t.lstrip("-").isdigit() else t for t in texts))
            return self._symbol(found) if isinstance(found, int | str) else list(map(self._symbol, found))

        setattr(self, name, answer)
        return answer
