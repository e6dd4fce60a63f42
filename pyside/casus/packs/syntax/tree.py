"""The syntax tree of a rule.

clingo's own tree is not used: some faulty text ends the process inside its parser, and walking it from Python takes
seconds for a large pack.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, product
from math import prod
from typing import NamedTuple

from casus.base import limits
from casus.base.optional import only_if
from casus.packs.problems import Origin

COMPARISONS = frozenset({"=", "==", "!=", "<>", "<", "<=", ">", ">="})
_MOST_REMEMBERED = 50_000
"""Rules repeat their terms, and every pass over them asks the same of each."""


class Node(NamedTuple):
    kind: str
    """Terms: function, variable, number, string, special, operation, sign, absolute, tuple, pool.
    Literals: atom, not, comparison, conditional, aggregate, element, conditions."""
    text: str = ""
    children: tuple[Node, ...] = ()

    def __str__(self) -> str:
        return _spelt(self)

    def walk(self) -> tuple[Node, ...]:
        """Itself, and then all its parts."""
        return _walked(self)

    @property
    def is_name(self) -> bool:
        return self.kind == "function" and not self.children


@lru_cache(_MOST_REMEMBERED)
def _spelt(node: Node) -> str:
    kind, text, children = node
    if not children and kind not in ("tuple", "aggregate", "conditions"):
        return text
    parts = [*map(_spelt, children)]
    return f"{text}({','.join(parts)})" if kind in ("atom", "function") else _FORMATS[kind](text, parts)


@lru_cache(_MOST_REMEMBERED)
def _walked(node: Node) -> tuple[Node, ...]:
    return node, *chain.from_iterable(map(_walked, node.children))


_FORMATS: dict[str, Callable[[str, list[str]], str]] = {
    "operation": lambda text, parts: f"({parts[0]}{text}{parts[1]})",
    "sign": lambda text, parts: f"({text}{parts[0]})",
    "absolute": lambda _, parts: f"|{parts[0]}|",
    "tuple": lambda _, parts: f"({','.join(parts)}{only_if(len(parts) == 1, ',')})",
    "pool": lambda _, parts: f"({';'.join(parts)})",
    "not": lambda _, parts: f"not {parts[0]}",
    "comparison": lambda text, parts: (
        parts[0] + "".join(f" {a} {b}" for a, b in zip(text.split(), parts[1:], strict=True))
    ),
    "conditional": lambda _, parts: f"{parts[0]} : {parts[1]}",
    "aggregate": lambda text, parts: f"{text} {{ {'; '.join(parts)} }}",
    "element": lambda _, parts: ",".join(parts[:-1]) + (f" : {parts[-1]}" if parts[-1] else ""),
    "conditions": lambda _, parts: ", ".join(parts),
}


class Rule(NamedTuple):
    head: Node
    body: tuple[Node, ...]
    origin: Origin
    description: str = ""

    def __str__(self) -> str:
        # A comma would run on into the conditions of a conditional literal.
        comma = "; " if "conditional" in [literal.kind for literal in self.body] else ", "
        return f"{self.head} :- {comma.join(map(_spelt, self.body))}." if self.body else f"{self.head}."

    def walk(self) -> list[Node]:
        return [*_walked(self.head), *chain.from_iterable(map(_walked, self.body))]

    def body_atoms(self) -> list[Node]:
        atoms = []
        for literal in self.body:
            if literal.kind == "atom":
                atoms.append(literal)
            else:
                atoms += [part for part in _walked(literal) if part.kind == "atom"]
        return atoms

    def with_atoms(self, change: Callable[[Node], Node]) -> Rule:
        head, body, origin, description = self
        return Rule(change(head), tuple([_changed(literal, change) for literal in body]), origin, description)


_HOLD_ATOMS = frozenset({"not", "comparison", "conditional", "aggregate", "element", "conditions"})


def _changed(node: Node, change: Callable[[Node], Node]) -> Node:
    if node.kind == "atom":
        return change(node)
    if node.kind in _HOLD_ATOMS:
        return Node(node.kind, node.text, tuple([_changed(child, change) for child in node.children]))
    return node


def unpooled(rule: Rule) -> list[Rule]:
    """One rule for each choice from its pools. Raises OverflowError past the limit."""
    return [
        rule._replace(head=variant.children[0], body=variant.children[1:])
        for variant in _variants(Node("rule", "", (rule.head, *rule.body)))
    ]


def _variants(node: Node) -> list[Node]:
    if not node.children:
        return [node]
    choices = [_variants(child) for child in node.children]
    if node.kind == "rule":
        # All the variants of a conditional literal must hold, so they stay in one body.
        choices = [
            choice
            for child, variants in zip(node.children, choices, strict=True)
            for choice in ([[variant] for variant in variants] if child.kind == "conditional" else [variants])
        ]
    if node.kind == "pool":
        return [variant for variants in choices for variant in variants]
    if node.kind == "aggregate":
        return [node._replace(children=tuple(variant for variants in choices for variant in variants))]
    if prod(map(len, choices)) > limits.POOLED_RULES:
        raise OverflowError
    return [Node(node.kind, node.text, children) for children in product(*choices)]
