"""Puts rules and inputs together, grounds them, and captures the circuit."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from math import prod
from typing import Any

from casus.base import forks, limits
from casus.base.cache import code_version, digest
from casus.base.optional import only_if
from casus.base.terms import formula_name
from casus.packs import kernel
from casus.packs.circuit import Circuit, Grounding
from casus.packs.clauses import Ruling
from casus.packs.ground import inputs
from casus.packs.ground.aspif import GroundProgram
from casus.packs.ground.atoms import Cycle
from casus.packs.ground.capture import Capture
from casus.packs.ground.draft import Draft
from casus.packs.ground.edits import Rules, touched_by
from casus.packs.ground.grafting import grafted, regrafted
from casus.packs.ground.grounder import ProgramLine, ground
from casus.packs.ground.loops import unrolled
from casus.packs.ground.parts import EVERY, Touched, halves
from casus.packs.ground.slices import slice_for, slice_of_a_part, whole_step
from casus.packs.program import Program
from casus.packs.sources import KERNEL
from casus.packs.symbolic.calculator import Calculator, Context
from casus.packs.symbolic.conditions import FAILS_ALWAYS
from casus.packs.symbolic.words import ELEMENT, FAILS, PLACEHOLDER
from casus.packs.vocabulary import Vocabulary

_MOST_KEYS_SHARED_OUT = 50_000
"""Each part has its own copy of the keys that it reads, which past this many costs too much memory."""
_CONDITIONS_A_RULE = 8
_FEWEST_CONDITIONS = 500


def try_out(program: Program, vocabulary: Vocabulary, rulings: Mapping[str, Ruling], predicates: list[str]) -> None:
    """Grounds the rules behind these predicates, only to see that they end."""
    for predicate in dict.fromkeys(predicates):
        Assembly(program, vocabulary, rulings, Grounding(table=predicate)).try_out()


class Assembly:
    """A slice of the rules, with everything that it reads left open."""

    def __init__(
        self,
        program: Program,
        vocabulary: Vocabulary,
        rulings: Mapping[str, Ruling],
        grounding: Grounding,
        touched: Touched | None = None,
    ) -> None:
        """With `touched`, it is only that much of the step."""
        self.seconds = limits.GROUNDING_SECONDS if grounding.keys or grounding.table else limits.STEP_SECONDS
        self._program = program
        self._vocabulary = vocabulary
        self._rulings = rulings
        self._grounding = grounding
        self._tables: Iterable[tuple[str, int]] = only_if(grounding.table, [(grounding.table, 2)])
        self._touched = touched
        self._moves = [EVERY]
        if touched:
            self._tables = touched.tables()
            self._part, self._moves = slice_of_a_part(program, vocabulary, touched)
        elif grounding.keys or grounding.table:
            self._part = slice_for(program, vocabulary, [name for name, _ in self._tables], grounding.keys)
        else:
            self._part, self._tables = whole_step(program, vocabulary), kernel.TABLES

    def _lines(self, shown: Iterable[tuple[str, int]]) -> list[ProgramLine]:
        program, vocabulary, part, flow = self._program, self._vocabulary, self._part, self._program.numbers
        overriding = [statement for statement in part.statements if statement.head == "overrides"]
        named = {clause for statement in overriding for clause in statement.clauses}
        every_pair = any(len(statement.clauses) < 2 for statement in overriding)
        exceptions = [(winner, loser) for winner, loser in program.exceptions if every_pair or winner in named]
        choices = ((name, choice) for name, ruling in self._rulings.items() for choice in ruling.readings)
        added = [
            *inputs.key_facts(part, vocabulary, as_templates=True),
            *inputs.open_keys(part, vocabulary, set(flow["numeric"]), program.varying, self._grounding.pinned),
            *(f"{PLACEHOLDER}({formula_name(number + 1)})." for number in range(flow["placeholders"])),
            *(f"#external ruling({name},{choice})." for name, choice in choices),
            *(f'#external exception("{winner}","{loser}").' for winner, loser in exceptions),
            inputs.exception_facts(exceptions),
            "#show.",
            *(f"#show {name}/{arity}." for name, arity in shown),
        ]
        if "permit" in part.predicates:
            added += inputs.open_events(vocabulary, flow["moves"], self._grounding.moves, self._moves)
            added += (*inputs.move_facts(part, vocabulary), *inputs.untypable_moves(vocabulary))
        lists = self._lists_at_hand() if self._grounding.keys else {}
        rules = (ProgramLine(lists.get(each.head, each.symbolic or each.text), each.origin) for each in part.statements)
        return [*rules, *map(ProgramLine, added)]

    def _lists_at_hand(self) -> dict[str, str]:
        """The kernel looks up only the clauses that the slice cites, so a new one elsewhere need change nothing."""
        statements = self._part.statements
        lists = {each.head: each.text.split(" ") for each in statements if each.head in ("clause", "builds_on")}
        others = (each for each in statements if each.pack != KERNEL)
        if len(lists) < 2 or any(lists.keys() & {each.head, *each.reads} for each in others):
            return {}
        cited = {clause for each in statements for clause in each.clauses}
        clauses = [fact for fact in lists["clause"] if fact.split('"')[1] in cited]
        packs = {fact.split('"')[3] for fact in clauses}
        parents = [fact for fact in lists["builds_on"] if fact and fact.split('"')[1] in packs]
        return {"clause": " ".join(clauses), "builds_on": " ".join(parents)}

    def entry(self) -> str:
        """Names the circuit of some keys in the cache by all that it depends on, so that it outlasts other edits."""
        rules = Rules(self._program, self._vocabulary, {}, {})
        keys, names = rules.keys(), {*self.layout["read"], *self.layout["derived"]}
        origins = [each.origin for each in self._part.statements if each.symbolic]
        numeric = names.intersection(self._program.numbers["numeric"])
        declared = [(name, keys.get(name), name in numeric) for name in sorted(names)]
        content = json.dumps([[line.text for line in self._lines([])], origins, declared, rules.frame(), self.layout])
        return f"part-{digest(code_version('base', 'packs'), content)}.cache"

    def try_out(self) -> None:
        self._ground(self._lines([]))

    @cached_property
    def layout(self) -> dict[str, Any]:
        keys = self._vocabulary.keys
        derived = [name for name in self._part.key_names("candidate") if keys[name][0].kind == "derived"]
        layout = {"derived": derived, "read": self._part.key_names("is"), "grounding": self._grounding}
        return layout | {part: self._program.numbers[part] for part in ("moves", "keys")}

    def circuit(self, earlier: Mapping[str, Any] | None = None, packs: Mapping[str, str] = {}) -> dict[str, Any]:
        """The data of the circuit, with all that can stay of an `earlier` rulebook's. `packs` has each clause's."""
        draft = earlier and self._grafted(earlier, packs)
        draft = draft or (self._in_halves() if self._is_worth_sharing_out() else self.draft())
        return draft.sections(self.layout, self._vocabulary)

    def _draft_of(self, part: Touched) -> Draft:
        return Assembly(self._program, self._vocabulary, self._rulings, self._grounding, part).draft()

    def _grafted(self, earlier: Mapping[str, Any], packs: Mapping[str, str]) -> Draft | None:
        stock, rules = Circuit(earlier), Rules(self._program, self._vocabulary, self._rulings, packs)
        touched = touched_by(Rules.of(earlier), stock, rules, self._part, self.layout["derived"])
        if touched is None:
            return None
        scion = self._draft_of(touched)
        return regrafted(Draft.of(stock, scion.placeholders), scion, touched, set(self.layout["derived"]))

    def _is_worth_sharing_out(self) -> bool:
        if self._grounding.keys or self._grounding.table or not forks.pay_off(len(self._part.statements)):
            return False
        shapes = (shape for name in self.layout["read"] for shape in self._vocabulary.keys[name])
        keys = sum(prod(len(slot.members) for slot in shape.slots) for shape in shapes)
        return keys <= _MOST_KEYS_SHARED_OUT

    def _in_halves(self) -> Draft:
        derived = set(self.layout["derived"])
        parts = halves(self._program, [name for name in self._vocabulary.keys if name in derived])
        first, second = (partial(self._draft_of, part) for part in parts)
        stock, scion = forks.side_by_side(first, second, len(self._part.statements))
        return grafted(stock, scion, parts[1])

    def draft(self) -> Draft:
        """It shows the kernel's tables, and the values of the slice's derived keys."""
        vocabulary, read, derived = self._vocabulary, self.layout["read"], self.layout["derived"]
        wanted = [
            *self._tables,
            *((kernel.per_key(table, name), arity) for name in derived for table, arity in kernel.KEY_TABLES),
        ]
        shown = [
            *wanted,
            ("ruling", 2),
            ("exception", 2),
            ("overrides", 2),
            ("_offered", 1),
            ("does", 1),
            ("rolled", 2),
        ]
        shown += [(FAILS, 1), (ELEMENT, 2), *((kernel.per_key("is", name), 2) for name in read)]
        lines, names = self._lines(shown), {name for name, _ in wanted}
        try:
            return Capture(*self._ground(lines), vocabulary, names, self._touched).draft()
        except Cycle:
            program, calculator = self._ground(lines)
            return Capture(unrolled(program), calculator, vocabulary, names, self._touched).draft()

    def _ground(self, lines: list[ProgramLine]) -> tuple[GroundProgram, Calculator]:
        """Each condition needs an open atom, and those have to be declared before any is known."""
        room = _FEWEST_CONDITIONS + _CONDITIONS_A_RULE * sum(bool(each.symbolic) for each in self._part.statements)
        while True:
            calculator = Calculator(self._vocabulary, self._program.numbers, self._grounding)
            pool = ProgramLine(f"{FAILS}({FAILS_ALWAYS}). #external {FAILS}({FAILS_ALWAYS + 1}..{room}).")
            program = ground([*lines, pool], Context(calculator), self.seconds, with_rules=True)
            if len(calculator.ledger.conditions) <= room:
                return program, calculator
            room = len(calculator.ledger.conditions)
