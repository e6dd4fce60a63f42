"""The packs' names and words, in each form in which a question may have them."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from casus.base.terms import Value
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import Domain, Shape
from casus.table.eras import reader_for
from casus.views.asking import english
from casus.views.asking.stems import stems_of, words_in
from casus.views.asking.synonyms import PAIRS
from casus.views.asking.talk import TALK

_LONGEST_NAME, _SHORTEST_CLIP, _MOST_HINTED = 4, 3, 2
_PEOPLE = re.compile(r"(\w{3,}?)(?:ians?|ish|ese)|(\w{3,}a)ns?")


class Names:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        phrases = reader_for(rulebook).phrases
        self._lexicon, self.turns = phrases.lexicon, phrases.turns
        vocabulary = rulebook.vocabulary
        self.shapes = [s for named in (vocabulary.moves, vocabulary.keys) for group in named.values() for s in group]
        self.spellings = [(words_in(phrase), name) for phrase, name in self._lexicon.phrases(vocabulary.names)]
        texts = [shape.text for shape in self.shapes] + [title for s in self.shapes for title in self.titles(s)]
        texts += (title for pack in rulebook.packs for title in pack.sections.values())
        texts += vocabulary.sorts
        texts += dict.fromkeys(word for said, meant, _ in PAIRS for word in (*said, *meant))
        self.stem = stems_of([*words_in(" ".join(texts)), *(word for words, _ in self.spellings for word in words)])
        """For each word that names anything."""
        self._sorted = sorted(self.stem)
        self.by_stems: dict[tuple[str, ...], list[Value]] = {}
        for words, name in self.spellings:
            self.by_stems.setdefault(self.stems(words), []).append(name)

    def stems(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.stem.get(word, word) for word in words)

    def titles(self, shape: Shape) -> list[str]:
        return [phrase for phrase, _ in self._lexicon.phrases([shape.name])]

    def names_at(self, words: Sequence[str], stems: Sequence[str], start: int) -> Iterator[tuple[Value, int]]:
        """Each name that the words from here can be, with the index after it. Plurals and peoples count."""
        spelt = list(self._lexicon.names.at(words, start))
        yield from spelt
        for end in range(start + 1, min(len(words), start + _LONGEST_NAME) + 1):
            if words[end - 1] not in english.IDLE and all(end != match.end for match in spelt):
                yield from ((name, end) for name in self.by_stems.get(tuple(stems[start:end]), ()))
        wholes = {name for word in self.clipped(words[start]) for name in self.by_stems.get((self.stem[word],), ())}
        yield from ((name, start + 1) for name in wholes if len(wholes) == 1 and not spelt and len(words[start]) > 3)
        if not spelt and (people := _PEOPLE.fullmatch(words[start])):
            stem = people[1] or people[2]
            root = stem[:3] if words[start].endswith("ish") else stem[: max(3, len(stem) - 1)]
            like = [(each[0], name) for each, name in self.spellings if len(each) == 1 and each[0].startswith(root)]
            lands = {name for first, name in like if first.startswith(stem)} or {name for _, name in like}
            lands = set(filter(self.is_player, lands)) or lands
            yield from ((land, start + 1) for land in lands if len(lands) == 1)

    def names_in(self, texts: Sequence[Sequence[str]]) -> dict[Value, frozenset[str]]:
        found: dict[Value, frozenset[str]] = {}
        for words in texts:
            stems = self.stems(words)
            for start in (start for start, word in enumerate(words) if word not in english.IDLE):
                for name, end in self.names_at(words, stems, start):
                    found[name] = found.get(name, frozenset()).union(stems[start:end])
        return found

    def names_with(self, stem: str) -> list[Value]:
        """The longer names that have this word, if they are few."""
        names = self._by_part.get(stem, {})
        return list(names) if len(names) <= _MOST_HINTED else []

    @cached_property
    def _by_part(self) -> dict[str, dict[Value, None]]:
        found: dict[str, dict[Value, None]] = {}
        for stems, names in self.by_stems.items():
            for stem in (stem for stem in stems if len(stems) > 1 and len(stem) > 2):
                found.setdefault(stem, {}).update((name, None) for name in names if not self.is_player(name))
        return found

    def clipped(self, word: str) -> list[str]:
        """The known words that an unknown one may be short for, as `reorg` is."""
        start = word.removesuffix("s")
        short = self.is_foreign(word) and len(start) >= _SHORTEST_CLIP and word.isalpha()
        after = self._sorted[bisect_left(self._sorted, start) :] if short else []
        return [known for known in takewhile(lambda each: each.startswith(start), after) if len(known) > len(word) + 1]

    @cached_property
    def prose(self) -> frozenset[str]:
        """Words that are no slips, although they name nothing."""
        texts = " ".join(clause.text for clause in self._rulebook.clauses.values())
        return english.IDLE | english.LIGHT | english.CONDITIONS | TALK | frozenset(words_in(texts))

    def is_foreign(self, word: str) -> bool:
        return word not in self.stem and word not in self.prose

    @cached_property
    def _players(self) -> set[Value]:
        actors = (shape.slots[0].members for shape in self.shapes if shape.kind == "move")
        return {*self._rulebook.vocabulary.sides, *(actor for members in actors for actor in members)}

    def is_player(self, name: Value) -> bool:
        return name in self._players

    def has_players(self, domain: Domain) -> bool:
        return not self._players.isdisjoint(domain.members)

    @cached_property
    def arguments(self) -> set[Value]:
        """The names that some move or key takes. The others are only values."""
        return {member for shape in self.shapes for slot in shape.slots for member in slot.members}
