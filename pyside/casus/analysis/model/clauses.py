"""A system's formulas in a SAT solver. The searches ask many thousand small questions, for which z3 is slow to call."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pysat.solvers import Minisat22

from casus.analysis.control.budget import Budget
from casus.analysis.model.system import System
from casus.analysis.model.variables import StateVariable
from casus.packs.circuit import TRUE

_CONFLICTS_AT_A_TIME = 2_000


class Cnf:
    """One state with its step. A term is a number, or its negative for the negation."""

    def __init__(self, system: System, free: Iterable[int] = ()) -> None:
        """The solver is not told what the `free` formulas are made of."""
        self.variables: dict[StateVariable, None] = {}
        """The variables that the formulas so far mention."""
        self.events: list[str] = []
        """The events that they mention. A step with none of them stands for any other event."""
        self._system = system
        self._solver = Minisat22()
        self.add = self._solver.add_clause
        self._count = 0
        self._terms = {literal >> 1: self.fresh() for literal in (TRUE, *free)}
        self.knows = self._terms.__contains__
        """Whether the solver has a node."""
        self._model: list[int] = []
        self.add([self._terms[0]])

    def fresh(self) -> int:
        self._count += 1
        return self._count

    def __call__(self, literal: int) -> int:
        terms, system, add = self._terms, self._system, self.add
        if literal >> 1 not in terms:
            for node in system.aig.cone([literal], self.knows):
                own = terms[node] = self.fresh()
                if (gate := system.aig.gates[node]) is not None:
                    failures = [terms[part >> 1] if part & 1 else -terms[part >> 1] for part in gate]
                    add([own, *failures])
                    for failure in failures:
                        add([-own, -failure])
                elif 2 * node in system.event_of:
                    self.events.append(system.event_of[2 * node])
                else:
                    self.variables[system.owner[2 * node]] = None
        return -terms[literal >> 1] if literal & 1 else terms[literal >> 1]

    def possible(self, assumptions: Sequence[int], budget: Budget) -> bool:
        """Raises OutOfTime."""
        self._model = []
        while True:
            budget.check()
            self._solver.conf_budget(_CONFLICTS_AT_A_TIME)
            # Expecting an interrupt keeps the solver from taking over Ctrl-C.
            answer: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if answer is not None:
                return answer

    def core(self) -> set[int]:
        """The assumptions that made the last question impossible."""
        return set(self._solver.get_core() or ())

    def model(self) -> list[int]:
        """The terms that made the last question possible, in order."""
        self._model = self._model or self._solver.get_model()
        return self._model

    def leaf_in(self, model: list[int], leaf: int) -> bool:
        """One that the solver has not seen is false."""
        term = self._terms.get(leaf >> 1, 0)
        return 0 < term <= len(model) and model[term - 1] > 0
