"""Writes to the terminal. Any character that it would obey is spelt out, and no text is read as markup."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TextIO

from casus.base.optional import only_if
from casus.base.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

    from casus.table.checkpoints import LinesRead

BOLD, DIM, RED, GREEN, YELLOW, MAGENTA, CYAN = "1", "2", "31", "32", "33", "35", "36"
_WIDEST = 120
_PATIENCE_SECONDS = 0.4


class Styled(NamedTuple):
    text: str
    style: str = ""


def say(*pieces: str | Styled, indent: int = 0, hang: int = 2, stream: TextIO | None = None) -> None:
    """One line. On a terminal it wraps, and goes on `hang` columns further in."""
    stream = stream or sys.stdout
    coloured, room = _coloured(stream), _width(stream)
    line, column = [" " * indent], indent
    for piece in pieces:
        text, style = (piece, "") if isinstance(piece, str) else piece
        words = printable(text).split(" ")
        for number, word in enumerate(words):
            if room and word and column + len(word) > room and column > indent + hang:
                line, column = ["".join(line).rstrip(" "), "\n" + " " * (indent + hang)], indent + hang
            line.append(f"\x1b[{style}m{word}\x1b[0m" if coloured and style and word else word)
            line.append(only_if(number < len(words) - 1, " "))
            column += len(word) + len(line[-1])
    stream.write("".join(line).rstrip(" ") + "\n")


def heading(text: str) -> None:
    say()
    say(Styled(text, BOLD))


def say_verbatim(text: str) -> None:
    """Text that is to be saved or pasted, so never wrapped."""
    sys.stdout.write(printable(text))


def say_json(document: object) -> None:
    """Any view, or a dict or list of them."""
    from casus.views.documents import plain

    sys.stdout.write(json.dumps(plain(document), indent=2 if sys.stdout.isatty() else None) + "\n")


def complain(message: str) -> None:
    with contextlib.suppress(OSError):
        for line in message.split("\n"):
            text = line.lstrip(" ")
            say(text, indent=len(line) - len(text), stream=sys.stderr)


def warn(message: str) -> None:
    complain(f"Warning: {message}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{only_if(number != 1, 's')}"


def _coloured(stream: TextIO) -> bool:
    plain_console = os.name == "nt" and "WT_SESSION" not in os.environ
    return stream.isatty() and not (os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or plain_console)


def _width(stream: TextIO) -> int:
    """0 where the output is not a terminal: a program that reads it wants whole lines."""
    try:
        return min(os.get_terminal_size(stream.fileno()).columns, _WIDEST) if stream.isatty() else 0
    except OSError:
        return 0


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[LinesRead]:
    """A callback that shows a bar on the terminal, once the work has taken long enough to need one."""
    started = time.monotonic()
    bar: Bar | None = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > _PATIENCE_SECONDS and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress as Bar

            bar = Bar(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task(title, total=total)
            bar.start()
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done, total=total)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.stop()


@contextlib.contextmanager
def progress_line() -> Iterator[Callable[[str], None] | None]:
    """A callback that keeps one line on the terminal saying what a search is at. None where there is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("") as status:
        yield lambda text: status.update(Text(printable(text)))
