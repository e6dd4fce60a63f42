"""Reads moves, keys and values from a run of words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from math import gcd

from casus import limits
from casus.errors import InputError
from casus.notation.lexicon import FILLER, Lexicon, Spellings, spelling
from casus.notation.writer import Writer
from casus.packs.vocabulary import Domain, Shape, Vocabulary
from casus.terms import Value, compose, hyphenated
from casus.text import listed, nearest, quoted

Words = Sequence[str]
_NUMBER = re.compile(r"([-+]?)([0-9]+)(?:([.,/])([0-9]+))?")
_JOINERS = ("and", "/", "&", ",")
_MOST_ACTORS = 8


def read_number(word: str) -> Value | None:
    """An integer or frac(N,D), or None if the word is no number."""
    found = _NUMBER.fullmatch(word)
    if not found:
        return None
    sign, whole, mark, part = found.groups("")
    if len(whole.lstrip("0")) > 7 or len(part) > 4 or int(whole[-7:]) > limits.PACK_NUMBER:
        raise InputError(f"{quoted(word)} is past the limit for a number: {limits.PACK_NUMBER:,}, with 4 decimals.")
    top, bottom = (int(whole[-7:]), int(part)) if mark == "/" else (int(whole[-7:] + part), 10 ** len(part))
    if not bottom:
        raise InputError(f"{quoted(word)} divides by zero.")
    common = gcd(top, bottom)
    top, bottom = int(f"{sign}{top // common}"), bottom // common
    return top if bottom == 1 else compose("frac", (top, bottom))


class Phrases:
    def __init__(self, vocabulary: Vocabulary, writer: Writer) -> None:
        self._vocabulary = vocabulary
        self._writer = writer
        self.lexicon = Lexicon(vocabulary)

    def _values_at(self, words: Words, start: int, domain: Domain) -> Iterator[tuple[Value, int]]:
        """Each name, number or turn that the words from here can be, with the index after it."""
        if start >= len(words):
            return
        if words[start] in FILLER or words[start] == ",":
            yield from self._values_at(words, start + 1, domain)
        if (number := read_number(words[start])) is not None:
            yield number, start + 1
        yield from self.lexicon.names.at(words, start)
        yield from ((name, start + 1) for name in self.lexicon.abbreviated(words[start]))
        if domain.members and str(domain.members[0]).endswith(")"):
            for end in range(start + 1, min(len(words), start + 6) + 1):
                if (turn := self.lexicon.turns.get(_joined(words[start:end]))) is not None:
                    yield turn, end

    def _fillings(self, words: Words, start: int, slots: Sequence[Domain]) -> Iterator[tuple[Value, ...]]:
        """Each way to read the rest of the words as one value a slot, whether or not it belongs there."""
        if not slots:
            if all(word in FILLER for word in words[start:]):
                yield ()
            return
        for value, end in self._values_at(words, start, slots[0]):
            yield from ((value, *rest) for rest in self._fillings(words, end, slots[1:]))

    def moves(self, words: Words) -> list[str]:
        """One move for each actor that the words name."""
        readings: dict[tuple[str, ...], int] = {}
        for actors, after in self._actors(words, 0, _MOST_ACTORS):
            for verb, end in self.lexicon.verbs.at(words, after):
                for shape in self._vocabulary.moves[str(verb)]:
                    for objects in self._fillings(words, end, shape.slots[1:]):
                        if all(map(_of_the_kind, shape.slots[1:], objects)):
                            moves = tuple(compose(shape.name, (actor, *objects)) for actor in actors)
                            fit = sum(map(Domain.holds, shape.slots, (actors[0], *objects))) - 10 * len(actors)
                            fit += 2 * all(map(shape.slots[0].holds, actors))
                            readings[moves] = max(fit, readings.get(moves, fit))
        if not readings:
            raise self._not_a_move(words)
        best = [moves for moves, fit in readings.items() if fit == max(readings.values())]
        if len(best) > 1:
            raise _ambiguous(words, [" and ".join(map(self._writer.move, moves)) for moves in best])
        return list(dict.fromkeys(best[0]))

    def _actors(self, words: Words, start: int, room: int) -> Iterator[tuple[tuple[str, ...], int]]:
        for actor, end in self._values_at(words, start, Domain("")) if room else ():
            if isinstance(actor, str) and "(" not in actor:
                yield (actor,), end
                if end < len(words) and words[end] in _JOINERS:
                    yield from (((actor, *more), last) for more, last in self._actors(words, end + 1, room - 1))

    def key(self, words: Words) -> str:
        return self._vocabulary.canonical(self._declared(words, self.lexicon.keys, self._vocabulary.keys, "key"))

    def sheet(self, words: Words) -> str:
        return self._declared(words, self.lexicon.sheets, self._vocabulary.sheets, "sheet")

    def _declared(self, words: Words, heads: Spellings, shapes: Mapping[str, list[Shape]], noun: str) -> str:
        words = words[1:] if words and words[0] == "the" else words
        named = sorted(heads.at(words, 0), key=lambda found: -found[1])
        found: dict[str, int] = {}
        misfits: list[tuple[Shape, tuple[Value, ...]]] = []
        for name, end in named:
            for shape in shapes[str(name)]:
                for arguments in self._fillings(words, end, shape.slots):
                    if shape.fits(arguments) or (name in self._vocabulary.symmetric and shape.fits(arguments[::-1])):
                        found.setdefault(self._vocabulary.canonical(compose(shape.name, arguments)), end)
                    else:
                        misfits.append((shape, arguments))
        # `supply-source x` must win over `supply source-x`: the longest name that gives a reading is meant.
        best = [term for term, end in found.items() if end == max(found.values())]
        if len(best) > 1:
            raise _ambiguous(words, list(map(self._writer.key, best)))
        if best:
            return best[0]
        if not named:
            guesses = [near for count in (3, 2, 1) for near in self._near("".join(words[:count]), heads)]
            raise InputError(f"{quoted(' '.join(words))} is not a known {noun}.{_did_you_mean(guesses)}")
        name, end = named[0]
        forms = listed(self._writer.pattern(shape) for shape in shapes[str(name)])
        if not misfits:
            slots = [slot for shape in shapes[str(name)] for slot in shape.slots]
            raise InputError(
                f"{self._unknown_word(words, end, slots) or f'That is not how the {noun} goes.'} Write: {forms}"
            )
        shape, arguments = max(misfits, key=lambda misfit: sum(map(Domain.holds, misfit[0].slots, misfit[1])))
        slot, wrong = next(pair for pair in zip(shape.slots, arguments, strict=True) if not pair[0].holds(pair[1]))
        raise InputError(
            f"{self._writer.word(wrong)} does not fit there: expected {self._writer.domain(slot)}. Write: {forms}"
        )

    def value(self, words: Words, domain: Domain, role: str) -> Value:
        readings = list(dict.fromkeys(value for (value,) in self._fillings(words, 0, [domain])))
        exact: list[Value] = [
            member for member in domain.members if isinstance(member, str) and spelling(member) == "".join(words)
        ]
        fitting = exact or [value for value in readings if domain.holds(value)]
        if len(fitting) > 1:
            raise _ambiguous(words, list(map(self._writer.word, fitting)))
        if not fitting:
            guesses = nearest("-".join(words), map(self._writer.word, domain.members)) if not readings else []
            given = f"{quoted(' '.join(words))} cannot be {role}" if words else f"Give {role}"
            raise InputError(f"{given}, which is {self._writer.domain(domain)}.{_did_you_mean(guesses)}")
        return fitting[0]

    def turn(self, words: Words) -> Value | None:
        """The turn that the words name. One outside the calendar is still a turn, if it is written like the others."""
        text = _joined(words)
        if (turn := self.lexicon.turns.get(text)) is not None:
            return turn
        year = re.search(r"[0-9]+", text)
        if year is None or len(year[0]) > 4:
            return None
        last = self._vocabulary.calendar[-1]
        if isinstance(last, int):
            return int(text) if text == year[0] else None
        last_year = re.sub(r"\D", "", last)
        like = self.lexicon.turns.get(text.replace(year[0], last_year))
        if not isinstance(like, str) or len(year[0]) not in (2, len(last_year)):
            return None
        return like.replace(last_year, str(int(last_year[: len(last_year) - len(year[0])] + year[0])))

    def _near(self, word: str, spellings: Spellings) -> list[str]:
        forms = nearest(word, spellings.meanings)
        return list(dict.fromkeys(hyphenated(meaning) for form in forms for meaning in spellings.meanings[form]))

    def _unknown_word(self, words: Words, start: int, slots: Sequence[Domain], stop: int | None = None) -> str:
        """A sentence on the first word that is no name or number, or nothing."""
        index, stop = start, len(words) if stop is None else stop
        while index < stop:
            ends = [end for slot in (*slots, Domain("")) for _, end in self._values_at(words, index, slot)]
            if not ends and words[index] not in (*FILLER, *_JOINERS):
                fitting = {hyphenated(member) for slot in slots for member in slot.members}
                near = self._near("".join(words[index:stop]), self.lexicon.names)[:1] if stop > index + 1 else []
                near = self._near(words[index], self.lexicon.names) + near
                near = [name for name in near if name in fitting] or nearest(words[index], fitting) or near
                return f"{quoted(words[index])} is not a known word.{_did_you_mean(near)}"
            index = max(ends, default=index + 1)
        return ""

    def _not_a_move(self, words: Words) -> InputError:
        moves, verbs = self._vocabulary.moves, self.lexicon.verbs
        after_actor = max((end for _, end in self._actors(words, 0, _MOST_ACTORS)), default=0)
        for start in dict.fromkeys([after_actor, *range(len(words))]):
            for verb, end in sorted(verbs.at(words, start), key=lambda found: -found[1]):
                shapes = moves[str(verb)]
                slip = self._unknown_word(words, 0, [shape.slots[0] for shape in shapes], start)
                slip = slip or self._unknown_word(words, end, [slot for shape in shapes for slot in shape.slots[1:]])
                amounts = f", with whole numbers up to {limits.NUMBER:,}" * any(s.numeric for s in shapes[0].slots)
                forms = listed(map(self._writer.pattern, shapes))
                return InputError(f"{slip or 'That is not how the move goes.'} Write: {forms}{amounts}")
        rest = words[after_actor:]
        if not after_actor:
            openers = ["turn", "impulse", "end-of-turn", "set", "unset", "roll", "force", "expect", "ruling", "rulings"]
            near = [*nearest("-".join(words[:3]), openers), *nearest(words[0], openers)]
            near += self._near(words[0], self.lexicon.names)
            keyed = " To report a fact, write: set KEY = VALUE" * any(self.lexicon.keys.at(words, 0))
            return InputError(f"{quoted(words[0])} does not begin a line.{keyed or _did_you_mean(near)}")
        near = [name for count in (1, 2) for name in self._near("".join(rest[:count]), verbs)]
        known = _did_you_mean(near) or f" The moves: {', '.join(sorted(map(hyphenated, moves)))}."
        return InputError(f"{quoted(rest[0])} is not a known move.{known}" if rest else f"Say what it does.{known}")


def _joined(words: Words) -> str:
    return "".join(word for word in words if word not in ("of", "the", "/", ",")).replace("-", "")


def _of_the_kind(slot: Domain, value: Value) -> bool:
    """A wrong name or amount still makes a move, which the rules will refuse."""
    if isinstance(value, int):
        return abs(value) <= limits.NUMBER and (slot.numeric or any(isinstance(member, int) for member in slot.members))
    return slot.holds(value) or (not value.startswith("frac(") and any(isinstance(m, str) for m in slot.members))


def _did_you_mean(guesses: Sequence[str]) -> str:
    return f" Did you mean {listed(list(dict.fromkeys(guesses))[:3])}?" if guesses else ""


def _ambiguous(words: Words, readings: list[str]) -> InputError:
    return InputError(f"{quoted(' '.join(words))} can mean {listed(map(quoted, readings[:6]))}. Write one of them.")
