"""Reads a ground program in clingo's aspif format, which is much faster than a call from clingo for each rule."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, TextIO

from casus.base.errors import PackError

_CHARACTERS_AT_ONCE = 1 << 20
_RULE = re.compile(r"\n1 0 1 (\d+) 0 \d+ ?(.*)")
_OTHER_RULE = re.compile(r"\n1 (?!0 1 \d+ 0 )(.*)")
_SHOWN = re.compile(r"\n4 \d+ (.*) (.*)")
_TRUE_EXTERNAL = re.compile(r"\n5 (\d+) 1\b")


class Weighted(NamedTuple):
    """A body that holds when the weights of its true literals reach the bound."""

    bound: int
    literals: list[int]
    weights: list[int]


Body = str | Weighted
"""A plain one has its literals in digits, since many are never read."""


def literals_of(body: Body) -> Sequence[int]:
    return body.literals if isinstance(body, Weighted) else [*map(int, body.split())]


class GroundProgram(NamedTuple):
    """Atoms are positive integers, and a negative literal is `not` its atom."""

    bodies: dict[int, Body | list[Body]]
    """By head. Most have only one. An external that is declared true has an empty one."""
    shown: list[tuple[str, int]]
    """Each shown atom's text and literal, or 0 for a fact."""

    def of(self, atom: int) -> list[Body]:
        found = self.bodies.get(atom, [])
        return found if isinstance(found, list) else [found]

    def add(self, atom: int, body: Body) -> None:
        self.bodies[atom] = own = self.of(atom)
        own.append(body)


def read(file: TextIO, with_rules: bool) -> GroundProgram:
    program = GroundProgram({}, [])
    bodies = program.bodies
    while lines := file.read(_CHARACTERS_AT_ONCE) + file.readline():
        text = f"\n{lines}"
        plain = _RULE.findall(text) if with_rules else []
        for head, body in plain:
            if (atom := int(head)) in bodies:
                program.add(atom, body)
            else:
                bodies[atom] = body
        for rule in _OTHER_RULE.findall(text) if text.count("\n1 ") > len(plain) else ():
            if not rule.startswith("0 1 "):
                raise PackError("An aggregate in these rules counts its own conclusion. No rule may depend on itself.")
            atom, _, bound, _, *weighted = map(int, rule.split()[2:])
            program.add(atom, Weighted(bound, weighted[::2], weighted[1::2]))
        bodies.update(dict.fromkeys(map(int, _TRUE_EXTERNAL.findall(text)), ""))
        program.shown.extend([(own, 0) if last == "0" else (own[:-2], int(last)) for own, last in _SHOWN.findall(text)])
    return program
