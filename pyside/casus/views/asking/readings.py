"""Every way to read a question as a move or key: a declaration, and the names that play its arguments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import islice, product
from typing import NamedTuple

from casus.base.courtesy import giving_way
from casus.base.terms import Value, arguments_of
from casus.packs.vocabulary import Domain, Shape
from casus.views.asking import english
from casus.views.asking.english import Mood
from casus.views.asking.glossary import Glossary
from casus.views.asking.headwords import Headword, Phrasing, share
from casus.views.asking.question import Question
from casus.views.asking.utterance import Mention
from casus.views.cross_reference import Subject

_MOST_HEADWORDS, _MOST_TRIED, _MOST_CASTS, _MOST_INSTANCES = 18, 200, 8, 24
_Cast = Sequence[Mention | None]


class Reading(NamedTuple):
    headword: Headword
    cast: _Cast
    """The mention that plays each argument, if any does."""
    subjects: list[Subject]
    """More than one if the question leaves an argument open."""
    known: bool
    """False for a move that no clause can allow."""


def readings(glossary: Glossary, said: Question) -> Iterator[Reading]:
    for headword in giving_way(_shortlist(glossary, said)):
        shape = headword.shape
        for cast in islice(_casts(shape, said), _MOST_CASTS):
            given = [mention.value if mention else None for mention in cast]
            moves = glossary.moves.like(shape, given) if shape.kind == "move" else []
            terms = moves or (_instances(glossary, shape, given) if shape.kind != "move" or all(cast) else [])
            if terms:
                subjects = [Subject(shape.kind == "move", term) for term in terms]
                yield Reading(headword, cast, subjects, shape.kind != "move" or bool(moves))


def _shortlist(glossary: Glossary, said: Question) -> list[Headword]:
    """The declarations that have most of the question's words and names, since weighing them all would be slow."""
    had: Phrasing = {}
    # By a headword's number: what the word in each place is worth to it.
    worths: dict[int, dict[int, float]] = defaultdict(dict)

    def credit(number: int, places: Iterable[int], worth: float) -> None:
        found = worths[number]
        for place in places:
            found[place] = max(worth, found.get(place, 0))

    for sense in said.senses:
        had |= {stem: max(sense.weight, had.get(stem, 0)) for stem in sense.stems}
        worth = sense.weight * glossary.rarity(sense.stems)
        for number in glossary.having(sense.stems):
            credit(number, sense.places, worth)
    worded = set(worths)
    for mention in (*said.mentions, *said.hints):
        for number, worth in glossary.pointed_to(mention.value).items():
            credit(number, mention.places, worth)

    def promise(number: int) -> float:
        headword, found = glossary.headwords[number], worths[number]
        phrasings = (*headword.titles, headword.sentence) if number in worded else ()
        return (
            sum(found.values())
            + max((share(phrasing, had) for phrasing in phrasings), default=0)
            + 0.7 * (said.weighty <= found.keys())
            + 0.5 * (headword.shape.name in english.BELONGING)
            + 0.3 * (headword.shape.kind == "move" and said.may_mean_a_move)
        )

    unwanted = {"a move", "a flag", "leave"} if said.mood is Mood.NUMBER else set()
    able = [number for number in sorted(worths) if unwanted.isdisjoint(glossary.headwords[number].traits)]
    return [glossary.headwords[number] for number in nlargest(_MOST_HEADWORDS, able, key=promise)]


def _casts(shape: Shape, said: Question) -> Iterator[_Cast]:
    able = [[each for each in (*said.mentions, *said.hints) if slot.holds(each.value)] for slot in shape.slots]
    for cast in islice(product(*([*mentions, None] for mentions in able)), _MOST_TRIED):
        places = [place for mention in cast if mention for place in mention.places]
        # An argument that the words give is not left open. A power that is named may yet not be the actor.
        unused = (
            each
            for number, (chosen, mentions) in enumerate(zip(cast, able, strict=True))
            for each in (() if chosen else mentions)
            if each.places.isdisjoint(places) and each.places.isdisjoint(said.remarked) and not each.is_partial
            if len(each.places) > 1 or each.places <= said.weighty
            if not (shape.kind == "move" and number == 0 and min(each.places) > said.lead)
        )
        if len(places) == len(set(places)) and not any(unused) and (shape.kind != "move" or _acts(shape, cast, said)):
            yield cast


def _acts(shape: Shape, cast: _Cast, said: Question) -> bool:
    """An actor comes before its objects and is the power before the verb, unless `by` or `as` marks it."""
    actor, powers = cast[0], [each for each in cast if each and shape.slots[0].holds(each.value)]
    if not actor:
        before = (each.value for each in cast if each and max(each.places) < said.lead)
        return said.is_passive or said.has_speaker or not any(map(shape.slots[0].holds, before))
    if actor.preposition in english.MARKS_AN_ACTOR:
        return True
    if len(powers) > 1 and (actor.preposition in ("on", "against") or any(m.preposition == "as" for m in powers)):
        return False
    if actor.places <= said.remarked:
        return True
    first = min(actor.places)
    if said.doer and first > said.lead and said.doer != actor.value:
        return False
    return not said.is_passive and not any(
        min(each.places) < first for each in cast if each and isinstance(each.value, str)
    )


def _instances(glossary: Glossary, shape: Shape, given: Sequence[Value | None]) -> list[str]:
    slots = [
        Domain("", [value] if value is not None else slot.members or range(max(slot.low, 1), slot.high + 1)[:3])
        for slot, value in zip(shape.slots, given, strict=True)
    ]
    terms = list(islice(shape._replace(slots=slots).instances(), _MOST_INSTANCES))
    if shape.kind == "move":
        return terms
    terms = [term for term in terms if None not in given or len(set(arguments_of(term))) == len(given)]
    return list(dict.fromkeys(map(glossary.rulebook.vocabulary.canonical, terms)))
