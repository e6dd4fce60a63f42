"""Grounds rules in a process of their own.

clingo cannot be interrupted while it grounds, so a rule that grounds for ever can be stopped only with its process.
"""

from __future__ import annotations

import json
import os
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from casus.base import limits, watchdog
from casus.base.cache import Sections, fetch
from casus.base.errors import CasusError, PackError
from casus.base.text import printable
from casus.packs.ground.scratch import scratch_folder
from casus.packs.sources import Pack, SourceFile

_REFUSED = 65
_DEEPEST_RECURSION = 20_000
_SLOWEST_MACHINE = 10
"""The limit is on processor time. On the wall, a busy machine may take this many times as long."""
_IF_STOPPED = "If stopped: "
"""Opens a line in which the worker says beforehand what the error is, should it be stopped from then on."""


def compile_apart(packs: list[Pack], without: Collection[str], earlier: str) -> Sections:
    """`earlier` may name the cache's entry for like rules."""
    at_first = f"{packs[-1].folder}: the rules are too large, or ground for ever. Give each list and loop a bound."
    return _run("compile", [packs, list(without), earlier], at_first)


def circuit_apart(data: Mapping[str, Any], grounding: Sequence[object]) -> Sections:
    """`Rulebook.ground`, for the rulebook with this data."""
    rules = {section: data[section] for section in ("words", "facts", "program", "rulings")}
    too_large = "The rules cannot be ground for these numbers within the limits of time and memory. Use smaller ones."
    return _run("circuit", [rules, grounding], too_large)


def _run(task: str, arguments: list[object], if_stopped: str) -> Sections:
    from casus.base import processes

    try:
        # A worker that is stopped cannot tidy up.
        with scratch_folder() as folder:
            given = json.dumps([task, arguments, folder]).encode()
            finished = processes.run(__name__, given, limits.LOADING_SECONDS * _SLOWEST_MACHINE)
    except OSError as error:
        raise PackError(f"Cannot start a process to ground the rules: {error}") from None
    if finished is None:
        raise PackError(if_stopped)
    if finished.returncode == 0:
        return Sections(finished.stdout)
    if finished.returncode == _REFUSED:
        raise PackError(finished.stdout.decode())
    lines = finished.stderr.decode(errors="replace").splitlines()
    if finished.returncode == 1 and b"MemoryError" not in finished.stderr:
        report = "\n".join(line for line in lines if not line.startswith(_IF_STOPPED))
        raise CasusError(f"casus failed while loading the rules: {report}")
    said = [json.loads(line.removeprefix(_IF_STOPPED)) for line in lines if line.startswith(_IF_STOPPED)]
    raise PackError(printable([if_stopped, *said][-1]))


def _perform(task: str, arguments: list[Any]) -> Mapping[str, Any]:
    if task == "circuit":
        return _circuit(*arguments)
    from casus.packs.compiler import Compiler

    fields, without, earlier = arguments
    packs = [Pack(*pack)._replace(files=[SourceFile(*file) for file in pack[-1]]) for pack in fields]
    return Compiler(packs, without).compile(_say_if_stopped, fetch(earlier))


def _say_if_stopped(error: str) -> None:
    sys.stderr.write(f"{_IF_STOPPED}{json.dumps(error)}\n")
    sys.stderr.flush()


def _circuit(data: dict[str, Any], grounding: list[Any]) -> dict[str, Any]:
    from casus.packs.circuit import Grounding
    from casus.packs.rulebook import Rulebook

    return Rulebook([], data, "").ground(Grounding(*grounding))


def main() -> None:
    import gc

    gc.disable()
    sys.setrecursionlimit(_DEEPEST_RECURSION)
    watchdog.limit(limits.LOADING_SECONDS, limits.LOADING_BYTES)
    task, arguments, tempfile.tempdir = json.load(sys.stdin.buffer)
    try:
        sys.stdout.buffer.write(Sections.of(_perform(task, arguments)).data)
        sys.stdout.buffer.flush()
        # Freeing every object one by one would take a twentieth of the time.
        os._exit(0)
    except PackError as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_REFUSED)
    except (MemoryError, RecursionError):
        os._exit(watchdog.ENDED)
