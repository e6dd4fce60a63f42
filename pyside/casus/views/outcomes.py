"""The documents that a command and its route under /api/ both give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from casus.base.errors import InputError
from casus.referee.answers import Need, Reason
from casus.referee.consequences import effects_of
from casus.referee.refusals import ReportNeeded
from casus.table.live_game import LiveGame
from casus.views.moment import beyond_the_clock, moment_of

if TYPE_CHECKING:
    from casus.table.mending import Amendment
    from casus.views.log import LogEntry


def done(game: LiveGame, entries: list[LogEntry]) -> dict[str, Any]:
    return {
        "lines": [entry.line for entry in entries],
        "effects": [effect for entry in entries for effect in entry.effects],
        "owed": [answer for answer in game.options() if answer.must],
        **moment_of(game.position, game.writer)._asdict(),
    }


def undone(game: LiveGame, text: str) -> dict[str, Any]:
    """`text` is what undo returned, and `effects` are the changes that went with it."""
    try:
        line = game.reader.line(text)
        taken = game.replayed(line) if line and line.events else []
    except InputError:
        taken = []  # The game had passed over this line.
    effects = [effect for played in taken for effect in beyond_the_clock(effects_of(played, game.writer))]
    return {"line": text, "effects": effects, **moment_of(game.position, game.writer)._asdict()}


def amended(amendment: Amendment) -> dict[str, Any]:
    illegal = [{"line": number, "answer": answer} for number, answer in amendment.now_illegal]
    return {"old": amendment.old, "new": amendment.new, "changes": amendment.changes, "now_illegal": illegal}


def odds(game: LiveGame, key: str, after: str | None) -> dict[str, Any]:
    chances = game.odds(key, after)
    reasons, needs = _missing_reports(game, key, after, has_odds=bool(chances))
    name = game.writer.key(game.reader.key(key))
    return {"key": name, "after": after, "odds": chances, "reasons": reasons, "needs": needs}


def _missing_reports(game: LiveGame, key: str, after: str | None, has_odds: bool) -> tuple[list[Reason], list[Need]]:
    """Those that the line asks for, if it cannot be played without them, and otherwise those of the key.

    A key with odds has them only where a trigger that would change it waits for a report. The reasons name it.
    """
    game = game.copy()
    try:
        if after is not None:
            game.do(after)
    except ReportNeeded as refusal:
        if not has_odds:
            return [], refusal.answer.needs
        game.do(f"force {after}")
    reading = game.explain(key)
    waits = [reason for reason in reading.reasons if reason.kind == "waits"]
    return waits, list(reading.needs) if waits or not has_odds else []
