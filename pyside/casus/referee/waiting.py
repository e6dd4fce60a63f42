"""Triggers that wait for a report of the board, and the answers that they would change."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from casus.notation.lines import Clock
from casus.packs.circuit import FALSE
from casus.referee import clock, diagrams, theory
from casus.referee.diagrams import Condition, both, either, unlike
from casus.referee.evaluator import Evaluator
from casus.referee.events import Cup, due_triggers, keys_moved_by
from casus.referee.position import Position
from casus.referee.verdicts import moves_in_reach

if TYPE_CHECKING:
    from casus.referee.supposing import Supposed


class Waiting(NamedTuple):
    clause: str
    where: Condition
    """The worlds in which the trigger would fire, and the answer would change."""
    facts: list[str]
    """The board keys that decide it, with those of the trigger's own body first."""


def waiting(
    position: Position, read: Callable[[], set[str]] | None, apart: Callable[[Position, Position], Condition]
) -> list[Waiting]:
    """Those that reports could set off, on the way to another answer.

    `read` gives the keys that the answer can turn on, and `apart` the worlds in which two positions answer differently.
    """
    if not (unreported := _unreported(position)):
        return []
    from casus.referee.supposing import keys_bearing_on, triggers_moving

    circuit, keys = position.evaluator().circuit, None
    if read:
        moved = (key for event in circuit.table("trigger") for key in keys_moved_by(circuit, event))
        keys = keys_bearing_on(circuit, read()).intersection(moved)
        if unreported.isdisjoint(triggers_moving(circuit, keys)):
            return []
    later, firings, unfinished = _supposed(position, keys)
    changed = either(unfinished, apart(position, later)) if firings else False
    found: dict[str, Waiting] = {}
    for clause, due in firings if changed else ():
        if clause not in found and (where := both(due, changed)):
            facts = [key for each in (due, where) for key in diagrams.support([each], diagrams.BOARD)]
            found |= {clause: Waiting(clause, where, [*dict.fromkeys(facts)])} if facts else {}
    return [*found.values()]


def waiting_on_the_clock(position: Position, line: Clock) -> list[Waiting]:
    """A trigger may only begin to wait part of the way through the line."""
    met, found = set[str](), dict[str, Waiting]()
    for stage, steps in clock.stages(position, line):
        if not met >= _unreported(stage):
            met |= _unreported(stage)
            for each in waiting(stage, None, partial(_clocks_apart, steps)):
                found.setdefault(each.clause, each)
    return [*found.values()]


def _clocks_apart(steps: list[str], first: Position, second: Position) -> Condition:
    return unlike(clock.run_steps(first.supposed(), steps, Cup()).free, clock.run_steps(second, steps, Cup()).free)


@lru_cache(maxsize=8)
def _unreported(position: Position) -> frozenset[str]:
    evaluator = position.evaluator()
    due = due_triggers(evaluator, evaluator.circuit.table("trigger"), lambda where: where)
    return frozenset(event for event, where in due if diagrams.turns_on(where, diagrams.BOARD))


@lru_cache(maxsize=64)
def _supposed(position: Position, keys: frozenset[str] | None) -> Supposed:
    from casus.referee.supposing import after_triggers

    return after_triggers(position.supposed(), keys)


def verdicts_apart(move: str, first: Position, second: Position) -> Condition:
    """The worlds in which the move has another verdict, or is owed in only one of the positions."""
    return diagrams.union(map(unlike, *(_standing(*each.evaluator().on_move(move)) for each in (first, second))))


def options_apart(first: Position, second: Position) -> Condition:
    """The same for any move."""
    one, other = first.evaluator(), second.evaluator()
    moves = dict.fromkeys(move for evaluator in (one, other) for move, _, _ in moves_in_reach(evaluator))
    pairs = {pair: None for move in moves for pair in zip(_standing(one, move), _standing(other, move), strict=True)}
    return diagrams.union(_for_some_amounts(unlike(*pair)) for pair in pairs)


def _standing(evaluator: Evaluator, move: str) -> tuple[Condition, ...]:
    legal, playable = map(evaluator.holds, evaluator.circuit.moves.get(move, (FALSE, FALSE)))
    return legal, playable, both(playable, evaluator.any_row(evaluator.circuit.duties.get(move, ())))


def _for_some_amounts(condition: Condition) -> Condition:
    """It may have more worlds than that, but none if no amounts will do."""
    if not diagrams.turns_on(condition, diagrams.TYPED):
        return condition
    with suppress(theory.Undecided):
        if theory.world_of(condition) is None:
            return False
    return diagrams.rebuilt(
        condition,
        lambda node, kids: (
            diagrams.union(kids)
            if any(v.kind == diagrams.TYPED for v in (node.variable, *node.variable.inner))
            else None
        ),
    )
