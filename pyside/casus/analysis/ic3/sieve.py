"""Most goals hold in no state that the lemmas allow, which one question to the solver shows."""

from __future__ import annotations

from collections.abc import Sequence

from casus.analysis.control.budget import Budget, OutOfTime
from casus.analysis.ic3.abstraction import Abstraction, Cube
from casus.analysis.model.clauses import Cnf
from casus.analysis.model.system import System
from casus.packs.circuit import FALSE

_TOP = 200
_TOGETHER, _FEW_NODES = 40, 150


class Sieve:
    def __init__(self, system: System, lemmas: Sequence[Cube], budget: Budget) -> None:
        """Each new solver takes the lemmas as they are by then."""
        self._system, self._lemmas, self._budget = system, lemmas, budget
        self._solver: Abstraction | None = None
        self._sifted = 0

    def stops(self, goal: int) -> bool:
        if goal == FALSE or not self._budget.left:
            return goal == FALSE
        try:
            return self._fails_at_the_top(goal) or self._fails(goal)
        except OutOfTime:
            return False

    def _fails_at_the_top(self, goal: int) -> bool:
        """A large goal often fails by its logic alone, whatever the arithmetic beneath gives."""
        gates, nodes = self._system.aig.gates, [goal >> 1]
        seen = set(nodes)
        for taken, node in enumerate(nodes):
            if taken == _TOP:
                step = Cnf(self._system, free=(2 * each for each in nodes[_TOP:]))
                return not step.possible([step(goal)], self._budget)
            nodes += (parts := [part >> 1 for part in gates[node] or () if part >> 1 not in seen])
            seen.update(parts)
        return False

    def _fails(self, goal: int) -> bool:
        if self._solver is None or self._sifted == _TOGETHER or self._is_foreign(self._solver, goal):
            self._solver, self._sifted = Abstraction(self._system, self._lemmas, self._budget), 0
        self._sifted += 1
        return not self._solver.possible([self._solver.term(goal)])

    def _is_foreign(self, solver: Abstraction, goal: int) -> bool:
        """A solver wastes its time on the formulas of other goals, so it is kept only for one that shares them."""
        aig = self._system.aig
        unknown = len(aig.cone([goal], solver.knows))
        return unknown > _FEW_NODES and aig.small_cone(goal, 2 * unknown) is not None
