"""Finds the parts of the ground step that an edit to the rules can have changed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from casus.base.terms import name_of
from casus.packs import kernel
from casus.packs.circuit import Circuit
from casus.packs.clauses import Clause, Ruling
from casus.packs.ground.parts import EVERY, ON_EVENTS, ON_MOVES, WRITING, Touched, move_in, pattern_of, subject_of
from casus.packs.program import Program, Slice, Statement
from casus.packs.sources import KERNEL
from casus.packs.symbolic.words import OFFERED
from casus.packs.vocabulary import Vocabulary

_SUPPLIED_FOR_A_KEY = ("is", "asked", "fallback", "lapses", "counts_down")
_OF_PACKS = ("clause", "builds_on")
_PLAIN_EXCEPTION = re.compile(r'overrides\("[^"]*","[^"]*"\)')


class Rules(NamedTuple):
    """All that a step is ground from."""

    program: Program
    vocabulary: Vocabulary
    rulings: Mapping[str, Ruling]
    packs: Mapping[str, str]
    """By clause."""

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Rules:
        rulings = {fields[0]: Ruling(*fields) for fields in data["rulings"]}
        packs = {clause.id: clause.pack for clause in map(Clause._make, data["clauses"])}
        return cls(Program(data["program"]), Vocabulary(data), rulings, packs)

    def frame(self) -> list[object]:
        """What any part of the step may rest on."""
        words, numbers = self.vocabulary, self.program.numbers
        return [
            [(shape.name, shape.slots) for shape in words.shapes if shape.kind == "move"],
            [slot for shape in words.shapes for slot in shape.slots if slot.numeric],
            [words.dice, words.symmetric, numbers["moves"], numbers["keys"], numbers["placeholders"], numbers["given"]],
            {name: ruling.readings for name, ruling in self.rulings.items()},
        ]

    def keys(self) -> dict[str, list[object]]:
        """By name: all that is declared of them. The type of the game's result follows from the step."""
        words = self.vocabulary
        found: dict[str, list[object]] = {
            name: [words.spans.get(name), *(shape._replace(text="") for shape in shapes)]
            for name, shapes in words.keys.items()
            if (name, shapes[0].pack) != (kernel.GAME_RESULT, KERNEL)
        }
        for key, (value, _) in words.initial.items():
            found[name_of(key)].append((key, value))
        return found


def touched_by(old: Rules, step: Circuit, new: Rules, part: Slice, derived: Iterable[str]) -> Touched | None:
    """None if all has to be ground again. `step` is the old rules' own; the new ones' has this part and these keys."""
    read = {read for statement in part.statements if statement.pack != KERNEL for read in statement.reads}
    # Which numbers a move is offered with rests on its permissions, in no way that the rules show.
    read |= {"permit" for statement in part.statements if OFFERED in statement.symbolic}
    moved = any(old.packs.get(clause, pack) != pack for clause, pack in new.packs.items())
    if moved or step.cut_offs or old.frame() != new.frame() or read & (ON_MOVES | WRITING):
        return None
    keys, earlier_keys = new.keys(), old.keys()
    redeclared = {name for name in {*keys, *earlier_keys} if keys.get(name) != earlier_keys.get(name)}
    ripple = _Ripple(part, {*map(tuple, old.program.exceptions), *map(tuple, new.program.exceptions)}, new.packs)
    ripple.touched.written.update(name for name in redeclared - {*derived} if name not in step.derived)
    ripple.touched.derived.update(name for name in derived if name in redeclared or name not in step.derived)
    supplied = (kernel.per_key(predicate, name) for predicate in _SUPPLIED_FOR_A_KEY for name in redeclared)
    edited = (each for each in _edited(old.program, new.program) if each.head in {"overrides", *part.predicates})
    if not ripple.follows([*edited, *ripple.readers(supplied)]):
        return None
    ripple.touched.derived.intersection_update(derived)
    _add_fellow_ways(ripple.touched, step)
    return ripple.touched


def _edited(old: Program, new: Program) -> list[Statement]:
    """The rules of one that the other lacks. A new clause or pack matters only through its rules."""
    before, after = (
        {(each.symbolic, each.origin) if each.symbolic else each.text: each for each in program.statements}
        for program in (old, new)
    )
    found = (after.get(meaning) or before[meaning] for meaning in before.keys() ^ after.keys())
    return [statement for statement in found if statement.head not in _OF_PACKS]


def _add_fellow_ways(touched: Touched, step: Circuit) -> None:
    """Whether a duty can be met depends on all the moves that meet it."""
    groups = [[duty, *(row[0] for row in rows)] for duty, rows in step.table("oblige_one").items()]
    covered = partial(touched.covers, "duty")
    while more := [group for group in groups if any(map(covered, group)) and not all(map(covered, group))]:
        touched.moves.update(pattern_of(term) for group in more for term in group)


class _Ripple:
    """Follows a change from rule to rule, as far as the kernel's conclusions."""

    def __init__(self, part: Slice, exceptions: Iterable[tuple[str, ...]], packs: Mapping[str, str]) -> None:
        self.touched = Touched(set(), set(), set(), {"circular"})
        self._packs = packs
        self._readers: dict[str, list[Statement]] = {}
        self._citing: dict[str, list[Statement]] = {}
        self._beaten: dict[str, list[str]] = {}
        for statement in part.statements:
            for read in statement.reads:
                self._readers.setdefault(read, []).append(statement)
            for clause in statement.clauses if statement.head != "overrides" else ():
                self._citing.setdefault(clause, []).append(statement)
        for winner, loser in exceptions:
            self._beaten.setdefault(winner, []).append(loser)

    def readers(self, predicates: Iterable[str]) -> Iterator[Statement]:
        """Each is given only once."""
        return (statement for predicate in predicates for statement in self._readers.pop(predicate, ()))

    def follows(self, changed: list[Statement]) -> bool:
        """False if the change reaches a rule that bears on the whole step."""
        moves, written, derived, whole_tables = self.touched
        for statement in changed:
            head = statement.head
            if head in ON_MOVES:
                moves.add(move_in(statement))
            elif head in WRITING:
                # The kernel's rule for timers is copied for each of them.
                copied = [read.partition("__")[2] for read in statement.reads if "__" in read]
                is_copy = statement.pack == KERNEL and subject_of(statement) == EVERY
                written.update(copied if is_copy and copied else [subject_of(statement)])
            elif _PLAIN_EXCEPTION.match(statement.text):
                losers = [statement.clauses[1]]
                for loser in losers:
                    losers += (each for each in self._beaten.get(loser, ()) if each not in losers)
                if KERNEL in map(self._packs.get, losers):
                    return False
                changed += (each for loser in losers for each in self._citing.pop(loser, ()))
            elif head in ON_EVENTS:
                whole_tables.add(head)
                changed += self.readers([head])
            elif "___" in head or head == "loaded":
                changed += self.readers([head])
            elif name := head.partition("__")[2]:
                derived.add(name)
                changed += self.readers([head, kernel.per_key("is", name)])
            else:
                return False
        return True
