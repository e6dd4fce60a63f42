"""Which of a name's many keys and values the rules can read. Each that is left open costs the grounder time."""

from __future__ import annotations

from collections.abc import Container, Iterator

from casus.packs import kernel
from casus.packs.program import Slice
from casus.packs.syntax.parser import read_back
from casus.packs.syntax.tree import Node

ANY = [""]
_MOST_READINGS = 200


def demands(part: Slice, name: str, varying: Container[str], in_either_order: bool, is_numeric: bool) -> list[str]:
    """Conditions on a key's arguments A0, A1 and so on, and on its Value. Whatever a rule can read meets one."""
    predicate, found = kernel.per_key("is", name), dict[str, None]()
    for statement in (each for each in part.statements if predicate in each.reads):
        if (rule := read_back(statement.text)) is None:
            return ANY
        lists = [each for each in rule.body if each.kind == "atom" and each.text not in varying and _is_plain(each)]
        for key, value in (atom.children for atom in rule.body_atoms() if atom.text == predicate):
            for arguments in [key.children, key.children[::-1]][: 1 + in_either_order]:
                places = {f"A{place}": each for place, each in enumerate(arguments)}
                places |= {} if is_numeric else {"Value": value}
                found["".join(f", {each}" for each in _conditions(places, lists))] = None
        if "" in found or len(found) > _MOST_READINGS:
            return ANY
    return [*found]


def _is_plain(atom: Node) -> bool:
    return all(each.kind in ("variable", "string") or each.is_name for each in atom.children)


def _conditions(places: dict[str, Node], lists: list[Node]) -> Iterator[str]:
    """A number in a rule may be matched with a formula, so it narrows nothing."""
    names: dict[Node, str] = {}
    for place, term in places.items():
        if term.is_name:
            yield f"{place} = {term}"
        elif term.kind == "variable" and term.text != "_" and names.setdefault(term, place) != place:
            yield f"{place} = {names[term]}"
    for atom in (atom for atom in lists if names.keys() & atom.children):
        own = (names.get(each, "_") if each.kind == "variable" else str(each) for each in atom.children)
        yield f"{atom.text}({','.join(own)})"
