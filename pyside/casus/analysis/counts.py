"""A wide count while it stays near its start, with one literal for each value. Solvers do badly on binary adders."""

from __future__ import annotations

from itertools import groupby

from casus.analysis.logic import Logic
from casus.analysis.variables import Variable
from casus.packs.circuit import FALSE, TRUE


def either(logic: Logic, condition: int, then: int, otherwise: int) -> int:
    gate = logic.gate
    if then == otherwise:
        return then
    if then in (TRUE, FALSE):
        return gate([condition ^ 1, otherwise ^ 1 ^ then]) ^ 1 ^ then
    return gate([gate([condition, then]) ^ 1, gate([condition ^ 1, otherwise]) ^ 1]) ^ 1


class NearCount:
    """Values go by their index in the variable."""

    def __init__(self, logic: Logic, variable: Variable, start: int, low: int, high: int) -> None:
        self._logic = logic
        self._top = sum(isinstance(value, int) for value in variable.values) - 1
        self._low, self._high = max(0, low), min(self._top, high)
        self._rungs = {index: FALSE ^ (index <= start) for index in range(self._low + 1, self._high + 1)}

    def _reaches(self, index: int) -> int:
        return self._rungs.get(index, FALSE ^ (index <= self._low))

    def add(self, amount: int, when: int) -> int:
        """Gives the condition that the count stays near, or stops at an end of its own range."""
        too_low = self._reaches(self._low - amount) ^ 1 if self._low else FALSE
        too_high = self._reaches(self._high + 1 - amount) if self._high < self._top else FALSE
        logic = self._logic
        self._rungs = {at: either(logic, when, self._reaches(at - amount), old) for at, old in self._rungs.items()}
        return logic.gate(logic.gate([when, beyond]) ^ 1 for beyond in (too_low, too_high))

    def among(self, mask: int) -> int:
        gate = self._logic.gate
        near = range(self._low, self._high + 1)
        runs = [list(run) for inside, run in groupby(near, lambda index: mask >> index & 1) if inside]
        return gate(gate([self._reaches(run[0]), self._reaches(run[-1] + 1) ^ 1]) ^ 1 for run in runs) ^ 1
