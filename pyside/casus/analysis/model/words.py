"""Whole numbers in Boolean logic, as binary words in two's complement."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from casus.analysis.model.aig import AndInverterGraph
from casus.packs.circuit import FALSE, TRUE, constant, not_
from casus.packs.numbers.arithmetic import Bounds, bounds_of


class Word(NamedTuple):
    bits: tuple[int, ...]
    """The least first, and the sign last."""
    low: int
    high: int

    @property
    def bounds(self) -> Bounds:
        return self.low, self.high

    def widened(self, width: int) -> list[int]:
        return [*self.bits, *[self.bits[-1]] * width][:width]


def width_for(ends: Bounds) -> int:
    return max((~end if end < 0 else end).bit_length() for end in ends) + 1


def word(bits: Sequence[int], ends: Bounds) -> Word:
    """Of bits that are right as far as these bounds need them."""
    if ends[0] == ends[1]:
        return fixed(ends[0])
    *digits, sign = [*bits, *[bits[-1]] * width_for(ends)][: width_for(ends)]
    return Word((*digits, FALSE if ends[0] >= 0 else TRUE if ends[1] < 0 else sign), *ends)


def fixed(number: int) -> Word:
    return Word(tuple(constant(number >> place & 1) for place in range(width_for((number, number)))), number, number)


class WordArithmetic:
    """Its gates are plain ones: to merge tests of one variable would only slow them."""

    def __init__(self, aig: AndInverterGraph) -> None:
        self._aig = aig
        self._and = aig.pair
        self._sums = cache(self._sum)

    def _or(self, first: int, second: int) -> int:
        return self._and(first ^ 1, second ^ 1) ^ 1

    def _if(self, condition: int, then: int, otherwise: int) -> int:
        both = self._and
        return then if then == otherwise else both(both(condition, then) ^ 1, both(condition ^ 1, otherwise) ^ 1) ^ 1

    def _xor(self, first: int, second: int) -> int:
        both = self._and
        return both(both(first, second) ^ 1, both(first ^ 1, second ^ 1) ^ 1)

    def _added(self, first: Sequence[int], second: Sequence[int], carry: int = FALSE) -> list[int]:
        return [*self._sums(tuple(first), tuple(second), carry)]

    def _sum(self, first: Sequence[int], second: Sequence[int], carry: int) -> list[int]:
        both, result = self._and, []
        for one, other in zip(first, second, strict=True):
            odd = both((two := both(one, other)) ^ 1, both(one ^ 1, other ^ 1) ^ 1)
            result.append(both((passed := both(odd, carry)) ^ 1, both(odd ^ 1, carry ^ 1) ^ 1))
            carry = both(two ^ 1, passed ^ 1) ^ 1
        return result

    def of_cases(self, cases: Iterable[tuple[int, int]]) -> Word:
        """The number whose literal holds."""
        pairs = list(cases) or [(0, TRUE)]
        ends = min(pairs)[0], max(pairs)[0]
        return word([self._aig.any_of(when for n, when in pairs if n >> at & 1) for at in range(width_for(ends))], ends)

    def choose(self, condition: int, then: Word, otherwise: Word) -> Word:
        if condition in (TRUE, FALSE):
            return then if condition == TRUE else otherwise
        ends = min(then.low, otherwise.low), max(then.high, otherwise.high)
        pairs = zip(then.widened(width_for(ends)), otherwise.widened(width_for(ends)), strict=True)
        return word([self._if(condition, one, other) for one, other in pairs], ends)

    def add(self, left: Word, right: Word) -> Word:
        width = width_for(ends := bounds_of("+", left.bounds, right.bounds))
        return word(self._added(left.widened(width), right.widened(width)), ends)

    def subtract(self, left: Word, right: Word) -> Word:
        width = width_for(ends := bounds_of("-", left.bounds, right.bounds))
        return word(self._added(left.widened(width), list(map(not_, right.widened(width))), TRUE), ends)

    def multiply(self, left: Word, right: Word) -> Word:
        if left.low == left.high:
            left, right = right, left
        if right.low == right.high < 0:
            return self.subtract(fixed(0), self.multiply(left, fixed(-right.low)))
        width = width_for(ends := bounds_of("*", left.bounds, right.bounds))
        result, bits = [FALSE] * width, left.widened(width)
        for place, bit in enumerate(right.widened(width)):
            if bit != FALSE:
                result[place:] = self._added(result[place:], [self._and(bit, each) for each in bits[: width - place]])
        return word(result, ends)

    def _negated_if(self, condition: int, number: Word, ends: Bounds) -> Word:
        width = width_for(ends)
        flipped = [self._xor(condition, bit) for bit in number.widened(width)]
        return word(self._added(flipped, [FALSE] * width, condition), ends)

    def size(self, number: Word) -> Word:
        return self._negated_if(number.bits[-1], number, bounds_of("abs", number.bounds))

    def divide(self, top: Word, bottom: Word) -> tuple[Word, Word]:
        """The quotient and the remainder, as clingo has them. Both are 0 where the bottom is."""
        divisor, digits, rest = self.size(bottom), list[int](), list[int]()
        less = list(map(not_, divisor.bits))
        # By how many digits the rest has so far: when the divisor has no more than that.
        short_enough = [*accumulate(reversed(less), self._and, initial=TRUE)][::-1]
        for bit in reversed(self.size(top).bits[:-1]):
            rest = [bit, *rest][: len(less)]
            *smaller, is_below = self._added([*rest, FALSE], [*less[: len(rest)], TRUE], TRUE)
            digits.insert(0, self._and(short_enough[len(rest)], not_(is_below)))
            rest = [self._if(digits[0], one, other) for one, other in zip(smaller, rest, strict=True)]
        divides = self.at_least(divisor, 1)
        quotient, remainder = (
            Word((*(self._and(divides, bit) for bit in bits), FALSE), 0, 0) for bits in (digits, rest)
        )
        return (
            self._negated_if(
                self._xor(top.bits[-1], bottom.bits[-1]), quotient, bounds_of("/", top.bounds, bottom.bounds)
            ),
            self._negated_if(top.bits[-1], remainder, bounds_of("\\", top.bounds, bottom.bounds)),
        )

    def bitwise(self, sign: str, left: Word, right: Word) -> Word:
        width = width_for(ends := bounds_of(sign, left.bounds, right.bounds))
        join = self._and if sign == "&" else self._or if sign == "?" else self._xor
        return word([join(a, b) for a, b in zip(left.widened(width), right.widened(width), strict=True)], ends)

    def at_least(self, number: Word, least: int) -> int:
        if least <= number.low or least > number.high:
            return constant(least <= number.low)
        result, (*digits, sign) = TRUE, number.bits
        for place, bit in enumerate(digits):
            result = self._and(bit, result) if least >> place & 1 else self._or(bit, result)
        return self._or(not_(sign), result) if least < 0 else self._and(not_(sign), result)

    def equal(self, left: Word, right: Word) -> int:
        if left.high < right.low or right.high < left.low:
            return FALSE
        width = max(len(left.bits), len(right.bits))
        alike = [not_(self._xor(a, b)) for a, b in zip(left.widened(width), right.widened(width), strict=True)]
        return FALSE if FALSE in alike else self._aig.gate(alike)

    def within(self, number: Word, low: int, high: int) -> Word:
        """It stops at these ends."""
        ends = min(max(number.low, low), high), max(min(number.high, high), low)
        kept = self.choose(self.at_least(number, high + 1), fixed(high), number)
        return word(self.choose(self.at_least(number, low), kept, fixed(low)).bits, ends)
