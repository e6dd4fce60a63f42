"""Whether any game meets a goal: lines that the referee has replayed, a proof that there are none, or neither."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from casus.analysis.control.budget import Budget, OutOfTime
from casus.analysis.ic3.abstraction import Cube
from casus.analysis.ic3.frames import IC3, Stuck
from casus.analysis.model.system import System
from casus.analysis.model.traces import Trace
from casus.analysis.witnesses import Play


class Outcome(NamedTuple):
    status: Literal["found", "impossible", "unknown"]
    lines: Sequence[Play] = ()
    invariant: Sequence[Cube] = ()
    """With the lemmas that the search was given, these hold in every game and exclude the goal."""
    depth: int = 0
    """For `unknown`: no game of fewer events meets the goal."""


def search(system: System, goal: int, budget: Budget, lemmas: Sequence[Cube] = ()) -> Trace | Outcome:
    """A trace that the referee has yet to see, or an invariant that is yet to be checked again, or `unknown`."""
    return _outcome(IC3(system, goal, lemmas, budget))


class Series:
    """Searches of one system for like goals. Each goes on from what those before it learnt."""

    def __init__(self) -> None:
        self._ic3: IC3 | None = None

    def __call__(self, system: System, goal: int, budget: Budget, lemmas: Sequence[Cube]) -> Trace | Outcome:
        self._ic3 = self._ic3 or IC3(system, goal, lemmas, budget)
        self._ic3.turn_to(goal, budget)
        return _outcome(self._ic3)


def _outcome(ic3: IC3) -> Trace | Outcome:
    try:
        result = ic3.run()
    except (OutOfTime, Stuck):
        return Outcome("unknown", depth=ic3.depth)
    return result if isinstance(result, Trace) else Outcome("impossible", invariant=result)
