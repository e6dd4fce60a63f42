"""Parts of the step that can be ground by themselves, and the rules that each needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from casus.base.terms import arguments_of, compose, name_of, split, unquote
from casus.packs import kernel
from casus.packs.program import Program, Slice, Statement

EVERY = "_"
ON_MOVES = {name for name, _ in kernel.ON_MOVES}
WRITING = {"effect", "change"}
ON_EVENTS = {"rolls", "may_roll", "trigger"}
_KEY_TABLES = dict(kernel.KEY_TABLES)
_SUBJECT = re.compile(r"(?:oblige_one\(\w+(?:\(\w+\))?,|(?!oblige_one)\w+\()([a-z]\w*)[(,]")
_MOVE_READINGS = {name for name, _ in kernel.MOVE_READINGS}
_READS_A_MOVE = re.compile(rf"\b(?:{'|'.join(_MOVE_READINGS)})(?=\()")
_NAME = re.compile(r"[a-z]\w*")


class Touched(NamedTuple):
    """Whose rows are to be ground again. The first two sets may hold EVERY."""

    moves: set[str]
    """Patterns of moves and duties, in which any argument may be EVERY."""
    written: set[str]
    derived: set[str]
    whole_tables: set[str]

    @property
    def needs_every_event(self) -> bool:
        return bool(self.written or self.whole_tables & ON_EVENTS)

    def covers(self, table: str, subject: str) -> bool:
        if table in kernel.MOVE_TABLES:
            return EVERY in self.moves or any(map(_matches, self.moves, repeat(unquote(subject))))
        if table in kernel.EFFECT_TABLES:
            return _has(self.written, subject)
        return table in self.whole_tables or (table in _KEY_TABLES and name_of(subject) in self.derived)

    def covers_all_of(self, table: str) -> bool:
        own = self.moves if table in kernel.MOVE_TABLES else self.written if table in kernel.EFFECT_TABLES else set()
        return EVERY in own or table in self.whole_tables

    def among(self, table: str, subjects: Iterable[str]) -> list[str]:
        """Those that it covers."""
        openings = self.openings(table) if self._may_cover(table) else ()
        return [subject for subject in subjects if subject.startswith(openings) and self.covers(table, subject)]

    def openings(self, table: str) -> tuple[str, ...]:
        """Each subject that it covers begins with one of these."""
        if table not in kernel.MOVE_TABLES or EVERY in self.moves:
            return ("",)
        return '"', *(re.split(r"\b_\b", pattern)[0] for pattern in self.moves)

    def _may_cover(self, table: str) -> bool:
        kinds = ((kernel.MOVE_TABLES, self.moves), (kernel.EFFECT_TABLES, self.written), (_KEY_TABLES, self.derived))
        return table in self.whole_tables or any(own and table in tables for tables, own in kinds)

    def tables(self) -> list[tuple[str, int]]:
        return [table for table in kernel.TABLES if self._may_cover(table[0])]

    def narrowed(self, program: Program, every_move: bool) -> Program:
        """Without the rules on other verbs and other stored keys, but for those that make every move exist."""
        verbs = set(map(name_of, self.moves))

        def matters(statement: Statement) -> bool:
            if every_move and statement.head.startswith(("permit", "oblige")):
                return True
            names = verbs if statement.head in ON_MOVES else self.written if statement.head in WRITING else None
            if names is None or EVERY in names or (subject := subject_of(statement)) == EVERY:
                return True
            own = move_in(statement) if names is verbs and subject in verbs else EVERY
            return subject in names and (own == EVERY or any(_matches(pattern, own) for pattern in self.moves))

        statements = filter(matters, program.statements)
        return Program({"statements": statements, "exceptions": program.exceptions, "numbers": program.numbers})


def halves(program: Program, derived: Sequence[str]) -> tuple[Touched, Touched]:
    """The whole step as moves and effects, which share few rules. The moves mostly cost more, so take fewer keys."""
    moves = Touched({EVERY}, set(), set(), {"halted", "circular", "repealed", "ended"})
    read_by_effects = program.needed_for([*WRITING, *ON_EVENTS]).predicates
    keys = [key for name in derived if (key := kernel.per_key("candidate", name)) not in read_by_effects]
    keys = keys[: 2 * len(keys) // 5]
    moves.derived.update(program.needed_for([*dict(moves.tables()), *keys]).key_names("candidate"))
    return moves, Touched(set(), {EVERY}, {*derived} - moves.derived, ON_EVENTS)


def reads_other_moves(part: Slice) -> bool:
    """Whether a rule may ask what moves exist, beyond the one that it concludes on."""
    readers = (each for each in part.statements if not _MOVE_READINGS.isdisjoint(each.reads))
    for head, _, body in (each.text.partition(" :- ") for each in readers):
        own = f"({split(head)[1][0]}" if name_of(head) in (*ON_MOVES, "stops") else "(?"
        if any(not body.startswith((f"{own},", f"{own})"), found.end()) for found in _READS_A_MOVE.finditer(body)):
            return True
    return False


def _has(names: set[str], term: str) -> bool:
    return EVERY in names or name_of(unquote(term)) in names


def _matches(pattern: str, term: str) -> bool:
    """The term may be a pattern too."""
    if name_of(pattern) != name_of(term):
        return False
    wanted, own = arguments_of(pattern), arguments_of(term)
    pairs = zip(wanted, own, strict=False)
    return len(wanted) == len(own) and all(one == other or EVERY in (one, other) for one, other in pairs)


def pattern_of(term: str) -> str:
    """Only its plain names stay."""
    name, arguments = split(term)
    if not _NAME.fullmatch(name):
        return EVERY
    return compose(name, (each if _NAME.fullmatch(str(each)) else EVERY for each in arguments))


def move_in(statement: Statement) -> str:
    """The pattern of the moves that a rule concludes on."""
    head = statement.text.partition(" :- ")[0].removesuffix(".")
    return (
        EVERY
        if statement.head == "oblige_one" or subject_of(statement) == EVERY
        else pattern_of(str(split(head)[1][0]))
    )


def subject_of(statement: Statement) -> str:
    """The verb or the key name that a rule concludes on."""
    found = _SUBJECT.match(statement.text)
    return found[1] if found else EVERY
