"""How large the terms of a rule can get, going by the declared ranges and the rules that feed it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from casus.base import limits
from casus.packs import kernel
from casus.packs.numbers.arithmetic import power
from casus.packs.syntax.bindings import Bindings, compared
from casus.packs.syntax.scopes import signature
from casus.packs.syntax.tree import Node, Rule
from casus.packs.vocabulary import Domain, Shape

_MOST_SUMMANDS = 100_000
_MOST_ADDITIONS = 100


class Span(NamedTuple):
    low: int
    high: int
    loose: bool = False
    """The ends are only safe guesses, which no real value need come near."""

    @property
    def size(self) -> int:
        return max(abs(self.low), abs(self.high))

    def within_the_limit(self) -> Span:
        return Span(max(self.low, -limits.ARITHMETIC), min(self.high, limits.ARITHMETIC), self.loose)


_ANY = Span(-limits.ARITHMETIC, limits.ARITHMETIC, loose=True)
_WRITTEN = Span(-limits.PACK_NUMBER, limits.PACK_NUMBER, loose=True)
_NO_NUMBER = Span(0, 0)
_Path = tuple[int, ...]


def _hull(spans: Iterable[Span]) -> Span:
    lows, highs, loose = zip(*(list(spans) or [_NO_NUMBER]), strict=True)
    return Span(min(lows), max(highs), any(loose))


def _declared(domains: Iterable[Domain]) -> Span:
    return _hull(Span(domain.low, domain.high) if domain.numeric else _WRITTEN for domain in domains)


def result_of(sign: str, left: Span, right: Span) -> Span:
    """It may lie past the limit."""
    if sign == "**":
        top = max(power(left.size, max(right.high, 0)), 1)
        ends = [top, -top if left.low < 0 else 0]
    elif sign == "*":
        ends = [a * b for a in left[:2] for b in right[:2]]
    elif sign in ("/", "\\"):
        top = left.size // max(right.low, 1) if sign == "/" else min(left.size, right.size)
        ends = [top, -top if min(left.low, right.low) < 0 else 0]
    else:
        ends = {
            "+": [left.low + right.low, left.high + right.high],
            "-": [left.low - right.high, left.high - right.low],
            "..": [left.low, right.high],
        }.get(sign, [-2 * max(left.size, right.size), 2 * max(left.size, right.size)])
    return Span(min(ends), max(ends), left.loose or right.loose)


def conditions_of(rule: Rule) -> tuple[Node, ...]:
    """The body, and the `asked` that a conclusion about a key implies."""
    asked = [Node("atom", "asked", rule.head.children[:1])] if signature(rule.head) in kernel.ON_VALUES else []
    return (*rule.body, *asked)


def _places(variable: Node, node: Node) -> Iterator[_Path]:
    for index, child in enumerate(node.children):
        if child == variable:
            yield (index,)
        elif child.kind in ("function", "tuple"):
            yield from ((index, *path) for path in _places(variable, child))


class Spans:
    def __init__(self, rules: Iterable[Rule], keys: list[Shape]) -> None:
        self._bindings = Bindings(rules)
        self._concluding = self._bindings.concluding
        self._keys = keys
        self._known: dict[object, Span] = {}

    def of(self, term: Node, conditions: Sequence[Node]) -> Span:
        """The span of a term where these literals hold."""
        kind, text, children = term
        if kind == "number":
            return Span(int(text), int(text))
        if kind == "variable":
            return self._once((term, tuple(conditions)), lambda: self._of_variable(term, conditions))
        if kind == "aggregate":
            return self._of_aggregate(term, conditions)
        if kind == "operation":
            return result_of(text, *(self.of(side, conditions) for side in children)).within_the_limit()
        if kind in ("sign", "absolute"):
            inner = self.of(children[0], conditions)
            return Span(-inner.size if kind == "sign" else 0, inner.size, inner.loose)
        return _NO_NUMBER

    def of_amounts(self, moves: list[Shape]) -> list[int]:
        """The least and the greatest number that a rule may give a move. A loose guess counts only below zero."""
        places = {(s.name, len(s.slots), at) for s in moves for at, slot in enumerate(s.slots) if slot.numeric}
        ends = [0]
        for rule in (rule for form in kernel.OFFERING for rule in self._concluding.get(form, ()) if places):
            for move, home in self._bindings.written_for(rule.head.children[-2], rule):
                given = (each for at, each in enumerate(move.children) if (*signature(move), at) in places)
                for span in (self.of(each, home.body) for each in given):
                    ends += (max(span.low, -limits.NUMBER), 0 if span.loose else min(span.high, limits.PACK_NUMBER))
        return [min(ends), max(*ends, limits.NUMBER)]

    def _once(self, subject: object, work_out: Callable[[], Span]) -> Span:
        """Whatever depends on itself may be any number."""
        if subject not in self._known:
            self._known[subject] = _ANY
            self._known[subject] = work_out()
        return self._known[subject]

    def _of_aggregate(self, aggregate: Node, conditions: Sequence[Node]) -> Span:
        weights = Span(0, 1)
        if aggregate.text not in ("#count", ""):
            elements = [element.children for element in aggregate.children]
            weights = _hull(self.of(parts[0], (*conditions, *parts[-1].children)) for parts in elements)
        many = 1 if aggregate.text in ("#min", "#max") else _MOST_SUMMANDS
        return Span(min(weights.low, 0) * many, max(weights.high, 0) * many, loose=True).within_the_limit()

    def _of_variable(self, variable: Node, conditions: Sequence[Node]) -> Span:
        bounds = [_ANY]
        for literal in conditions:
            if literal.kind == "atom":
                bounds += (self._of_place(literal, path) for path in _places(variable, literal))
            for sign, other in compared(variable, literal):
                if sign == "=":
                    bounds.append(self.of(other, conditions))
                elif sign != "!=" and other.kind in ("number", "variable", "operation"):
                    limit = self.of(other, conditions)
                    bounds.append(_ANY._replace(high=limit.high) if "<" in sign else _ANY._replace(low=limit.low))
        low, high = max(bound.low for bound in bounds), min(bound.high for bound in bounds)
        return Span(low, max(low, high), all(bound.loose for bound in bounds))

    def _of_place(self, atom: Node, path: _Path) -> Span:
        form = signature(atom)
        if form == ("amount", 1):
            return Span(0, limits.NUMBER)
        if form not in kernel.KEY_READINGS:
            rules = self._concluding.get(form)
            return self._once((form, path), lambda: _hull(self._in_head(r, path) for r in rules)) if rules else _WRITTEN
        name, arity = signature(atom.children[0])
        shapes = [shape for shape in self._keys if (shape.name, len(shape.slots)) == (name, arity)]
        if path[0] == 0:
            return _declared(shape.slots[path[1]] for shape in shapes) if len(path) == 2 else _WRITTEN
        if len(path) > 1 or (atom.text == "exact" and any(shape.values.sort == "fraction" for shape in shapes)):
            return _ANY
        return Span(1, 1) if path == (2,) else self._once(name, lambda: self._of_key(name, shapes))

    def _of_key(self, name: str, shapes: list[Shape]) -> Span:
        """Rules may give a derived key more than its declared range."""
        rules = [rule for form in kernel.ON_VALUES for rule in self._concluding.get(form, [])]
        given = [(rule.head.text, self._in_head(rule, (1,))) for rule in rules if rule.head.children[0].text == name]
        declared = _declared(shape.values for shape in shapes)
        whole = _hull([declared, *(span for kind, span in given if kind != "add")])
        added = _MOST_ADDITIONS * sum(span.size for kind, span in given if kind == "add")
        if whole.size + added <= declared.size:
            return declared
        return Span(whole.low - added, whole.high + added, whole.loose or added > 0).within_the_limit()

    def _in_head(self, rule: Rule, path: _Path) -> Span:
        term = rule.head
        for index in path:
            if index >= len(term.children):
                return _WRITTEN if term.kind == "variable" else _NO_NUMBER
            term = term.children[index]
        return self.of(term, conditions_of(rule))
