"""Reads back the very sentence that casus prints for a move or key."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from casus.base.optional import only_if
from casus.base.terms import Value
from casus.notation.writer import Writer
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import Domain, Shape
from casus.views.asking.stems import words_in

_Template = list[str | int]
"""The words of a sentence, with the index of an argument wherever one is put in."""


class PrintedSentences:
    def __init__(self, rulebook: Rulebook) -> None:
        self._vocabulary = vocabulary = rulebook.vocabulary
        self._writer = Writer(vocabulary)
        shapes = [s for named in (vocabulary.moves, vocabulary.keys) for group in named.values() for s in group]
        templates = [(shape, _template(shape)) for shape in shapes if shape.text]
        uses = Counter(word for _, template in templates for word in template)
        self._by_rarest_word: dict[str, list[tuple[Shape, _Template]]] = {}
        for shape, template in templates:
            rarest = min((word for word in template if isinstance(word, str)), key=uses.__getitem__, default="")
            self._by_rarest_word.setdefault(rarest, []).append((shape, template))
        self._labels: dict[int, dict[str, list[tuple[Value, list[str]]]]] = {}
        """By the `id` of a slot's members, and then by first word: each with the words of its label."""

    def read(self, text: str) -> list[tuple[Shape, str]]:
        """Each move or key that is printed so. An argument that the sentence leaves out may be any."""
        words = words_in(text)
        found: dict[str, Shape] = {}
        for word in dict.fromkeys(["", *words]):
            for shape, template in self._by_rarest_word.get(word, ()):
                for given in self._fillings(shape, template, words, {}):
                    slots = [Domain("", [given[n]]) if n in given else slot for n, slot in enumerate(shape.slots)]
                    for term in shape._replace(slots=slots).instances():
                        found[term if shape.kind == "move" else self._vocabulary.canonical(term)] = shape
        return [(shape, term) for term, shape in found.items()]

    def _fillings(
        self, shape: Shape, template: _Template, words: list[str], given: dict[int, Value]
    ) -> Iterator[dict[int, Value]]:
        while template and words and template[0] == words[0]:
            template, words = template[1:], words[1:]
        if not template and not words:
            yield given
        elif template and isinstance(place := template[0], int):
            for value, length in self._values_at(shape.slots[place], words):
                if given.get(place, value) == value:
                    yield from self._fillings(shape, template[1:], words[length:], given | {place: value})

    def _values_at(self, slot: Domain, words: list[str]) -> Iterator[tuple[Value, int]]:
        if id(slot.members) not in self._labels:
            labels = self._labels[id(slot.members)] = {}
            for member in slot.members:
                if label := words_in(self._writer.label(member)):
                    labels.setdefault(label[0], []).append((member, label))
        for member, label in self._labels[id(slot.members)].get(words[0], ()) if words else ():
            yield from only_if(words[: len(label)] == label, [(member, len(label))])
        if slot.numeric and words and re.fullmatch(r"-?[0-9]{1,7}", words[0]) and slot.holds(int(words[0])):
            yield int(words[0]), 1


def _template(shape: Shape) -> _Template:
    template: _Template = []
    for place, piece in enumerate(re.split(r"\{(\d)\}", shape.text)):
        if not place % 2:
            template += words_in(piece)
        else:
            template.append(int(piece) - 1 if 0 < int(piece) <= len(shape.slots) else piece)
    return template


printed_sentences = lru_cache(maxsize=8)(PrintedSentences)
