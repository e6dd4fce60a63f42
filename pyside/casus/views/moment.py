"""Where the clock stands."""

from __future__ import annotations

from typing import NamedTuple

from casus.base.optional import only_if
from casus.notation.lines import Clock
from casus.notation.writer import Writer
from casus.packs.kernel import CLOCK_KEYS
from casus.referee.answers import Effect
from casus.referee.consequences import shown
from casus.referee.position import Position


class Moment(NamedTuple):
    turn: str
    impulse: int | None
    active: str | None
    """Whose move it is. None in a game with no impulses, and during a turn's closing steps."""
    closing: bool
    text: str


def moment_of(position: Position, writer: Writer) -> Moment:
    turn, impulse, active, phase = map(position.value, CLOCK_KEYS)
    word = shown(turn, writer)
    when = turn_title(word, position.vocabulary.rounds)
    if phase == "closing":
        return Moment(word, None, None, True, f"{when}, closing steps")
    if isinstance(active, dict) or not isinstance(impulse, int) or active == "none":
        return Moment(word, None, None, False, when)
    count = "" if position.vocabulary.rounds else f", impulse {impulse}"
    return Moment(word, impulse, writer.word(active), False, f"{when}{count}: {writer.label(active)} to move")


def turn_title(turn: str, rounds: bool) -> str:
    return f"{turn_word(rounds)} {turn}" if turn.isdigit() else turn


def turn_word(rounds: bool) -> str:
    """A turn in which each power moves once is called a round, as its players do."""
    return "Round" if rounds else "Turn"


def clock_lines(position: Position) -> list[Clock]:
    """The steps of the clock, and then a line for each later turn."""
    calendar, now = position.vocabulary.calendar, position.value("turn")
    later = calendar[calendar.index(now) + 1 :] if now in calendar else []
    steps = [*only_if(position.vocabulary.sides, ["impulse"]), "end_of_turn"]
    return [*map(Clock, steps), *(Clock("turn", turn) for turn in later)]


def beyond_the_clock(effects: list[Effect]) -> list[Effect]:
    """The effects that a `Moment` does not tell already."""
    return [effect for effect in effects if effect.key not in CLOCK_KEYS]
