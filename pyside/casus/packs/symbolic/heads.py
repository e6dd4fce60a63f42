"""Rewrites one rule, giving the moves and keys that it concludes on the one spelling that the kernel matches."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from casus.base.terms import formula_name
from casus.packs import kernel
from casus.packs.lint.overflow import without_tripwires
from casus.packs.symbolic import paths
from casus.packs.symbolic.bodies import comparison, global_variables
from casus.packs.symbolic.nesting import NestingBody, cases
from casus.packs.symbolic.paths import FRACTION, NOWHERE, WHOLE, Paths, paths_in
from casus.packs.symbolic.words import FAILS, Additions, about_a_key
from casus.packs.syntax.scopes import signature
from casus.packs.syntax.tree import Node, Rule

_WRITING = {("effect", 3), ("change", 3)}
_WITH_AN_AMOUNT = ("change", "add")
_ON_WHOLE_NUMBERS = (*_WITH_AN_AMOUNT, "cap", "floor", "effect")


class Rewritten(NamedTuple):
    text: str
    paths: Paths
    """Where its head may hold a formula."""
    carried: Paths
    """Where its move is given a number that is calculated."""
    placeholders: int
    tests: bool
    """Whether it has a condition on a formula."""


def rewritten(rule: Rule, additions: Additions) -> Rewritten:
    bare = without_tripwires(rule)
    additions.calculates_apart = bare != rule
    rules, own, carried, placeholders = [], NOWHERE, NOWHERE, 0
    for [head], literals, plain, conditions in cases(additions, [bare.head], bare.body, {}, frozenset()):
        for formulas in count():
            conclusion = _Conclusion(NestingBody(additions, {}, plain, formulas), head, literals)
            body = ", ".join([*conclusion.body.written, *conditions]) or "#true"
            rules.append(f"{conclusion.head} :- {body}.")
            own |= paths_in(conclusion.head, conclusion.body.bound)
            carried |= conclusion.carried
            if needed := conclusion.body.placeholders + conclusion.body.inner_placeholders:
                placeholders = max(placeholders, needed + max(conclusion.slots - 1, 0))
            if formulas + 1 >= conclusion.body.variants:
                break
    return Rewritten(" ".join(dict.fromkeys([*rules, *additions.lines])), own, carried, placeholders, additions.tests)


class _Conclusion:
    def __init__(self, body: NestingBody, head: Node, literals: list[Node]) -> None:
        self.body = body
        self.carried = NOWHERE
        self.slots = 0
        self._terms = list(head.children)
        self._literals = literals
        if signature(head) in kernel.ON_MOVES and not body.additions.in_kernel:
            self._on_a_move(head.text)
            if head.text == "oblige_by":
                self._among_values(Node("function", "turn"), 1)
        elif (signature(head) in _WRITING or about_a_key(head, kernel.ON_VALUES)) and not body.additions.in_kernel:
            self._on_a_key(head.text.partition("__")[0])
        else:
            self._terms = body.rewrite(literals, self._terms)
            if signature(head) == ("trigger", 2) and body.is_open(event := self._terms[0]):
                self._terms[0] = self._respelt(event, f"@triggers({event})", paths_in(event, body.bound))
        self.head = head._replace(children=tuple(self._terms))
        kept = global_variables([self.head])
        read = (paths.paths_of_variables(atom, body.words.paths(atom)) for atom in literals if atom.kind == "atom")
        dropped = (own for found in read for variable, own in found if variable not in kept)
        if not body.additions.in_kernel or any(dropped):
            body.additions.show(*signature(head))

    def _on_a_move(self, predicate: str) -> None:
        column, is_offered = int(predicate == "oblige_one"), predicate.startswith(("permit", "oblige"))
        body, move = self.body, self._terms[column]
        body.subject = None if is_offered else move
        slots = body.words.carried.get(signature(move), [])
        self.slots = len(slots)
        names = [formula_name(number + 1) for number in range(len(slots))]
        body.kept = f"({''.join(f'{name},' for name in names)})"
        body.slots = {move.children[slot]: name for slot, name in zip(slots, names, strict=True)}
        picked = [each for each in body.slots if Node("atom", "amount", (each,)) in self._literals]
        places = {at: Node("special", body.slots[each]) for at, each in enumerate(move.children) if each in picked}
        self._terms = body.rewrite(self._literals, self._terms)
        move = self._terms[column]
        numeric = {((*signature(move), slot),) for slot in body.words.move_slots.get(signature(move), [])}
        self.carried = paths_in(move, body.bound) & numeric
        if slots or body.is_open(move):
            own = frozenset(((*signature(move), slot),) for slot in slots)
            self._terms[column] = self._respelt(move, f"@moves({move})", own)
            if is_offered:
                given = move._replace(children=tuple(places.get(at, each) for at, each in enumerate(move.children)))
                body.require(f"@may_carry({self._terms[column]},{given})")
                outside = ", ".join([*body.written, f"{FAILS}(@fits({move}))"])
                body.additions.lines.append(f"outsized({self._terms[column]}) :- {outside}.")

    def _on_a_key(self, predicate: str) -> None:
        body, key = self.body, self._terms[0]
        slots = body.words.key_slots.get(signature(key), [])
        self.slots = len(slots) + bool(slots)
        if slots:
            asked = key._replace(children=tuple(body.additions.variable() for _ in key.children))
            body.written.append(f"asked__{key.text}({asked})")
            body.bound |= {each: WHOLE if at in slots else NOWHERE for at, each in enumerate(asked.children)}
            body.kept = str(asked)
            implied = [
                Node("atom", f"asked__{key.text}", (key,)),
                *(Node("atom", "amount", (key.children[at],)) for at in slots),
            ]
            self._literals = [literal for literal in self._literals if literal not in implied]
            self._literals += (
                comparison(own, "=", each) for own, each in zip(key.children, asked.children, strict=True)
            )
            self._terms[0] = asked
        self._terms = body.rewrite(self._literals, self._terms)
        if slots:
            self._terms[0] = body.assign(body.kept, NOWHERE)
        elif body.is_open(self._terms[0]):
            self._terms[0] = self._respelt(self._terms[0], f"@keys({self._terms[0]})", NOWHERE)
        if predicate in _ON_WHOLE_NUMBERS and body.bound.get(self._terms[1], NOWHERE) - WHOLE:
            self._refuse_a_fraction(self._terms[0] if predicate == "effect" else "none")
        if predicate not in _WITH_AN_AMOUNT:
            numeric = key.kind == "variable" or key.text in body.words.numeric or key.text in body.words.derived
            self._among_values(self._terms[0], 1, numeric)

    def _refuse_a_fraction(self, key: object) -> None:
        """It is an error only once a fraction gets there, and not if the key may hold one."""
        body, given = self.body, self._terms[1]
        self._terms[1], condition = body.additions.variable(), body.additions.variable()
        call = f"@whole({key},{given},{body.additions.origin()})"
        body.written += [f"({self._terms[1]},{condition}) = {call}", f"not {FAILS}({condition})"]
        body.bound[self._terms[1]] = WHOLE if key == "none" else body.bound[given]

    def _among_values(self, key: Node, column: int, numeric: bool = False) -> None:
        """Only a number key keeps a formula as its value."""
        value = self._terms[column]
        own = paths_in(value, self.body.bound)
        if own and not (numeric and own <= FRACTION and key.kind != "variable"):
            self._terms[column] = self._respelt(
                value, f"@values({key},{value})", own & FRACTION if numeric else NOWHERE
            )

    def _respelt(self, term: Node, call: str, own: paths.Paths) -> Node:
        spelling = self.body.assign(call, own)
        self.body.require(f'@compare("=",{term},{spelling},{self.body.kept})')
        return spelling
