"""The numbers for which a rule can hold, whatever the position and over all the integers."""

from __future__ import annotations

from typing import NamedTuple

from casus.analysis.control.budget import Budget
from casus.base import limits
from casus.packs.circuit import Grounding
from casus.packs.numbers.formulas import Formula
from casus.packs.symbolic.calculator import ENDLESS
from casus.referee import diagrams, quantities, theory
from casus.referee.diagrams import Condition, both, negate
from casus.referee.evaluator import Evaluator, fresh_marks, typed_variable
from casus.referee.position import Position
from casus.referee.quantities import Numbers, Quantity, Terms

MOST_LISTED = 500
_SHOWN_OF_ENDLESS = 10


class TooMany(Exception):
    pass


class Listing(NamedTuple):
    numbers: list[int]
    endless: bool
    """It goes on past the largest number that clingo has."""


class _Anywhere(Evaluator):
    """Every stored and board key is unknown, and a plain number has no upper end."""

    def number(self, node: int) -> Quantity:
        gate = self.circuit.gates[node]
        if isinstance(gate, dict) and gate["kind"] == "typed":
            return {theory.number_of(typed_variable(gate | {"low": 0})): True}
        return super().number(node)

    def stored(self, key: str) -> Terms:
        domain = self.position.vocabulary.declared(key).values
        is_plain = (domain.low, domain.high) == (0, limits.NUMBER)
        return quantities.unknown_key(key, domain._replace(high=ENDLESS) if is_plain else domain, 0)


def listing(position: Position, name: str, budget: Budget) -> Listing:
    """Raises Undecided, TooMany or OutOfTime."""
    circuit = position.rulebook.circuit_for(Grounding(table="property_lists", endless=True))
    said = _Anywhere(circuit, position, fresh_marks(circuit)).said(circuit.table("property_lists").get(name, ()))
    numbers: Numbers = diagrams.merged((term, where) for term, _, where in said if isinstance(term, int | Formula))
    if any(diagrams.turns_on(where, diagrams.UNDECIDED) for where in numbers.values()) or any(
        isinstance(each, Formula) and diagrams.turns_on(theory.at_least(each, 1), diagrams.UNDECIDED)
        for each in numbers
    ):
        raise theory.Undecided
    far = limits.ARITHMETIC
    endless = _least(numbers, far + 1, ENDLESS**2) is not None or _least(numbers, -(ENDLESS**2), -far - 1) is not None
    found: list[int] = []
    while (number := _least(numbers, found[-1] + 1 if found else -far, far)) is not None:
        budget.check()
        found.append(number)
        if len(found) == (_SHOWN_OF_ENDLESS if endless else MOST_LISTED + 1):
            break
    if len(found) > MOST_LISTED:
        raise TooMany
    return Listing(found, endless)


def _least(numbers: Numbers, low: int, high: int) -> int | None:
    best = None
    for number, where in numbers.items():
        first, last = low, high if best is None else best - 1
        while first <= last:
            middle = last if best is None or last == high else (first + last) // 2
            world = theory.world_of(both(where, _between(number, first, middle)))
            if world is None:
                first = middle + 1
            else:
                best = theory.Trial(world).value(number)
                last = best - 1
    return best


def _between(number: int | Formula, low: int, high: int) -> Condition:
    return both(theory.at_least(number, low), negate(theory.at_least(number, high + 1)))
