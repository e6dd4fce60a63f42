"""Looks for a game that meets a goal, among ever more events, turns and rounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from casus.analysis.actions import Actions
from casus.analysis.budget import Budget
from casus.analysis.relaxation import Relaxation, Ways
from casus.analysis.relevance import Selection
from casus.analysis.system import System
from casus.analysis.traces import Trace
from casus.analysis.unrolling import Unrolling
from casus.terms import Value


class Effort(NamedTuple):
    events: int
    spare_turns: int
    """Beyond the earliest turn that the relaxation allows."""
    rounds: tuple[int, ...]
    """The lengths at which the solver is asked."""
    conflicts: int


_EFFORTS = (
    Effort(12, 1, (2, 4, 6), 2_000),
    Effort(40, 4, (4, 8), 5_000),
    Effort(100, 10, (6, 10), 15_000),
    Effort(250, 24, (6, 12), 40_000),
    Effort(600, 60, (8, 16), 100_000),
)


class Finder:
    def __init__(self, system: System, goal: int, last: Value) -> None:
        self._system = system
        self._goal = goal
        self._ways = Ways(system, [goal, system.settled])
        turn = system.variable("turn")
        self._turns: Sequence[Value] = turn.values[: turn.index[last] + 1]
        self._now = self._earliest = min(map(turn.index.__getitem__, system.starts(turn)))
        relaxation = Relaxation(self._ways, self._turns[self._now])
        while relaxation.never(goal) and self._earliest + 1 < len(self._turns):
            relaxation.admit(turn.bits[self._earliest])
            self._earliest += 1
        self.hopeless = relaxation.never(goal)

    def attempts(self, budget: Budget) -> Iterator[Trace | None]:
        """The result of each attempt, every one dearer than the last. Raises OutOfTime."""
        for number in count():
            effort = _EFFORTS[min(number, len(_EFFORTS) - 1)]
            more = max(1, number + 2 - len(_EFFORTS))
            end = min(self._earliest + effort.spare_turns * more, len(self._turns) - 1)
            selection = Selection(self._ways, [self._goal, self._system.settled], self._turns[end])
            events = selection.events(effort.events * more)
            budget.say(f"Looking for a way among {len(events)} moves and reports")
            actions = Actions(self._system, events, selection.relaxation, [self._goal], self._turns[end])
            unrolling = Unrolling(actions, budget)
            for rounds in effort.rounds:
                while unrolling.rounds < rounds * more:
                    unrolling.add_round(turns_a_round(end - self._now, effort.rounds[-1] * more))
                if unrolling.solve([self._goal], effort.conflicts * more):
                    unrolling.shorten()
                    yield unrolling.trace()
                    break
            else:
                yield None


def turns_a_round(turns: int, rounds: int) -> int:
    """Enough for a third of the rounds to pass all the turns."""
    return max(1, ceil(3 * turns / rounds))
