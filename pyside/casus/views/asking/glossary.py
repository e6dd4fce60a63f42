"""What the loaded packs call each move and key, made ready for matching."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import log

from casus.base.terms import Value
from casus.packs.rulebook import Rulebook
from casus.views.asking import english
from casus.views.asking.contexts import Contexts
from casus.views.asking.headwords import Headword, headword_of
from casus.views.asking.known_moves import KnownMoves
from casus.views.asking.names import Names
from casus.views.asking.slips import Slips
from casus.views.asking.stems import stems_of
from casus.views.asking.thesaurus import Thesaurus

_OWN_POWER, _ANY_NUMBER, _OWN_NAME = 0.3, 0.4, 0.7


class Glossary:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook, self.names = rulebook, Names(rulebook)
        self.is_player, self.slips = self.names.is_player, Slips(self.names)
        self.headwords = [headword_of(self.names, rulebook.vocabulary.calendar, each) for each in self.names.shapes]
        self.thesaurus = Thesaurus(self.names, self.headwords)
        self.title_stems = {stem for headword in self.headwords for title in headword.titles for stem in title}
        self.verbs = frozenset(stem for headword in self.headwords for stem in headword.verbs)
        self._having: dict[str, set[int]] = {}
        for number, headword in enumerate(self.headwords):
            for stem in headword.stems:
                self._having.setdefault(stem, set()).add(number)
        self._pointed_to: dict[Value, dict[int, float]] = {}

    @cached_property
    def moves(self) -> KnownMoves:
        return KnownMoves(self.rulebook)

    @cached_property
    def contexts(self) -> Contexts:
        return Contexts(self.rulebook, self.names)

    def having(self, stems: Iterable[str]) -> set[int]:
        """The numbers of the headwords that have all of these."""
        return set.intersection(*(self._having.get(stem, set()) for stem in stems))

    def rarity(self, stems: Iterable[str]) -> float:
        """1 if only one move or key has the rarest of these, and near 0 if all do."""
        uses = min(len(self._having.get(stem, ())) for stem in stems)
        return 1 - log(uses) / log(len(self.headwords) + 1) if uses else 0.5

    def bearing(self, words: Sequence[str]) -> int:
        """How much some words say of the game: 2 for a name, and 1 for a word that a move or key may have."""
        stems = stems_of(words := [self.slips.meant_by(word) or word for word in words])
        stemmed, small = [stems[word] for word in words], english.LIGHT | english.SPANS | english.CONDITIONS
        return sum(
            2
            if any(self.names.names_at(words, stemmed, place))
            else stem in self._having or stem in self.thesaurus.synonyms
            for place, stem in enumerate(stemmed)
            if words[place] not in small
        ) + any(map(str.isdigit, words))

    @cached_property
    def takers(self) -> dict[Value, dict[int, float]]:
        """By name: the `id` of each shape that takes it, and how well the name alone points to that shape."""
        found: dict[Value, dict[int, float]] = {}
        for shape in self.names.shapes:
            moves = self.moves.by_verb.get(shape.name, {}) if shape.kind == "move" else {}
            objects = zip(*(own[1:] for own in moves.values() if len(own) == len(shape.slots)), strict=True)
            groups = [*(slot.members for slot in shape.slots), *map(set, objects)]
            groups += [shape.values.members] if shape.kind in ("stored", "board") else []
            for group in sorted(filter(None, groups), key=len, reverse=True):
                worth = 1 / (1 + log(len(group)) / 3)
                for member in group:
                    found.setdefault(member, {})[id(shape)] = worth / 2 if self.is_player(member) else worth
        return found

    def pointed_to(self, value: Value) -> dict[int, float]:
        """By number: the headwords that take a name or have it in their words, and how well it points to each."""
        if (known := self._pointed_to.get(value)) is None:
            own = _OWN_POWER if self.is_player(value) else _OWN_NAME
            worths = (own if value in each.names else self.narrowness(each, value) for each in self.headwords)
            known = {number: worth for number, worth in enumerate(worths) if worth}
            self._pointed_to |= {value: known} if value in self.takers else {}
        return known

    def narrowness(self, headword: Headword, value: Value) -> float:
        """Greatest if the move or key takes few other names, and 0 if it cannot take this one."""
        if isinstance(value, int):
            return _ANY_NUMBER * any(slot.holds(value) for slot in headword.shape.slots)
        return self.takers.get(value, {}).get(id(headword.shape), 0)


glossary_for = lru_cache(maxsize=8)(Glossary)
