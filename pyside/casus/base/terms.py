"""Ground terms, kept as the text that clingo prints for them: `trade(ussr,germany)`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import gcd

Value = int | str
"""An integer, or the text of any other term."""

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_PIECES = re.compile(rf"{_STRING}|[(),]")
_SHALLOW_PART = rf'(?:[^,()"]++|{_STRING}|\((?:[^()"]++|{_STRING}|\((?:[^()"]++|{_STRING}|\([^()"]*+\))*+\))*+\))++'
"""An argument with up to three levels of brackets."""
_FORMULA = re.compile(r'"(?:[^"\\]|\\.)*"|\b_n\((\d+)\)')


def compose(name: str, arguments: Iterable[Value] = ()) -> str:
    text = ",".join(map(str, arguments))
    return f"{name}({text})" if text else name


def name_of(term: str) -> str:
    return term.partition("(")[0]


def inside(term: str) -> str:
    """The text of a term's only argument: `d6` for `rolled(d6)`."""
    return term[term.index("(") + 1 : -1]


def split(term: str) -> tuple[str, tuple[Value, ...]]:
    """The name and the arguments."""
    opening = term.find("(")
    if opening < 0 or term[0] == '"':
        return term, ()
    text = term[opening + 1 : -1]
    parts = _top_level_parts(text) if "(" in text or '"' in text else text.split(",")
    # Digits and the minus sort before all letters.
    values = [int(part) if part < "A" and part.lstrip("-").isdigit() else part for part in parts if part]
    return term[:opening], tuple(values)


def arguments_of_each(terms: Sequence[str]) -> Iterable[tuple[Value, ...]]:
    """For terms of one name and arity, which are taken apart quicker all at once."""
    name, first = split(terms[0]) if terms else ("", ())
    if not first:
        return [()] * len(terms)
    every = split(f"{name}({','.join([term[len(name) + 1 : -1] for term in terms])})")[1]
    return zip(*(every[place :: len(first)] for place in range(len(first))), strict=True)


@lru_cache(maxsize=20_000)
def arguments_of(term: str) -> tuple[Value, ...]:
    return split(term)[1]


@cache
def _shallow_parts() -> Callable[[str], list[str]]:
    return re.compile(_SHALLOW_PART).findall


def _top_level_parts(text: str) -> list[str]:
    if ",".join(parts := _shallow_parts()(text)) == text:
        return parts
    parts, depth, start = [], 0, 0
    for piece in _PIECES.finditer(text):
        mark = piece[0]
        if mark == "(":
            depth += 1
        elif mark == ")":
            depth -= 1
        elif mark == "," and not depth:
            parts.append(text[start : piece.start()])
            start = piece.end()
    return [*parts, text[start:]]


def formula_name(number: int) -> str:
    """Stands in a term for the formula that has this number in its circuit."""
    return f"_n({number})"


def is_formula(term: Value) -> bool:
    return isinstance(term, str) and term.startswith("_n(")


def holds_formula(term: Value) -> bool:
    return isinstance(term, str) and "_n(" in term and bool(formulas_in(term))


def formulas_in(term: Value) -> list[int]:
    if isinstance(term, int) or "_n(" not in term:
        return []
    return [int(number) for number in _FORMULA.findall(term) if number]


def with_formulas(term: Value, other: Callable[[int], Value]) -> Value:
    """The term with something else in place of each formula."""
    if isinstance(term, int) or "_n(" not in term:
        return term
    if is_formula(term):
        return other(int(inside(term)))
    return _FORMULA.sub(lambda found: str(other(int(found[1]))) if found[1] else found[0], term)


def as_string(text: str) -> str:
    """Any text as a string of clingo's, which has only these three escapes."""
    escaped = text.encode(errors="replace").decode().replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


def unquote(term: Value) -> str:
    """The content of a string term; any other term as it is."""
    text = str(term)
    if not text.startswith('"'):
        return text
    if "\\" not in text:
        return text[1:-1]
    return re.sub(r"\\(.)", lambda found: " " if found[1] == "n" else found[1], text[1:-1])


def hyphenated(term: Value) -> str:
    return str(term).replace("_", "-")


def is_number(term: Value) -> bool:
    return isinstance(term, int) or term.startswith("_n(")


def fraction(top: int, bottom: int) -> Value:
    """In lowest terms, and whole if it can be."""
    if not bottom:
        return compose("frac", (top, bottom))
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    return top // common if bottom == common else compose("frac", (top // common, bottom // common))


def fraction_parts(term: object) -> tuple[Value, ...]:
    """The two numbers or formulas of a `frac`, and nothing for any other term."""
    parts = arguments_of(term) if isinstance(term, str) and term.startswith("frac(") else ()
    return parts if len(parts) == 2 and all(map(is_number, parts)) else ()
