"""Finds the parts of the ground step that an edit to the rules can have changed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from casus.base.terms import arguments_of, compose, name_of, split, unquote
from casus.packs import kernel
from casus.packs.circuit import Circuit
from casus.packs.clauses import Clause, Ruling
from casus.packs.program import Program, Slice, Statement
from casus.packs.sources import KERNEL
from casus.packs.symbolic.words import OFFERED
from casus.packs.vocabulary import Vocabulary

EVERY = "_"
_ON_MOVES = {name for name, _ in kernel.ON_MOVES}
_WRITING = {"effect", "change"}
_ON_EVENTS = {"rolls", "may_roll", "trigger"}
_SUPPLIED_FOR_A_KEY = ("is", "asked", "fallback", "lapses", "counts_down")
_KEY_TABLES = dict(kernel.KEY_TABLES)
_OF_PACKS = ("clause", "builds_on")
_SUBJECT = re.compile(r"(?:oblige_one\(\w+(?:\(\w+\))?,|(?!oblige_one)\w+\()([a-z]\w*)[(,]")
_MOVE_READINGS = {name for name, _ in kernel.MOVE_READINGS}
_READS_A_MOVE = re.compile(rf"\b(?:{'|'.join(_MOVE_READINGS)})(?=\()")
_NAME = re.compile(r"[a-z]\w*")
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


class Touched(NamedTuple):
    """Whose rows are to be ground again. The first two sets may hold EVERY."""

    moves: set[str]
    """Patterns of moves and duties, in which any argument may be EVERY."""
    written: set[str]
    derived: set[str]
    whole_tables: set[str]

    @property
    def needs_every_event(self) -> bool:
        return bool(self.written or self.whole_tables & _ON_EVENTS)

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
            names = verbs if statement.head in _ON_MOVES else self.written if statement.head in _WRITING else None
            if names is None or EVERY in names or (subject := _subject(statement)) == EVERY:
                return True
            own = _move_in(statement) if names is verbs and subject in verbs else EVERY
            return subject in names and (own == EVERY or any(_matches(pattern, own) for pattern in self.moves))

        statements = filter(matters, program.statements)
        return Program({"statements": statements, "exceptions": program.exceptions, "numbers": program.numbers})


def halves(program: Program, derived: Sequence[str]) -> tuple[Touched, Touched]:
    """The whole step as moves and effects, which share few rules. The moves mostly cost more, so take fewer keys."""
    moves = Touched({EVERY}, set(), set(), {"halted", "circular", "repealed", "ended"})
    keys = (kernel.per_key("candidate", name) for name in derived[: 2 * len(derived) // 5])
    moves.derived.update(program.needed_for([*dict(moves.tables()), *keys]).key_names("candidate"))
    return moves, Touched(set(), {EVERY}, {*derived} - moves.derived, _ON_EVENTS)


def reads_other_moves(part: Slice) -> bool:
    """Whether a rule may ask what moves exist, beyond the one that it concludes on."""
    readers = (each for each in part.statements if not _MOVE_READINGS.isdisjoint(each.reads))
    for head, _, body in (each.text.partition(" :- ") for each in readers):
        own = f"({split(head)[1][0]}" if name_of(head) in (*_ON_MOVES, "stops") else "(?"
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


def _pattern(term: str) -> str:
    """Only its plain names stay."""
    name, arguments = split(term)
    if not _NAME.fullmatch(name):
        return EVERY
    return compose(name, (each if _NAME.fullmatch(str(each)) else EVERY for each in arguments))


def _move_in(statement: Statement) -> str:
    """The pattern of the moves that a rule concludes on."""
    head = statement.text.partition(" :- ")[0].removesuffix(".")
    return EVERY if statement.head == "oblige_one" or _subject(statement) == EVERY else _pattern(str(split(head)[1][0]))


def _subject(statement: Statement) -> str:
    """The verb or the key name that a rule concludes on."""
    found = _SUBJECT.match(statement.text)
    return found[1] if found else EVERY


def touched_by(old: Rules, step: Circuit, new: Rules, part: Slice, derived: Iterable[str]) -> Touched | None:
    """None if all has to be ground again. `step` is the old rules' own; the new ones' has this part and these keys."""
    read = {read for statement in part.statements if statement.pack != KERNEL for read in statement.reads}
    # Which numbers a move is offered with rests on its permissions, in no way that the rules show.
    read |= {"permit" for statement in part.statements if OFFERED in statement.symbolic}
    moved = any(old.packs.get(clause, pack) != pack for clause, pack in new.packs.items())
    if moved or step.cut_offs or old.frame() != new.frame() or read & (_ON_MOVES | _WRITING):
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
        touched.moves.update(_pattern(term) for group in more for term in group)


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
            if head in _ON_MOVES:
                moves.add(_move_in(statement))
            elif head in _WRITING:
                # The kernel's rule for timers is copied for each of them.
                copied = [read.partition("__")[2] for read in statement.reads if "__" in read]
                is_copy = statement.pack == KERNEL and _subject(statement) == EVERY
                written.update(copied if is_copy and copied else [_subject(statement)])
            elif _PLAIN_EXCEPTION.match(statement.text):
                losers = [statement.clauses[1]]
                for loser in losers:
                    losers += (each for each in self._beaten.get(loser, ()) if each not in losers)
                if KERNEL in map(self._packs.get, losers):
                    return False
                changed += (each for loser in losers for each in self._citing.pop(loser, ()))
            elif head in _ON_EVENTS:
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
