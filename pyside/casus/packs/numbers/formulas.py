"""Numbers that are not known yet, as formulas. Equal formulas are one object, and constants are folded away."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from math import gcd
from operator import attrgetter
from typing import Any
from weakref import WeakValueDictionary

from casus.packs.numbers.arithmetic import OPERATIONS, Bounds, bounds_of, weighted

SUM, CHOICE = "sum", "if"
_serials, _serial = count(), attrgetter("serial")


class Formula:
    """`kind` is SUM, CHOICE, a sign from `arithmetic`, or a kind of unknown that its maker names.

    `detail` is a sum's constant and weights, a choice's condition, or what an unknown stands for.
    """

    __slots__ = ("__weakref__", "detail", "high", "kind", "low", "operands", "serial")

    def __init__(self, kind: str, detail: Any, operands: tuple[Number, ...], bounds: Bounds) -> None:
        self.kind = kind
        self.detail = detail
        self.operands = operands
        self.low, self.high = bounds
        self.serial = next(_serials)

    @property
    def is_unknown(self) -> bool:
        return self.kind not in OPERATIONS and self.kind not in (SUM, CHOICE)


Number = int | Formula
_shared: WeakValueDictionary[object, Formula] = WeakValueDictionary()


def bounds(number: Number) -> Bounds:
    return (number, number) if isinstance(number, int) else (number.low, number.high)


def _formula(kind: str, detail: Any, operands: tuple[Number, ...], ends: Bounds) -> Number:
    if ends[0] == ends[1]:
        return ends[0]
    found = _shared.get((kind, detail, operands, ends))
    if found is None:
        found = _shared[kind, detail, operands, ends] = Formula(kind, detail, operands, ends)
    return found


def unknown(kind: str, detail: Any, ends: Bounds, operands: tuple[Number, ...] = ()) -> Number:
    return _formula(kind, detail, operands, ends)


def terms_of(number: Number) -> tuple[int, dict[Formula, int]]:
    """Its constant, and the weight of each other term."""
    if isinstance(number, int):
        return number, {}
    if number.kind != SUM:
        return 0, {number: 1}
    return number.detail[0], dict(zip(number.operands, number.detail[1], strict=True))  # type: ignore[arg-type]


def total(parts: Iterable[tuple[int, Number]], constant: int = 0) -> Number:
    """The constant, plus each number times its weight."""
    weights: dict[Formula, int] = {}
    for weight, part in parts:
        if isinstance(part, int):
            constant += weight * part
            continue
        own, terms = terms_of(part)
        constant += weight * own
        for term, factor in terms.items():
            weights[term] = weights.get(term, 0) + weight * factor
    kept = sorted(filter(weights.get, weights), key=_serial)
    factors = tuple(map(weights.__getitem__, kept))
    if factors == (1,) and not constant:
        return kept[0]
    return _formula(SUM, (constant, factors), tuple(kept), weighted(constant, factors, list(map(bounds, kept))))


def calculate(sign: str, *operands: Number) -> Number:
    left, right = operands[0], operands[-1]
    if isinstance(left, int) and isinstance(right, int):
        return OPERATIONS[sign](*operands)
    if sign in ("+", "-"):
        return total([(1, left), (1 if sign == "+" else -1, right)])
    if sign == "*" and isinstance(left, int):
        return total([(left, right)])
    if sign == "*" and isinstance(right, int):
        return total([(right, left)])
    if sign == "abs" and (bounds(left)[0] >= 0 or bounds(left)[1] <= 0):
        return total([(1 if bounds(left)[0] >= 0 else -1, left)])
    if sign in ("/", "\\") and isinstance(right, int) and right > 0 and (parts := _multiples_apart(left, right)):
        rest = calculate(sign, parts[1], right)
        return total([(1, parts[0]), (1, rest)]) if sign == "/" else rest
    if sign == "**" and isinstance(right, int) and 0 <= right <= 4:
        return calculate("*", left, calculate("**", left, right - 1)) if right else 1
    return _formula(sign, None, operands, bounds_of(sign, *map(bounds, operands)))


def _multiples_apart(top: Number, bottom: int) -> tuple[Number, Number] | None:
    """`top` as `bottom` times a whole part, plus a rest that rounds as `top` does."""
    constant, terms = terms_of(top)
    whole = [(weight // bottom, term) for term, weight in terms.items() if not weight % bottom]
    rest = total([(weight, term) for term, weight in terms.items() if weight % bottom], constant)
    exact = isinstance(rest, int) and not rest % bottom
    return (total(whole), rest) if whole and (exact or min(bounds(top)[0], bounds(rest)[0]) >= 0) else None


def choice(condition: object, then: Number, otherwise: Number) -> Number:
    """The condition is in its maker's terms."""
    if then is otherwise:
        return then
    ends = [*bounds(then), *bounds(otherwise)]
    return _formula(CHOICE, condition, (then, otherwise), (min(ends), max(ends)))


def rebuilt(formula: Formula, operands: list[Number]) -> Number:
    """A sum or an operation, on other operands."""
    if formula.kind == SUM:
        return total(zip(formula.detail[1], operands, strict=True), formula.detail[0])
    return calculate(formula.kind, *operands)


def substituted(number: Number, other: Callable[[Formula], Number]) -> Number:
    """With another number for each unknown and each choice."""
    if isinstance(number, int):
        return number
    if number.is_unknown or number.kind == CHOICE:
        return other(number)
    return rebuilt(number, [substituted(operand, other) for operand in number.operands])


def parts_of(number: Number) -> Iterator[Formula]:
    """The formula and all those in it, each once."""
    seen, waiting = set[Formula](), [number]
    while waiting:
        if isinstance(part := waiting.pop(), Formula) and part not in seen:
            seen.add(part)
            waiting += part.operands
            yield part


def bounds_given(number: Number, narrowed: Mapping[Formula, Bounds]) -> Bounds:
    """Its bounds while some of its unknowns keep to narrower ones. They are exact once each has a single value."""
    if isinstance(number, int):
        return number, number
    if number.is_unknown:
        return narrowed.get(number, (number.low, number.high))
    inner = [bounds_given(operand, narrowed) for operand in number.operands]
    if number.kind == CHOICE:
        return min(low for low, _ in inner), max(high for _, high in inner)
    return weighted(number.detail[0], number.detail[1], inner) if number.kind == SUM else bounds_of(number.kind, *inner)


Test = tuple[str, Formula, bool]
"""That a formula is `>=` or `=` 0, or with False that it is not."""


def test(sign: str, number: Number) -> Test | bool:
    """`number >= 0` or `number = 0`, in the one form that all its multiples and its negation share."""
    low, high = bounds(number)
    if high < 0 or low > 0 or low == high or (low == 0 and sign == ">="):
        return low >= 0 and (sign == ">=" or high == 0)
    constant, terms = terms_of(number)
    if sign == "=" and 0 in (low, high):
        return test(">=", total([(1 if low else -1, number)]))
    common, flipped = gcd(*terms.values()), next(iter(terms.values())) < 0
    if sign == "=" and constant % common:
        return False
    if flipped:
        constant = -constant - (1 if sign == ">=" else 0)
    scaled = [(weight // (-common if flipped else common), term) for term, weight in terms.items()]
    formula = total(scaled, constant // common)
    assert isinstance(formula, Formula)
    return sign, formula, sign == "=" or not flipped


def runs(sign: str, formula: Formula, varying: Formula, effort: int = 64) -> Iterator[tuple[int, bool | None]]:
    """Where the test holds as one unknown goes through its values: each run's first value, and its truth.

    The truth is None where other unknowns decide it, and where so many halvings did not settle it.
    """
    last: object = ()
    waiting = [(varying.low, varying.high)]
    constant, terms = terms_of(formula)
    if terms == {varying: 1}:
        # Most tests are of this kind.
        for start in (varying.low, *(edge for edge in (-constant, 1 - constant) if varying.low < edge <= varying.high)):
            if (holds := start == -constant or (sign == ">=" and start > -constant)) is not last:
                yield start, (last := holds)
        return
    weight = terms.get(varying)
    rest = total([(1, formula), (-(weight or 0), varying)])
    if weight and varying not in parts_of(rest):
        edges = {-end // weight + step for end in bounds(rest) for step in (0, 1)}
        starts = sorted({varying.low, *(edge for edge in edges if varying.low < edge <= varying.high)})
        waiting = [(start, end - 1) for start, end in zip(starts, [*starts[1:], varying.high + 1], strict=True)][::-1]
        effort = 0
    while waiting:
        start, end = waiting.pop()
        low, high = bounds_given(formula, {varying: (start, end)})
        sure = high < 0 or low > 0 or low == high or (low == 0 and sign == ">=")
        if not sure and start < end and (effort := effort - 1) >= 0:
            waiting += [((start + end) // 2 + 1, end), (start, (start + end) // 2)]
            continue
        truth = (low >= 0 and (sign == ">=" or high == 0)) if sure else None
        if truth is not last:
            yield start, (last := truth)
