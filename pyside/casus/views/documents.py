"""Turns answers and views into plain data for JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from casus.base.optional import only_if
from casus.referee.answers import Answer


def plain(thing: object) -> Any:
    """Named tuples become objects, sets become sorted lists, and a fraction becomes a string such as "1/3"."""
    if thing is None or type(thing) in (str, int, bool, float):
        return thing
    if isinstance(thing, Answer):
        return answer_document(thing)
    if isinstance(thing, tuple) and hasattr(thing, "_fields"):
        return dict(zip(thing._fields, map(plain, thing), strict=True))
    if isinstance(thing, Mapping):
        return {value_text(key): plain(value) for key, value in thing.items()}
    if isinstance(thing, set | frozenset):
        return sorted(map(plain, thing))
    if isinstance(thing, list | tuple):
        return list(map(plain, thing))
    return str(thing)


def answer_document(answer: Answer, effects: bool = False) -> dict[str, Any]:
    fields = ["move", "verdict", "must", "reasons", "needs", *only_if(effects, ["effects"])]
    fields += only_if(answer.more, ["more"])
    return {field: plain(getattr(answer, field)) for field in fields}


def value_text(value: object) -> str:
    """A public value as a game file takes it."""
    return "unknown" if value is None else "yes" if value is True else "no" if value is False else str(value)
