"""Checks a proof again, with none of the code that searched for it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import z3

from casus.analysis.abstraction import Cube
from casus.analysis.encoding import Moment
from casus.analysis.system import System

_LONGEST_MS = 120_000


def excludes(system: System, lemmas: Sequence[Cube], goals: Iterable[int]) -> bool:
    """Whether the lemmas hold at the start, survive every step, and leave no room for any of the goals."""
    now, logic = Moment(system), system.logic
    broken = logic.gate(logic.gate(cube) ^ 1 for cube in lemmas) ^ 1
    broken_next = logic.gate(logic.gate(map(system.next, cube)) ^ 1 for cube in lemmas) ^ 1
    variables = {system.owner[literal & ~1] for cube in lemmas for literal in cube}
    failures = [z3.And(now(broken), *now.initial(variables)), z3.And(now(broken ^ 1), now(broken_next))]
    failures += [z3.And(now(broken ^ 1), now(at_rest(system, goal))) for goal in goals]
    solver = z3.SimpleSolver()
    solver.set(ctrl_c=False, relevancy=0, timeout=_LONGEST_MS)
    solver.add(*now.lawful())
    return all(solver.check(failure) == z3.unsat for failure in failures)


def at_rest(system: System, goal: int) -> int:
    """A goal that speaks of no event counts only once the triggers have fired."""
    return goal if system.speaks_of_events(goal) else system.logic.gate([goal, system.settled])
