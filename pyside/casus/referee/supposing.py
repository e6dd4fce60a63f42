"""Runs the triggers to their end in every world at once, as if the board had been reported."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from casus.base import limits
from casus.base.errors import PackError
from casus.base.optional import only_if
from casus.packs.circuit import Circuit, literals_in
from casus.referee import diagrams
from casus.referee.diagrams import Condition, both, merged, negate
from casus.referee.evaluator import Evaluator
from casus.referee.events import Cup, due_triggers, happen, in_firing_order, keys_moved_by
from casus.referee.position import Position
from casus.referee.quantities import Terms

_MOST_BRANCHES, _MOST_TESTS, _MOST_ROLLS = 5_000, 16, 6
"""Past these, the worlds in which a trigger fires are too costly to tell apart."""


class Firing(NamedTuple):
    clause: str
    where: Condition


class Supposed(NamedTuple):
    position: Position
    firings: list[Firing]
    unfinished: Condition = False
    """The worlds in which triggers were still due when casus stopped following them."""


def triggers_moving(circuit: Circuit, keys: frozenset[str] | None) -> list[str]:
    triggers = circuit.table("trigger")
    return [event for event in triggers if keys is None or not keys.isdisjoint(keys_moved_by(circuit, event))]


def keys_bearing_on(circuit: Circuit, keys: Iterable[str]) -> frozenset[str]:
    """These keys, and all that are read by a trigger which can lead to a change in them."""
    found, left = set(keys), list(circuit.table("trigger"))
    while bearing := [event for event in left if not found.isdisjoint(keys_moved_by(circuit, event))]:
        left = [event for event in left if event not in bearing]
        found.update(key for event in bearing for key in _keys_read_by(circuit, event))
    return frozenset(found)


@lru_cache(maxsize=1024)
def _keys_read_by(circuit: Circuit, event: str) -> set[str]:
    """By a trigger's body, its effects and its dice."""
    rows = [
        row
        for name in ("sets", "changes")
        for key in keys_moved_by(circuit, event)
        for row in circuit.table(name).get(key, ())
    ]
    rows += (row for die in circuit.reach(event)[2] for row in circuit.table("rolls").get(die, ()))
    template = circuit.template(event)[0]
    of_others = set(circuit.asleep).difference(circuit.woken(template), [circuit.events.get(template)])
    own = [row for row in rows if row[-1] not in of_others]
    return _body_keys(circuit, event) | circuit.keys_read(literals_in(own))


@lru_cache(maxsize=1024)
def _body_keys(circuit: Circuit, event: str) -> set[str]:
    return circuit.keys_read(literals_in(circuit.table("trigger")[event]))


def after_triggers(position: Position, keys: frozenset[str] | None) -> Supposed:
    """The position must be a supposed one. Only these keys are followed, or with None all."""
    run = _Run(position, keys)
    # An error of the pack in some worlds is raised once a report leads there.
    with suppress(PackError):
        for _ in range(limits.TRIGGERS_IN_A_ROW):
            if not run.fire_next():
                return run.result(is_finished=True)
            if run.is_intricate:
                break
    return run.result(is_finished=False)


class _Run:
    """Each round takes the first trigger that is due in any world, so in each they fire in the order of real play."""

    def __init__(self, position: Position, keys: frozenset[str] | None) -> None:
        self._position = position
        self._keys = keys
        self._firings: list[Firing] = []
        self._in_hand: list[Firing] = []
        self._due: dict[str, Condition] = {}
        """Where each trigger is due, until a key that its body reads is written."""
        self._fired: set[str] = set()
        self._followed: Condition = True
        """Outside these worlds, no trigger is due any more."""
        self.is_intricate = False
        self._rolls = 0
        self._held: dict[str, Condition] = {}
        """For each key written, the worlds for which the position has its value."""
        self._at_rest: dict[str, Terms] = {}
        """Its values in the others."""

    def fire_next(self) -> bool:
        evaluator = self._position.evaluator()
        due = self._due_now(evaluator)
        for event, where in due:
            self._in_hand = _firings(evaluator, event, where)
            after, happening = happen(self._position, event, Cup(), where, self._keys)
            written = [write.key for write in happening.writes]
            if all(_terms(after, key, where) == _terms(self._position, key, where) for key in written):
                continue
            self._firings += self._in_hand
            self._position = after
            circuit = evaluator.circuit
            is_same = after.evaluator().circuit is circuit and event not in self._fired
            self._due = {
                e: own for e, own in self._due.items() if is_same and _body_keys(circuit, e).isdisjoint(written)
            }
            self._held = dict.fromkeys(written, True) | self._held
            if event in self._fired:
                self._leave_all_but(diagrams.union(where for _, where in due))
            self._fired.add(event)
            values = (own for key in written for own in _terms(after, key, True).values())
            self._rolls += bool(happening.dice)
            self.is_intricate = self._rolls > _MOST_ROLLS or _is_intricate([where, *values])
            return True
        return False

    def _due_now(self, evaluator: Evaluator) -> list[tuple[str, Condition]]:
        stale = [event for event in triggers_moving(evaluator.circuit, self._keys) if event not in self._due]
        self._due |= dict.fromkeys(stale, False)
        self._due.update(due_triggers(evaluator, stale, lambda where: both(_undisputed(where), self._followed)))
        return in_firing_order(evaluator, (each for each in self._due.items() if each[1]))

    def _leave_all_but(self, busy: Condition) -> None:
        """A trigger that repeats would otherwise work through the values of all its earlier rounds."""
        kept: list[tuple[str, Any, tuple[str, ...]]] = []
        for key, held in self._held.items():
            resting = _terms(self._position, key, both(held, negate(busy)))
            self._at_rest[key] = merged([*self._at_rest.get(key, {}).items(), *resting.items()])
            kept.append((key, _terms(self._position, key, busy), self._position.sources[key]))
        self._held, self._followed = dict.fromkeys(self._held, busy), busy
        self._position = self._position.with_values(kept)

    def result(self, is_finished: bool) -> Supposed:
        position, whole = self._position, list[tuple[str, Any, tuple[str, ...]]]()
        for key, resting in self._at_rest.items():
            terms = merged([*resting.items(), *_terms(position, key, self._held[key]).items()])
            whole.append((key, terms, position.sources[key]))
        unfinished = not is_finished and self._followed
        firings = self._firings + only_if(not is_finished, self._in_hand)
        return Supposed(position.with_values(whole) if whole else position, firings, unfinished)


def _firings(evaluator: Evaluator, event: str, where: Condition) -> list[Firing]:
    rows = evaluator.circuit.table("trigger")[event]
    return [Firing(clause, own) for clause, literal in rows if (own := both(evaluator.holds(literal), where))]


def _undisputed(due: Condition) -> Condition:
    return negate(diagrams.for_some_dispute(negate(due)))


def _terms(position: Position, key: str, where: Condition) -> Terms:
    value = position.evaluator().stored(key)
    return merged(
        (term, both(own, where)) for term, own in (value if isinstance(value, dict) else {value: True}).items()
    )


def _is_intricate(conditions: list[Condition]) -> bool:
    branches = diagrams.nodes(conditions)
    tests = {each.variable for each in branches if each.variable.kind == diagrams.ARITHMETIC}
    return len(branches) > _MOST_BRANCHES or len(tests) > _MOST_TESTS
