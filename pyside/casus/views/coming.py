"""What the calendar alone will bring, found by running the clock on a copy of the position."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple

from casus.base.courtesy import giving_way
from casus.base.optional import only_if
from casus.base.terms import arguments_of, name_of
from casus.notation.lines import Clock
from casus.notation.writer import Writer
from casus.packs.kernel import CLOCK_KEYS
from casus.referee import clock, diagrams, values, verdicts
from casus.referee.consequences import shown
from casus.referee.events import Cup
from casus.referee.explanations import Explainer
from casus.referee.position import Position
from casus.table.live_game import LiveGame
from casus.views import folding
from casus.views.moment import turn_title
from casus.views.options import MORE, granting_clauses
from casus.views.rows import Part, Row

HORIZON = 24
"""How many turns ahead it looks."""


class TurnOffer(NamedTuple):
    """The moves of a whole turn, each with its clauses."""

    open: dict[str, list[str]]
    owed: dict[str, list[str]]
    cuts: verdicts.Cuts
    by_chance: set[str]
    """The moves that hang on open dice."""


def coming_parts(game: LiveGame) -> list[Part]:
    """A part for each turn in which something happens."""
    parts: dict[str, list[Row]] = {}
    for position, row in _rows(game.position, game.writer):
        turn = shown(position.value("turn"), game.writer)
        parts.setdefault(turn, []).append(row._replace(turn=turn))
    return [Part(turn_title(turn, game.rulebook.vocabulary.rounds), rows) for turn, rows in parts.items()]


def _rows(position: Position, writer: Writer) -> Iterator[tuple[Position, Row]]:
    calendar, now = position.vocabulary.calendar, values.certain(position.value("turn"))
    offer = turn_offer(position)
    told: set[Hashable] = set()
    for turn in calendar[calendar.index(now) + 1 :][:HORIZON] if now is not None else ():
        closed = clock.run(position, Clock("end_of_turn"), Cup()).position
        yield from ((closed, row) for row in _changes(position, closed, writer))
        previous, position = position, clock.run(closed, Clock("turn", turn), Cup()).position
        earlier, offer = offer, turn_offer(position)
        before, after = _with_unlisted(earlier, previous, offer), _with_unlisted(offer, position, earlier)
        moves = _moves(before, after, Explainer(position, writer), writer, told)
        yield from ((position, row) for row in [*_changes(closed, position, writer), *moves])


def turn_offer(position: Position, among: Collection[str] | None = None) -> TurnOffer:
    """A move belongs to one moment of a turn, so each moment is tried."""
    moments = [{"active": side, "phase": "impulses"} for side in position.vocabulary.sides or ["none"]]
    offer = TurnOffer({}, {}, {}, set())
    for moment in giving_way([*moments, {"phase": "closing"}]):
        then = position.with_values((key, value, ()) for key, value in moment.items())
        if among is None:
            moves = [move for move, _ in verdicts.open_moves(then.evaluator(), offer.cuts)]
            owed = verdicts.owed_moves(then.evaluator())
        else:
            moves = [move for move in among if verdicts.conditions(then.evaluator(), move)[1] is not False]
            owed = {move for move in moves if verdicts.is_owed(then.evaluator(), move)}
        for move in moves if position.open_dice else ():
            if diagrams.turns_on(verdicts.conditions(then.evaluator(), move)[1], diagrams.DIE):
                offer.by_chance.add(move)
        granting = granting_clauses(moves, then.evaluator())
        offer.open.update(granting)
        offer.owed.update({move: clauses for move, clauses in granting.items() if move in owed})
    return offer


def _with_unlisted(offer: TurnOffer, position: Position, other: TurnOffer) -> TurnOffer:
    """With those moves of the other turn that this one's list only leaves out."""
    unlisted = [move for move in other.open if move not in offer.open] if offer.cuts else []
    if not unlisted:
        return offer
    rest = turn_offer(position, unlisted)
    return TurnOffer(offer.open | rest.open, offer.owed | rest.owed, offer.cuts, offer.by_chance | rest.by_chance)


def _changes(before: Position, after: Position, writer: Writer) -> Iterator[Row]:
    """Timers that run out, and states that the status shows. Counters are left out: they change every turn."""
    vocabulary = after.vocabulary
    rows = (row for kind in ("row", "row_if_set") for row in vocabulary.facts(kind))
    watched = {key for owner, _, key in rows if owner == "status"}
    for key in {**before.values, **after.values}:
        value, shape = values.certain(after.value(key)), vocabulary.declared(key)
        if value is None or value == before.value(key) or key in CLOCK_KEYS:
            continue
        ends = shape.timer and value == 0
        if ends or (key in watched and not shape.values.numeric and shape.name not in vocabulary.spans):
            clauses = (before if ends else after).sources.get(key, ())
            yield Row(
                "ends" if ends else "changes",
                writer.key(key),
                writer.describe_key(key),
                values.public(value, writer),
                "ends" if ends else writer.word(value),
                list(map(Explainer(after, writer).cite, _setters(after, key, clauses) if ends else clauses)),
            )


def _setters(position: Position, timer: str, last: tuple[str, ...]) -> list[str]:
    """The clauses that start a timer. Once it runs, its last writer is the kernel's countdown."""
    able = [row[1] for row in position.rulebook.step.table("sets").get(timer, ())]
    return next((own for each in (last, able) if (own := [c for c in dict.fromkeys(each) if "core." not in c])), [])


def _moves(
    before: TurnOffer, after: TurnOffer, explainer: Explainer, writer: Writer, told: set[Hashable]
) -> Iterator[Row]:
    """A move whose amounts only drift from turn to turn is told once."""
    staying = {_apart_from_amounts(move, clauses) for move, clauses in after.open.items()}
    due = {move: clauses for move, clauses in after.owed.items() if move not in before.owed}
    opens = {move: clauses for move, clauses in after.open.items() if move not in before.open and move not in due}
    closes = {
        move: clauses
        for move, clauses in before.open.items()
        if move not in after.open and _apart_from_amounts(move, clauses) not in staying
    }
    for kind, words, moves in (("due", "falls due", due), ("opens", "opens", opens), ("closes", "closes", closes)):
        gists = {move: (kind, _apart_from_amounts(move, clauses)) for move, clauses in moves.items()}
        traits = {move: (move in after.by_chance, *own) for move, own in moves.items() if gists[move] not in told}
        told.update(gists.values())
        for family in folding.families(sorted(traits), traits.get):
            cuts = (before if kind == "closes" else after).cuts
            text = folding.folded(family, writer) + only_if(not cuts.keys().isdisjoint(family), MORE)
            when = words + only_if(family[0] in after.by_chance, ", if the open dice allow")
            yield Row(kind, text, text, None, when, list(map(explainer.cite, moves[family[0]])))


def _apart_from_amounts(move: str, clauses: list[str]) -> Hashable:
    return name_of(move), *(name for name in arguments_of(move) if isinstance(name, str)), *clauses
