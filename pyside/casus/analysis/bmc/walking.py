"""Breadth-first search through the states themselves, for rules so small that few matter.

A count that needs hundreds of steps is out of the solvers' reach, and easy here. Each formula is evaluated for many
states and inputs at once, as the bits of one large integer.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from casus.analysis.bmc.actions import while_happening
from casus.analysis.control.budget import Budget
from casus.analysis.ic3.abstraction import Cube
from casus.analysis.model.system import System
from casus.analysis.model.traces import State, Step, Trace, Values
from casus.analysis.model.variables import BinaryEncoded, StateVariable
from casus.packs.circuit import FALSE, negated_if

_MOST_EVENTS = 60
_MOST_INPUTS = 256
_MOST_DESCRIBED = 500
_MOST_AT_ONCE = 200_000


def can_walk(system: System, goal: int) -> bool:
    """Whether the rules are small, and the goal speaks of a wide count and of no event."""
    if len(system.does) > _MOST_EVENTS or system.speaks_of_events(goal):
        return False
    variables, _ = _bearing_on(system, system.aig.gate([goal, system.settled]))
    return any(isinstance(variable, BinaryEncoded) for variable in variables)


def breadth_first(system: System, goal: int, budget: Budget) -> Trace | list[Cube] | None:
    """A game that meets the goal. Failing that, guesses at lemmas which leave only the states that it has met."""
    goal = system.aig.gate([goal, system.settled])
    variables, events = _bearing_on(system, goal)
    bits, start = [bit for variable in variables for bit in variable.bits], State(system, {})
    moves = [
        _Batch(system, bits, None, goal),
        *(_Batch(system, bits, e, system.aig.gate(system.guards(e))) for e in events),
    ]
    frontier = ["".join("01"[start.holds(bit)] for bit in bits)]
    came_by: dict[str, tuple[str, Step] | None] = {frontier[0]: None}
    while frontier:
        level, frontier = frontier, []
        for batch in moves:
            for before, inputs, after in batch.successors(level):
                if batch.event is None:
                    guessed = {each.name: start.value(each) for each in variables if len(system.starts(each)) > 1}
                    return Trace(guessed, [*_way_to(before, came_by), Step(None, inputs)])
                if after not in came_by:
                    came_by[after] = before, Step(batch.event, inputs)
                    frontier.append(after)
            if not budget.left:
                return None
    return [*_outside([*came_by], bits)] if len(came_by) <= _MOST_DESCRIBED else None


def _outside(states: list[str], bits: list[int]) -> Iterator[Cube]:
    """Cubes that hold all other states."""
    settled = [at for at in range(len(bits)) if len({state[at] for state in states}) == 1]
    yield from ((negated_if(bits[at], states[0][at] == "1"),) for at in settled)
    places = [at for at in range(len(bits)) if at not in settled]
    ways = ["".join(state[at] for at in places) for state in states]
    begun = {way[:length] for way in ways for length in range(len(places) + 1)}
    for way in sorted({f"{each}{digit}" for each in begun if len(each) < len(places) for digit in "01"} - begun):
        yield tuple(negated_if(bits[at], digit == "0") for at, digit in zip(places, way, strict=False))


def _way_to(state: str, came_by: dict[str, tuple[str, Step] | None]) -> list[Step]:
    steps = []
    while last := came_by[state]:
        state = last[0]
        steps.append(last[1])
    return steps[::-1]


def _bearing_on(system: System, goal: int) -> tuple[list[StateVariable], list[str]]:
    """The state variables that the goal reads, the events that write them, and so on."""
    variables: dict[StateVariable, None] = {}
    events: dict[str, None] = {}
    formulas = [goal]
    while (
        fresh := {system.owner[leaf]: None for leaf in system.aig.leaves(formulas) if system.is_state(leaf)}.keys()
        - variables
    ):
        variables |= dict.fromkeys(sorted(fresh, key=lambda each: each.name))
        events |= dict.fromkeys(e for e in system.does if any(each.name in system.writes(e) for each in fresh))
        formulas = [
            *(system.next(bit) for each in fresh for bit in each.bits),
            *(g for e in events for g in system.guards(e)),
        ]
    return list(variables), list(events)


class _Batch:
    """One event, with each choice of its inputs or a sample of them."""

    def __init__(self, system: System, bits: list[int], event: str | None, guard: int) -> None:
        self.event = event
        self._system, self._bits, self._guard = system, bits, guard
        written = system.writes(event) if event else []
        self._next = [
            while_happening(system, event)(system.next(bit)) if event and system.owner[bit].name in written else bit
            for bit in bits
        ]
        self._nodes = system.aig.cone([guard, *self._next])
        leaves = system.aig.leaves([guard, *self._next])
        inputs = list(dict.fromkeys(system.owner[leaf] for leaf in leaves if not system.is_state(leaf)))
        self._choices = [dict(zip((each.name for each in inputs), chosen, strict=True)) for chosen in _choices(inputs)]
        self._columns = {
            bit: "".join("01"[each.bit(place, each.index[choice[each.name]])] for choice in self._choices)
            for each in inputs
            for place, bit in enumerate(each.bits)
        }

    def successors(self, states: Sequence[str]) -> Iterator[tuple[str, Values, str]]:
        """For each state and inputs that the guard lets through, the state after; of equal ones, only the first."""
        size = max(1, _MOST_AT_ONCE // len(self._choices))
        for first in range(0, len(states), size) if self._guard != FALSE else ():
            part = states[first : first + size]
            rows = map("".join, zip(*self._evaluated(part), strict=True))
            for row, at in {row: at for at, row in reversed(list(enumerate(rows))) if row[0] == "1"}.items():
                yield part[at // len(self._choices)], self._choices[at % len(self._choices)], row[1:]

    def _evaluated(self, states: Sequence[str]) -> Iterable[str]:
        """The guard and the bits after, each as a column with a digit for each state and choice."""
        gates, count = self._system.aig.gates, len(self._choices)
        width = len(states) * count
        everything, stretch = (1 << width) - 1, {48: "0" * count, 49: "1" * count}
        truth = {bit >> 1: int(column * len(states), 2) for bit, column in self._columns.items()}
        for bit, column in zip(self._bits, zip(*states, strict=True), strict=True):
            truth[bit >> 1] = int("".join(column).translate(stretch), 2)
        for node in self._nodes:
            if (gate := gates[node]) is not None:
                value = everything
                for part in gate:
                    value &= ~truth[part >> 1] if part & 1 else truth[part >> 1]
                truth[node] = value
        return (
            f"{truth[each >> 1] ^ (everything if each & 1 else 0):0{width}b}" for each in (self._guard, *self._next)
        )


def _choices(inputs: list[StateVariable]) -> Iterable[tuple[int | str, ...]]:
    if prod(len(each.values) for each in inputs) <= _MOST_INPUTS:
        return product(*(each.values for each in inputs))
    dice = random.Random(0)

    def some(variable: StateVariable) -> int | str:
        zero, reach = (
            variable.index.get(0, 0) if isinstance(variable, BinaryEncoded) else 0,
            dice.choice((10, 100, 10**7)),
        )
        return variable.values[min(zero + dice.randrange(min(reach, len(variable.values))), len(variable.values) - 1)]

    ends = [tuple(each.values[end % len(each.values)] for each in inputs) for end in (0, -1)]
    return dict.fromkeys([*ends, *(tuple(map(some, inputs)) for _ in range(_MOST_INPUTS))])
