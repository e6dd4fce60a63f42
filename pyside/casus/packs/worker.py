"""Compiles packs in a process of their own.

clingo cannot be interrupted while it grounds, so a rule that grounds for ever can be stopped only from outside.
"""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from casus import limits
from casus.cache import Sections
from casus.errors import CasusError, PackError
from casus.packs.sources import Pack, SourceFile

_REFUSED = 3
_SLOWEST_MACHINE = 15
"""The limit is on processor time. Where the system has none, this many times as much on the wall stands in."""


def compile_apart(packs: list[Pack], without: Collection[str]) -> Sections:
    start = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r}); import {__name__} as w; w.main()"
    try:
        finished = subprocess.run(
            [sys.executable, "-P", "-c", start],
            input=json.dumps([packs, list(without)]).encode(),
            capture_output=True,
            timeout=limits.GROUNDING_SECONDS * (_SLOWEST_MACHINE if os.name == "posix" else 3),
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise _too_large(packs, without) from None
    if finished.returncode == 0:
        return Sections(finished.stdout)
    if finished.returncode == _REFUSED:
        raise PackError(finished.stdout.decode())
    if finished.returncode == 1 and b"MemoryError" not in finished.stderr:
        raise CasusError(f"casus failed while loading the rules: {finished.stderr.decode(errors='replace')}")
    raise _too_large(packs, without)


def _too_large(packs: list[Pack], without: Collection[str]) -> PackError:
    from casus.packs.compiler import Compiler

    suspects = Compiler(packs, without).growing_rules()
    where = ", ".join(suspects[:3]) or packs[-1].folder
    return PackError(
        f"{where}: the rules ground for ever, or past the limit of {limits.GROUNDING_SECONDS} seconds and "
        f"{limits.GROUNDING_BYTES // 10**6} MB. Look for a rule that feeds its own body or ranges over too many "
        "numbers, and give it a bound."
    )


def _limit_this_process() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        for kind, limit in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, limits.GROUNDING_SECONDS),
            (resource.RLIMIT_FSIZE, limits.GROUND_PROGRAM_BYTES),
            (resource.RLIMIT_AS, limits.GROUNDING_BYTES),
        ):
            resource.setrlimit(kind, (limit, limit))


def main() -> None:
    import gc

    from casus.packs.compiler import Compiler

    gc.disable()
    _limit_this_process()
    fields, without = json.load(sys.stdin)
    packs = [Pack(*pack)._replace(files=[SourceFile(*file) for file in pack[-1]]) for pack in fields]
    try:
        sys.stdout.buffer.write(Sections.of(Compiler(packs, without).compile()).data)
    except PackError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)
