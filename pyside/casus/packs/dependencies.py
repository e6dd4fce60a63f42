"""Checks what each rule depends on, before anything is ground."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from graphlib import CycleError, TopologicalSorter

from casus.packs import kernel
from casus.packs.problems import Problems
from casus.packs.program import Statement
from casus.packs.scopes import signature
from casus.packs.syntax import Node, Rule


def downstream(statements: Iterable[Statement], is_source: Callable[[str], bool]) -> set[str]:
    """The source predicates, and all that depend on them."""
    readers: dict[str, set[str]] = {}
    for statement in statements:
        for read in statement.reads:
            readers.setdefault(read, set()).add(statement.head)
    found = set(filter(is_source, readers))
    waiting = list(found)
    while waiting:
        new = readers.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def varying(statements: list[Statement]) -> set[str]:
    """The predicates that depend on the position."""
    supplied = kernel.INPUTS | {"actor", "verb"}
    return downstream(statements, lambda name: name in supplied or name.startswith(("is__", "asked__", "fallback__")))


def without_event_guards(statements: list[Statement]) -> list[Statement]:
    eventful = downstream(statements, kernel.EVENT_INPUTS.__contains__)
    return [
        statement._replace(guards=[guard for guard in statement.guards if guard[0] not in eventful])
        for statement in statements
    ]


def check_layers(statements: list[Statement], problems: Problems) -> None:
    changing = varying(statements)
    eventful = downstream(statements, kernel.EVENT_INPUTS.__contains__)
    fixed = {name for name, _ in kernel.FIXED_FACTS}
    timeless = {name for name, _ in (kernel.CONCLUSIONS - kernel.ON_EVENTS) | kernel.ON_PROPERTIES}
    for statement in statements:
        head = statement.head.partition("__")[0] if "___" not in statement.head else ""
        if (head in fixed or head == "sort") and changing.intersection(statement.reads):
            problems.add(statement.origin, f"{head} may read fixed facts only, and not the position.")
        elif head in timeless and eventful.intersection(statement.reads):
            problems.add(statement.origin, f"{head} cannot read the event. Have an effect store a key, and read that.")
        elif head == "overrides" and len(statement.clauses) < 2 and changing.intersection(statement.reads):
            problems.add(statement.origin, "an overrides rule that reads the position names both clauses in quotes.")


def check_self_reference(rules: list[Rule], changing: set[str], problems: Problems) -> None:
    """Refuse a key that is worked out from itself, which could ground for ever."""

    def subject(atom: Node, forms: frozenset[tuple[str, int]]) -> str:
        return f"the key {atom.children[0]}" if signature(atom) in forms else atom.text

    reading = kernel.KEY_READINGS - {("stated", 1), ("asked", 1)}
    needs: dict[str, dict[str, Rule]] = {}
    for rule in rules:
        head = subject(rule.head, kernel.ON_VALUES)
        for atom in rule.body_atoms():
            read = subject(atom, reading)
            if read.startswith("the key ") or (read in changing and read != head):
                needs.setdefault(head, {})[read] = rule
    while True:
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            cycle: list[str] = error.args[1]
            rule = needs[cycle[1]].pop(cycle[0])
            if keys := [name for name in cycle if name.startswith("the key ")]:
                through = [name.split("___")[-1] for name in cycle[1:] if name != keys[0]]
                problems.add(
                    rule.origin,
                    f"{keys[0]} depends on itself{', through ' + ', '.join(through) if through else ''}, so it could "
                    "ground for ever. To give it more, use add(Key, N, Clause); to remember it, use a stored key.",
                )
        else:
            return
