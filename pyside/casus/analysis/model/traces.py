"""Single games of a system: states, steps, and why a formula holds in one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import compress, filterfalse
from typing import NamedTuple

from casus.analysis.model.system import System
from casus.analysis.model.variables import StateVariable
from casus.base.terms import Value, formulas_in
from casus.packs.circuit import not_
from casus.packs.templates import filled
from casus.packs.vocabulary import UNKNOWN

Values = Mapping[str, Value]


class Step(NamedTuple):
    event: str | None
    inputs: Values
    """An input that is left out keeps its value."""


class Trace(NamedTuple):
    start: Values
    """The state variables that start unknown."""
    steps: list[Step]
    """The goal holds during the last, which has no event unless the goal speaks of one."""


class Valuation:
    """The truth of formulas in one step, given that of the leaves."""

    def __init__(self, system: System, event: str | None, leaf: Callable[[int], bool]) -> None:
        self.system = system
        self.event = event
        self._leaf = leaf
        self._gates, self._during = system.aig.gates, system.aig.during
        self._now = 1 << (system.numbers[event] if event else 0)
        self._known: dict[int, bool] = {}

    def holds(self, literal: int) -> bool:
        known = self._known
        found = known.get(literal)
        if found is None:
            even = literal & ~1
            gate = self._gates[literal >> 1]
            if not self._during[even] & self._now:
                holds = False
            elif not self._during[even + 1] & self._now:
                holds = True
            elif gate is None:
                holds = self._leaf(even)
            else:
                # A plain loop is quicker than all(), and takes no room on the machine's stack.
                holds = True
                for part in gate:
                    if not (holds := known[part] if part in known else self.holds(part)):
                        break
            known[even], known[even + 1] = holds, not holds
            return holds != literal & 1
        return found

    __call__ = holds

    def why(self, literals: Iterable[int]) -> list[int]:
        """Literals of leaves that hold, and that with the event are enough to make these true literals hold."""
        seen: set[int] = set()
        leaves, waiting = [], list(literals)
        while waiting:
            literal = waiting.pop()
            if literal in seen or not self._during[not_(literal)] & self._now:
                continue
            seen.add(literal)
            gate = self._gates[literal >> 1]
            if gate is None:
                leaves.append(literal)
            elif not literal & 1:
                waiting += gate
            elif not any(not_(part) in seen for part in gate):
                waiting.append(not_(next(part for part in gate if not self(part))))
        return leaves


class State:
    """The value of each variable, the inputs' latest included. Never changed, and worked out only as far as asked."""

    def __init__(self, system: System, values: Values, before: State | None = None, event: str | None = None) -> None:
        """It has these values, and otherwise what the event makes of the state before."""
        self.system = system
        self._before, self._event = before, event
        self._written = system.written(event) if event else frozenset[str]()
        self._values: dict[str, Value] = {**(before._values if before else {}), **values}  # noqa: SLF001
        for name in self._written.intersection(self._values):
            del self._values[name]
        self._now: Valuation | None = None

    def value(self, variable: StateVariable) -> Value:
        name = variable.name
        value = self._values.get(name)
        if value is None:
            # A long game would be too deep for recursion.
            writers: list[State] = []
            state: State | None = self
            while state and (value := state._values.get(name)) is None:  # noqa: SLF001
                if name in state._written:  # noqa: SLF001
                    writers.append(state)
                state = state._before  # noqa: SLF001
            value = self._at_the_start(variable) if value is None else value
            for state in reversed(writers) if name in self.system.state else ():
                value = state._updated(variable)  # noqa: SLF001
            self._values[name] = value
        return value

    def _updated(self, variable: StateVariable) -> Value:
        assert self._before
        bits = self._before._recalled(self.system.next_bits(variable), self._event)  # noqa: SLF001
        value = variable.read(bits)
        self._values[variable.name] = value
        return value

    def _recalled(self, formulas: Collection[int], event: str | None) -> list[bool]:
        """Searches play much the same games again and again, so each answer is kept with the values that it read."""
        read, answers = self.system.answers[event, *formulas]
        for name in [*filterfalse(self._values.__contains__, read)]:
            self.value(read[name])
        if (found := answers.get(tuple(map(self._values.get, read)))) is None:

            def noting(leaf: int) -> bool:
                read.setdefault((variable := self.system.owner[leaf]).name, variable)
                return self._leaf(leaf)

            found = list(map(Valuation(self.system, event, noting).holds, formulas))
            answers[tuple(map(self.value, list(read.values())))] = found
        return found

    def _at_the_start(self, variable: StateVariable) -> Value:
        system, name = self.system, variable.name
        start = system.position.value(name) if system.kind(name) else system.chosen.get(name, UNKNOWN)
        start = next(iter(start)) if isinstance(start, dict) else start
        return variable.values[0] if start == UNKNOWN else start

    @property
    def values(self) -> Values:
        """Of the state variables that have been made so far, and of those that their updates bring in."""
        found: dict[str, Value] = {}
        while len(found) < len(self.system.state):
            found = {name: self.value(variable) for name, variable in list(self.system.state.items())}
        return found

    def _leaf(self, leaf: int) -> bool:
        variable = self.system.owner[leaf]
        return variable.bit((leaf - variable.bits[0]) >> 1, variable.index[self.value(variable)])

    def during(self, event: str | None) -> Valuation:
        return Valuation(self.system, event, self._leaf)

    @property
    def holds(self) -> Valuation:
        """For formulas with no event in them."""
        self._now = self._now or self.during(None)
        return self._now

    def given(self, inputs: Values) -> State:
        return State(self.system, inputs, self) if inputs else self

    def spelt(self, template: str) -> str:
        """A move or key, with this step's numbers."""
        return filled(template, [self.value(self.system.amount(place)) for place in formulas_in(template)])

    def allows(self, event: str | None) -> bool:
        own, *waits = self.system.guards(event)
        return self.holds(own) and all(self._recalled(waits, None))

    def first_of(self, formulas: Mapping[str, int]) -> str | None:
        """The name of the first that holds, of formulas that are asked about in state after state."""
        return next(compress(formulas, self._recalled(formulas.values(), None)), None)

    def after(self, event: str) -> State:
        return State(self.system, {}, self, event)


def states(system: System, trace: Trace) -> Iterator[tuple[State, str | None]]:
    """Each step's event, and the state before it with the step's inputs."""
    state = State(system, trace.start)
    for event, inputs in trace.steps:
        state = state.given(inputs)
        yield state, event
        state = state.after(event) if event else state
