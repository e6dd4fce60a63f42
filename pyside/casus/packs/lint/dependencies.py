"""Checks what each rule depends on, before anything is ground."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from graphlib import CycleError, TopologicalSorter

from casus.packs import kernel
from casus.packs.problems import Problems
from casus.packs.program import Statement
from casus.packs.syntax.bindings import variables
from casus.packs.syntax.scopes import Signature, signature
from casus.packs.syntax.tree import Node, Rule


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


def within_reach(rules: list[Rule], statements: list[Statement], authors: Collection[str]) -> list[Rule]:
    """The rules of these packs, and the others that they can make faulty. With no packs, all."""
    helpers = {each.head for each in statements if each.pack in authors and "___" in each.head}
    fed = downstream(statements, helpers.__contains__)
    origins = {each.origin for each in statements if each.pack in authors or fed.intersection(each.reads)}
    return [
        rule
        for rule in rules
        if not authors or str(rule.origin) in origins or rule.head.text in ("property", "goes_first")
    ]


def check_layers(statements: list[Statement], changing: set[str], problems: Problems) -> None:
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


def _surely_read(reading: Node, rule: Rule, keys: list[Node]) -> list[Node]:
    """Those of the keys that a reading covers by variables which nothing else in the rule narrows."""
    pattern = reading.children[0]
    if not keys or not any(place.kind == "variable" for place in pattern.children):
        return []
    parts = rule.walk()
    parts.remove(reading)
    tests = [part for part in parts if part.kind == "atom"]
    tests += [side for part in parts if part.kind == "comparison" for side in part.children if side.kind != "aggregate"]
    narrowed = {variable for test in tests for variable in variables(test)}

    def covers(place: Node, argument: Node) -> bool:
        if place.kind != "variable":
            return place == argument
        return place.text == "_" or (place not in narrowed and pattern.children.count(place) == 1)

    return [key for key in keys if all(map(covers, pattern.children, key.children))]


def check_self_reference(rules: list[Rule], changing: set[str], problems: Problems) -> None:
    """Refuse a key that is worked out from itself, which could ground for ever."""

    def subject(atom: Node, forms: frozenset[tuple[str, int]]) -> str:
        return f"the key {atom.children[0]}" if signature(atom) in forms else atom.text

    reading = kernel.KEY_READINGS - {("stated", 1), ("asked", 1)}
    concluded: dict[Signature, list[Node]] = {}
    for key in dict.fromkeys(rule.head.children[0] for rule in rules if signature(rule.head) in kernel.ON_VALUES):
        concluded.setdefault(signature(key), []).append(key)
    needs: dict[str, dict[str, Rule]] = {}
    # A conclusion that no rule reads is in no cycle.
    read_somewhere = {atom.text for rule in rules for atom in rule.body_atoms()}
    for rule in (
        rule for rule in rules if rule.head.text in read_somewhere or signature(rule.head) in kernel.ON_VALUES
    ):
        head = subject(rule.head, kernel.ON_VALUES)
        for atom in rule.body_atoms():
            read = subject(atom, reading)
            if read.startswith("the key ") or (read in changing and read != head):
                needs.setdefault(head, {})[read] = rule
            if signature(atom) in reading:
                for key in _surely_read(atom, rule, concluded.get(signature(atom.children[0]), [])):
                    needs[head][f"the key {key}"] = rule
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
