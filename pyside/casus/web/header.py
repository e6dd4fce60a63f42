"""Mends the top of a game file that does not open at all."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice

from casus.base.errors import InputError
from casus.base.text import decode, lines_of, listed, printable, read_bytes
from casus.notation.header import opening_word, rules_line
from casus.notation.pack_lines import arguments
from casus.notation.reader import HEADER_WORDS
from casus.table import mending, storage
from casus.table.eras import allowed_reference
from casus.web.problems import Stale
from casus.web.table import Table

_MOST_SHOWN = 4


def faulty_lines(table: Table) -> dict[int, str]:
    """The first lines that say something, by number. There are none if the game opens, or is no text."""
    with suppress(InputError):
        table.current()
        return {}
    with suppress(InputError):
        lines = enumerate(lines_of(decode(read_bytes(table.path)), "The game"), 1)
        return dict(islice(((number, printable(line)) for number, line in lines if opening_word(line)[0]), _MOST_SHOWN))
    return {}


def mend(table: Table, number: int, line: str, version: str) -> None:
    """An empty line removes the old one."""
    content, (word, rest) = read_bytes(table.path), opening_word(line)
    if version != table.version() or number not in faulty_lines(table):
        raise Stale
    if word not in ("", *HEADER_WORDS) or not line.isprintable():
        raise InputError("A line at the top of a game begins with casus, rules or without.")
    if word == "rules":
        try:
            line = rules_line([allowed_reference(pack, table.allowed_packs) for pack in arguments(rest)])
        except InputError:
            raise InputError(
                f"Line {number} names a pack that this server lacks. It has {listed(table.allowed_packs, 'and')}."
            ) from None
    storage.replace_unopenable(table.path, content, mending.amend_header(table.path, content, number, line, False).game)
