"""What one event does, and the triggers that follow it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casus import limits
from casus.errors import InputError, PackError
from casus.packs.vocabulary import UNKNOWN, Domain
from casus.referee import worlds
from casus.referee.position import Position
from casus.referee.view import ALWAYS, NEVER, View
from casus.referee.worlds import Condition, Spread, both, negate
from casus.terms import Value, hyphenated


class Write(NamedTuple):
    key: str
    before: Value | Spread
    after: Value | Spread
    clauses: tuple[str, ...]


class Happening(NamedTuple):
    event: str
    """A move, a step of the clock, a trigger, or `set` for a report."""
    writes: Sequence[Write]
    dice: Sequence[tuple[str, int | None]] = ()
    """Each die that it needed, with its face unless it stays open."""
    hinges: Sequence[str] = ()
    """The unknown board facts for want of which some of its keys became unknown."""


class Cup:
    """The dice of one line, handed out in order."""

    def __init__(self, faces: Sequence[int] = (), roller: Callable[[int], int] | None = None) -> None:
        self.faces = list(faces)
        self.taken = 0
        self.spare = 0
        """How many more dice the line's events would put up with."""
        self._roller = roller

    def take(self, die: str, sides: int) -> int | None:
        if self.taken == len(self.faces):
            if self._roller is None:
                return None
            self.faces.append(self._roller(sides))
        self.taken += 1
        return self._checked(self.faces[self.taken - 1], die, sides)

    def allow(self, die: str, sides: int) -> None:
        if self.taken + self.spare < len(self.faces):
            self._checked(self.faces[self.taken + self.spare], die, sides)
        self.spare += 1

    @staticmethod
    def _checked(face: int, die: str, sides: int) -> int:
        if not 1 <= face <= sides:
            raise InputError(f"The die ({hyphenated(die)}) has no face {face}. Give a number from 1 to {sides}.")
        return face


def happen(position: Position, event: str, cup: Cup, where: Condition = True) -> tuple[Position, Happening]:
    """Apply an event, in some worlds or in all."""
    view = position.view()
    happening = _work_out(view if event in view.circuit.events else position.view(event), event, cup, where)
    written = [(write.key, write.after, write.clauses) for write in happening.writes]
    return position.with_values(written, sum(face is None for _, face in happening.dice)), happening


def _work_out(before: View, event: str, cup: Cup, where: Condition) -> Happening:
    position, circuit = before.position, before.circuit
    moving, restoring, dice = circuit.reach(event)
    rolled: dict[str, Value | Spread] = {}
    faces: list[tuple[str, int | None]] = []
    view = before.during(event, rolled)
    for die in dice:
        sides = position.vocabulary.dice[die]
        if view.any_row(circuit.table("rolls").get(die, ())) is not False:
            face = cup.take(die, sides)
            faces.append((die, face))
            number = position.open_dice + sum(face is None for _, face in faces)
            rolled[die] = face or worlds.spread_of(worlds.variable(worlds.DIE, str(number), tuple(range(1, sides + 1))))
            view = before.during(event, rolled)
        elif view.any_row(circuit.table("may_roll").get(die, ())) is not False:
            cup.allow(die, sides)
    writes: list[Write] = []
    hinges: list[str] = []
    for key in (*moving, *(key for key in restoring if key in position.values)):
        if write := _write(view, key, where):
            if isinstance(write.after, dict) and not position.exploring:
                unknown = worlds.support(write.after.values(), worlds.BOARD)
                write = write._replace(after=UNKNOWN) if unknown else write
                hinges += (fact for fact in unknown if fact != key)
            writes.append(write)
    return Happening(event, writes, faces, list(dict.fromkeys(hinges)))


def _live_rows(view: View, table: str, key: str, where: Condition) -> list[tuple[Value, str, Condition]]:
    marks = view.marks
    return [
        (value, clause, condition)
        for value, clause, literal in view.circuit.table(table).get(key, ())
        if (marks[literal] or view.settle(literal)) != NEVER and (condition := both(view.holds(literal), where))
    ]


def _write(view: View, key: str, where: Condition) -> Write | None:
    sets, changes = _live_rows(view, "sets", key, where), _live_rows(view, "changes", key, where)
    if not sets and not changes:
        return None
    before = view.position.value(key)
    domain = view.position.vocabulary.declared(key).values
    given = worlds.one_a_world(key, worlds.merged((_within(value, domain), when) for value, _, when in sets))
    untouched = negate(worlds.union(given.values()))
    old = view.stored(key) if untouched else {}
    kept = old.items() if isinstance(old, dict) else [(old, True)]
    spread = worlds.merged([*given.items(), *((value, both(when, untouched)) for value, when in kept)])
    if changes:
        totals: Spread = {0: True}
        for amount, _, when in changes:
            steps = ((0, negate(when)), (int(amount), when))
            totals = worlds.merged((int(total) + step, both(a, b)) for total, a in totals.items() for step, b in steps)
        spread = worlds.merged(
            (_within(value + int(total), domain) if isinstance(value, int) else value, both(a, b))
            for total, b in totals.items()
            for value, a in spread.items()
        )
    after: Value | Spread = next(iter(spread)) if len(spread) == 1 else spread
    # An unknown number stays unknown, although the numbers that stand for it may all stop at the same end.
    if (before == UNKNOWN and not sets) or UNKNOWN in spread:
        after = UNKNOWN
    return Write(key, before, after, tuple(dict.fromkeys(clause for _, clause, _ in (*sets, *changes))))


def _within(value: Value, domain: Domain) -> Value:
    return min(max(value, domain.low), domain.high) if isinstance(value, int) and domain.numeric else value


def _due(view: View) -> list[str]:
    marks = view.marks
    return [
        event
        for event, rows in view.circuit.table("trigger").items()
        if (mark := marks[rows[0][1]] or view.settle(rows[0][1])) == ALWAYS
        or ((mark != NEVER or len(rows) > 1) and view.any_row(rows) is True)
    ]


def fire_triggers(position: Position, cup: Cup, happenings: list[Happening]) -> Position:
    """Fire each trigger whose condition is certain, until none is left that would change anything."""
    for _ in range(limits.TRIGGERS_IN_A_ROW):
        for event in sorted(_due(position.view_for_triggers())):
            after, happening = happen(position, event, cup)
            if after.values != position.values:
                happenings.append(happening)
                position = after
                break
        else:
            return position
    clause = position.rulebook.clauses[position.rulebook.step.table("trigger")[happenings[-1].event][0][0]]
    raise PackError(f"{clause.origin}: the trigger of {clause.id} never stops. Its effects must make its body false.")
