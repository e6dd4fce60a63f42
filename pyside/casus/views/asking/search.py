"""A full-text index of the clauses, with stemming and ranking."""

from __future__ import annotations

import re
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import log

from casus.base.courtesy import give_way
from casus.base.text import fold, plain_marks
from casus.packs.rulebook import Rulebook
from casus.packs.sources import KERNEL
from casus.views.asking.glossary import glossary_for
from casus.views.asking.stems import regular, words_in
from casus.views.asking.synonyms import PAIRS
from casus.views.asking.utterance import Utterance
from casus.views.cross_reference import cross_reference

_LONGEST = 300
_ENOUGH = 0.55
"""A hit has at least this share of what the best one has of the words, by their rarity."""
_UNSAID, _IN_A_TITLE = 0.6, 1.8
"""What a word counts for where only the rules behind a text have it, and where its title does."""


class Index:
    """Texts by their ids. Each has a title, a body, and words that stand behind it unsaid."""

    def __init__(self, rulebook: Rulebook, texts: Mapping[str, tuple[str, str, str]]) -> None:
        self._glossary = glossary_for(rulebook)
        self._ids = list(texts)
        self._folded_ids = [(fold(each), each) for each in texts]
        self._aliased: dict[str, list[str]] = {}
        for name, aliases in rulebook.vocabulary.aliases.items():
            for alias in aliases:
                self._aliased.setdefault(fold(alias), []).append(name)
        self._lock = threading.Lock()
        self._table = sqlite3.connect(":memory:", check_same_thread=False)
        self._table.execute("create virtual table texts using fts5(title, body, unsaid, tokenize='porter unicode61')")
        rows = ((number, *map(_indexed, columns)) for number, columns in enumerate(texts.values()))
        self._table.executemany("insert into texts (rowid, title, body, unsaid) values (?, ?, ?, ?)", rows)

    def __del__(self) -> None:
        self._table.close()

    def has(self, word: str) -> bool:
        sought = list(self._sought(word))
        return not sought or any(map(self._ranks, sought))

    def search(self, words: str, every: bool = False, loosely: bool = False) -> list[str]:
        """The ids of the texts that have most of the words, the best first.

        With `every`, those that say them all. With `loosely`, half the words may be in no text at all.
        """
        words = plain_marks(words[:_LONGEST])
        typed = {word.strip("?.,\"'") for word in fold(words).split()}
        if named := [each for folded, each in self._folded_ids if folded in typed]:
            return named
        phrases = [_phrase(inner) for text in re.findall(r'"([^"]*)"', words) if (inner := words_in(text))]
        sought = [*phrases, *self._sought(re.sub(r'"[^"]*"', " ", words))]
        said = [self._ranks(f"{{title body}}: ({each})") for each in sought]
        had = [self._ranks(each) for each in sought]
        if not sought or 2 * sum(map(bool, had)) + loosely <= len(sought):
            return []
        shares: dict[int, float] = {}
        for word, saying, having in zip(sought, said, had, strict=True):
            rarity, titled = log(1 + len(self._ids) / (1 + len(saying))), self._ranks(f"title: ({word})")
            for number in having:
                worth = _IN_A_TITLE if number in titled else 1 if number in saying else _UNSAID
                shares[number] = shares.get(number, 0) + rarity * worth
        required = said if every else said[: len(phrases)]
        hits = [number for number in shares if all(number in saying for saying in required)]
        best, ranks = max(map(shares.__getitem__, hits), default=0), self._ranks(" OR ".join(sought))
        hits = [number for number in hits if shares[number] >= _ENOUGH * best]
        return [self._ids[number] for number in sorted(hits, key=lambda n: (-round(shares[n], 6), ranks[n]))]

    def _sought(self, text: str) -> Iterator[str]:
        """For each word or name that matters, a query for any of its spellings."""
        said = Utterance(self._glossary, text)
        left = set(said.weighty or said.light)
        for mention in sorted(said.mentions, key=lambda mention: -len(mention.places)):
            if mention.places & left and mention.places <= left | said.idle | said.light:
                left -= mention.places
                # An abbreviation such as IT would be found in every text.
                others = [words for words, name in self._glossary.names.spellings if name == mention.value]
                typed = [said.words[place] for place in sorted(mention.places)]
                yield _any([typed, *(words for words in others if len("".join(words)) > 2)])
        for word in (said.words[place] for place in sorted(left)):
            query = _any([[word], *map(words_in, self._aliased.get(word, ()))])
            if len(word) > 2 and not self._ranks(query):
                synonyms = map(_phrase, _meanings().get((word,)) or _meanings().get((word.rstrip("s"),), []))
                query = f"({' OR '.join([f'{_phrase([word])} *', *synonyms])})"
            yield query

    def _ranks(self, query: str) -> dict[int, float]:
        give_way()
        with self._lock:
            return dict(self._table.execute("select rowid, bm25(texts, 3, 2, 0.3) from texts(?)", [query]))


@cache
def _meanings() -> dict[tuple[str, ...], list[tuple[str, ...]]]:
    found: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for said, meant, _ in PAIRS:
        found.setdefault(said, []).append(meant)
    return found


def _indexed(text: str) -> str:
    return " ".join(map(regular, words_in(text)))


def _phrase(words: Sequence[str]) -> str:
    """In quotes and with no mark left in them, the words are never taken for the index's own language."""
    return '"' + re.sub(r"\W", " ", " ".join(map(regular, words))) + '"'


def _any(phrases: Iterable[Sequence[str]]) -> str:
    return f"({' OR '.join(dict.fromkeys(map(_phrase, phrases)))})"


@lru_cache(maxsize=8)
def clause_index(rulebook: Rulebook) -> Index:
    """A clause is also found by the moves, keys and names in its rules, so that a move finds its consequences."""
    mentioned = cross_reference(rulebook).mentioned
    texts = {
        clause.id: (
            f"{clause.section} {rulebook.section_title(clause)}" if clause.pack != KERNEL else clause.section,
            f"{clause.text} {clause.note}",
            " ".join(sorted(mentioned.get(clause.id, ()))),
        )
        for clause in rulebook.clauses.values()
    }
    return Index(rulebook, texts)
