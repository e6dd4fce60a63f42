"""A SAT solver that knows part of a system's step. All that it does not know is free, so it allows more games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from casus.analysis.control.budget import Budget
from casus.analysis.model.clauses import Cnf
from casus.analysis.model.fractions import FractionEncoded
from casus.analysis.model.system import System
from casus.analysis.model.traces import Valuation
from casus.analysis.model.variables import StateVariable
from casus.packs.circuit import not_
from casus.packs.kernel import CLOCK_KEYS

Cube = tuple[int, ...]
"""Literals of state bits, all of which hold. As a lemma, it says that no game gets there."""


class Abstraction:
    def __init__(self, system: System, lemmas: Iterable[Cube], budget: Budget) -> None:
        self.system = system
        self.visible: dict[int, None] = {}
        """The state bits whose updates are known."""
        self.heeded: set[int] = set()
        """The guards that are known, beyond each event's own."""
        self.budget = budget
        self._moment = moment = Cnf(system)
        self.fresh, self.add_clause, self.core, self.knows = moment.fresh, moment.add, moment.core, moment.knows
        self._code = [moment.fresh() for _ in range(len(system.does).bit_length())]
        """The event's number in binary, so that at most one happens."""
        self._events = self._variables = 0
        self._terms: dict[int, int] = {}
        self._unchanged: dict[StateVariable, int] = {}
        """For each hidden variable with one start, the term that it still has that value."""
        self._unguarded: dict[str, None] = {}
        """The events whose guards the solver has not been told, since no answer has yet had them happen."""
        self._fractions: list[FractionEncoded] = []
        """Those that it does not know to be in lowest terms, which takes long to say and seldom matters to a no."""
        self._unused = [(cube, {system.owner[bit & ~1] for bit in cube}) for cube in lemmas]

    def term(self, literal: int) -> int:
        """A name for a formula, to use as an assumption."""
        if literal not in self._terms:
            self._terms[literal] = self._moment(literal)
            self._complete()
        return self._terms[literal]

    def _complete(self) -> None:
        """Tell the solver about the events and variables that new formulas have brought in."""
        moment, system = self._moment, self.system
        for event in moment.events[self._events :]:
            self._events += 1
            self._unguarded[event] = None
            idle = moment(not_(system.does[event]))
            for place, bit in enumerate(self._code):
                self.add_clause([idle, bit if self._events >> place & 1 else -bit])
        if self._variables == len(moment.variables):
            return
        for variable in list(islice(moment.variables, self._variables, None)):
            if isinstance(variable, FractionEncoded):
                self._fractions.append(variable)
            else:
                self.add_clause([moment(variable.sound)])
                is_key = variable.name in system.state and variable.name not in CLOCK_KEYS
                if is_key and len(starts := system.starts(variable)) == 1:
                    self._unchanged[variable] = moment(variable.has(starts[0]))
        self._variables, unused, self._unused = len(moment.variables), self._unused, []
        for cube, variables in unused:
            if variables <= moment.variables.keys():
                self.add_clause([moment(not_(bit)) for bit in cube])
            else:
                self._unused.append((cube, variables))

    def heed(self, guard: int) -> None:
        self.heeded.add(guard)
        for event in self._moment.events:
            if event not in self._unguarded and guard in self.system.guards(event):
                self.add_clause([self._moment(not_(self.system.does[event])), self._moment(guard)])
        self._complete()

    def possible(self, assumptions: Sequence[int]) -> bool:
        """Raises OutOfTime."""
        together = 1
        while self._moment.possible(assumptions, self.budget):
            if self._fractions:
                while self._fractions:
                    self.add_clause([self._moment(self._fractions.pop().sound)])
                continue
            if not self._unguarded or (event := self._event()) not in self._unguarded:
                return True
            # Where no event will do, it would take a question for each.
            for each in dict.fromkeys([event, *islice(self._unguarded, together - 1)]):
                self._guard(each)
            self._complete()
            together *= 2
        return False

    def possible_simply(self, assumptions: Sequence[int]) -> bool:
        """The same, by a step in which most hidden keys are as at the start. It is far likelier to be a real one."""
        dropped: set[int] = set()
        while True:
            known, wishes = len(self._unchanged), [each for each in self._unchanged.values() if each not in dropped]
            while not self.possible([*assumptions, *wishes]):
                core = self.core()
                if not (blamed := next((wish for wish in reversed(wishes) if wish in core), 0)):
                    return False
                dropped.add(blamed)
                wishes.remove(blamed)
            if len(self._unchanged) == known:
                return True

    def reveal(self, bit: int) -> None:
        self.visible[bit] = None
        self._unchanged.pop(self.system.owner[bit], None)

    def _guard(self, event: str) -> None:
        del self._unguarded[event]
        own, *waits = self.system.guards(event)
        for guard in (own, *(wait for wait in waits if wait in self.heeded)):
            self.add_clause([self._moment(not_(self.system.does[event])), self._moment(guard)])

    def _event(self) -> str | None:
        moment, model = self._moment, self._moment.model()
        code = sum(1 << place for place, bit in enumerate(self._code) if bit <= len(model) and model[bit - 1] > 0)
        event = moment.events[code - 1] if 0 < code <= len(moment.events) else None
        return event if event and moment.leaf_in(model, self.system.does[event]) else None

    def model(self) -> Valuation:
        """The step that made the last question possible."""
        return Valuation(self.system, self._event(), partial(self._moment.leaf_in, self._moment.model()))
