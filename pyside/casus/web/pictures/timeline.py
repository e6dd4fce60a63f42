"""The coming turns: how long each timer runs, and when each move is open or owed, if nobody moves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

from casus.base.courtesy import giving_way
from casus.base.optional import only_if
from casus.notation.lines import Clock
from casus.referee import clock
from casus.referee.events import Cup
from casus.referee.position import Position
from casus.views.coming import turn_offer
from casus.views.ending import ending
from casus.web.pictures.subjects import Subjects

_TURNS, _TICKS, _LETTERS_ACROSS = 24, 4, 44


class Bar(NamedTuple):
    state: str
    """running, open or owed."""
    start: int
    length: int


class Lane(NamedTuple):
    text: str
    when: str
    line: str
    key: str
    bars: list[Bar]


class Timeline(NamedTuple):
    turns: list[str]
    stride: int
    lanes: list[Lane]


def draw(subjects: Subjects) -> Timeline | None:
    if ending(subjects.game):
        return None
    writer, ground = subjects.writer, subjects.position.rulebook.example_moves
    moves = [move for move in subjects.terms("opening") if move in ground]
    positions = list(giving_way(_coming(subjects.position)))
    turns = [writer.word(str(position.value("turn"))) for position in positions]
    offers = [turn_offer(position, moves) for position in positions]
    lanes = []
    for key in subjects.keys("timer"):
        running = [isinstance(left := position.value(key), int) and left > 0 for position in positions]
        if bars := _bars([only_if(flag, "running") for flag in running]):
            text = f"{writer.describe_key(key)}: {subjects.value(key)}"
            lanes.append(Lane(text, _when(bars, turns), "", writer.key(key), bars))
    openings = [
        Lane(writer.describe_move(move).rstrip("."), _when(bars, turns), writer.move(move), "", bars)
        for move in moves
        if (bars := _bars(["owed" if move in offer.owed else only_if(move in offer.open, "open") for offer in offers]))
    ]
    lanes += sorted(openings, key=lambda lane: (lane.when == "now", lane.bars[0].start))
    ticks = min(_TICKS, max(1, _LETTERS_ACROSS // (2 + max(map(len, turns), default=0))))
    return Timeline(turns, ceil(len(turns) / ticks), lanes) if lanes else None


def _coming(position: Position) -> Iterator[Position]:
    calendar, now = position.vocabulary.calendar, position.value("turn")
    if now in calendar:
        yield position
        for turn in calendar[calendar.index(now) + 1 :][: _TURNS - 1]:
            position = clock.run(position, Clock("turn", turn), Cup()).position
            yield position


def _bars(states: list[str]) -> list[Bar]:
    runs = ((state, [turn for turn, _ in run]) for state, run in groupby(enumerate(states), lambda pair: pair[1]))
    return [Bar(state, turns[0], len(turns)) for state, turns in runs if state]


def _when(bars: list[Bar], turns: list[str]) -> str:
    first, end = bars[0], bars[-1].start + bars[-1].length
    owed = next((bar for bar in bars if bar.state == "owed"), None)
    parts = only_if(first.start and first is not owed, [f"from {turns[first.start]}"])
    parts += only_if(end < len(turns) and not owed, [f"through {turns[end - 1]}"])
    parts += [f"owed in {turns[owed.start]}"] if owed else []
    return ", ".join(parts) or "now"
