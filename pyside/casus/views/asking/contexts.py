"""The words of the clauses that speak of each move and key."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import log
from typing import NamedTuple

from casus.base.terms import Value, name_of
from casus.packs.rulebook import Rulebook
from casus.views.asking.names import Names
from casus.views.asking.stems import stems_of, words_in
from casus.views.cross_reference import Subject, cross_reference

_MOST_CLAUSES = 5


class Context(NamedTuple):
    """What the clauses on a move or key say."""

    stems: frozenset[str]
    names: frozenset[Value]
    is_own: bool
    """Whether they speak of these very arguments."""


class Contexts:
    def __init__(self, rulebook: Rulebook, names: Names) -> None:
        self._reference, self._names = cross_reference(rulebook), names
        texts = {c.id: words_in(f"{rulebook.section_title(c)} {c.text}") for c in rulebook.clauses.values()}
        titles = [words_in(f"{name} {title}") for pack in rulebook.packs for name, title in pack.sections.items()]
        stems = stems_of(word for words in (*texts.values(), *titles) for word in words)
        self._stems = {clause: frozenset(map(stems.__getitem__, words)) for clause, words in texts.items()}
        self.section_titles = [{stems[word] for word in words} for words in titles]
        self.written = frozenset(stems.values())
        """The stems that some clause has."""
        self.all_stems = self.written.union(names.stem.values())
        self._citations = Counter(word for words in self._reference.mentioned.values() for word in words)
        self.of = lru_cache(maxsize=2000)(self._gather)

    def prominence(self, name: str) -> float:
        """Greater for a verb or key name that more clauses have in their rules."""
        return log(1 + self._citations[name]) / 3

    def _gather(self, subject: Subject) -> Context:
        reference = self._reference
        own = reference.clauses_about(subject)
        clauses = (own or reference.clauses_with(name_of(subject.term)))[:_MOST_CLAUSES]
        stems = frozenset[str]().union(*(self._stems.get(clause, ()) for clause in clauses))
        names = frozenset(name for stem in stems for name in self._names.by_stems.get((stem,), ()))
        return Context(stems, names.union(*(reference.mentioned.get(clause, ()) for clause in clauses)), bool(own))
