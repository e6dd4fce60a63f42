"""The formulas and conditions that one grounding has made, by the numbers under which its atoms name them."""

from __future__ import annotations

from typing import NamedTuple

from casus.base import limits
from casus.base.terms import Value, formula_name, inside
from casus.packs.numbers.comparison import Ways
from casus.packs.numbers.formulas import Formula, Number, Test, unknown

PASSES, FAILS_ALWAYS = 0, 1
ANY_NUMBER = (-limits.ARITHMETIC, limits.ARITHMETIC)

TYPED, CARRIED, WHOLE, TOP, BOTTOM, RESULT, TOTAL, MANY = (
    "typed", "carried", "whole", "top", "bottom", "result", "total", "many"
)  # fmt: skip
"""The kinds of unknown: a placeholder; a number in the event; a key's number, or the parts of its fraction; a
template's number for some arguments; a sum; and one that stands for all those past the end of a list."""
OPEN = "open"
"""One number that casus cannot work out, such as the sum of all those."""


class Holds(NamedTuple):
    """All the tests of some way hold."""

    ways: tuple[tuple[Test, ...], ...]


class Call(NamedTuple):
    """An atom about a template holds for these numbers."""

    atom: str
    arguments: tuple[Number, ...]


class Offered(NamedTuple):
    """Some clause can permit or oblige a template's move with these numbers."""

    template: str
    arguments: tuple[Number, ...]


class Sound(NamedTuple):
    """A calculation divides by no zero and stays within the limit. If its rule applies, it is an error to fail."""

    origin: str
    divisors: tuple[Number, ...]
    results: tuple[Number, ...]


class CutOff(NamedTuple):
    """If its rule applies and the number is not negative, the rule stands for instances that were not ground."""

    origin: str
    reach: Number


Condition = Holds | Call | Offered | Sound | CutOff


class FormulaTable:
    def __init__(self, placeholders: int, typed: tuple[int, int]) -> None:
        self.placeholders = placeholders
        self.formulas: list[Number] = [0]
        self.conditions: list[Condition] = [Holds(((),)), Holds(())]
        self._names: dict[Formula, str] = {}
        self._numbers = {(Holds, condition): number for number, condition in enumerate(self.conditions)}
        for kind in (TYPED, CARRIED):
            for place in range(1, placeholders + 1):
                self.name(unknown(kind, place, typed))

    def name(self, number: Number) -> Value:
        if isinstance(number, int):
            return number
        if number not in self._names:
            self._names[number] = formula_name(len(self.formulas))
            self.formulas.append(number)
        return self._names[number]

    def number(self, term: Value) -> Number:
        return term if isinstance(term, int) else self.formulas[int(inside(term))]

    def note(self, condition: Condition) -> int:
        number = self._numbers.setdefault((type(condition), condition), len(self.conditions))  # type: ignore[arg-type]
        if number == len(self.conditions):
            self.conditions.append(condition)
        return number

    def when(self, ways: Ways) -> int:
        return PASSES if [] in ways else self.note(Holds(tuple(map(tuple, ways))))
