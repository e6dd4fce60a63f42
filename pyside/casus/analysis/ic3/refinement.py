"""Tries an abstract game on the whole system, and says what the abstraction must learn where it fails."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from casus.analysis.ic3.abstraction import Cube
from casus.analysis.model.amounts import least_amounts
from casus.analysis.model.system import System
from casus.analysis.model.traces import State, Step, Trace, Values
from casus.analysis.model.variables import BinaryEncoded
from casus.packs.circuit import not_
from casus.packs.kernel import CLOCK_KEYS

_MOST_FILLERS = 600


class AbstractStep(NamedTuple):
    """A step of an abstract game. Where `cube` and `hidden` hold, the event with these inputs meets `aims`."""

    cube: Cube
    hidden: Cube
    event: str | None
    inputs: Values
    aims: tuple[int, ...]


class Refinement(NamedTuple):
    bits: Sequence[int] = ()
    guards: Sequence[int] = ()


class Concretisation:
    """Between the abstract steps it fires triggers, meets duties and lets time pass, as a player would."""

    def __init__(self, system: System, steps: Sequence[AbstractStep], known: Collection[int]) -> None:
        """`known` has the state bits and the guards that the abstraction knows."""
        self._system = system
        self._abstract_steps = steps
        self._known = known
        self._steps: list[Step] = []
        self._start = self._starting_values()
        self._state = State(system, self._start)

    def _starting_values(self) -> Values:
        """For what starts unknown, the value that the step first asks for."""
        system, start = self._system, {}
        for step in self._abstract_steps:
            literals = (*step.cube, *step.hidden)
            for variable in {system.owner[literal & ~1] for literal in literals}:
                if variable.name not in start and len(values := system.starts(variable)) > 1:
                    own = {literal for literal in literals if system.owner[literal & ~1] is variable}
                    start[variable.name] = variable.nearest(own, values)
        return start

    def run(self) -> Trace | Refinement:
        for step in self._abstract_steps:
            if (refinement := self._perform(step)) is not None:
                return refinement
        return Trace(self._start, self._steps)

    def _perform(self, step: AbstractStep) -> Refinement | None:
        refinement, stand_ins = Refinement(), list(self._stand_ins(step))
        for _ in range(_MOST_FILLERS):
            state = self._state.given(step.inputs)
            for event in stand_ins:
                if (inputs := self._inputs_for(state, event, step, step.aims)) is not None:
                    self._take(state.given(inputs), event, inputs)
                    return None
            strayed = [literal for literal in step.cube if not state.holds(literal)]
            if any(not self._of_clock(literal) for literal in strayed):
                break
            if not strayed:
                refinement = self._blame(state, step)
            early = [each for each in (*step.cube, *step.hidden) if self._of_clock(each) and not state.holds(each)]
            filler = self._filler(state, step, early)
            if filler is None:
                break
            inputs = self._inputs_for(state, filler, step) or step.inputs
            self._take(state.given(inputs), filler, inputs)
        return refinement

    def _inputs_for(
        self, state: State, event: str | None, step: AbstractStep, aims: Sequence[int] = ()
    ) -> Values | None:
        """The step's own if they will do. A move's numbers may have to follow a count that the step only guessed."""
        if state.allows(event) and all(map(state.during(event), aims)):
            return step.inputs
        if event not in self._system.circuit.templates:
            return None
        amounts = least_amounts(state, event, [*self._system.guards(event), *aims])
        return None if amounts is None else {**step.inputs, **amounts}

    def _take(self, state: State, event: str | None, inputs: Values) -> None:
        self._steps.append(Step(event, inputs))
        self._state = state.after(event) if event else state

    def _of_clock(self, literal: int) -> bool:
        return self._system.owner[literal & ~1].name in CLOCK_KEYS

    def _stand_ins(self, step: AbstractStep) -> Iterator[str | None]:
        """The abstract event, and any trigger if any event will do."""
        yield step.event
        system = self._system
        if step.event is None and system.speaks_of_events(*step.aims):
            yield from system.triggers

    def _blame(self, state: State, step: AbstractStep) -> Refinement:
        """The hidden bits that the step guessed wrong, or else a guard that it overlooked."""
        during = state.during(step.event)
        own, *waits = self._system.guards(step.event)
        required = [own, *step.aims, *(wait for wait in waits if wait in self._known)]
        wrong = {not_(literal) for literal in step.hidden if not state.holds(literal)}
        reasons = wrong.intersection(during.why(not_(formula) for formula in required if not during(formula)))
        if reasons:
            return Refinement(self._likeliest(reasons))
        return Refinement((), [wait for wait in waits if not during(wait)][:1])

    def _likeliest(self, literals: Iterable[int]) -> list[int]:
        """Waiting or counting may mend the others, and they make proofs deep."""

        def rank(literal: int) -> int:
            variable = self._system.owner[literal & ~1]
            return 2 if isinstance(variable, BinaryEncoded) else int(variable.name in CLOCK_KEYS)

        ranked = sorted(literals, key=rank)
        return [literal & ~1 for literal in ranked if rank(literal) == rank(ranked[0])]

    def _filler(self, state: State, step: AbstractStep, early: list[int]) -> str | None:
        system = self._system
        if trigger := state.first_of(system.due):
            return trigger
        if not early and step.event not in system.clock:
            return None
        if duty := state.first_of(system.holding):
            rows = system.circuit.table("duty")[duty]
            ways = (
                (way, self._inputs_for(state, way, step, [system.step(owed)]))
                for way, _, owed in rows
                if way in system.does
            )
            after = {way: state.given(inputs).after(way) for way, inputs in ways if inputs is not None}
            return min(after, key=lambda way: self._harm(after[way], step), default=None)
        return self._clock_step(state, early) if early else None

    def _harm(self, state: State, step: AbstractStep) -> int:
        return sum(not state.holds(literal) for literal in (*step.cube, *step.hidden))

    def _clock_step(self, state: State, early: list[int]) -> str | None:
        system = self._system
        names = {system.owner[literal & ~1].name: literal for literal in sorted(early, key=lambda each: each & 1)}
        if names.get("turn", 0) & 1:
            return None
        onwards = "turn" in names or "phase" in names or names.get("impulse", 0) & 1
        steps = sorted(system.clock, key=lambda step: (step == "impulse") == bool(onwards))
        return next((step for step in steps if state.allows(step)), None)
