"""Checks a proof again, with none of the code that searched for it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

import z3

from casus.analysis.control.query_limit import query_limit
from casus.analysis.ic3.abstraction import Cube
from casus.analysis.model.system import System
from casus.packs.circuit import not_

_LONGEST_SECONDS, _SECONDS_FOR_GUESSES = 120, 3
_TOGETHER = 40
_MOST_NODES_AT_FIRST = 2_000


def excludes(system: System, lemmas: Sequence[Cube], goals: Iterable[int], checked: int = 0) -> bool:
    """Whether the lemmas hold at the start, survive every step, and leave no room for any of the goals.

    The first so many lemmas have been `checked` before.
    """
    aig, fresh = system.aig, lemmas[checked:]
    holds = aig.gate(not_(aig.gate(cube)) for cube in lemmas)
    holds_next = aig.gate(not_(_entered(system, cube)) for cube in fresh)
    failures = [
        aig.gate([_start(system, fresh), not_(aig.gate(not_(aig.gate(cube)) for cube in fresh))]),
        aig.gate([holds, not_(holds_next)]),
        *(aig.gate([holds, at_rest(system, goal)]) for goal in goals),
    ]
    for at in range(0, len(failures), _TOGETHER):
        step = _Step(system, some := failures[at : at + _TOGETHER])
        if any(step.check([_term(failure)], _LONGEST_SECONDS) != z3.unsat for failure in some):
            return False
    return True


def inductive(system: System, guesses: Sequence[Cube]) -> list[Cube]:
    """The most of these guesses at lemmas that hold at the start and survive every step; none if that takes long."""
    start = _start(system, guesses)
    now = {cube: system.aig.gate(cube) for cube in guesses}
    later = {cube: _entered(system, cube) for cube in guesses}
    step, kept = _Step(system, [start, *now.values(), *later.values()]), list(now)
    for broken in (now, later):
        while kept:
            given = [start] if broken is now else [not_(now[cube]) for cube in kept]
            some_broken = z3.Or([_term(broken[cube]) for cube in kept])
            answer = step.check([*map(_term, given), some_broken], _SECONDS_FOR_GUESSES)
            if answer == z3.unsat:
                break
            model = step.solver.model() if answer == z3.sat else None
            kept = [cube for cube in kept if model is not None and z3.is_false(model.eval(_term(broken[cube]), True))]
    return kept


def at_rest(system: System, goal: int) -> int:
    """A goal that speaks of no event counts only once the triggers have fired."""
    return goal if system.speaks_of_events(goal) else system.aig.gate([goal, system.settled])


def _start(system: System, lemmas: Sequence[Cube]) -> int:
    variables = dict.fromkeys(system.owner[literal & ~1] for cube in lemmas for literal in cube)
    return system.aig.gate(map(system.at_the_start, variables))


def _entered(system: System, cube: Cube) -> int:
    return system.aig.gate(map(system.next, cube))


def _term(literal: int) -> z3.BoolRef:
    node = z3.Bool(f"n{literal >> 1}")
    return z3.Not(node) if literal & 1 else node


def _text(literal: int) -> str:
    return f"(not n{literal >> 1})" if literal & 1 else f"n{literal >> 1}"


class _Step:
    """One state with its step. Few answers rest on a very large guard, so those are left out until one may."""

    def __init__(self, system: System, formulas: Sequence[int]) -> None:
        self._system, self._formulas = system, formulas
        self._is_whole = False
        self.solver = self._solver()

    def check(self, assumptions: Sequence[z3.BoolRef], seconds: float) -> z3.CheckSatResult:
        with query_limit(self.solver, seconds):
            answer = self.solver.check(*assumptions)
        if answer != z3.sat or self._is_whole:
            return answer
        self._is_whole = True
        del self.solver
        self.solver = self._solver()
        return self.check(assumptions, seconds)

    def _solver(self) -> z3.Solver:
        """z3 reads the step as text, which is many times quicker than a call for each gate."""
        system, aig, formulas = self._system, self._system.aig, self._formulas
        events = [leaf for leaf in aig.leaves(formulas) if leaf in system.event_of]
        is_told = cache(lambda guard: self._is_whole or aig.small_cone(guard, _MOST_NODES_AT_FIRST) is not None)
        guards = {leaf: aig.gate(filter(is_told, system.guards(system.event_of[leaf]))) for leaf in events}
        laws = [not_(aig.gate([leaf, not_(guard)])) for leaf, guard in guards.items()]
        variables = dict.fromkeys(system.owner[leaf] for leaf in aig.leaves([*formulas, *laws]) if leaf in system.owner)
        laws += (variable.sound for variable in variables)
        lines = ["(declare-const n0 Bool) (assert n0)"]
        for node in aig.cone([*formulas, *laws], lambda node: node == 0):
            lines.append(f"(declare-const n{node} Bool)")
            if gate := aig.gates[node]:
                lines.append(f"(assert (= n{node} (and {' '.join(map(_text, gate))})))")
        lines += (f"(assert {_text(law)})" for law in laws)
        if len(events) > 1:
            lines.append(f"(assert ((_ at-most 1) {' '.join(map(_text, events))}))")
        solver = z3.SimpleSolver()
        solver.set(ctrl_c=False, relevancy=0)
        solver.from_string("\n".join(lines))
        return solver
