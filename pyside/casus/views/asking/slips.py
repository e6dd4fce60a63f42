"""Mends a slip of the finger, where only one known word can have been meant."""

from __future__ import annotations

import re
from difflib import SequenceMatcher
from functools import cached_property
from string import ascii_lowercase

from casus.base.terms import Value
from casus.views.asking.names import Names

_SHORTEST, _LONG = 5, 6
_SOUNDING_ALIKE = ("aeiouy", "csz", "ck")


class Slips:
    def __init__(self, names: Names) -> None:
        self._names = names

    def meant_by(self, word: str) -> str | None:
        names = self._names
        if len(word) < _SHORTEST or not word.isalpha() or not names.is_foreign(word):
            return None
        near = _near(word)
        known = sorted(near & names.stem.keys() or (near & names.prose if len(word) > _LONG + 1 else ()))
        if not known:
            return self._by_sound.get(_sound(word))
        meanings = {tuple(names.by_stems.get((stem,), [stem])) for stem in names.stems(known)}
        return known[0] if len(meanings) == 1 else None

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        """The one name that sounds so, since places are spelt in many ways."""
        found: dict[str, dict[Value, str]] = {}
        for words, name in (each for each in self._names.spellings if len(each[0]) == 1):
            found.setdefault(_sound(words[0]), {})[name] = words[0]
        return {sound: next(iter(names.values())) for sound, names in found.items() if len(names) == 1}

    def resembles(self, word: str, known: str) -> bool:
        """Whether an unknown word may be a slip for a known one, even if it is too far off to be mended."""
        return word[0] == known[0] and self._names.is_foreign(word) and SequenceMatcher(a=word, b=known).ratio() > 0.75

    def like(self, word: str) -> list[str]:
        """The known words of which this could be a slip."""
        return [known for known in self._names.stem if known[0] == word[0] and abs(len(known) - len(word)) < 3]


def _near(word: str) -> set[str]:
    """With two letters swapped, or one dropped, added or misheard. A short word has fewer ways to be a slip."""
    inner = range(1, len(word) - 1)
    near = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner}
    near |= {word[:at] + word[at + 1 :] for at in inner if word[at] == word[at + 1] or len(word) > _LONG}
    near |= {word[:at] + word[at] + word[at:] for at in inner}
    if len(word) > _SHORTEST:
        near |= {word[:at] + letter + word[at:] for at in range(2, len(word)) for letter in ascii_lowercase}
        alike = ((at, letter) for at in inner for group in _SOUNDING_ALIKE if word[at] in group for letter in group)
        near |= {word[:at] + letter + word[at + 1 :] for at, letter in alike}
    return near


def _sound(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word.translate(str.maketrans("yvkzw", "ibcsb")))
