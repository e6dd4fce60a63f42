"""Tells rules that may have no end from rules that are only large."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence

from casus.base import limits
from casus.base.graphs import components
from casus.packs import kernel
from casus.packs.ground.splitting import Split
from casus.packs.program import Statement
from casus.packs.sources import KERNEL
from casus.packs.syntax.bindings import variables
from casus.packs.syntax.tree import Rule

_MOST_NAMED = 3


class Growth:
    """A rule that may grow is first ground with only what it needs, under a shorter limit than the whole."""

    def __init__(self, splits: Sequence[Split], authors: Container[str], if_stopped: Callable[[str], None]) -> None:
        self._untried = _growing(splits, authors)
        self._if_stopped = if_stopped
        self._too_large = _too_large([each.statement for each in splits if each.statement.pack in authors])

    def try_among(self, statements: list[Statement], ground: Callable[[list[str]], None]) -> None:
        """`ground` takes predicates."""
        present = {statement.text for statement in statements} if self._untried else set()
        if tried := [rule for rule in self._untried if rule.text in present]:
            self._if_stopped(_endless(tried))
            ground([rule.head for rule in tried])
            self._untried = [rule for rule in self._untried if rule.text not in present]
        self._if_stopped(self._too_large)


def _growing(splits: Sequence[Split], authors: Container[str]) -> list[Statement]:
    """These packs' rules that can feed a new term to their own body. Without any, grounding is sure to end."""
    own = [each for each in splits if each.statement.pack in authors and each.statement.reads]
    read = {read for each in splits if each.statement.pack != KERNEL for read in each.statement.reads}
    if not any("__" in each.statement.head or each.statement.head in read for each in own):
        return []
    reads: dict[str, set[str]] = {}
    for statement in (each.statement for each in splits):
        reads.setdefault(statement.head, set()).update(statement.reads)
    readings = {read for own in reads.values() for read in own if read.startswith("is__")}
    reads |= {read: {kernel.per_key("candidate", read.removeprefix("is__"))} for read in readings}
    group_of = {predicate: group for group in map(frozenset, components(reads)) for predicate in group}
    return [
        statement
        for statement, _, rule, _ in own
        if rule and not (group := group_of[statement.head]).isdisjoint(statement.reads)
        # The kernel adds up a key's amounts, so a rule on a key need not calculate for itself.
        if _makes_terms(rule) or not readings.isdisjoint(group)
    ]


def _makes_terms(rule: Rule) -> bool:
    matched = (argument for atom in (rule.head, *rule.body_atoms()) for argument in atom.children)
    signs = (node.text.split() for literal in rule.body for node in literal.walk() if node.kind == "comparison")
    assigns = any(sign in ("=", "==") for chain in signs for sign in chain)
    return assigns or any(argument.children and variables(argument) for argument in matched)


def _endless(rules: Sequence[Statement]) -> str:
    return (
        f"{_origins(rules)}: this seems to ground for ever. It builds on its own conclusions, and was still growing at "
        f"the limit of {limits.GROUNDING_SECONDS} seconds. Give it a bound, such as N < 100."
    )


def _too_large(own: Sequence[Statement]) -> str:
    """Names the widest rules."""
    widest = sorted(own, key=lambda rule: (".." not in rule.text, -len(set(re.findall(r"\b[A-Z]\w*", rule.text)))))
    return (
        f"{_origins(widest)}: the rules are too large to load within the limits of time and of "
        f"{limits.LOADING_BYTES // 10**6:,} MB. Look for a rule that combines many names or numbers, and narrow it."
    )


def _origins(rules: Sequence[Statement]) -> str:
    return ", ".join([*dict.fromkeys(rule.origin for rule in rules)][:_MOST_NAMED]) or "rules"
