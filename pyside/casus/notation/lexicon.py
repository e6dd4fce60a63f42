"""Every way in which players may spell the packs' words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from casus.packs.vocabulary import Vocabulary
from casus.terms import Value, split
from casus.text import fold

FILLER = frozenset({"the", "on", "of", "to", "a", "an", "with", "from", "upon", "against", "for", "in", "and"})
_WORD = re.compile(r"(?<![^\s(=,:])[-+]?\d+(?:[.,/]\d+)?(?![^\W_])|[^\W_]+|[/&,=]")
_LONGEST_PHRASE = 8


def words_of(text: str) -> list[str]:
    """Lower-case words and numbers, and the marks that matter: slash, ampersand, comma and equals."""
    return _WORD.findall(fold(text))


def spelling(text: str) -> str:
    """What is left of a phrase once case, accents, spaces and hyphens are ignored."""
    return re.sub(r"[\W_]", "", fold(text))


def _inflections(verb: str) -> Iterator[str]:
    first, _, rest = verb.partition(" ")
    for stem in {first, re.sub("ize$", "ise", first), re.sub("ise$", "ize", first)}:
        forms = [stem, f"{stem}s", f"{stem}es", f"{stem}d", f"{stem}ed", f"{stem}{stem[-1:]}ed"]
        forms += [f"{stem[:-1]}ies", f"{stem[:-1]}ied"] if stem.endswith("y") else []
        yield from (f"{form} {rest}" for form in forms)


class Spellings:
    """Finds the terms that a run of words can stand for."""

    def __init__(self, phrases: Iterable[tuple[str, Value]]) -> None:
        self.meanings: dict[str, list[Value]] = {}
        for phrase, meaning in phrases:
            bare = [word for word in re.split(r"[\s_-]+", phrase) if word.lower() not in FILLER]
            for form in {spelling(phrase), spelling(" ".join(bare)) or spelling(phrase)}:
                if meaning not in self.meanings.setdefault(form, []):
                    self.meanings[form].append(meaning)

    def at(self, words: Sequence[str], start: int) -> Iterator[tuple[Value, int]]:
        """Each term spelt from this word on, with the index after it."""
        forms = {""}
        for end in range(start, min(len(words), start + _LONGEST_PHRASE)):
            word = words[end]
            if word in "/&,=":
                if word != "/" or end == start:
                    return
                continue
            forms = {form + word.replace("/", "") for form in forms} | (
                forms if word in FILLER and end > start else set()
            )
            for form in sorted(forms):
                for meaning in self.meanings.get(form, ()):
                    yield meaning, end + 1


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def _phrases(self, terms: Iterable[str]) -> Iterator[tuple[str, str]]:
        aliases, labels = self._vocabulary.aliases, self._vocabulary.labels
        for term in terms:
            yield term.replace("_", " "), term
            yield from ((phrase, term) for phrase in [*aliases.get(term, []), *filter(None, [labels.get(term)])])

    @cached_property
    def names(self) -> Spellings:
        truth = [("true", "yes"), ("y", "yes"), ("false", "no"), ("n", "no"), ("nobody", "none")]
        return Spellings([*self._phrases(self._vocabulary.names), *truth])

    @cached_property
    def verbs(self) -> Spellings:
        phrases = self._phrases(self._vocabulary.moves)
        return Spellings((form, verb) for phrase, verb in phrases for form in _inflections(fold(phrase)))

    @cached_property
    def keys(self) -> Spellings:
        return Spellings(self._phrases(self._vocabulary.keys))

    @cached_property
    def sheets(self) -> Spellings:
        return Spellings(self._phrases(self._vocabulary.sheets))

    @cached_property
    def turns(self) -> Mapping[str, Value]:
        """Each turn of the calendar, by its spelling."""
        turns: dict[str, Value] = {}
        for turn in self._vocabulary.calendar:
            period, year = split(turn) if isinstance(turn, str) else (str(turn), ())
            periods = [spelling(phrase) for phrase, _ in self._phrases([period])]
            years = [text for number in year for text in (str(number), str(number)[-2:])]
            turns |= {form: turn for a in periods for b in years or [""] for form in (a + b, b + a)}
        return turns

    def abbreviated(self, word: str) -> list[Value]:
        """The names that a word can be short for. One that lacks only a letter or two is a slip instead."""
        if not (3 <= len(word) <= 5 and word.isalpha()) or word in self.names.meanings or word in FILLER:
            return []
        return [name for name in self._vocabulary.names if name.startswith(word) and len(name) >= len(word) + 3]
