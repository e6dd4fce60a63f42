"""The reports of the board: which an answer rests on, how old they are, and which are still awaited."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from casus.base.optional import only_if
from casus.base.terms import Value, split
from casus.notation.lines import Clock, Move, Report
from casus.packs.vocabulary import UNKNOWN
from casus.referee import verdicts
from casus.referee.answers import LineAnswer
from casus.referee.events import Cup, happen
from casus.referee.explanations import Explainer
from casus.referee.line_reasons import LineExplainer
from casus.referee.position import Position
from casus.referee.values import certain
from casus.referee.verdicts import Verdict
from casus.table.live_game import LiveGame
from casus.views import options
from casus.views.moment import turn_title
from casus.views.rolls import Roll

_MOST_ASKED = 150
"""So many open moves are asked what they wait for."""


class StandingReport(NamedTuple):
    key: str
    text: str
    shown: str
    line: str
    """The line that says it again."""
    age: str
    old: bool
    """Whether it was made before this turn."""


def reported_keys(position: Position) -> list[str]:
    """The board keys that have the value which a set line gave them."""
    vocabulary = position.vocabulary
    given = (key for key, clauses in position.sources.items() if not clauses and position.value(key) != UNKNOWN)
    return [key for key in given if (shape := vocabulary.shape_of(key)) and shape.kind == "board"]


def rested_on(game: LiveGame, event: Move | Clock, rolls: Sequence[Roll] = ()) -> list[StandingReport]:
    """The reports for which a line's verdict, effects or dice would ask, had they not been made."""
    position, writer = game.position, game.writer
    reported = reported_keys(position)
    if not reported:
        return []
    blind = position.with_values((key, UNKNOWN, ()) for key in reported)
    wanted = {need.key for need in LineExplainer(blind, writer, event).needs()}
    for roll in rolls:
        unrolled, happening = happen(blind, roll.event, Cup())
        wanted.update(map(writer.key, happening.hinges))
        for then, figures in ((blind, roll.against), (unrolled, roll.results)):
            wanted.update(need.key for figure in figures for need in Explainer(then, writer).reading(figure.term).needs)
    return with_ages(game, [key for key in reported if writer.key(key) in wanted])


def with_ages(game: LiveGame, keys: Collection[str]) -> list[StandingReport]:
    position, writer = game.position, game.writer
    calendar, now = position.vocabulary.calendar, position.value("turn")
    found = []
    for key, turn in _turns_of_reports(game, keys):
        value = position.value(key)
        assert not isinstance(value, dict)
        ago = calendar.index(now) - calendar.index(turn) if now in calendar and turn in calendar else 0
        span = "round" if position.vocabulary.rounds else "turn"
        when = turn_title(writer.word(turn), position.vocabulary.rounds)
        age = f"in {when}, {ago} {span}{only_if(ago > 1, 's')} ago" if ago > 0 else f"this {span}"
        line = writer.event(Report(key, value))
        found.append(StandingReport(writer.key(key), writer.describe_key(key), writer.label(value), line, age, ago > 0))
    return found


def _turns_of_reports(game: LiveGame, keys: Collection[str]) -> Iterator[tuple[str, Value]]:
    """The turn of the last set line for each key, the latest first."""
    record, left, index = game.record, set(keys), len(game.record.lines)
    waiting: list[str] = []
    moved = False
    while (left or waiting) and (found := record.last_line(index)):
        index, line = found
        for event in line.events:
            if isinstance(event, Clock) or (isinstance(event, Report) and event.key == "turn"):
                # A turn line says where it leads. Any other takes a replay, which is slow.
                named = event.turn if isinstance(event, Clock) and index not in dict(record.warnings) else None
                if waiting:
                    after = record.position_before(index + 1) if moved and not named else game.position
                    turn = named if moved and named else certain(after.value("turn"))
                    yield from ((key, turn or "") for key in waiting)
                waiting, moved = [], True
            elif isinstance(event, Report) and event.key in left:
                left.remove(event.key)
                waiting.append(event.key)
    yield from ((key, game.position.vocabulary.start("turn")) for key in waiting)


def refused_by_reports(game: LiveGame) -> list[LineAnswer]:
    """The illegal moves that would be open, had nothing been reported."""
    position, writer = game.position, game.writer
    reported = [key for key in reported_keys(position) if key in position.values]
    if not reported:
        return []
    unreported = position.with_values((key, position.vocabulary.start(key), ()) for key in reported)
    now = dict(verdicts.open_moves(position.evaluator()))
    lost = [move for move, _ in verdicts.open_moves(unreported.evaluator()) if move not in now]
    # A move that is not listed may only lie past the end of a long run of numbers.
    lost = [move for move in lost if verdicts.conditions(position.evaluator(), move)[1] is False]
    return [LineAnswer(writer.move(move), Verdict.ILLEGAL, False, (position, writer, move)) for move in lost]


def awaited(game: LiveGame) -> dict[str, list[LineAnswer]]:
    """By key, each report on which an open move or the clock depends, with those that do. What is owed comes first.

    Last come those that could set off a trigger which opens or closes a move.
    """
    runs: dict[object, list[LineAnswer]] = {}
    for answer in game.options():
        if answer.must or answer.verdict is Verdict.DEPENDS:
            verb, arguments = split(str(answer.event[0]))
            runs.setdefault((verb, *(each for each in arguments if not isinstance(each, int))), []).append(answer)
    # Of the moves that differ only in their amounts, the first and the last stand for all.
    answers = [answer for run in runs.values() for answer in (run[0], *run[1:][-1:])]
    found: dict[str, list[LineAnswer]] = {}
    for answer in [*answers[:_MOST_ASKED], game.answer(game.position, Clock("end_of_turn"))]:
        for key in dict.fromkeys(need.key for need in answer.needs):
            found.setdefault(key, []).append(answer)
    return found | {need.key: [] for need in options.awaited(game).needs if need.key not in found}
