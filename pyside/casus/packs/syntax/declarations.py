"""Turns a pack's declarations and fixed facts into its vocabulary."""

from __future__ import annotations

from typing import Any

from casus.base import limits
from casus.base.terms import Value
from casus.base.text import suggestion
from casus.packs.problems import Origin, Problems
from casus.packs.syntax.tree import Node, Rule
from casus.packs.vocabulary import UNKNOWN, Domain, Shape

_BUILT_IN = ("flag", "number", "fraction", "one_of", "or_none")
_LOOSE = ("reason", "offers", "accepts")
"""Their arguments are only described, not checked."""


class _Faulty(Exception):
    pass


class Declarations:
    """Everything declared, before clingo has worked out the members of each sort."""

    def __init__(self, rules: list[tuple[str, Rule]], problems: Problems) -> None:
        self.sorts: dict[str, set[str]] = {}
        self.shapes: list[Shape] = []
        self.origins: list[Origin] = []
        self.symmetric: list[str] = []
        self.outcomes: list[str] = []
        self.spans: dict[str, str] = {}
        self.dice: dict[str, int] = {}
        self._keys: dict[str, list[Shape]] = {}
        order = {"sort": 0, "lasts": 2, "symmetric": 2, "outcome": 2}
        for pack, rule in sorted(rules, key=lambda entry: order.get(entry[1].head.text, 1)):
            try:
                self._read(pack, rule)
            except _Faulty as fault:
                problems.add(rule.origin, str(fault))

    def _read(self, pack: str, rule: Rule) -> None:
        kind, (subject, *rest) = rule.head.text, rule.head.children
        if rule.body or subject.kind != "function" or any(node.kind == "variable" for node in rule.head.walk()):
            raise _Faulty(f"{kind}(...) is a declaration: a plain fact about a name, with no body and no variables.")
        if kind == "sort":
            self.sorts.setdefault(subject.text, set()).add(pack)
        elif kind == "die":
            self.dice[subject.text] = _number(rest[0], 2, 1000)
        elif kind in ("lasts", "symmetric", "outcome"):
            self._qualify(kind, subject.text, rest)
        else:
            self.shapes.append(shape := self._shape(kind, subject, rest, rule.description, pack))
            if shape.kind in ("board", "stored", "derived"):
                self._keys.setdefault(shape.name, []).append(shape)
            self.origins.append(rule.origin)

    def _qualify(self, kind: str, name: str, rest: list[Node]) -> None:
        shapes = self._keys.get(name)
        if not shapes:
            raise _Faulty(f"no key is named {name}.{suggestion(name, self._keys)}")
        if kind == "symmetric":
            if any(len(shape.slots) != 2 for shape in shapes):
                raise _Faulty("only a key with two arguments can be symmetric.")
            self.symmetric.append(name)
        elif shapes[0].kind == "derived":
            raise _Faulty(f"{kind} is for stored and board keys, and {name} is derived.")
        elif kind == "outcome":
            self.outcomes.append(name)
        elif str(rest[0]) in ("turn", "impulse"):
            self.spans[name] = str(rest[0])
        else:
            raise _Faulty(f"write lasts({name}, turn) or lasts({name}, impulse).")

    def _shape(self, kind: str, subject: Node, rest: list[Node], text: str, pack: str) -> Shape:
        if kind in _LOOSE:
            return Shape(
                kind, subject.text, [Domain(str(slot)) for slot in subject.children], Domain(""), 0, text, pack
            )
        slots = [self._slot(slot) for slot in subject.children]
        if kind not in ("move", "derived") and any(slot.numeric for slot in slots):
            raise _Faulty("only moves and derived keys take a number as an argument. Use a sort of numbers here.")
        if kind == "move" and not slots:
            raise _Faulty("a move's first argument is its actor, as in move(purge(major)).")
        if kind in ("move", "sheet"):
            return Shape(kind, subject.text, slots, Domain(""), 0, text, pack)
        for other in self._keys.get(subject.text, ()):
            if (other.kind == "derived") != (kind == "derived"):
                raise _Faulty(f"pack {other.pack} declares {other.name} as {other.kind} already. Choose another name.")
        if kind == "timer":
            values = Domain("number", ["none"], 0, _number(rest[0], 1, 60))
            return Shape("stored", subject.text, slots, values, "none", text, pack, timer=True)
        values = self._type(rest[0])
        start = _value(rest[1]) if rest[1:] else UNKNOWN if kind == "board" else "none"
        if start == "none" and kind == "derived" and "none" not in values.members:
            values = values._replace(members=[*values.members, "none"])
        return Shape(kind, subject.text, slots, values, start, text, pack)

    def _slot(self, node: Node) -> Domain:
        if node.kind == "function" and (node.text in _BUILT_IN or node.text in self.sorts):
            return self._type(node)
        return Domain("", [_value(node)])

    def _type(self, node: Node) -> Domain:
        name, parts = node.text, node.children
        if name in self.sorts and not parts:
            return Domain(name)
        if name == "flag":
            return Domain("flag", ["yes", "no"])
        if name == "one_of" and parts:
            return Domain("", [_value(part) for part in parts])
        if name == "or_none" and len(parts) == 1:
            inner = self._type(parts[0])
            return inner._replace(members=[*inner.members, "none"])
        if name in ("number", "fraction") and not parts:
            return Domain(name, (), 0, limits.NUMBER)
        if name in ("number", "fraction") and len(parts) == 2:
            low = _number(parts[0], -limits.PACK_NUMBER, limits.PACK_NUMBER)
            return Domain(name, (), low, _number(parts[1], low, limits.PACK_NUMBER))
        raise _Faulty(
            f"{node} is no type.{suggestion(name, [*_BUILT_IN, *self.sorts])} Declare a sort with sort(NAME)."
        )

    def words(self) -> dict[str, Any]:
        fields = ("shapes", "symmetric", "outcomes", "spans", "dice")
        return {field: getattr(self, field) for field in fields}


def _number(node: Node, low: int, high: int) -> int:
    if node.kind != "number" or not low <= int(node.text) <= high:
        raise _Faulty(f"expected a whole number from {low} to {high} in place of {node}.")
    return int(node.text)


def _value(node: Node) -> Value:
    if node.kind not in ("number", "function"):
        raise _Faulty(f"expected a name or a number in place of {node}.")
    return int(node.text) if node.kind == "number" else str(node)
