"""Property-directed reachability (IC3) on an abstraction that grows until it gives a real game or an invariant.

Frame N is a set of lemmas that hold for the first N steps of every game. A cube that leads to the goal is either
excluded from its frame by a new lemma, or has a predecessor in the frame before. Two equal frames are an invariant.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from casus.analysis.control.budget import Budget
from casus.analysis.ic3.abstraction import Abstraction, Cube
from casus.analysis.ic3.refinement import AbstractStep, Concretisation, Refinement
from casus.analysis.model.system import System
from casus.analysis.model.traces import Trace
from casus.analysis.model.variables import BinaryEncoded, StateVariable
from casus.packs.circuit import not_

_FIRST_DIVE, _REFINEMENTS_IN_A_DIVE = 32, 25
_FEW_BITS = 16


class Stuck(Exception):
    """An abstract game is no real one and shows nothing to learn, or a dive has gone on too long."""


class _Obligation(NamedTuple):
    step: AbstractStep
    then: _Obligation | None


class IC3:
    def __init__(self, system: System, goal: int, lemmas: Sequence[Cube], budget: Budget, diving: bool = False) -> None:
        self._lemmas, self._budget, self._diving = lemmas, budget, diving
        self._refinements = 0
        self._system = system
        self._goal = goal
        self._ends_a_line = not system.speaks_of_events(goal)
        self._solver = Abstraction(system, lemmas, budget)
        self._frames: list[set[Cube]] = []
        self._switches: list[int] = []
        self._initially: dict[int, bool | None] = {}
        self._order = count()
        self._add_frame()

    @property
    def depth(self) -> int:
        """No game of fewer steps than this meets the goal."""
        return len(self._frames) - 1

    def turn_to(self, goal: int, budget: Budget) -> None:
        """Go on with another goal. The frames say nothing of the goal, so they stay true."""
        self._goal, self._ends_a_line = goal, not self._system.speaks_of_events(goal)
        self._budget = self._solver.budget = budget

    def run(self) -> Trace | list[Cube]:
        """A game that meets the goal, or lemmas that exclude it for ever. Raises OutOfTime or Stuck."""
        while True:
            while last := self._meeting_goal():
                if trace := self._block(last):
                    return trace
            self._add_frame()
            for level in range(1, self.depth):
                for cube in sorted(self._frames[level]):
                    if cube in self._frames[level] and not self._enters(cube, level + 1, relative=False):
                        self._exclude(cube, level + 1)
                if not self._frames[level]:
                    return [cube for frame in self._frames[level:] for cube in sorted(frame)]

    def _add_frame(self) -> None:
        switch = self._solver.fresh()
        self._frames.append(set())
        self._switches.append(switch)
        if len(self._frames) > 1:
            self._solver.add_clause([-self._switches[-2], switch])

    def _frame(self, level: int) -> list[int]:
        return [self._switches[level], *([-self._switches[level - 1]] if level else [])]

    def _meeting_goal(self) -> _Obligation | None:
        solver = self._solver
        waits = [wait for wait in self._system.guards(None) if wait in solver.heeded] if self._ends_a_line else []
        if not solver.possible_simply([*self._frame(self.depth), *map(solver.term, [self._goal, *waits])]):
            return None
        return _Obligation(self._abstract_step((self._goal,), waits, self._ends_a_line), None)

    def _abstract_step(self, aims: tuple[int, ...], waits: Sequence[int] = (), eventless: bool = False) -> AbstractStep:
        """The solver's step, less all that its aims do not turn on."""
        system, solver = self._system, self._solver
        model = solver.model()
        event = None if eventless else model.event
        if event:
            own, *others = system.guards(event)
            waits = [own, *(wait for wait in others if wait in solver.heeded)]
        cube, hidden, inputs = [], [], {}
        for literal in sorted(model.why([*waits, *aims])):
            variable = system.owner[literal & ~1]
            if literal & ~1 in solver.visible:
                cube.append(literal)
            elif variable.name in system.state:
                hidden.append(literal)
            elif variable.name not in inputs:
                inputs[variable.name] = variable.read([model(bit) for bit in variable.bits])
        return AbstractStep(tuple(cube), tuple(hidden), event, inputs, aims)

    def _is_initial(self, cube: Iterable[int]) -> bool:
        return all(self._initially[literal] is not False for literal in cube)

    def _enters(self, cube: Cube, level: int, relative: bool = True) -> bool:
        return self._solver.possible(self._entry(cube, level, relative))

    def _entry(self, cube: Cube, level: int, relative: bool = True) -> list[int]:
        """Assumes that a step leads into the cube from the frame before, and from outside the cube."""
        solver, system = self._solver, self._system
        assumptions = [*self._frame(level - 1), *(solver.term(system.next(literal)) for literal in cube)]
        if relative:
            assumptions.append(solver.term(not_(system.aig.gate(cube))))
        return assumptions

    def _needed(self, cube: Cube) -> Cube:
        """The part of the cube that the last refusal used, kept apart from the start."""
        core, solver = self._solver.core(), self._solver
        kept = [literal for literal in cube if solver.term(self._system.next(literal)) in core]
        if self._is_initial(kept):
            kept.append(next(literal for literal in cube if self._initially[literal] is False))
        return tuple(sorted(kept))

    def _generalised(self, cube: Cube, level: int) -> Cube:
        cube = self._needed(cube)
        for literal in cube:
            fewer = tuple(other for other in cube if other != literal)
            if literal in cube and not self._is_initial(fewer) and not self._enters(fewer, level):
                cube = self._needed(fewer)
        return cube

    def _exclude(self, cube: Cube, level: int) -> None:
        literals = set(cube)
        for frame in self._frames[1 : level + 1]:
            frame -= {other for other in frame if literals.issubset(other)}
        self._frames[level].add(cube)
        self._solver.add_clause([-self._switches[level], *(self._solver.term(not_(literal)) for literal in cube)])

    def _is_excluded(self, cube: Cube, level: int) -> bool:
        literals = set(cube)
        return any(literals.issuperset(lemma) for frame in self._frames[level:] for lemma in frame)

    def _block(self, last: _Obligation) -> Trace | None:
        queue = [(self.depth, 0, last)]
        while queue:
            level, _, obligation = heapq.heappop(queue)
            cube = obligation.step.cube
            if self._is_initial(cube):
                return self._concretise(obligation)
            if not self._is_excluded(cube, level):
                if self._solver.possible_simply(self._entry(cube, level)):
                    earlier = _Obligation(self._abstract_step(tuple(map(self._system.next, cube))), obligation)
                    heapq.heappush(queue, (level, -next(self._order), obligation))
                    heapq.heappush(queue, (level - 1, -next(self._order), earlier))
                    continue
                lemma = self._generalised(cube, level)
                while level < self.depth and not self._enters(lemma, level + 1):
                    level += 1
                self._exclude(lemma, level)
            if level < self.depth:
                heapq.heappush(queue, (level + 1, -next(self._order), obligation))
        return None

    def _concretise(self, first: _Obligation | None) -> Trace | None:
        steps = []
        while first:
            steps.append(first.step)
            first = first.then
        result = Concretisation(self._system, steps, self._solver.heeded).run()
        if isinstance(result, Trace):
            return result
        self._refine(result)
        self._refinements += 1
        if self._diving and self._refinements > _REFINEMENTS_IN_A_DIVE:
            raise Stuck
        is_time = not self._diving and self._refinements >= _FIRST_DIVE and self._refinements.bit_count() == 1
        return self._dive(steps[-1]) if is_time else None

    def _dive(self, last: AbstractStep) -> Trace | None:
        """Among many like ways to the goal, the solver always turns to one that it knows nothing of. Hold it to one."""
        system = self._system
        event = [system.does[last.event]] if last.event else []
        narrow = system.aig.gate([self._goal, *last.cube, *last.hidden, *event])
        try:
            result = IC3(system, narrow, self._lemmas, self._budget, diving=True).run()
        except Stuck:
            return None
        return result if isinstance(result, Trace) else None

    def _refine(self, refinement: Refinement) -> None:
        system, solver = self._system, self._solver
        wholes = (system.owner[bit].bits if _is_learnt_whole(system.owner[bit]) else [bit] for bit in refinement.bits)
        bits = [*{bit: None for whole in wholes for bit in whole if bit not in solver.visible}]
        guards = [guard for guard in refinement.guards if guard not in solver.heeded]
        if not bits and not guards:
            raise Stuck
        for guard in guards:
            solver.heed(guard)
        for bit in bits:
            solver.reveal(bit)
            for literal in (bit, not_(bit)):
                self._initially[literal] = system.initially(literal)
                if self._initially[literal]:
                    solver.add_clause([-self._switches[0], solver.term(literal)])


def _is_learnt_whole(variable: StateVariable) -> bool:
    """Bit by bit, the solver would try each of its other values in turn. The clock's bits make proofs deep."""
    is_small = len(variable.bits) <= _FEW_BITS and variable.name not in ("turn", "impulse")
    return is_small or isinstance(variable, BinaryEncoded)
