"""Runs clingo's grounder and reads the ground program that it writes."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from casus import limits
from casus.errors import PackError
from casus.packs.problems import Problems


class ProgramLine(NamedTuple):
    text: str
    origin: str = ""


class Weighted(NamedTuple):
    """A body that holds when the weights of its true literals reach the bound."""

    bound: int
    literals: list[int]
    weights: list[int]


class GroundProgram(NamedTuple):
    """Atoms are positive integers, and a negative literal is `not` its atom."""

    bodies: dict[int, list[list[int] | Weighted]]
    always: set[int]
    """The externals that are declared true."""
    shown: list[tuple[str, int]]
    """Each shown atom's text and literal, or 0 for a fact."""


def ground(lines: Sequence[ProgramLine]) -> GroundProgram:
    return _read_aspif(ground_text(lines))


def ground_text(lines: Sequence[ProgramLine]) -> str:
    """The ground program in clingo's aspif format. Any message from clingo is an error."""
    import clingo

    problems = Problems()

    def note(_code: clingo.MessageCode, message: str) -> None:
        found = re.match(r"<block>:(\d+):", message)
        problems.add((lines[int(found[1]) - 1].origin if found else "") or "rules", _explained(message))

    with tempfile.TemporaryDirectory(prefix="casus-") as folder:
        path = Path(folder, "ground.aspif")
        control = clingo.Control(["--warn=no-atom-undefined"], logger=note, message_limit=200)
        control.register_backend(clingo.BackendType.Aspif, str(path), replace=True)
        try:
            control.add("base", [], "\n".join(line.text for line in lines))
            control.ground([("base", [])])
            control.solve()
        except RuntimeError as error:
            problems.raise_any()
            raise PackError(f"clingo cannot ground these rules: {error}") from None
        del control
        problems.raise_any()
        if path.stat().st_size > limits.GROUND_PROGRAM_BYTES:
            raise MemoryError
        return path.read_text(encoding="utf-8")


def _explained(message: str) -> str:
    """clingo's message in the author's terms."""
    text = re.sub(r"\b\w+___|\bsort__|(?<=[a-z])__\w+", "", re.sub(r"<block>:[\d:-]+ (?:\w+: )?", "", message))
    if unsafe := re.findall(r"'(\w+)' is unsafe", text):
        return (
            f"the variable {', '.join(dict.fromkeys(unsafe))} is unsafe: nothing gives it a value. Add a condition "
            "that does, or write it in small letters if it is a name."
        )
    text = " ".join(text.split())
    if "operation undefined" in text:
        return (
            f"{text} is a division by zero or arithmetic on a name, and clingo would drop the rule. "
            "Add a condition before it that rules that value out."
        )
    return text


def _read_aspif(text: str) -> GroundProgram:
    program = GroundProgram({}, set(), [])
    bodies = program.bodies
    for line in text.split("\n"):
        if line.startswith("1 0 1 "):
            head, weighted, *rest = map(int, line[6:].split())
            bodies.setdefault(head, []).append(Weighted(rest[0], rest[2::2], rest[3::2]) if weighted else rest[1:])
        elif line.startswith("4 "):
            shown, _, last = line[line.index(" ", 2) + 1 :].rpartition(" ")
            program.shown.append((shown, 0) if last == "0" else (shown[:-2], int(last)))
        elif line.startswith("5 "):
            if line.endswith(" 1"):
                program.always.add(int(line.split()[1]))
        elif line.startswith("1 "):
            raise PackError("An aggregate in these rules counts its own conclusion. No rule may depend on itself.")
    return program
