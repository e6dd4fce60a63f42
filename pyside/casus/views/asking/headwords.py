"""What a declaration of a move or key says: its titles, its sentence, and the kind of answer that it gives."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from casus.base.terms import Value
from casus.packs.vocabulary import Shape
from casus.views.asking import english
from casus.views.asking.names import Names
from casus.views.asking.stems import words_in

_LIGHT_WEIGHT = 0.3

Phrasing = dict[str, float]
"""The stems of one way to name a subject, each with its weight."""


class Headword(NamedTuple):
    """One declaration of a move or key."""

    shape: Shape
    titles: list[Phrasing]
    """Its name, its label and its aliases."""
    sentence: Phrasing
    stems: frozenset[str]
    names: dict[Value, frozenset[str]]
    """The names that these spell out, each with the stems that do so."""
    prepositions: list[str]
    """The word before each argument in the sentence, if it is a preposition."""
    order: list[int]
    """The arguments in the order of the sentence."""
    words: list[str]
    """Every word of its name and its sentence, the idle ones too."""
    opening: list[Value]
    """The names in its sentence before the first argument."""
    traits: list[str]
    """The kinds of answer that it gives."""
    is_modal: bool
    """Whether it tells what may be, or how much at most."""
    verbs: frozenset[str]
    """The first stem of each way to say a move."""
    pairs: frozenset[tuple[str, str]]
    """The stems that follow one another in its titles and its sentence."""
    name_parts: frozenset[str]
    sorts: frozenset[str]
    """The stems in the names of its arguments' sorts."""
    followers: dict[int, str]
    """The stem after each argument in the sentence."""


def share(phrasing: Phrasing, had: Phrasing) -> float:
    return sum(weight * had.get(stem, 0) for stem, weight in phrasing.items()) / (sum(phrasing.values()) or 1)


def headword_of(names: Names, calendar: Sequence[Value], shape: Shape) -> Headword:
    titles = [words_in(title) for title in names.titles(shape)]
    pieces = [words_in(piece) for piece in re.split(r"\{\d\}", shape.text)]
    numbers = [int(number) - 1 for number in re.findall(r"\{(\d)\}", shape.text)]
    before = {
        number: next((word for word in reversed(piece) if word not in ("the", "a", "an")), "")
        for number, piece in reversed(list(zip(numbers, pieces, strict=False)))
    }
    before |= {0: "by"} if shape.kind == "move" else {}
    sentence = [word for piece in pieces for word in piece]
    # What follows a comma only qualifies the subject, and a question need not have it.
    main = words_in(re.sub(r"\{\d\}", " ", re.split("[,;]", shape.text)[0]))
    main = sentence if main[:1] and main[0] in english.PREPOSITIONS else main
    phrasings = [_phrasing(names, words) for words in (main, *titles, sentence)]
    places = range(len(shape.slots))
    return Headword(
        shape,
        phrasings[1:-1],
        phrasings[0],
        frozenset(stem for phrasing in phrasings for stem in phrasing),
        names.names_in([*pieces, *titles]),
        [before[place] if before.get(place) in english.PREPOSITIONS else "" for place in places],
        [place for place in dict.fromkeys([*numbers, *places]) if place in places],
        [*sentence, *titles[0]],
        [*names.names_in(pieces[:1])],
        _traits(names, calendar, shape, [*sentence, *titles[0]]),
        not (english.MODALS | english.BOUNDS).isdisjoint([*sentence, *titles[0]]),
        frozenset(stem for each in phrasings[:-1] for stem in islice(each, shape.kind == "move")),
        frozenset(pair for words in (*pieces, *titles) for pair in pairwise(names.stems(words))),
        frozenset(names.stems(titles[0])),
        frozenset(names.stems(words_in(" ".join(slot.sort for slot in shape.slots if slot.members)))),
        {number: names.stem[piece[0]] for number, piece in zip(numbers, pieces[1:], strict=True) if piece},
    )


def _traits(names: Names, calendar: Sequence[Value], shape: Shape, words: Sequence[str]) -> list[str]:
    values = shape.values
    if shape.kind == "move":
        return ["a move"]
    if set(values.members) <= {"yes", "no", "none"} and not values.numeric:
        return ["a flag" if english.MODALS.isdisjoint(words) else "leave"]
    dated = words[0] == "when" or not set(calendar[-1:]).isdisjoint(values.members)
    counted = values.numeric or any(isinstance(member, int) for member in values.members)
    traits = {
        "a time": dated or shape.timer,
        "a number": counted,
        "a person": words[0] in ("who", "whose") or "side" in words or names.has_players(values),
        "a place": words[0] == "where",
    }
    return [trait for trait, has in traits.items() if has] or ["a state"]


def _phrasing(names: Names, words: Sequence[str]) -> Phrasing:
    light = english.LIGHT | english.SPANS
    kept = [word for word in words if word not in english.IDLE or word.startswith("rule")]
    return {names.stem.get(word, word): _LIGHT_WEIGHT if word in light else 1 for word in kept}
