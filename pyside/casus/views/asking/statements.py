"""Reads a statement such as `A joins B` or `C for A` as a key with a value."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from casus.base.terms import Value, compose
from casus.packs.rulebook import Rulebook
from casus.views.asking import english
from casus.views.asking.english import Mood
from casus.views.asking.glossary import glossary_for
from casus.views.asking.headwords import Headword, share
from casus.views.asking.utterance import Mention, Utterance

_MOST_MENTIONS, _LIKE_ENOUGH = 10, 0.6
_YES = Mention(frozenset(), "yes", "")


class Statement(NamedTuple):
    is_whole: bool
    """Whether it accounts for every word."""
    likeness: float
    """How much of the key's name or sentence the words have."""
    is_an_effect: bool
    """Whether some clause sets the key to this value."""
    is_ownership: bool
    key: str
    value: Value
    is_lost: bool
    """Whether the key is to have any other value, as in `keep C from A`."""


def statements(rulebook: Rulebook, words: str) -> tuple[bool, list[Statement]]:
    """Those that use every name in the words, the best first, and whether that one may be taken without asking."""
    glossary = glossary_for(rulebook)
    said = Utterance(glossary, words)
    keys = (each for each in glossary.headwords if each.shape.kind != "move" and len(said.mentions) <= _MOST_MENTIONS)
    meant = (each for each in keys if each.is_modal == (said.mood is Mood.LEAVE))
    found = sorted((own for each in meant for own in _about(rulebook, each, said)), key=_rank, reverse=True)
    if not (whole := [each for each in found if each.is_whole]):
        return False, found
    best = whole[0]
    leads = len({(each.key, each.value) for each in whole if _rank(each) == _rank(best)}) == 1
    # `A and B` is a list, and states nothing.
    is_plain = best.likeness >= _LIKE_ENOUGH or (not best.likeness and "and" not in said.words)
    return leads and is_plain and (best.is_an_effect or best.is_ownership or best.likeness == 1), whole


def _rank(statement: Statement) -> tuple[float, bool, bool]:
    return statement.likeness, statement.is_an_effect, statement.is_ownership


def _about(rulebook: Rulebook, headword: Headword, said: Utterance) -> Iterator[Statement]:
    shape, vocabulary = headword.shape, rulebook.vocabulary
    names = [each for each in said.mentions if not isinstance(each.value, int)]
    named = {place for each in names for place in each.places}
    needed = {place for place in said.weighty if said.words[place] not in english.GAINING}
    arguments = ([each for each in names if slot.holds(each.value)] for slot in shape.slots)
    values = [each for each in (*names, _YES) if shape.values.holds(each.value)]
    for cast in product(*arguments, values):
        taken = [place for each in cast for place in each.places]
        senses = [each for each in said.senses if each.stems <= headword.stems and each.places.isdisjoint(taken)]
        left = needed.difference(taken, *(each.places for each in senses))
        if not taken or len(taken) > len(set(taken)) or left & named:
            continue
        key, value = vocabulary.canonical(compose(shape.name, [each.value for each in cast[:-1]])), cast[-1].value
        had = {stem: each.weight for each in sorted(senses, key=lambda each: each.weight) for stem in each.stems}
        likeness = max(share(phrasing, had) for phrasing in (headword.sentence, *headword.titles))
        is_an_effect = any(row[0] == value for row in rulebook.step.table("sets").get(key, ()))
        is_ownership = shape.name in english.BELONGING and len(cast) > 1
        # Any two of these make it worth offering.
        if sum([not left, likeness > 0, is_an_effect, is_ownership]) > 1 and vocabulary.shape_of(key):
            yield Statement(not left, likeness, is_an_effect, is_ownership, key, value, cast[-1].preposition == "from")
