"""Takes turns between looking for a game that meets a goal, and proving that there is none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from casus.analysis.bmc.bounded_search import BoundedSearch
from casus.analysis.bmc.walking import breadth_first, can_walk
from casus.analysis.control.budget import Budget, OutOfTime
from casus.analysis.ic3 import invariants, reachability
from casus.analysis.ic3.abstraction import Abstraction, Cube
from casus.analysis.ic3.reachability import Outcome
from casus.analysis.model.system import System
from casus.analysis.model.traces import Trace
from casus.analysis.witnesses import Play
from casus.base.terms import Value

Confirm = Callable[[Trace], Sequence[Play] | None]
"""Gives a trace's lines, if in the referee they meet the goal."""

_FIRST_PROOF_SECONDS = 1.5
_WALKING_SECONDS = 4.0
_MOST_REFUSED = 3


def searches(
    system: System,
    goal: int,
    budget: Budget,
    lemmas: Sequence[Cube] = (),
    last: Value | None = None,
    *,
    games: bool = True,
    proofs: Callable[[int], bool] = lambda _: True,
    patience: float = 1.0,
    series: reachability.Series | None = None,
) -> Iterator[Trace | Outcome]:
    """Each trace that is found, until an outcome ends it: an invariant that is yet to be checked again, or `unknown`.

    Each round gives both kinds of search more time. `proofs` tells, for a round, whether IC3 is to have its turn, and
    `patience` makes each of its turns so many times as long.
    """
    turn, depth = system.variable("turn"), 0
    in_time = goal if last is None else system.aig.both(goal, turn.among((2 << turn.index[last]) - 1))
    attempts = _games(system, goal, in_time, turn.values[-1] if last is None else last, budget) if games else None
    try:
        # Where IC3 comes first, it begins with this very question.
        if games and not proofs(0) and _holds_nowhere(system, in_time, lemmas, budget):
            yield Outcome("impossible")
            return
        for number in count():
            if not attempts or proofs(number):
                budget.say("Trying to prove that there is no way")
                seconds = patience * _FIRST_PROOF_SECONDS * 2 ** min(number, 20) if attempts else budget.left
                result = (series or reachability.search)(system, in_time, budget.effort(seconds), lemmas)
                if isinstance(result, Trace) or result.status == "impossible":
                    yield result
                depth = depth if isinstance(result, Trace) else max(depth, result.depth)
                if not attempts or (isinstance(result, Outcome) and result.status == "impossible"):
                    break
            if (found := next(attempts, False)) is False:
                attempts = None
            elif isinstance(found, Trace):
                yield found
            elif isinstance(found, list) and invariants.excludes(system, [*lemmas, *found], [in_time]):
                yield Outcome("impossible", invariant=found)
                return
            budget.check()
    except OutOfTime:
        pass
    yield Outcome("unknown", depth=depth)


def _holds_nowhere(system: System, goal: int, lemmas: Sequence[Cube], budget: Budget) -> bool:
    solver = Abstraction(system, lemmas, budget)
    return not solver.possible([solver.term(goal)])


def _games(system: System, goal: int, in_time: int, last: Value, budget: Budget) -> Iterator[Trace | list[Cube] | None]:
    """Where few states matter, all are walked, which finds games of any length, or lemmas. Then comes BMC."""
    if can_walk(system, in_time):
        # After a walk that finds nothing, a proof is likelier than a game.
        yield breadth_first(system, in_time, budget.effort(_WALKING_SECONDS))
    if not (bounded := BoundedSearch(system, goal, last)).hopeless:
        yield from bounded.attempts(budget)


def pursue(
    system: System,
    goal: int,
    last: Value,
    budget: Budget,
    confirm: Confirm,
    lemmas: Sequence[Cube] = (),
    *,
    hand_over: Callable[[], bool] = lambda: False,
    proof_only: bool = False,
) -> Outcome:
    """Whether a game meets the goal by the end of a turn. It gives up early if the referee refuses what it finds.

    `hand_over` offers the proof to another process, and tells whether that is at work on it.
    """

    def proofs(number: int) -> bool:
        """A game comes first. The first try at a proof is over before the other process is ready."""
        return number > 0 and not (hand_over() and number > 1)

    refused, turn = 0, system.variable("turn")
    for result in searches(system, goal, budget, lemmas, last, games=not proof_only, proofs=proofs):
        if isinstance(result, Outcome):
            in_time = system.aig.both(goal, turn.among((2 << turn.index[last]) - 1))
            fails = result.status == "impossible" and not invariants.excludes(
                system, [*lemmas, *result.invariant], [in_time]
            )
            return Outcome("unknown") if fails else result
        budget.say("Replaying the lines in the referee")
        if (lines := confirm(result)) is not None:
            return Outcome("found", lines)
        if system.guesses and system.may_guess and not refused:
            surer = pursue(system.without_guesses(), system.with_no_guess(goal), last, budget, confirm, lemmas)
            if surer.status == "found":
                return surer
        # Another game would only lean on the same uncertain start.
        refused += _MOST_REFUSED if "stored" in map(system.kind, result.start) else 1
        if refused >= _MOST_REFUSED:
            break
    return Outcome("unknown")
