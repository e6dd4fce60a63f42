"""Runs clingo's grounder and reads the ground program that it writes."""

from __future__ import annotations

import contextlib
import ctypes
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import clingo

from casus.base import limits, watchdog
from casus.base.errors import PackError
from casus.packs.ground import aspif
from casus.packs.ground.aspif import GroundProgram
from casus.packs.ground.scratch import NO_ROOM, scratch_folder
from casus.packs.problems import Problems

_MOST_MESSAGES = 100_000
_LARGE_PROGRAM = 6_000_000


class ProgramLine(NamedTuple):
    text: str
    origin: str = ""


def ground(
    lines: Sequence[ProgramLine],
    context: object = None,
    seconds: float = limits.GROUNDING_SECONDS,
    with_rules: bool = False,
) -> GroundProgram:
    """`context` has a method for each @-function. The seconds bind only a worker."""
    with scratch_folder() as folder:
        path = Path(folder, "ground.aspif")
        with watchdog.at_most(seconds):
            _run_clingo(lines, path, context)
        if path.stat().st_size > _LARGE_PROGRAM:
            _return_freed_memory()
        # clingo says nothing when a write fails, and half a program would give wrong answers.
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - 8, 0))
            if file.read().split(b"\n")[-2:] not in ([b"0", b""], [b"0\r", b""]):
                raise PackError(NO_ROOM)
        with path.open(encoding="utf-8", errors="replace") as text:
            return aspif.read(text, with_rules)


def _return_freed_memory() -> None:
    """glibc keeps what clingo has freed, and Python allocates elsewhere, so the two peaks would add up."""
    with contextlib.suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


def _run_clingo(lines: Sequence[ProgramLine], path: Path, context: object) -> None:
    """Any message from clingo is an error."""
    problems = Problems()
    seen: set[str] = set()

    def note(_code: clingo.MessageCode, message: str) -> None:
        if message not in seen:
            from casus.packs.ground.clingo_messages import explained, is_false_alarm

            seen.add(message)
            found = re.match(r"<block>:(\d+):", message)
            line = lines[int(found[1]) - 1] if found else ProgramLine("")
            if not (line.origin and is_false_alarm(message, line.text)):
                problems.add(line.origin or "rules", explained(message))

    control = clingo.Control(["--warn=no-atom-undefined", "--single-shot"], logger=note, message_limit=_MOST_MESSAGES)
    # On Windows clingo can name no folder with an accent. Only a worker meets one, and may change its own folder.
    with contextlib.nullcontext() if str(path).isascii() else contextlib.chdir(path.parent):
        control.register_backend(
            clingo.BackendType.Aspif, str(path) if str(path).isascii() else path.name, replace=True
        )
    try:
        control.add("base", [], "\n".join(line.text for line in lines))
        control.ground([("base", [])], context)
        control.solve()
    except RuntimeError as error:
        problems.raise_any()
        raise PackError(f"clingo cannot ground these rules: {error}") from None
    problems.raise_any()
