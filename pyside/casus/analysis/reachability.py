"""Whether any game meets a goal: lines that the referee has replayed, a proof that there are none, or neither."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from casus.analysis import invariants, witnesses
from casus.analysis.abstraction import Cube
from casus.analysis.budget import Budget, OutOfTime
from casus.analysis.induction import Induction, Stuck
from casus.analysis.system import System
from casus.analysis.traces import Trace
from casus.analysis.witnesses import Accept, Play


class Outcome(NamedTuple):
    status: Literal["found", "impossible", "unknown"]
    lines: Sequence[Play] = ()
    invariant: Sequence[Cube] = ()
    """With the lemmas that the search was given, these hold in every game and exclude the goal."""
    depth: int = 0
    """For `unknown`: no game of fewer events meets the goal."""


def search(system: System, goal: int, budget: Budget, lemmas: Sequence[Cube] = ()) -> Trace | Outcome:
    """A trace that the referee has yet to see, or an invariant that is yet to be checked again, or `unknown`."""
    induction = Induction(system, goal, lemmas, budget)
    try:
        result = induction.run()
    except (OutOfTime, Stuck):
        return Outcome("unknown", depth=induction.depth)
    return result if isinstance(result, Trace) else Outcome("impossible", invariant=result)


def reach(system: System, goal: int, budget: Budget, accept: Accept, lemmas: Sequence[Cube] = ()) -> Outcome:
    """`goal` is a literal of the system's logic, and `accept` tells the same in the referee.

    A goal may speak of the step's event, which is then the last line. `lemmas` come from earlier invariants.
    """
    result = search(system, goal, budget, lemmas)
    if isinstance(result, Trace):
        lines = witnesses.confirmed(system.position, witnesses.plays_of(system, result, goal), accept, budget)
        return Outcome("unknown") if lines is None else Outcome("found", lines)
    if result.status == "impossible" and not invariants.excludes(system, [*lemmas, *result.invariant], [goal]):
        return Outcome("unknown")
    return result
