"""What a pack puts in one picture."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from casus.base.courtesy import give_way
from casus.base.terms import Value, arguments_of
from casus.referee import values
from casus.table.live_game import LiveGame

_NOTHING = (None, "no", "none", 0)
_LETTERS_A_LINE, _MOST_LINES = 14, 3
LINE_HEIGHT = 16


class Link(NamedTuple):
    source: Value
    target: Value
    key: str
    value: Value


class Subjects:
    def __init__(self, game: LiveGame, picture: Value) -> None:
        self.game = game
        self.writer = game.writer
        self.position = game.position
        self._rows = [row[1:] for row in self.position.vocabulary.facts("depicts") if row[0] == picture]

    def terms(self, role: str) -> list[str]:
        return [str(term) for term, given in self._rows if given == role]

    def keys(self, role: str) -> list[str]:
        vocabulary = self.position.vocabulary
        return [key for key in dict.fromkeys(map(vocabulary.canonical, self.terms(role))) if vocabulary.shape_of(key)]

    def caption(self, name: Value) -> list[str]:
        """Its label, in lines that fit beside a picture on a phone."""
        return textwrap.wrap(self.writer.label(name), _LETTERS_A_LINE, max_lines=_MOST_LINES, placeholder="…") or [""]

    def value(self, key: str) -> Value | None:
        give_way()
        return values.certain(values.spread(self.position, key))

    def assumed(self, key: str) -> bool:
        """Whether a key would have another value if some assumed fact of the base game were otherwise."""
        give_way()
        rulings = self.position.rulebook.rulings
        cited = (reason.clause for reason in self.game.explain(self.writer.key(key)).reasons if reason.kind == "ruling")
        return any(rulings[name.removeprefix("ruling:").replace("-", "_")].kind == "assumption" for name in cited)

    def links(self, role: str) -> Iterator[Link]:
        """A key of two arguments joins them while it is set. One of a single argument joins that to its value."""
        for key in self.keys(role):
            value = self.value(key)
            if value is not None and value not in _NOTHING and arguments_of(key):
                source, target, *_ = (*arguments_of(key), value)
                if source != target:
                    yield Link(source, target, key, value)
