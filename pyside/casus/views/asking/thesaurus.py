"""The subjects' words for which a player's word may stand: synonyms, other forms and abbreviations."""

from __future__ import annotations

from collections.abc import Sequence

from casus.views.asking import english
from casus.views.asking.headwords import Headword
from casus.views.asking.names import Names
from casus.views.asking.synonyms import PAIRS

_SHORTEST_ROOT = 4


class Thesaurus:
    def __init__(self, names: Names, headwords: Sequence[Headword]) -> None:
        self._names = names
        self._own = frozenset(stem for headword in headwords for stem in headword.stems)
        self._pairs = frozenset(pair for headword in headwords for pair in headword.pairs)
        self.synonyms: dict[str, list[tuple[tuple[str, ...], frozenset[str], float]]] = {}
        """By a phrase's first stem: the phrase, some subject's stems for which it can stand, and how well."""
        for said, meant, weight in PAIRS:
            if self._own.issuperset(stems := names.stems(meant)):
                phrase = names.stems(said)
                self.synonyms.setdefault(phrase[0], []).append((phrase, frozenset(stems), weight))
        self._by_root: dict[str, list[str]] = {}
        for stem in sorted(self._own):
            self._by_root.setdefault(stem[:_SHORTEST_ROOT], []).append(stem)
        self.run_together: dict[str, set[frozenset[str]]] = {}
        """Neighbouring stems of a subject, by their initials and by their words written as one."""
        for words in (headword.words for headword in headwords):
            for run in (words[start : start + size] for size in (2, 3) for start in range(len(words) + 1 - size)):
                for short in ("".join(word[0] for word in run), "".join(run)) if english.IDLE.isdisjoint(run) else ():
                    self.run_together.setdefault(short.removesuffix("s"), set()).add(frozenset(names.stems(run)))

    def has(self, word: str) -> bool:
        """Whether some move or key has the word."""
        return self._names.stem.get(word) in self._own

    def is_phrasal(self, stems: Sequence[str]) -> bool:
        """Whether these are a verb and a particle that no subject has, and that together mean something else."""
        pair = tuple(stems)
        listed = pair[-1] in english.PARTICLES and any(pair == each[0] for each in self.synonyms.get(pair[0], ()))
        return listed and len(pair) > 1 and pair not in self._pairs

    def agents(self, word: str, stem: str) -> list[str]:
        """The subjects' stems for the doer of a verb, or for the verb of a doer: `owner` and `own`."""
        doers = (f"{stem}er", f"{stem}{stem[-1]}er")
        verbs = (stem[:-2], stem[:-3]) if word.removesuffix("s").endswith("er") and len(stem) > 4 else ()
        return [other for other in (*doers, *verbs) if other in self._own and len(other) > 2]

    def kin(self, stem: str) -> list[str]:
        """The subjects' stems that the stemmer keeps apart from this one, such as `invad` and `invas`."""

        def akin(other: str) -> bool:
            shared = sum(stem[:end] == other[:end] for end in range(1, min(len(stem), len(other)) + 1))
            return shared >= max(min(len(stem), len(other)) - 1, max(len(stem), len(other)) - 4, _SHORTEST_ROOT)

        return [other for other in self._by_root.get(stem[:_SHORTEST_ROOT], ()) if other != stem and akin(other)]

    def halves(self, word: str) -> list[str]:
        """An unknown word as two that subjects have, such as `ship building`, or else as it is."""
        cuts = range(_SHORTEST_ROOT, len(word) + 1 - _SHORTEST_ROOT) if self._names.is_foreign(word) else ()
        pairs = ([word[:at], word[at:]] for at in cuts)
        return next((pair for pair in pairs if all(map(self.has, pair))), [word])
