"""Reads one line of a game file."""

from __future__ import annotations

import re
from functools import lru_cache

from casus import limits
from casus.errors import InputError
from casus.notation.lexicon import FILLER, Spellings, spelling, words_of
from casus.notation.lines import Choice, Clock, Dice, Event, Expectation, Line, Move, Report, Seal
from casus.notation.phrases import Phrases, Words, read_number
from casus.notation.writer import Writer
from casus.packs.clauses import AS_WRITTEN
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import Domain
from casus.terms import Value, hyphenated
from casus.text import fold, listed, quoted, suggestion

VERDICT_WORDS = ("legal", "illegal", "depends", "conflict", "must")
_ROLL = ("roll", "rolls", "rolled")
_CLOCK_WORDS = {"impulse": "impulse", "nextimpulse": "impulse", "endturn": "end_of_turn", "eot": "end_of_turn"}


def without_quoting(text: str) -> str:
    """A line less the marks that a mail program put before it."""
    return re.sub(r"^[\s\ufeff]*>[>\s]*", "", text)


def split_comment(text: str) -> tuple[str, str]:
    said, mark, comment = without_quoting(text).partition("#")
    return said.strip(), (mark + comment).rstrip()


def _seal(words: Words) -> Seal:
    found = re.fullmatch(r"(?:seal ([0-9]{1,4})|reveal ([0-9]{1,4}) (-?[0-9]{1,4})) ([0-9a-f]{32})", " ".join(words))
    if not found:
        raise InputError(f"This {words[0]} line is damaged. casus chits writes these lines; copy it again whole.")
    return Seal(int(found[1] or found[2]), found[4], int(found[3]) if found[3] else None)


class Reader:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._vocabulary = rulebook.vocabulary
        self.writer = Writer(self._vocabulary)
        self.phrases = Phrases(self._vocabulary, self.writer)
        self.line = lru_cache(maxsize=10_000)(self._line)
        self.key = lru_cache(maxsize=10_000)(self._key)

    def _words(self, text: str) -> list[str]:
        words = words_of(split_comment(text)[0]) if len(text) <= limits.LINE_CHARACTERS else None
        if words is None or len(words) > limits.LINE_WORDS:
            raise InputError(
                f"This line is past the limit of {limits.LINE_CHARACTERS:,} characters or {limits.LINE_WORDS} words."
            )
        return words

    def _key(self, text: str) -> str:
        return self.phrases.key(self._words(text))

    def sheet(self, text: str) -> str:
        return self.phrases.sheet(self._words(text))

    def name(self, text: str, role: str) -> Value:
        return self.phrases.value(self._words(text), Domain("name", self._vocabulary.names), role)

    def turn(self, text: str) -> Value:
        words = self._words(text)
        return self._turn(words[words[:1] in (["turn"], ["round"]) :])

    def goal(self, text: str) -> tuple[str, Value]:
        """Read `KEY = VALUE`."""
        key, words = self._assignment(self._words(text))
        return key, self._value(key, words)

    def _line(self, text: str) -> Line | None:
        """What a line says, or None if it is blank or a comment."""
        said = split_comment(text)[0]
        before, *cited = re.split(r"(?i)\sciting\s", said, maxsplit=1)
        words = self._words(text if not cited else before)
        if not words:
            if spelling(said) or (not said.isascii() and fold(said).strip(" .-")):
                raise InputError(f"{quoted(said)} cannot be read. To make it a comment, start it with #.")
            return None
        if words[0] == "expect":
            return Line((self._expectation(words[1:], cited[0].replace(",", " ").split() if cited else []),))
        if cited:
            raise InputError("Only an expect line takes citing.")
        forced = words[0] == "force"
        words, dice = self._dice(words[forced:])
        events = self._events(words) if words or not dice else ()
        if forced and not (events and isinstance(events[0], Move | Clock)):
            raise InputError("force goes before a move or a clock line.")
        return Line(events, dice, forced)

    def _dice(self, words: list[str]) -> tuple[list[str], Dice]:
        """Split off the dice or the outcome at the end of a line."""
        while words and words[-1] == ",":
            words = words[:-1]
        for key in self._vocabulary.outcomes:
            for count in range(1, min(4, len(words))):
                tail, rest = words[-count - 1 :], words[: -count - 1]
                for number, name in ((tail[-1], tail[:-1]), (tail[0], tail[1:])):
                    named = (key, len(name)) in self.phrases.lexicon.keys.at(name, 0)
                    if named and rest[-1:] not in (["set"], ["="]) and (amount := read_number(number)) is not None:
                        if not isinstance(amount, int):
                            raise InputError(f"{hyphenated(key)} takes a whole number, not {quoted(number)}.")
                        rest, dice = self._dice(rest)
                        return rest, dice._replace(outcome=(key, amount))
        start = len(words)
        while start and (words[start - 1] in (",", "and", "a") or words[start - 1].lstrip("+-")[:1].isdigit()):
            start -= 1
        if not start or words[start - 1] not in _ROLL or words[0] in ("ruling", "unset"):
            return words, Dice()
        texts = [part for word in words[start:] for part in word.split(",") if part not in ("", "and", "a")]
        faces = tuple(face for text in texts if isinstance(face := read_number(text), int))
        if len(faces) < len(texts):
            raise InputError(f"{quoted(' '.join(words[start:]))} are not faces of dice. Write whole numbers: roll 4 2")
        rest = words[: start - 1]
        return rest[:-1] if rest[-1:] == [","] else rest, Dice(faces, roll=not faces)

    def _events(self, words: Words) -> tuple[Event, ...]:
        if not words:
            raise InputError("The line is empty. Write a move, a clock line or a report.")
        first, rest = words[0], words[1:]
        if first == "set":
            key, value = self._assignment(rest)
            return (Report(key, None if value == ["unknown"] else self._value(key, value)),)
        if first == "unset":
            return (Report(self.phrases.key(rest), None),)
        if first in ("ruling", "rulings"):
            return (self._choice(rest),)
        if first in ("seal", "reveal"):
            return (_seal(words),)
        if first in ("casus", "rules", "without"):
            raise InputError(f"A {first} line belongs at the top of the game file, before the first event.")
        return self.playable(words)

    def playable(self, words: Words) -> tuple[Move | Clock, ...]:
        if word := _CLOCK_WORDS.get("".join(word for word in words if word not in FILLER)):
            return (Clock(word),)
        named = words[0] in ("turn", "round")
        rest = words[named:]
        for count in range(len(rest), max(0, len(rest) - 5), -1):
            turn = self.phrases.turn(rest[:count])
            if turn is not None and (named or not isinstance(turn, int) or turn > 999):
                side = [word for word in rest[count:] if word not in (",", "first", "impulse")]
                sides = Domain("side", self._vocabulary.sides)
                return (Clock("turn", turn, str(self.phrases.value(side, sides, "the first side")) if side else None),)
        if named:
            self._turn(rest)
        return tuple(map(Move, self.phrases.moves(words)))

    def _turn(self, words: Words) -> Value:
        turn = self.phrases.turn(words)
        if turn is None:
            first, last = (self.writer.word(self._vocabulary.calendar[end]) for end in (0, -1))
            raise InputError(f"{quoted(' '.join(words))} is not a turn. Write one from {first} to {last}.")
        return turn

    def _assignment(self, words: Words) -> tuple[str, Words]:
        if "=" not in words:
            raise InputError("Write the key, an equals sign and the value: KEY = VALUE")
        return self.phrases.key(words[: words.index("=")]), words[words.index("=") + 1 :]

    def _value(self, key: str, words: Words, any_number: bool = False) -> Value:
        domain = self._vocabulary.declared(key).values
        if any_number and domain.numeric:
            domain = domain._replace(low=-limits.PACK_NUMBER, high=limits.PACK_NUMBER)
        return self.phrases.value(words, domain, f"the value of {self.writer.key(key)}")

    def _choice(self, words: Words) -> Choice:
        if "".join(words) in ("aswritten", "default", "defaults"):
            return Choice(None, AS_WRITTEN if words[0] != "default" and words[0] != "defaults" else "default")
        rulings = self._rulebook.rulings
        named = list(Spellings((name, name) for name in rulings).at(words, 0))
        if not named:
            near = suggestion("-".join(words[:-1] or words), [*map(hyphenated, rulings), "as-written"])
            raise InputError(f"{quoted(' '.join(words))} names no ruling.{near} casus rulings lists them.")
        for name, end in reversed(named):
            given = [word for word in words[end:] if word != "="]
            for choice in rulings[str(name)].readings:
                if choice == read_number("".join(given)) or (
                    isinstance(choice, str) and spelling(choice) == "".join(given)
                ):
                    return Choice(str(name), choice)
        ruling = rulings[str(named[-1][0])]
        choices = listed(map(self.writer.word, ruling.choices))
        raise InputError(
            f"The ruling {hyphenated(ruling.name)} takes {choices}, not {quoted('-'.join(words[named[-1][1] :]))}."
        )

    def _expectation(self, words: Words, cited: list[str]) -> Expectation:
        if "=" in words:
            key, value = self._assignment(words)
            wanted = value[0] if value in (["unknown"], ["disputed"]) else self._value(key, value, any_number=True)
            return Expectation(key, wanted, tuple(cited))
        if len(words) < 2 or words[0] not in VERDICT_WORDS:
            near = suggestion(words[0], VERDICT_WORDS) if words else ""
            raise InputError(f"After expect write {listed(VERDICT_WORDS)} and a line, or KEY = VALUE.{near}")
        subjects = self.playable(self._dice(list(words[1:]))[0] or words[1:])
        if len(subjects) > 1:
            raise InputError("Write an expect line for each actor.")
        return Expectation(subjects[0], words[0], tuple(cited))
