"""Writes a handful of like dice as single dice, and its sum and hits as helpers, so that no later step knows of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from casus.base.text import suggestion
from casus.packs.problems import Origin, Problems
from casus.packs.sources import Pack, SourceFile
from casus.packs.syntax.parser import parse
from casus.packs.syntax.scopes import signature
from casus.packs.syntax.tree import Node, Rule

MOST_DICE = 40
_MOST_SIDES = 100
_READINGS = {("rolled_sum", 2), ("rolled_at_least", 3), ("rolled_at_most", 3)}
WORDS = frozenset({("die", 3), ("rolls", 3), *_READINGS})
_Written = list[tuple[Pack, str, Rule]]


class _Handful(NamedTuple):
    name: str
    sides: int
    most: int
    is_rolled_singly: bool = False
    """Whether a rule may roll one of its dice without those before it."""

    @property
    def dice(self) -> list[str]:
        return [f"{self.name}_{number}" for number in range(1, self.most + 1)]


def with_single_dice(written: _Written, problems: Problems) -> _Written:
    """A pack that has its own helpers of these names keeps them."""
    rolling = [rule for _, _, rule in written if signature(rule.head) == ("rolls", 3)]
    declaring = [rule for _, _, rule in written if signature(rule.head) == ("die", 3)]
    if not rolling and not declaring:
        return written
    read = {signature(atom) for _, _, rule in written for atom in rule.body_atoms()}
    cites = any(rule.head.children[2].kind == "string" for rule in rolling)
    if ("rolls", 3) in read or not (cites if rolling else ("die", 3) not in read):
        return written
    handfuls = {handful.name: handful for rule in declaring if (handful := _declared(rule, problems))}
    for die in (rule.head.children[0] for _, _, rule in written if signature(rule.head) == ("rolls", 2)):
        singly = (each for each in handfuls.values() if die.kind == "variable" or die.text in each.dice)
        handfuls |= {each.name: each._replace(is_rolled_singly=True) for each in singly}
    own = {(pack.name, signature(rule.head)) for pack, _, rule in written}
    done: set[tuple[str, Rule]] = set()
    result: _Written = []
    for pack, companion, rule in written:
        readings = {form for form in _READINGS if (pack.name, form) not in own}
        rewriting = _Rewriting(rule.origin, handfuls, readings, problems)
        rules = list(rewriting.of(rule))
        for helper in rewriting.helpers:
            if (known := (pack.name, helper._replace(origin=Origin("", 0)))) not in done:
                done.add(known)
                rules.append(helper)
        result += ((pack, companion, each) for each in rules)
    problems.raise_any()
    return result


def _declared(rule: Rule, problems: Problems) -> _Handful | None:
    name, *numbers = rule.head.children
    if name.is_name and not rule.body and all(number.kind == "number" for number in numbers):
        handful = _Handful(name.text, int(numbers[0].text), int(numbers[1].text))
        if 2 <= handful.sides <= _MOST_SIDES and 1 <= handful.most <= MOST_DICE:
            return handful
    problems.add(
        rule.origin, f"write die(Name, Sides, Most), with 2 to {_MOST_SIDES} sides and 1 to {MOST_DICE} dice at once."
    )
    return None


class _Rewriting:
    def __init__(
        self, origin: Origin, handfuls: dict[str, _Handful], readings: set[tuple[str, int]], problems: Problems
    ) -> None:
        self._origin = origin
        self._handfuls = handfuls
        self._readings = readings
        self._problems = problems
        self.helpers: list[Rule] = []

    def of(self, rule: Rule) -> Iterator[Rule]:
        rule = rule._replace(body=rule.with_atoms(self._reading).body)
        form = signature(rule.head)
        if form not in (("die", 3), ("rolls", 3)):
            yield rule
        elif form == ("die", 3) and (handful := self._handfuls.get(rule.head.children[0].text)):
            yield from self._parsed(*(f"die({die},{handful.sides})." for die in handful.dice))
        elif form == ("rolls", 3) and (handful := self._named(rule.head)):
            _, count, clause = rule.head.children
            given = Node("comparison", "!=", (count, Node("function", "none")))
            for number, die in enumerate(handful.dice, 1):
                enough = Node("comparison", ">=", (count, Node("number", str(number))))
                head = Node("atom", "rolls", (Node("function", die), clause))
                yield rule._replace(head=head, body=(*rule.body, enough, *[given] * (count.kind == "variable")))

    def _named(self, atom: Node) -> _Handful | None:
        name = str(atom.children[0])
        if name not in self._handfuls:
            cure = suggestion(name, self._handfuls) or f" Declare it with the most at once, as in die({name}, 6, 10)."
            self._problems.add(self._origin, f"{atom.text} needs a handful of dice here, and {name} is none.{cure}")
        return self._handfuls.get(name)

    def _reading(self, atom: Node) -> Node:
        if signature(atom) in (("rolled", 2), ("rolls", 2)) and (name := str(atom.children[0])) in self._handfuls:
            self._problems.add(
                self._origin,
                f"{name} is a handful of dice. Write rolls({name}, N, Clause) and rolled_sum({name}, Sum).",
            )
        if signature(atom) not in self._readings or not (handful := self._named(atom)):
            return atom
        helper = f"{handful.name}_{atom.text}"
        if atom.text == "rolled_sum":
            self.helpers += self._parsed(*_sums(helper, handful))
            return Node("atom", helper, atom.children[1:])
        face, count = atom.children[1:]
        faces = [int(face.text)] if face.kind == "number" else range(handful.sides + 2)
        sign = ">=" if atom.text == "rolled_at_least" else "<="
        self.helpers += self._parsed(*(_hits(helper, handful, sign, each) for each in faces))
        return Node("atom", helper, (face if face.kind == "number" else _within(face, handful.sides + 1), count))

    def _parsed(self, *texts: str) -> list[Rule]:
        [file] = parse([SourceFile(self._origin.path, "\n".join(texts), "")], self._problems)
        return [rule._replace(origin=self._origin) for rule in file.rules]


def _sums(helper: str, handful: _Handful) -> Iterator[str]:
    """A running total up to the first die that is not rolled. Its odds are found far sooner than those of a #sum."""
    if handful.is_rolled_singly:
        each = "; ".join(f"Face,{die} : rolls({die},_), rolled({die},Face)" for die in handful.dice)
        yield f"{helper}(Sum) :- Sum = #sum {{ {each} }}."
        return
    before = "Sum = 0"
    for die in handful.dice:
        yield f"sum_to_{die}(Sum+Face) :- {before}, rolls({die},_), rolled({die},Face)."
        yield f"{helper}(Sum) :- {before}, not rolls({die},_)."
        before = f"sum_to_{die}(Sum)"
    yield f"{helper}(Sum) :- {before}."


def _hits(helper: str, handful: _Handful, sign: str, face: int) -> str:
    dice = enumerate(handful.dice)
    each = "; ".join(f"{number} : rolls({die},_), rolled({die},Face), Face {sign} {face}" for number, die in dice)
    return f"{helper}({face},Hits) :- Hits = #count {{ {each} }}."


def _within(face: Node, high: int) -> Node:
    """The term held to 0..high: a number to hit that is off the die is like one just off it."""

    def operation(sign: str, left: Node, right: Node | int) -> Node:
        return Node("operation", sign, (left, right if isinstance(right, Node) else Node("number", str(right))))

    distances = (Node("absolute", "", (term,)) for term in (face, operation("-", face, high)))
    return operation("/", operation("+", operation("-", *distances), high), 2)
