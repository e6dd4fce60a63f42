"""The rulings by topic and by search, with what each choice means."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from casus.base.terms import hyphenated
from casus.packs.clauses import Clause
from casus.packs.rulebook import Rulebook
from casus.views.asking.search import Index
from casus.views.cross_reference import cross_reference
from casus.views.rulebook import RulingEntry, rulings


@lru_cache(maxsize=8)
def _topics(rulebook: Rulebook) -> dict[str, str]:
    """A ruling belongs to the clause above it. With none above, it goes with the clauses that read it."""
    places: dict[str, list[tuple[int, Clause]]] = {}
    for clause in rulebook.clauses.values():
        file, line = _place(clause.origin)
        places.setdefault(file, []).append((line, clause))
    topics, reference = {}, cross_reference(rulebook)
    for name, ruling in rulebook.rulings.items():
        file, line = _place(ruling.origin)
        near = min(places.get(file, ()), key=lambda each: (each[0] > line, abs(each[0] - line)), default=None)
        is_placed = near and (near[0] < line or not reference.clauses_with(name))
        topic = rulebook.section_title(near[1]) if near and is_placed else reference.topic_of(name, ruling.pack)
        topics[hyphenated(name)] = topic
    return topics


def _place(origin: str) -> tuple[str, int]:
    file, _, line = origin.rpartition(":")
    return file, int(line) if line.isdigit() else 0


def by_topic(rulebook: Rulebook, entries: Sequence[RulingEntry]) -> dict[str, list[RulingEntry]]:
    found: dict[str, list[RulingEntry]] = {t: [] for pack in rulebook.packs[::-1] for t in pack.sections.values()}
    for ruling in entries:
        found.setdefault(_topics(rulebook)[ruling.name], []).append(ruling)
    return {topic: own for topic, own in found.items() if own}


@lru_cache(maxsize=8)
def ruling_index(rulebook: Rulebook) -> Index:
    """By each ruling's name as it is typed."""
    texts = {}
    for each in rulings(rulebook):
        body = " ".join([each.text, *each.meanings.values()])
        texts[each.name] = (f"{each.name} {_topics(rulebook)[each.name]}", body, each.kind)
    return Index(rulebook, texts)
