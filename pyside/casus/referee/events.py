"""What one event does, and the triggers that follow it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple, TypeGuard

from casus.base import limits
from casus.base.errors import InputError, PackError
from casus.base.terms import Value, hyphenated
from casus.packs.circuit import Circuit, Row
from casus.packs.numbers.formulas import Formula
from casus.packs.vocabulary import UNKNOWN, Domain
from casus.referee import diagrams, quantities
from casus.referee.diagrams import Condition, Spread, both, negate
from casus.referee.evaluator import NEVER, Evaluator
from casus.referee.position import Position
from casus.referee.quantities import Numbers, Term, Terms
from casus.referee.running_totals import is_tangled

_TANGLE = "core.open-dice"
_Said = list[tuple[Term, Row, Condition]]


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
    is_certain: bool = True
    """False for a trigger that hangs on open dice. Its own dice stay open too."""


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


def happen(
    position: Position, event: str, cup: Cup, where: Condition = True, among: Container[str] | None = None
) -> tuple[Position, Happening]:
    """Apply an event, in some worlds or in all, and to some keys or to all."""
    evaluator = position.evaluator()
    is_known = evaluator.circuit.template(event)[0] in evaluator.circuit.events
    evaluator = (evaluator if is_known else position.evaluator(event)).on_event(event)
    happening = _work_out(evaluator, event, cup, where, among)
    written = [(write.key, write.after, write.clauses) for write in happening.writes]
    return position.with_values(written, sum(face is None for _, face in happening.dice)), happening


def _work_out(before: Evaluator, event: str, cup: Cup, where: Condition, among: Container[str] | None) -> Happening:
    position, circuit = before.position, before.circuit
    moving, restoring, dice = circuit.reach(event)
    rolled: dict[str, Value | Spread] = {}
    faces: list[tuple[str, int | None]] = []
    evaluator = before.during(event, rolled)
    # A die can call for one that is declared before it, so the rounds go on until none is added.
    for is_first_round in chain([True], repeat(False)):
        so_far = len(faces)
        for die in (die for die in dice if die not in rolled):
            sides = position.vocabulary.dice[die]
            if (called_for := evaluator.any_row(circuit.table("rolls").get(die, ()))) is not False:
                faces.append((die, face := cup.take(die, sides)))
                number = position.open_dice + sum(face is None for _, face in faces)
                rolled[die] = _showing(face, sides, number, called_for)
                evaluator = before.during(event, rolled)
            elif is_first_round and evaluator.any_row(circuit.table("may_roll").get(die, ())) is not False:
                cup.allow(die, sides)
        if len(faces) == so_far:
            break
    writes: list[Write] = []
    hinges: list[str] = []
    if position.exploring:
        moving, restoring = [*moving, *restoring], []
    for key in (*moving, *(key for key in restoring if key in position.values)):
        if (among is None or key in among) and (write := _write(evaluator, key, where)):
            if isinstance(write.after, dict) and not position.supposing:
                spread = quantities.closed(write.after)
                unknown = diagrams.support(spread.values(), diagrams.BOARD)
                is_lost = unknown or UNKNOWN in spread or diagrams.support(spread.values(), diagrams.UNDECIDED)
                write = write._replace(after=UNKNOWN if is_lost else next(iter(spread)) if len(spread) == 1 else spread)
                hinges += (fact for fact in unknown if fact != key)
            writes.append(_if_it_can_be_followed(write, position))
    return Happening(event, writes, faces, list(dict.fromkeys(hinges)), where is True)


def _if_it_can_be_followed(write: Write, position: Position) -> Write:
    if not isinstance(write.after, dict) or not isinstance(write.before, dict) or position.supposing:
        return write
    is_lost = is_tangled(write.after, position.values.values(), position.open_dice)
    return write._replace(after=UNKNOWN, clauses=(*write.clauses, _TANGLE)) if is_lost else write


def _showing(face: int | None, sides: int, number: int, called_for: Condition) -> Value | Spread:
    """A die's face, or each that the open die of this number may have. It is 0 where the die is not rolled."""
    if face and called_for is True:
        return face
    variable = diagrams.variable(diagrams.DIE, str(number), tuple(range(1, sides + 1)))
    faces: Spread = {face: True} if face else diagrams.spread_of(variable)
    return diagrams.merged([*((each, both(when, called_for)) for each, when in faces.items()), (0, negate(called_for))])


def _write(evaluator: Evaluator, key: str, where: Condition) -> Write | None:
    """Its value may still have formulas."""
    table = evaluator.circuit.table
    sets, changes = evaluator.said(table("sets").get(key, ())), evaluator.said(table("changes").get(key, ()))
    if where is not True:
        sets, changes = _only(sets, where), _only(changes, where)
    if not sets and not changes:
        return None
    domain, before = evaluator.position.vocabulary.declared(key).values, evaluator.position.value(key)
    clauses = tuple(dict.fromkeys([row[1] for _, row, _ in (*sets, *changes)]))
    if not sets and _TANGLE in evaluator.position.sources.get(key, ()) and not evaluator.position.supposing:
        return Write(key, before, UNKNOWN, (*clauses, _TANGLE))
    start = sets[0][0] if sets else UNKNOWN if evaluator.position.may_report(key) else before
    if _is_plain(start, sets, changes):
        # As nearly always, nothing is uncertain.
        value, amounts = domain.nearest(start), [amount for amount, _, _ in changes if isinstance(amount, int)]
        return Write(key, before, domain.nearest(value + sum(amounts)) if isinstance(value, int) else value, clauses)
    terms = quantities.one_a_world(
        key, quantities.stopped_at_the_ends(((value, when) for value, _, when in sets), domain)
    )
    if untouched := negate(diagrams.union(terms.values())):
        old = evaluator.stored(key)
        kept = old.items() if isinstance(old, dict) else [(old, True)]
        terms = diagrams.merged([*terms.items(), *((value, both(when, untouched)) for value, when in kept)])
    if changes:
        terms = quantities.stopped_at_the_ends(_changed(terms, changes, domain), domain)
    after: Any = next(iter(terms)) if len(terms) == 1 and isinstance(next(iter(terms)), int | str) else terms
    return Write(key, before, UNKNOWN if UNKNOWN in terms else after, clauses)


def _is_plain(start: object, sets: _Said, changes: _Said) -> TypeGuard[Value]:
    return (
        isinstance(start, int | str)
        and start != UNKNOWN
        and not (changes and quantities.parts_of_fraction(start))
        and all(when is True and value == start for value, _, when in sets)
        and all(when is True and type(amount) is int for amount, _, when in changes)
    )


def _only(said: _Said, where: Condition) -> _Said:
    return [(value, row, own) for value, row, when in said if (own := both(when, where)) is not False]


def _changed(terms: Terms, changes: _Said, domain: Domain) -> Iterator[tuple[Term, Condition]]:
    amounts: dict[int, Numbers] = {}
    for amount, row, when in changes:
        if isinstance(amount, int | Formula):
            amounts.setdefault(id(row), {})[amount] = when
    parts = [diagrams.merged([*own.items(), (0, negate(diagrams.union(own.values())))]) for own in amounts.values()]
    numbers: Numbers = {term: when for term, when in terms.items() if isinstance(term, int | Formula)}
    total = quantities.weighted(0, ((1, quantities.plain(part)) for part in (*parts, numbers)))
    yield from quantities.cases(total).items()
    added: Numbers = {}
    for term, when in terms.items():
        if halves := quantities.parts_of_fraction(term):
            added = added or quantities.cases(quantities.weighted(0, ((1, quantities.plain(part)) for part in parts)))
            for amount, here in added.items():
                yield from quantities.fraction_plus(halves, amount, both(when, here), domain)
        elif term not in numbers:
            yield term, when


def keys_moved_by(circuit: Circuit, event: str) -> list[str]:
    moving, restoring, _ = circuit.reach(event)
    return [*moving, *restoring]


def due_triggers(
    evaluator: Evaluator, events: Iterable[str], firing: Callable[[Condition], Condition]
) -> list[tuple[str, Condition]]:
    """In the order in which they fire. `firing` gives the worlds in which one does, from those in which it is due."""
    marks, table, found = evaluator.marks, evaluator.circuit.table("trigger"), []
    for event in events:
        rows = table[event]
        may_hold = (marks[rows[0][1]] or evaluator.settle(rows[0][1])) != NEVER or len(rows) > 1
        if may_hold and (where := firing(evaluator.any_row(rows))) is not False:
            found.append((event, where))
    return in_firing_order(evaluator, found)


def in_firing_order(evaluator: Evaluator, due: Iterable[tuple[str, Condition]]) -> list[tuple[str, Condition]]:
    return sorted(due, key=lambda each: min(map(str, evaluator.terms(each[0]))) if "_n(" in each[0] else each[0])


def fire_triggers(position: Position, cup: Cup, happenings: list[Happening]) -> Position:
    """Fire each trigger that is due, until none is left that would change anything."""
    for _ in range(limits.TRIGGERS_IN_A_ROW):
        evaluator = position.evaluator_for_triggers()
        # A trigger that turns on the board waits, but one that turns on open dice fires where they make it.
        for event, where in due_triggers(evaluator, evaluator.circuit.table("trigger"), diagrams.by_the_dice_alone):
            after, happening = happen(position, event, cup if where is True else Cup(), where)
            if after.values != position.values:
                happenings.append(happening)
                position = after
                break
        else:
            return position
    clause = position.rulebook.clauses[position.rulebook.step.table("trigger")[happenings[-1].event][0][0]]
    raise PackError(f"{clause.origin}: the trigger of {clause.id} never stops. Its effects must make its body false.")
