"""The loaded rules as clingo text, and the part of them that a question needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from casus.packs import kernel
from casus.packs.sources import KERNEL


class Statement(NamedTuple):
    text: str
    head: str
    reads: list[str]
    """The predicates of its body."""
    clauses: list[str]
    """The clauses that it names."""
    origin: str
    pack: str
    symbolic: str = ""
    """What is ground in place of the text, if numbers reach it as formulas."""


class Program:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.statements = [Statement(*fields) for fields in data["statements"]]
        self.exceptions: list[tuple[str, str]] = data["exceptions"]
        """Each winner and loser that an overrides rule can name."""
        self.numbers: dict[str, Any] = data.get("numbers", {})
        """Where formulas go, as `Flow.run` has found."""

    @cached_property
    def _concluding(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for number, statement in enumerate(self.statements):
            index.setdefault(statement.head, []).append(number)
        return index

    def needed_for(self, predicates: Iterable[str], beside: Slice | None = None) -> Slice:
        """The rules that can affect these predicates, with those of another slice."""
        seen, chosen = (set(beside.predicates), set(beside.numbers)) if beside else (set[str](), set[int]())
        statements, waiting = self.statements, [each for each in predicates if each not in seen]
        while waiting:
            for predicate in waiting:
                if predicate not in seen:
                    seen.add(predicate)
                    for number in self._concluding.get(predicate, ()):
                        chosen.add(number)
                        waiting += statements[number].reads
                    if predicate.startswith("is__"):
                        waiting.append(kernel.per_key("candidate", predicate[4:]))
            waiting = []
            if "exception" in seen:
                # Only an exception from one of the chosen clauses can matter, directly or down a chain.
                named = set[str]().union(*[statements[number].clauses for number in chosen])
                for number in self._concluding.get("overrides", []):
                    statement = statements[number]
                    if number not in chosen and (len(statement.clauses) < 2 or named.intersection(statement.clauses)):
                        chosen.add(number)
                        waiting += [*statement.reads, "exception"]
        return Slice([statements[number] for number in sorted(chosen)], seen, chosen)

    @cached_property
    def _readers(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for statement in self.statements:
            for read in statement.reads:
                index.setdefault(read, []).append(statement.head)
        return index

    def resting_on(self, predicates: Iterable[str]) -> set[str]:
        """These, and all that their rules can affect other than by way of an exception."""
        found = set(predicates)
        waiting = [*found]
        while waiting:
            predicate = waiting.pop()
            readers = self._readers.get(predicate, [])
            if predicate.startswith("candidate__"):
                readers = [*readers, kernel.per_key("is", predicate.partition("__")[2])]
            waiting += (new := set(readers) - found)
            found |= new
        return found

    @cached_property
    def varying(self) -> set[str]:
        """The predicates that depend on the position, or on what the bridge supplies."""
        return self.resting_on(self._readers.keys() - self._concluding.keys())

    def recursive(self) -> list[Statement]:
        """The rules of the last pack that has any whose conclusion feeds their own body."""
        for pack in reversed(dict.fromkeys(s.pack for s in self.statements if s.pack != KERNEL)):
            own = [statement for statement in self.statements if statement.pack == pack and statement.reads]
            if found := [s for s in own if s.head in self.needed_for(s.reads).predicates]:
                return found
        return []


class Slice(NamedTuple):
    statements: list[Statement]
    predicates: set[str]
    numbers: set[int]
    """The statements' places in the program."""

    def key_names(self, predicate: str) -> list[str]:
        """The key names for which this per-key predicate is needed."""
        prefix = kernel.per_key(predicate, "")
        return sorted([name.removeprefix(prefix) for name in self.predicates if name.startswith(prefix)])
