"""Rewrites checked rules so that each key name has predicates of its own."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from casus.base.terms import unquote
from casus.packs import kernel
from casus.packs.problems import Origin
from casus.packs.program import Statement
from casus.packs.sources import KERNEL
from casus.packs.syntax.scopes import signature
from casus.packs.syntax.tree import Node, Rule
from casus.packs.vocabulary import Shape

_ANY_KEY = Node("variable", "Key")
_OF_ANY_KEY = ("is", "lapses", "counts_down")
_NAME = "\0"
"""Stands for the key name in a kernel rule until it is copied."""


class Split(NamedTuple):
    statement: Statement
    conditions: list[str]
    """The predicates without which a kernel rule is dropped."""
    source: Rule | None = None
    key_name: str = ""

    def rule(self) -> Rule:
        """Few of the kernel's copies are ever needed as trees."""
        assert self.source is not None
        if not self.key_name:
            return self.source
        return self.source.with_atoms(lambda atom: Node("atom", atom.text.replace(_NAME, self.key_name), atom.children))


def translate(
    rules: list[tuple[str, Rule]], keys: list[Shape], symmetric: list[str], lasting: Iterable[str]
) -> list[Split]:
    names = list(dict.fromkeys(shape.name for shape in keys))
    derived = {shape.name for shape in keys if shape.kind == "derived"}
    statements: list[Split] = []
    # A template has no order among its numbers, so it gets each conclusion both ways round.
    templates = {s.name for s in keys if s.name in symmetric and all(slot.numeric for slot in s.slots)}
    symmetric = [name for name in symmetric if name not in templates]
    turned = [(pack, each) for pack, rule in rules for each in _turned(rule, templates)]
    for pack, rule in (*rules, *turned):
        split = _with_guard(rule, symmetric, pack).with_atoms(_split_kernel if pack == KERNEL else _split)
        conditions = [literal.text for literal in split.body if literal.kind == "atom"] if pack == KERNEL else []
        statements.append(Split(_statement(split, pack), conditions, split))
    supplied = {"amount", "calendar", "clause", "builds_on", "loaded", "actor", "verb", "lacks", *kernel.INPUTS}
    supplied |= {kernel.per_key("is", name) for name in names} | {kernel.per_key("lapses", name) for name in lasting}
    supplied |= {kernel.per_key(predicate, name) for name in derived for predicate in ("asked", "fallback")}
    supplied |= {kernel.per_key("counts_down", shape.name) for shape in keys if shape.timer}
    statements = [*_for_each_name(statements, names, derived, supplied)]
    for name in symmetric:
        statements += list(_mirrors(name, name in derived, statements))
    return _alive(statements, supplied)


def _for_each_name(
    statements: list[Split], names: list[str], derived: Container[str], supplied: set[str]
) -> Iterator[Split]:
    """Copies the kernel's rules about keys, each for the names whose own predicates can meet its conditions."""
    general = [each for each in statements if _NAME in each.statement.text]
    given: dict[str, set[str]] = {name: set() for name in names}
    for predicate, _, name in (each.partition("__") for each in {*supplied, *(s.statement.head for s in statements)}):
        given.get(name, set()).add(kernel.per_key(predicate, _NAME))
    others = {condition for each in general for condition in each.conditions if _NAME not in condition}

    @cache
    def usable(predicates: frozenset[str], is_derived: bool) -> set[str]:
        own = [each for each in general if is_derived or all(map(_is_of_any_key, each.conditions))]
        return {each.statement.text for each in _alive(own, {*predicates, *others})}

    texts = {name: usable(frozenset(given[name]), name in derived) for name in names}
    for each in statements:
        if _NAME in (text := each.statement.text):
            yield from (_copy(each, name) for name in names if text in texts[name])
        else:
            yield each


def _is_of_any_key(predicate: str) -> bool:
    return _NAME not in predicate or predicate.partition("__")[0] in _OF_ANY_KEY


def _turned(rule: Rule, names: Container[str]) -> Iterator[Rule]:
    """The rule for the other order of its key's arguments, if the key has one of these names."""
    if signature(rule.head) in kernel.ON_VALUES and (key := rule.head.children[0]).text in names:
        turned, guard = key._replace(children=key.children[::-1]), Node("atom", "asked", (key,))
        body = tuple(guard._replace(children=(turned,)) if literal == guard else literal for literal in rule.body)
        yield rule._replace(head=rule.head._replace(children=(turned, *rule.head.children[1:])), body=body)


def _with_guard(rule: Rule, symmetric: list[str], pack: str) -> Rule:
    """Keep a value rule to the keys that are asked, so that one key can be ground without its siblings."""
    if pack == KERNEL or signature(rule.head) not in kernel.ON_VALUES:
        return rule
    key = rule.head.children[0]
    if key.text in symmetric or not all(node.kind in ("function", "variable", "number") for node in key.walk()):
        return rule
    guard = Node("atom", "asked", (key,))
    return rule if guard in rule.body else Rule(rule.head, (guard, *rule.body), *rule[2:])


def _split(atom: Node) -> Node:
    if signature(atom) in kernel.PER_KEY:
        return Node("atom", kernel.per_key(atom.text, atom.children[0].text), atom.children)
    return atom


def _split_kernel(atom: Node) -> Node:
    if atom.children[:1] == (_ANY_KEY,) and atom.text != "effect":
        return atom._replace(text=kernel.per_key(atom.text, _NAME))
    return _split(atom)


def _statement(rule: Rule, pack: str) -> Statement:
    strings = [] if pack == KERNEL else [unquote(node.text) for node in rule.walk() if node.kind == "string"]
    reads = [*{atom.text: None for atom in rule.body_atoms()}]
    return Statement(str(rule), rule.head.text, reads, strings, str(rule.origin), pack)


def _copy(general: Split, name: str) -> Split:
    text, head, reads = general.statement[:3]
    own_reads, conditions = ([each.replace(_NAME, name) for each in own] for own in (reads, general.conditions))
    statement = Statement(text.replace(_NAME, name), head.replace(_NAME, name), own_reads, *general.statement[3:])
    return Split(statement, conditions, general.source, name)


def _mirrors(name: str, derived: bool, statements: list[Split]) -> Iterator[Split]:
    """Carry each conclusion about a symmetric key over to its canonical order."""
    heads = {each.statement.head for each in statements}
    first, second = Node("variable", "A"), Node("variable", "B")
    for predicate, arity in sorted(kernel.ON_VALUES if derived else {("effect", 3), ("change", 3)}):
        head = kernel.per_key(predicate, name) if derived else predicate
        rest = [Node("variable", f"X{number}") for number in range(1, arity)]
        keys = [Node("function", name, pair) for pair in ((first, second), (second, first))]
        given, turned = (Node("atom", head, (key, *rest)) for key in keys)
        if head in heads:
            rule = Rule(turned, (given, Node("comparison", ">", (first, second))), Origin("", 0))
            yield Split(_statement(rule, KERNEL)._replace(origin=""), [head], rule)


def _alive(statements: list[Split], supplied: set[str]) -> list[Split]:
    """Drop the kernel rules that need a predicate which nothing concludes."""
    defined, waiting = set(supplied), statements
    while True:
        unmet = []
        for each in waiting:
            if defined.issuperset(each.conditions):
                defined.add(each.statement.head)
            else:
                unmet.append(each)
        if len(unmet) == len(waiting):
            return [each for each in statements if defined.issuperset(each.conditions)]
        waiting = unmet
