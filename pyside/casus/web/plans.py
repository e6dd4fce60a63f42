"""How far the real game has followed a plan."""

from __future__ import annotations

from itertools import takewhile
from typing import NamedTuple

from casus.base.courtesy import give_way
from casus.notation.lines import Dice, Line
from casus.table.live_game import LiveGame
from casus.views.moment import moment_of
from casus.web.jobs import Job


class Progress(NamedTuple):
    origin: str
    """Where the plan starts, in words."""
    done: int
    next_line: str = ""
    """Less its dice, which are the table's to roll."""
    astray: str = ""
    """Why the plan no longer holds."""


def progress(job: Job, real: LiveGame) -> Progress:
    give_way()
    origin, tried = job.origin, len(job.start.played)
    assert origin
    start = len(origin.record.lines) - tried
    when = moment_of(origin.position, origin.writer).text
    where = f"{when}, after line {start}{' and a what-if' if tried else ''}"
    if real.record.lines[:start] != origin.record.lines[:start]:
        return Progress(where, 0, astray="The lines before its start have been taken back or mended.")
    if len({each.record.eras.reader_before(start).rulebook.fingerprint for each in (origin, real)}) > 1:
        return Progress(where, 0, astray="The rules have been edited since.")
    planned = [line for text in (*job.start.played, *job.result["lines"]) if (line := origin.parse(text))]
    rolls = [*takewhile(lambda line: not line.events, planned)]
    planned, played = [line for line in planned if line.events], _events_from(real, start)
    # A plan may open with faces for the dice that the last line has left open.
    faces = (*_faces_before(real, start), *(face for line in rolls for face in line.dice.faces))
    given = _faces_before(real, played[0][0] if played else None)
    if rolls and given != faces:
        may_follow = not played and given == faces[: len(given)]
        return Progress(where, 0, "roll") if may_follow else Progress(where, 0, astray="The dice are not the plan's.")
    tried -= len(rolls)
    if not job.result["lines"] and len(played) > len(planned):
        return Progress(where, 0, astray="The game has gone on since.")
    for number, (wanted, (index, line)) in enumerate(zip(planned, played, strict=False)):
        if line.events != wanted.events or (wanted.dice.faces and line.dice.faces != wanted.dice.faces):
            how = "its dice are not the plan's" if line.events == wanted.events else "the game has gone another way"
            return Progress(where, max(0, number - tried), astray=f"At line {index + 1} {how}.")
    left = planned[len(played) :]
    following = origin.writer.line(left[0].events[0], Dice(), left[0].forced) if left else ""
    return Progress(where, max(0, len(played) - tried), following)


def _faces_before(game: LiveGame, index: int | None) -> tuple[int, ...]:
    last = game.record.last_event(index)
    return last[1].dice.faces if last else ()


def _events_from(game: LiveGame, start: int) -> list[tuple[int, Line]]:
    found: list[tuple[int, Line]] = []
    while (last := game.record.last_event(found[0][0] if found else None)) and last[0] >= start:
        found.insert(0, last)
    return found
