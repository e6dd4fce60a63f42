"""Weighs the evidence for every reading of a question, and gives each its chance of being the one meant."""

from __future__ import annotations

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from math import exp
from pathlib import Path
from typing import NamedTuple

from casus.base.courtesy import giving_way
from casus.base.terms import Value
from casus.views.asking.account import Account
from casus.views.asking.english import Mood
from casus.views.asking.evidence import OPENNESS, Evidence, Signs, doubt_signs, topic_signs
from casus.views.asking.glossary import Glossary
from casus.views.asking.question import Question
from casus.views.asking.readings import readings
from casus.views.cross_reference import Subject

WEIGHTS = Path(__file__).with_name("weights.json")
"""By the name of a sign. `make weights` fits them."""
_MOST_READINGS, _MOST_WEIGHED_APART = 30, 4


class Candidate(NamedTuple):
    """With no subjects it stands for a topic, or for a question that has no answer here."""

    signs: Signs
    subjects: Sequence[Subject] = ()
    value: Value | None = None
    """A value of the key that the words name."""
    left: Sequence[int] = ()
    """The places of the words that it does not account for."""
    contested_by: Container[Subject] = ()
    """The rivals that do account for one of them."""
    is_topic: bool = False
    may_answer: bool = False
    """False if it is only fit to be offered, however likely."""


def candidates(glossary: Glossary, said: Question) -> Iterator[Candidate]:
    yield Candidate(doubt_signs(glossary, said))
    yield Candidate(topic_signs(glossary, said), is_topic=True)
    found = [] if said.mood is Mood.RULES else giving_way(islice(readings(glossary, said), _MOST_READINGS))
    rivals = [each for reading in found if not (each := Account(glossary, said, reading)).is_backwards()]
    for account in giving_way(rivals):
        subjects = account.reading.subjects
        if any(map(account.gives_way_to, rivals)):
            continue
        evidence, value = Evidence(glossary, said, account, rivals), account.value.value if account.value else None
        is_safe = not account.is_a_guess and not any(map(said.changes_the_question, account.left))
        is_safe = is_safe and not (account.left and any(map(account.passes_over_a_slip_for, rivals)))
        contesting = {each.reading.subjects[0] for each in rivals if account.is_contested_by(each)}
        for group in [[each] for each in subjects] if len(subjects) <= _MOST_WEIGHED_APART else [subjects]:
            signs = evidence.signs(group[0])
            yield Candidate(signs, group, value, account.left, contesting, may_answer=is_safe and len(group) == 1)


def chances(weights: Mapping[str, float], rivals: Sequence[Signs]) -> list[float]:
    scores = [sum(weights.get(name, 0) * amount for name, amount in signs.items()) for signs in rivals]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def ranked(glossary: Glossary, said: Question) -> list[tuple[float, Candidate]]:
    """The likeliest first. Readings that come to the same subjects pool their chances."""
    found = list(candidates(glossary, said))
    weighed = zip(chances(_weights(), [each.signs for each in found]), found, strict=True)
    pooled: dict[object, tuple[float, Candidate]] = {}
    for chance, candidate in sorted(weighed, key=lambda each: -each[0]):
        so_far, first = pooled.get(same := (candidate.is_topic, *candidate.subjects), (0, candidate))
        pooled[same] = so_far + chance, first
    return sorted(pooled.values(), key=lambda each: -each[0])


def as_choices(found: Sequence[Candidate]) -> list[tuple[float, Candidate]]:
    """The likeliest first, where the player is to choose. An argument left open is then no fault."""
    weights = {name: weight for name, weight in _weights().items() if name not in OPENNESS}
    return sorted(zip(chances(weights, [each.signs for each in found]), found, strict=True), key=lambda each: -each[0])


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
