"""Clauses as a search shows them: each with how it stands in this game, and the moves and keys that it speaks of."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from casus.base.courtesy import giving_way
from casus.base.errors import InputError
from casus.base.terms import hyphenated
from casus.base.text import without_cures
from casus.table.live_game import LiveGame
from casus.views.asking.glossary import glossary_for
from casus.views.asking.utterance import Utterance
from casus.views.cross_reference import cross_reference
from casus.views.sentences import describe


class HitLink(NamedTuple):
    kind: str
    """move, key, or name for a key that still lacks its arguments."""
    typed: str
    text: str


class Hit(NamedTuple):
    id: str
    text: str
    section: str
    note: str
    standing: str
    links: list[HitLink]


def standings(game: LiveGame, clauses: Sequence[str], words: str = "") -> list[Hit]:
    """Of a clause's many subjects, those with the names in `words` are linked."""
    rulebook, writer = game.rulebook, game.writer
    names = (
        [mention.value for mention in Utterance(glossary_for(rulebook), words).mentions] if clauses and words else []
    )
    hits = []
    for clause in giving_way(map(rulebook.clauses.__getitem__, clauses)):
        standing = cross_reference(rulebook).standing(game.position, clause.id, names)
        links = [
            HitLink("move", writer.move(term), writer.describe_move(term))
            if is_move
            else HitLink("key", writer.key(term), writer.describe_key(term))
            for is_move, term in standing.subjects
        ]
        links += (HitLink("name", hyphenated(name), name.replace("_", " ")) for name in standing.names)
        hits.append(Hit(clause.id, clause.text, rulebook.section_title(clause), clause.note, standing.word, links))
    return hits


def choice_text(game: LiveGame, choice: str) -> str:
    """The sentence for a move or key that is offered. An example is its own."""
    with contextlib.suppress(InputError), without_cures():
        is_key = choice.partition(" ")[0].replace("-", "_") in game.rulebook.vocabulary.keys
        if not is_key and (line := game.parse(choice)) and line.events:
            return " ".join(describe(game, event) for event in line.events)
    with contextlib.suppress(InputError), without_cures():
        return game.writer.describe_key(game.reader.key(choice))
    return ""
