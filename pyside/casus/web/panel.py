"""What the box, or a link to a move or key, opens on any page."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from casus.base.errors import InputError
from casus.base.text import without_cures
from casus.notation.header import opening_word
from casus.notation.lines import Clock, Move
from casus.table.live_game import LiveGame
from casus.views.asking.english import OPENS_A_QUESTION
from casus.views.asking.hits import Hit, choice_text, standings
from casus.views.asking.meaning import understand
from casus.views.preview import Preview, preview
from casus.web.facts import Fact, fact

_OPENERS = ("set", "unset", "ruling", "rulings", "force", "roll", "adopt", "expect", "seal", "reveal", "turn")
_MOST_HITS = 4


class Panel(NamedTuple):
    preview: Preview | None = None
    fact: Fact | None = None
    reading: str = ""
    """How a player's own words were read. It is empty for a line as the game file writes it."""
    asked: bool = False
    """Whether the words were a question, so that no key press should go on to play."""
    choices: Sequence[tuple[str, str]] = ()
    hits: Sequence[Hit] = ()
    more_hits: int = 0
    notes: str = ""
    """What the reading changed or left out."""


def for_key(game: LiveGame, key: str) -> Panel:
    return Panel(fact=fact(game, key))


def _is_exact(game: LiveGame, typed: str) -> bool:
    """Whether it is a line that leaves nothing to interpret. A move or clock line in other words may be a sentence."""
    line = game.parse(typed)
    if not line or not line.events or line.forced or line.dice or "#" in typed:
        return True
    return not isinstance(line.events[0], Move | Clock) or typed == game.writer.event(line.events[0])


def for_words(game: LiveGame, typed: str) -> Panel:
    question, slip = bool(OPENS_A_QUESTION.match(typed)) or "?" in typed.partition("#")[0], None
    try:
        # Only the slip in a line that opens as one is shown.
        with contextlib.nullcontext() if opening_word(typed)[0] in _OPENERS else without_cures():
            exact = not question and _is_exact(game, typed)
    except InputError as error:
        exact, slip = False, error
    if exact:
        return Panel(preview(game, typed))
    meaning = understand(game, typed)
    if meaning.line is not None:
        asked = question or slip is not None
        return Panel(preview(game, meaning.line), reading=meaning.text, asked=asked, notes=meaning.notes)
    if slip and opening_word(typed)[0] in _OPENERS and ("=" in typed or not (meaning.key or meaning.clauses)):
        raise slip
    if meaning.key is not None:
        return Panel(fact=fact(game, meaning.key), reading=meaning.text, asked=True, notes=meaning.notes)
    return Panel(
        reading=meaning.text,
        choices=[(choice, choice_text(game, choice)) for choice in meaning.choices],
        hits=standings(game, meaning.clauses[:_MOST_HITS], typed),
        more_hits=len(meaning.clauses[_MOST_HITS:]),
    )
