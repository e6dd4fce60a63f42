"""What the rewriting of one rule knows about the whole program, and what it adds beside that rule."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

from casus.base import limits
from casus.base.cache import digest
from casus.packs import kernel
from casus.packs.program import Statement
from casus.packs.sources import KERNEL
from casus.packs.symbolic.paths import NOWHERE, Paths
from casus.packs.syntax.scopes import Signature, signature
from casus.packs.syntax.tree import Node
from casus.packs.vocabulary import Shape

FAILS, ELEMENT, PLACEHOLDER = "_fails", "_element", "_placeholder"
"""The predicates for a condition on formulas, a term of a sum, and any number that a player may type."""
OFFERED = "@offered"


def number_slots(shapes: Iterable[Shape]) -> dict[Signature, list[int]]:
    """For each name and arity that takes numbers, which arguments those are."""
    found: dict[Signature, set[int]] = {}
    for shape in shapes:
        for index in (index for index, slot in enumerate(shape.slots) if slot.numeric):
            found.setdefault((shape.name, len(shape.slots)), set()).add(index)
    return {form: sorted(indexes) for form, indexes in found.items()}


def about_a_key(atom: Node, forms: frozenset[Signature]) -> bool:
    """Whether it is one of these predicates, split by key name."""
    predicate, _, name = atom.text.partition("__")
    return bool(name) and name[0] != "_" and (predicate, len(atom.children)) in forms


class NumberPlaces:
    def __init__(self, shapes: list[Shape]) -> None:
        self.columns: dict[str, dict[int, Paths]] = {}
        """By predicate and arity: where its atoms may hold a formula."""
        self.key_slots = number_slots(shape for shape in shapes if shape.kind == "derived")
        self.move_slots = number_slots(shape for shape in shapes if shape.kind == "move")
        self.carried: dict[Signature, list[int]] = {}
        """For each verb whose numbers are calculated, the arguments that become placeholders."""
        self.numeric = {shape.name for shape in shapes if shape.values.numeric and shape.kind in ("board", "stored")}
        """The key names that are read as formulas. A derived one joins them once a formula can be its value."""
        self.typed = dict.fromkeys(("move", "actor", "verb"), limits.LINE_WORDS)
        """For each predicate that placeholders reach, how many different ones an atom may hold."""
        self.derived = {shape.name for shape in shapes if shape.kind == "derived"}

    def paths(self, atom: Node) -> Paths:
        return self.columns.get(atom.text, {}).get(len(atom.children), NOWHERE)

    def slots_read(self, atom: Node) -> list[int]:
        """The number arguments of the derived key that an atom reads."""
        return self.key_slots.get(signature(atom.children[0]), []) if about_a_key(atom, kernel.KEY_READINGS) else []


class Additions:
    """The helper rules of one statement."""

    def __init__(self, words: NumberPlaces, statement: Statement) -> None:
        self.words = words
        self.in_kernel = statement.pack == KERNEL
        """The kernel's moves and keys have one spelling each, so it may match them as they are."""
        self.calculates_apart = False
        """Even arithmetic on plain numbers is left to Python, which watches for overflow."""
        self.is_recursive = False
        self.loop = ""
        """Names the recursion that the rule is in, if that has to be cut off."""
        self.lines: list[str] = []
        self.tests = False
        """Whether any condition on a formula was written."""
        self.tag = f"_{digest(statement.text)}"
        """Unlike the statement's place in the program, it outlasts an edit to other rules."""
        self._counter = count()

    def origin(self) -> str:
        """A name for it, since not every path can be written as a string of clingo's."""
        return f"at{self.tag}"

    def variable(self) -> Node:
        return Node("variable", f"N__{next(self._counter)}")

    def name(self, job: str) -> str:
        return f"_{job}{self.tag}_{next(self._counter)}"

    def show(self, predicate: str, arity: int) -> None:
        """Capture sees which placeholders a shown atom has dropped."""
        self.lines.append(f"#show {predicate}/{arity}.")


def can_hold(predicate: str) -> str:
    """Lists a template's atoms, whether or not they hold for the numbers at hand."""
    return f"_can_{predicate}"
