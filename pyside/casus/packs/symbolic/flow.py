"""Follows numbers from keys, dice and amounts through the whole program, and rewrites each rule that they reach."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import Any

from casus.base.graphs import components
from casus.packs import kernel
from casus.packs.ground.splitting import Split
from casus.packs.program import Statement
from casus.packs.sources import KERNEL
from casus.packs.symbolic import paths
from casus.packs.symbolic.heads import rewritten
from casus.packs.symbolic.kept_rewrites import KeptRewrites
from casus.packs.symbolic.paths import FRACTION, NOWHERE, WHOLE, Paths
from casus.packs.symbolic.words import Additions, NumberPlaces
from casus.packs.syntax.scopes import Signature, signature
from casus.packs.vocabulary import Shape

_MOVE_COLUMNS = {form: 1 if form[0] == "oblige_one" else 0 for form in kernel.ON_MOVES}
_MOVE_COLUMNS |= dict.fromkeys([*kernel.MOVE_READINGS, ("does", 1)], 0)
_ON_MOVES = {name for name, _ in kernel.ON_MOVES}
_FEW_KEYS = 12


class Flow:
    def __init__(self, splits: Sequence[Split], shapes: list[Shape], sizes: Mapping[str, int]) -> None:
        """`sizes` has how many members each sort has."""
        self.rewritten: dict[int, str] = {}
        """By a statement's place: what is to be ground for it."""
        self._statements = statements = [each.statement for each in splits]
        self._splits = splits
        self._words = NumberPlaces(shapes)
        self._readers: dict[str, list[int]] = {}
        reads: dict[str, set[str]] = {}
        for number, statement in enumerate(statements):
            reads.setdefault(statement.head, set()).update(statement.reads)
            for predicate in statement.reads:
                self._readers.setdefault(predicate, []).append(number)
        self._rank = {predicate: rank for rank, component in enumerate(components(reads)) for predicate in component}
        circular = _circular(reads, self._words.derived)
        self._open_totals = _open_totals(circular, shapes, sizes)
        self._words.numeric.update(
            shape.name
            for shape in shapes
            if shape.values.numeric and any(slot.numeric for slot in shape.slots)
            if kernel.per_key("is", shape.name) in circular
        )
        self._cut_off: set[int] = set()
        """The ranks of the recursions that only a condition on formulas may end."""
        self._placeholders = 0
        self._origins: dict[str, str] = {}
        self._kept = KeptRewrites(self._words)
        self._queue: list[tuple[int, int]] = []
        self._queued: set[int] = set()

    def run(self) -> dict[str, Any]:
        """Fills `rewritten`, and gives what grounding has to know besides."""
        words = self._words
        with_slots = {name for name, _ in words.key_slots}
        calls = {kernel.per_key(reading, name) for name in with_slots for reading, _ in kernel.KEY_READINGS}
        templates = {kernel.per_key(conclusion, name) for name in with_slots for conclusion, _ in kernel.ON_VALUES}
        for name in words.numeric:
            self._widen((kernel.per_key("is", name), 2), 1, FRACTION)
        self._widen(("rolled", 2), 1, WHOLE)
        self._enqueue(self._readers.get("amount", ()))
        self._enqueue_if(lambda each: each.head in templates or each.head in self._open_totals)
        self._enqueue_if(lambda each: each.pack != KERNEL and not calls.isdisjoint(each.reads))
        while self._queue:
            self._queued.remove(number := heapq.heappop(self._queue)[1])
            self._rewrite(number)
        self._kept.save()
        slots = [*words.key_slots.values(), *words.carried.values()]
        return {
            "moves": {f"{verb}/{arity}": places for (verb, arity), places in words.carried.items()},
            "keys": {f"{name}/{arity}": places for (name, arity), places in words.key_slots.items()},
            "numeric": sorted(words.numeric),
            "origins": self._origins,
            "placeholders": max([self._placeholders + bool(self._placeholders), *map(len, slots)]),
        }

    def _enqueue(self, numbers: Iterable[int]) -> None:
        for number in set(numbers) - self._queued:
            self._queued.add(number)
            heapq.heappush(self._queue, (self._rank[self._statements[number].head], number))

    def _enqueue_if(self, test: Callable[[Statement], bool]) -> None:
        self._enqueue(number for number, statement in enumerate(self._statements) if test(statement))

    def _widen(self, form: Signature, column: int, own: Paths) -> None:
        self._note(form, paths.under((*form, column), own))

    def _note(self, form: Signature, own: Paths) -> None:
        known = self._words.columns.get(form[0], {}).get(form[1], NOWHERE)
        if own <= known:
            return
        self._words.columns.setdefault(form[0], {})[form[1]] = known | own
        self._enqueue(self._readers.get(form[0], ()))
        predicate, _, name = form[0].partition("__")
        if form == ("trigger", 2):
            self._widen(("does", 1), 0, paths.below(own, (*form, 0)))
        elif predicate == "candidate" and paths.below(own, (*form, 1)):
            self._words.numeric.add(name)
            self._widen((kernel.per_key("is", name), 2), 1, FRACTION)

    def _carry(self, carried: Paths) -> None:
        """From here on the verb has placeholders in these slots, in every rule."""
        for ((verb, arity, slot),) in carried:
            if slot not in (slots := self._words.carried.get((verb, arity), [])):
                self._words.carried[verb, arity] = sorted([*slots, slot])
                for form, column in _MOVE_COLUMNS.items():
                    self._widen(form, column, frozenset({((verb, arity, slot),)}))
                on_moves = (n for n, each in enumerate(self._statements) if each.head in _ON_MOVES)
                self._enqueue(number for number in on_moves if _may_conclude_on(self._splits[number], verb))

    def _rewrite(self, number: int) -> None:
        statement, split = self._statements[number], self._splits[number]
        if split.source is None:
            return
        rank = self._rank[statement.head]
        additions = Additions(self._words, statement)
        recursive = not additions.in_kernel and any(self._rank.get(read) == rank for read in statement.reads)
        additions.is_recursive = recursive
        additions.loop = statement.head if recursive and rank in self._cut_off else ""
        result = self._kept.of(split, additions, lambda: rewritten(split.rule(), additions))
        self.rewritten[number] = result.text
        if additions.origin() in result.text:
            self._origins.setdefault(additions.origin(), statement.origin)
        if not additions.in_kernel:
            self._placeholders = max(self._placeholders, result.placeholders)
            if result.placeholders > self._words.typed.get(statement.head, 0):
                self._words.typed[statement.head] = result.placeholders
                self._enqueue(self._readers.get(statement.head, ()) if "___" in statement.head else ())
        self._note((statement.head, len(split.source.head.children)), result.paths)
        self._carry(result.carried)
        if recursive and rank not in self._cut_off and (result.tests or result.paths):
            self._cut_off.add(rank)
            self._enqueue_if(lambda each: self._rank[each.head] == rank)


def _circular(reads: dict[str, set[str]], derived: Iterable[str]) -> set[str]:
    """The predicates that depend on themselves, by way of a key's value or not."""
    through_keys = reads | {kernel.per_key("is", name): {kernel.per_key("candidate", name)} for name in derived}
    return {predicate for group in components(through_keys) if len(group) > 1 for predicate in group}


def _open_totals(circular: set[str], shapes: list[Shape], sizes: Mapping[str, int]) -> set[str]:
    """The sums of additions that become formulas even if all their amounts are plain.

    Where a name has many keys, clingo lists the totals instead: the rules that read them all then see a few numbers,
    and not a formula for each key. It cannot do that where a key reads another of its name.
    """
    keys: Counter[str] = Counter()
    for shape in (shape for shape in shapes if shape.kind == "derived"):
        keys[shape.name] += prod(sizes.get(slot.sort, 0) + len(slot.members) or 1 for slot in shape.slots)
    totals = {kernel.per_key("total", name): size for name, size in keys.items()}
    return {total for total, size in totals.items() if size <= _FEW_KEYS or total in circular}


def _may_conclude_on(split: Split, verb: str) -> bool:
    rule = split.source
    if rule is None or signature(rule.head) not in kernel.ON_MOVES or split.statement.pack == KERNEL:
        return False
    move = rule.head.children[_MOVE_COLUMNS[signature(rule.head)]]
    return move.kind == "variable" or move.text == verb
