"""Each roll of a line: what it is rolled against, its odds beforehand, and what came of it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from casus.base.terms import Value
from casus.notation.writer import Writer
from casus.packs.rulebook import Rulebook
from casus.referee import values
from casus.referee.answers import Reason
from casus.referee.events import Cup, Happening, happen
from casus.referee.explanations import Explainer
from casus.referee.play import Played
from casus.referee.position import Position
from casus.table.eras import reader_for
from casus.views.changes import odds_of, value_label

if TYPE_CHECKING:
    from fractions import Fraction

_MOST_LISTED = 5


class Figure(NamedTuple):
    term: str
    key: str
    text: str
    shown: str
    known: bool
    odds: Sequence[tuple[str, Fraction]] = ()
    """Before the dice fell, or while only some have, over the rest."""
    reasons: Sequence[Reason] = ()


class Roll(NamedTuple):
    event: str
    dice: list[tuple[str, int | None]]
    """Each die's name, and its face unless it is open."""
    against: list[Figure]
    results: list[Figure]

    @property
    def thrown(self) -> bool:
        return all(face for _, face in self.dice)

    def sentences(self, changed: Collection[str] = ()) -> list[str]:
        """A key in `changed` is told elsewhere, and is here only if it is the first result of dice that have fallen."""
        told = [f"Rolled against {figure.shown} ({figure.text})." for figure in self.against]
        for place, figure in enumerate(self.results):
            if figure.key in changed and (place or not self.thrown):
                continue
            if self.thrown or not figure.odds:
                before = f" (beforehand {chances(figure.odds)})" if figure.odds else ""
                told.append(f"{figure.text}: {figure.shown}{before}.")
            else:
                told.append(f"{figure.text}: {chances(figure.odds)}.")
        return told


@lru_cache(maxsize=16)
def _keys_by_event(rulebook: Rulebook, predicate: str) -> dict[Value, list[str]]:
    found: dict[Value, list[str]] = {}
    vocabulary = rulebook.vocabulary
    for event, key in vocabulary.facts(predicate):
        if vocabulary.shape_of(str(key)):
            found.setdefault(event, []).append(vocabulary.canonical(str(key)))
    return found


def rolls_of(played: Played) -> list[Roll]:
    """A line on which the players gave the outcome in place of the dice has none."""
    rolling = not played.dice.outcome and any(happening.dice for happening in played.happenings)
    if not rolling or played.before.rulebook is not played.after.rulebook:
        return []
    rolls, before = [], played.before
    for happening in played.happenings:
        written = ((write.key, write.after, write.clauses) for write in happening.writes)
        after = before.with_values(written, sum(face is None for _, face in happening.dice))
        rolls += [_roll(before, happening, after)] if happening.dice else []
        before = after
    return rolls


def _roll(before: Position, happening: Happening, after: Position) -> Roll:
    rulebook, event = before.rulebook, happening.event
    writer = reader_for(rulebook).writer
    unrolled, open_happening = happen(before, event, Cup())
    # Where the pack names no result, it is whatever the dice can change.
    decided = _keys_by_event(rulebook, "roll_decides").get(event) or [
        write.key for write in open_happening.writes if isinstance(write.after, dict) and write.after != write.before
    ]
    is_partly_thrown = len({face is None for _, face in happening.dice}) > 1
    by_chance = after if is_partly_thrown else unrolled
    return Roll(
        event,
        [(writer.label(die), face) for die, face in happening.dice],
        [_figure(before, key, writer) for key in _keys_by_event(rulebook, "rolled_against").get(event, ())],
        [_figure(after, key, writer)._replace(odds=odds_of(by_chance, key, writer)) for key in decided],
    )


def _figure(position: Position, term: str, writer: Writer) -> Figure:
    known = values.certain(values.spread(position, term)) is not None
    shown, reasons = value_label(position, term, writer), Explainer(position, writer).grounds(term)
    return Figure(term, writer.key(term), writer.describe_key(term), shown, known, reasons=reasons)


def chances(odds: Sequence[tuple[str, Fraction]]) -> str:
    if len(odds) > _MOST_LISTED:
        return f"from {odds[0][0]} to {odds[-1][0]}"
    return ", ".join(f"{value} at {percent(chance)}" for value, chance in odds)


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is not certain."""
    rounded = f"{float(chance):.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < chance < 1 else rounded
