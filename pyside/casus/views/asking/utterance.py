"""A question taken apart: its mood, the names that it may mention, and what its other words may stand for."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from casus.base.errors import InputError
from casus.base.terms import Value, arguments_of
from casus.notation.numbers import read_number
from casus.views.asking import english, talk
from casus.views.asking.asides import parted
from casus.views.asking.english import IDLE, Mood
from casus.views.asking.glossary import Glossary
from casus.views.asking.stems import stems_of

_AGENT, _VARIANT, _PHRASE, _REMARKED = 0.95, 0.8, 0.2, 0.6
_SMALL = IDLE | english.LIGHT
_TENS = [[word] for word in english.NUMBERS if word.endswith("ty")]
_CHATTER = talk.FILLING | talk.WISHING | talk.EXPLAINING


class Mention(NamedTuple):
    """Words that can be a name, a number or a turn. Mentions may overlap: the subject decides which are meant."""

    places: frozenset[int]
    value: Value
    preposition: str
    is_partial: bool = False
    """Whether the words are only part of the name."""


class Sense(NamedTuple):
    """Words, and the stems for which they can stand."""

    places: frozenset[int]
    stems: frozenset[str]
    weight: float


class Utterance:
    def __init__(self, glossary: Glossary, text: str, now: Value | None = None) -> None:
        """A mention of the turn `now` adds nothing to a question."""
        self._glossary = glossary
        question, self.aside = parted(text, glossary.bearing)
        for pattern, plainer in english.REWORDINGS:
            question = pattern.sub(plainer, question)
        self.mood = Mood.of(question)
        typed = [half for word in question.split() for half in glossary.thesaurus.halves(word)] + self.aside.split()
        self.slips = {word: meant for word in typed if (meant := glossary.slips.meant_by(word))}
        self.words = words = [self.slips.get(word, word) for word in typed]
        self.sentence = " ".join(words)
        self.remarked = set(range(len(words) - len(self.aside.split()), len(words)))
        """The places of the aside, which is put last."""
        stems = stems_of(words)
        self.stems = [stems[word] for word in words]
        self.framing = {
            self.sentence.count(" ", 0, found.start()) + offset
            for found in english.FRAMES.finditer(self.sentence)
            for offset in range(found[0].count(" ") + 1)
        } | self._dating(now)
        # In capitals, a word such as IT is a name.
        shouted = set() if text.isupper() else {word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", text)}
        self.idle = self.framing | {
            place for place, word in enumerate(words) if self._is_idle(word) and word not in shouted
        }
        self.mentions = [each for each in dict.fromkeys(self._mentions()) if not each.places <= self.idle]
        self.remarked -= {place for place in self.remarked if self.is_a_date(place)}
        self.light = {place for place in range(len(words)) if self._is_light(place)} - self.idle - self.remarked
        self.weighty = set(range(len(words))) - self.idle - self.light - self.remarked
        """The places of the words that a reading must account for."""
        self.senses = [
            each._replace(weight=each.weight * _REMARKED) if each.places & self.remarked else each
            for each in self._senses()
        ]

    def preposition_before(self, place: int) -> str:
        before = [each for each in self.words[max(0, place - 2) : place] if each not in ("the", "a", "an")]
        return before[-1] if before and before[-1] in english.PREPOSITIONS else ""

    @property
    def core(self) -> str:
        """The words from the first that matters to the last."""
        kept = [place for place in range(len(self.words)) if place not in self.idle | self.remarked]
        while kept and kept[-1] in self.light and self.words[kept[-1]] in english.SPANS:
            kept.pop()
        span = range(kept[0], kept[-1] + 1) if kept else ()
        return " ".join(self.words[place] for place in span if place not in self.framing)

    def _is_idle(self, word: str) -> bool:
        return word in IDLE or (word in _CHATTER and not self._glossary.thesaurus.has(word))

    def is_a_date(self, place: int) -> bool:
        word = self.words[place]
        year = bool(re.fullmatch(r"[12]\d{3}", word))
        return year or (word.isdigit() and self.words[place - 1] in english.SPANS)

    def _is_light(self, place: int) -> bool:
        word = self.words[place]
        rate = word in english.SPANS and place > 0 and self.words[place - 1] in english.BEFORE_A_SPAN
        return rate or word in english.LIGHT or self.is_force(place)

    def is_force(self, place: int) -> bool:
        """Whether it is a word such as `troops`, and only the names of powers come before."""
        if self.words[place] not in english.FORCES:
            return False
        powers = {at for each in self.mentions if self._glossary.is_player(each.value) for at in each.places}
        return place - 1 in powers and set(range(place)) <= powers | self.idle

    def _dating(self, now: Value | None) -> set[int]:
        year = [str(number) for number in arguments_of(str(now)) if isinstance(number, int)][-1:] or [""]
        opening = self._glossary.rulebook.vocabulary.start("turn")
        for start, word in enumerate(self.words):
            after = start + 1
            if self.words[start : start + 2] in (["first", "turn"], ["first", "round"]) and now == opening:
                return (
                    {start, after} if {"the", "very", "in", "on"}.intersection(self.words[start - 1 : start]) else set()
                )
            if word in ("turn", "round", "in", "on", "during") or [word] == year:
                ends = [end for turn, end in self._glossary.names.turns.at(self.words, after) if turn == now]
                if ends and (word in english.SPANS or len(self.words[ends[-1] - 1]) > 1):
                    return set(range(start, ends[-1]))
                if [word] == year:
                    return {start}
        return set()

    def _mentions(self) -> Iterator[Mention]:
        for start, word in enumerate(self.words):
            preposition = self.preposition_before(start)
            found: list[tuple[Value, int]] = list(self._glossary.names.names_at(self.words, self.stems, start))
            # A number that cannot be read is one more word that nothing accounts for.
            with contextlib.suppress(InputError):
                number = english.NUMBERS.get(word) if word.isalpha() else read_number(word)
                units = english.NUMBERS.get("".join(self.words[start + 1 : start + 2]), 10)
                if [word] in _TENS and units < 10:
                    found.append((english.NUMBERS[word] + units, start + 2))
                elif number is not None and self.words[start - 1 : start] not in _TENS:
                    found.append((number, start + 1))
            yield from (Mention(frozenset(range(start, end)), value, preposition) for value, end in found)

    def _senses(self) -> Iterator[Sense]:
        # A verb's object may stand before its particle: `hand A over`. A noun may have an adjective.
        apart = self.idle.union(*(each.places for each in self.mentions))
        for place, stem in enumerate(self.stems):
            if place not in self.idle:
                # `Turn up` has little to do with turns.
                phrasal = self._glossary.thesaurus.is_phrasal(self.stems[place : place + 2])
                yield Sense(frozenset({place}), frozenset({stem}), _REMARKED if phrasal else 1)
                agents = self._glossary.thesaurus.agents(self.words[place], stem)
                yield from (Sense(frozenset({place}), frozenset({other}), _AGENT) for other in agents)
            spelt = (word for word, number in english.NUMBERS.items() if str(number) == stem)
            yield from (Sense(frozenset({place}), frozenset({word}), 1) for word in islice(spelt, 1))
            yield from self._variants(place) if place in self.weighty else ()
            synonyms = self._glossary.thesaurus.synonyms.get(stem, ()) if place not in self.framing else ()
            for phrase, meant, weight in synonyms:
                rest = [later for later in range(place + 1, len(self.stems)) if self.stems[later] in phrase[1:]]
                places = frozenset({place, *rest[: len(phrase) - 1]})
                between = set(range(place, max(places))) - places
                if len(places) == len(phrase) and len(between - apart) <= (self.words[max(places)] not in _SMALL):
                    yield Sense(places, meant, weight if len(phrase) == 1 else weight + _PHRASE)

    def _variants(self, place: int) -> Iterator[Sense]:
        """A subject's words cut short, run together, written apart or in another form."""
        glossary, word, here = self._glossary, self.words[place], frozenset({place})
        stems = [
            *(glossary.names.stem[whole] for whole in glossary.names.clipped(word)),
            *glossary.thesaurus.kin(self.stems[place]),
        ]
        yield from (Sense(here, frozenset({stem}), _VARIANT) for stem in dict.fromkeys(stems))
        if word not in glossary.names.stem or len(word) < 4:
            runs = glossary.thesaurus.run_together.get(word.removesuffix("s"), ())
            yield from (Sense(here, run, _VARIANT) for run in runs)
        for run in (self.words[place : place + size] for size in (2, 3) if place + size <= len(self.words)):
            places = frozenset(range(place, place + len(run)))
            if whole := glossary.names.stem.get("".join(run)):
                yield Sense(places, frozenset({whole}), 1)
            initials = "".join(each[0] for each in run)
            known = places <= self.weighty and not any(map(glossary.names.is_foreign, run))
            if known and initials in glossary.names.stem and initials not in IDLE:
                yield Sense(places, frozenset({initials}), _VARIANT)
