"""Values and their changes in a player's words, with their odds."""

from __future__ import annotations

import contextlib
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from casus.base.courtesy import giving_way
from casus.base.errors import InputError
from casus.base.terms import name_of
from casus.notation.lines import Adoption, Move, Report
from casus.notation.reader import Reader
from casus.notation.writer import Writer
from casus.packs.rulebook import Rulebook
from casus.referee import diagrams, values
from casus.referee.answers import Effect
from casus.referee.consequences import effects_of, shown
from casus.referee.explanations import Explainer
from casus.referee.play import Played
from casus.referee.position import Position
from casus.referee.staleness import readers_of
from casus.table.eras import reader_for
from casus.views.documents import value_text
from casus.views.moment import beyond_the_clock

if TYPE_CHECKING:
    from fractions import Fraction


class Change(NamedTuple):
    effect: Effect
    text: str
    before: str
    after: str
    odds: list[tuple[str, Fraction]]
    is_move: bool = False


def odds_of(position: Position, term: str, writer: Writer) -> list[tuple[str, Fraction]]:
    """Each value with its chance, or nothing unless open dice alone decide."""
    chances = diagrams.odds(values.spread(position, term)) or {}
    order = sorted(chances, key=lambda value: (isinstance(value, str), value))
    return [(writer.label(value), chances[value]) for value in order if len(order) > 1]


def value_label(position: Position, term: str, writer: Writer) -> str:
    spread = values.spread(position, term)
    value = values.certain(spread)
    return shown(spread, writer) if value is None else writer.label(value)


def effects(played: Played, name_rulings: bool = True) -> list[Effect]:
    """In the words of the rules that hold after the event."""
    if isinstance(played.event, Adoption):
        from casus.referee.adoption import changes

        return changes(played.before, played.after)
    return effects_of(played, reader_for(played.after.rulebook).writer, name_rulings)


def changes_of(played: Played, name_rulings: bool = True) -> list[Change]:
    """What an event brings about. A report's own value goes without saying."""
    reader = reader_for(played.after.rulebook)
    writer, found = reader.writer, beyond_the_clock(effects(played, name_rulings))
    if isinstance(played.event, Adoption):
        return [_adopted(effect, reader) for effect in found]
    own = writer.key(played.event.key) if isinstance(played.event, Report) else None
    if played.hinges:
        # A key that hinges on the board counts as wholly unknown, which would put too much of the rest in doubt.
        written = {writer.key(write.key) for each in played.happenings for write in each.writes}
        found = [effect for effect in found if effect.key in written]
    return [
        Change(
            effect,
            writer.describe_key(term := reader.key(effect.key)),
            value_label(played.before, term, writer),
            value_label(played.after, term, writer),
            odds_of(played.after, term, writer),
        )
        for effect in found
        if effect.key != own
    ]


def _adopted(effect: Effect, reader: Reader) -> Change:
    """An effect of new rules is on a key, or on the verdict of a move."""
    text, is_move = subject_text(reader, effect.key)
    return Change(effect, text, value_text(effect.before), value_text(effect.after), [], is_move)


def subject_text(reader: Reader, typed: str) -> tuple[str, bool]:
    """The sentence for a key or move as it is typed, and whether it is a move. Anything else stays as it is."""
    with contextlib.suppress(InputError):
        return reader.writer.describe_key(reader.key(typed)), False
    with contextlib.suppress(InputError):
        if (line := reader.line(typed)) and line.events and isinstance(line.events[0], Move):
            return reader.writer.describe_move(line.events[0].term).rstrip("."), True
    return typed, False


def worked_out_changes(played: Played, writer: Writer) -> list[Change]:
    """How the values that the rules work out would change. One that is unknown before and after is left out."""
    before, after = played.before, played.after
    if before.rulebook is not after.rulebook or played.hinges:
        return []
    pinned = {key for key, _ in before.pins.items() ^ after.pins.items()}
    written = {write.key for each in played.happenings for write in each.writes if write.before != write.after}
    ruled = (f"ruling({name})" for name in before.rulebook.rulings if before.ruling(name) != after.ruling(name))
    touched = pinned | readers_of(before.rulebook.step).derived_from([*pinned, *written, *ruled])
    found = []
    for key in giving_way(key for key in _derived_keys(before.rulebook) if key in touched):
        old, new = (values.spread(position, key) for position in (before, after))
        if old.keys() != new.keys() and (len(old) == 1 or len(new) == 1):
            cited = Explainer(after, writer).grounds(key) or Explainer(before, writer).grounds(key)
            labels = [value_label(position, key, writer) for position in (before, after)]
            text = writer.describe_key(key)
            effect = Effect(writer.key(key), None, None, f"{text}: {labels[1]} (was {labels[0]})", (*cited,))
            found.append(Change(effect, text, labels[0], labels[1], odds_of(after, key, writer)))
    return found


@lru_cache(maxsize=8)
def _derived_keys(rulebook: Rulebook) -> list[str]:
    """Those that the step works out. The names with few keys come first."""
    keys: dict[str, list[str]] = {}
    for key in rulebook.step.table("candidate"):
        if rulebook.vocabulary.shape_of(key) and rulebook.vocabulary.canonical(key) == key:
            keys.setdefault(name_of(key), []).append(key)
    return [key for family in sorted(keys.values(), key=len) for key in family]
