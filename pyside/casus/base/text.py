"""Text as people save and type it."""

from __future__ import annotations

import contextlib
import math
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from pathlib import Path

from casus.base import limits
from casus.base.errors import InputError
from casus.base.held_files import patiently
from casus.base.optional import only_if

_cures_wanted = ContextVar("cures_wanted", default=True)
_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_FILE_LIMITS = f"{limits.FILE_BYTES:,} bytes or {limits.FILE_LINES:,} lines"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u00b4\u02bb\u02bc`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys(_INVISIBLE, "")
)
_UNSTROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
"""Letters that Unicode does not take apart into a plain letter and an accent."""


def read_bytes(path: Path) -> bytes:
    """A regular file's content, within the size limit."""
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"{printable(str(path))} is a folder. Name a file.")
        with patiently(lambda: open(path, "rb")) as file:
            # A read sets aside all the memory that it may need, which is slow on Windows. A pipe has no size.
            data = file.read(min(status.st_size, limits.FILE_BYTES) + 1)
            data += file.read(limits.FILE_BYTES + 1 - len(data)) if len(data) > status.st_size else b""
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {printable(str(path))}: {getattr(error, 'strerror', error)}.") from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{printable(str(path))} is larger than the limit of {limits.FILE_BYTES:,} bytes.")
    return data


def decode(data: bytes) -> str:
    """The text, however an editor saved it, with a newline alone at the end of each line."""
    if (text := _as_utf_8(data)) is not None:
        return unix_lines(text)
    from charset_normalizer import from_bytes

    possible = _NARROW + only_if(0 in data, _WIDE)
    best = from_bytes(data, cp_isolation=possible, threshold=math.inf, preemptive_behaviour=False).best()
    # Latin-1 has a letter for every byte, so a comment in any other code page is kept.
    encoding = best.encoding if best else "latin_1"
    # Two editors may have touched one file, so its lines in UTF-8 stay as they are.
    pieces = [data] if encoding in _WIDE else data.splitlines(keepends=True)
    return unix_lines("".join(_as_utf_8(piece) or piece.decode(encoding) for piece in pieces))


def _as_utf_8(data: bytes) -> str | None:
    """What casus itself writes, read without the cost of an import."""
    with contextlib.suppress(UnicodeDecodeError):
        return None if 0 in data else data.decode()
    return None


def unix_lines(text: str) -> str:
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str, name: str) -> list[str]:
    """The lines of a game or a mail, within the limits."""
    text = unix_lines(text).removesuffix("\n")
    if len(text) > limits.FILE_BYTES or text.count("\n") >= limits.FILE_LINES:
        raise InputError(f"{name} is past the limit of {_FILE_LIMITS}.")
    return text.split("\n")


def readable(game: str) -> str:
    """A game's text, unless its file would be too large to open again."""
    if len(game.encode(errors="replace")) > limits.FILE_BYTES or game.count("\n") > limits.FILE_LINES:
        raise InputError(f"The game would pass the limit of {_FILE_LIMITS}. Nothing was changed.")
    return game


def plain_marks(text: str) -> str:
    """Undo a word processor's quotes, dashes and spaces."""
    return text if text.isascii() else text.translate(_PLAIN)


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", plain_marks(text).casefold()).lower().translate(_UNSTROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey. Newlines and tabs stay."""
    if text.isprintable():
        return text
    unsafe = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    return re.sub(unsafe, lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """A user's words, fit to repeat in a message."""
    return f"'{printable(text if len(text) <= 80 else text[:77] + '...')}'"


def listed(items: Iterable[str], conjunction: str = "or") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


@contextlib.contextmanager
def without_cures() -> Iterator[None]:
    """For a trial whose error nobody will read, since the nearest words are slow to find."""
    token = _cures_wanted.set(False)
    try:
        yield
    finally:
        _cures_wanted.reset(token)


def nearest(word: str, known: Iterable[str]) -> list[str]:
    if not _cures_wanted.get():
        return []
    from difflib import get_close_matches

    choices = sorted(set(known))
    longer = [choice for choice in choices if len(word) >= 3 and choice.startswith(word)]
    return list(dict.fromkeys(longer + get_close_matches(word[:60], choices, cutoff=0.6)))[:3]


def near_misses(word: str, known: Iterable[str]) -> list[str]:
    """The known words that are so close that the word is surely a slip for one of them."""
    from difflib import get_close_matches

    return get_close_matches(word[:60], sorted(known), cutoff=0.8)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A question that names the nearest known words, with a space before it, or nothing."""
    return did_you_mean(nearest(word, known))


def did_you_mean(guesses: Iterable[str]) -> str:
    best = list(dict.fromkeys(guesses))[:3]
    return f" Did you mean {listed(best)}?" if best else ""
