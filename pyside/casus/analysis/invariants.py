"""Checks a proof again, with none of the code that searched for it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import z3

from casus.analysis.abstraction import Cube
from casus.analysis.encoding import Moment
from casus.analysis.system import System

_LONGEST_MS = 120_000
_TOGETHER = 40


def excludes(system: System, lemmas: Sequence[Cube], goals: Iterable[int]) -> bool:
    """Whether the lemmas hold at the start, survive every step, and leave no room for any of the goals."""
    logic = system.logic
    holds = logic.gate(logic.gate(cube) ^ 1 for cube in lemmas)
    holds_next = logic.gate(logic.gate(map(system.next, cube)) ^ 1 for cube in lemmas)
    variables = {system.owner[literal & ~1] for cube in lemmas for literal in cube}
    start = logic.gate(variable.where(system.starts(variable).__contains__) for variable in variables)
    failures = [[start, holds ^ 1], [holds, holds_next ^ 1], *([holds, at_rest(system, goal)] for goal in goals)]
    return all(_impossible(system, failures[at : at + _TOGETHER]) for at in range(0, len(failures), _TOGETHER))


def _impossible(system: System, conjunctions: list[list[int]]) -> bool:
    now, solver = Moment(system), z3.SimpleSolver()
    solver.set(ctrl_c=False, relevancy=0, timeout=_LONGEST_MS)
    terms = [now(system.logic.gate(conjunction)) for conjunction in conjunctions]
    solver.add(*now.lawful())
    return all(solver.check(term) == z3.unsat for term in terms)


def at_rest(system: System, goal: int) -> int:
    """A goal that speaks of no event counts only once the triggers have fired."""
    return goal if system.speaks_of_events(goal) else system.logic.gate([goal, system.settled])
