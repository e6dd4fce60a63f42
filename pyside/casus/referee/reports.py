"""The minimal sets of board reports that give a key a value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import groupby, pairwise, product
from math import prod
from typing import Any, NamedTuple

from casus.base import limits
from casus.base.errors import InputError
from casus.base.optional import only_if
from casus.base.terms import Value, fraction, fraction_parts
from casus.packs.circuit import IS_FRACTION
from casus.referee import diagrams, quantities, theory, values
from casus.referee.diagrams import Branch, Condition, Variable, both, negate
from casus.referee.position import Position
from casus.referee.rehearsal import Fact, Rehearsal, Reports, least
from casus.referee.supposing import after_triggers, keys_bearing_on
from casus.referee.theory import Ratio, World

_HALVINGS = 2_000
_MOST_VARIED = 6


class Doubt(Enum):
    """Why a list may not have every way."""

    NUMBERS = auto()
    LONG_RUN = auto()
    ONE_BY_ONE = auto()


class Ways(NamedTuple):
    sets: list[Reports]
    doubts: Sequence[Doubt] = ()
    orders: Mapping[Reports, Sequence[Fact]] = {}
    """For each set that does not do in every order, one in which it does."""


def minimal_reports(position: Position, key: str, wanted: Value) -> Ways:
    if values.certain(values.spread(position, key)) == wanted:
        return Ways([frozenset()])
    if key in position.pins:
        return Ways([])
    keys = keys_bearing_on(position.evaluator().circuit, values.keys_behind(position, key))
    starts = _starts(position, keys)
    found, doubts, awaited = set[Reports](), list[Doubt](), set[str]()
    has_fired, is_reportable = False, position.explored().may_report
    for start, worlds in starts:
        later, firings, unfinished = after_triggers(start, keys)
        if later.may_report(key):
            own, are_all = [frozenset[Fact]({(key, wanted)})], True
        else:
            goal = both(quantities.having(values.terms(later, key), wanted), both(worlds, negate(unfinished)))
            own, are_all = _sets_for(position, goal)
        found.update(own)
        doubts += [*only_if(not are_all, [Doubt.NUMBERS]), *only_if(unfinished, [Doubt.LONG_RUN])]
        has_fired |= bool(firings)
        if firings:
            read = [each.where for each in firings] + [*values.terms(later, key).values()]
            awaited.update(fact for fact in diagrams.support(read, diagrams.BOARD) if is_reportable(fact))
    if not has_fired and len(starts) == 1:
        return Ways(_in_order(found), doubts)
    orders = Rehearsal(position, key, wanted, sorted(awaited)).passing(_in_order(found))
    if (has_fired and not found <= orders.keys()) or (not orders and len(awaited) > 1):
        doubts.append(Doubt.ONE_BY_ONE)
    kept = _minimal(orders) if len(starts) > 1 or orders.keys() != found else orders
    return Ways(_in_order(kept), [*dict.fromkeys(doubts)], {each: orders[each] for each in kept if orders[each]})


def _starts(position: Position, keys: frozenset[str]) -> list[tuple[Position, Condition]]:
    """The board as it may be reported, with the worlds to search. What `report_also` gives may stand or be undone."""
    explored, implied = position.explored(), dict[str, Any]()
    implying: Condition = False
    for source, value, other, own in position.vocabulary.facts("report_also"):
        if other in keys and explored.may_report(str(source)) and position.value(str(source)) != value:
            where = quantities.having(values.terms(explored, str(source)), value)
            implying = diagrams.either(implying, where)
            rest = implied.get(str(other)) or values.terms(explored, str(other))
            implied[str(other)] = diagrams.merged(
                [(own, where), *((t, both(w, negate(where))) for t, w in rest.items())]
            )
    if not implied:
        return [(explored, True)]
    return [(explored.with_values((other, terms, ()) for other, terms in implied.items()), True), (explored, implying)]


def _sets_for(position: Position, goal: Condition) -> tuple[list[Reports], bool]:
    """And whether they are all. Numbers that are weighed against each other have too many ways to list."""
    if not any(diagrams.turns_on(goal, kind) for kind in (diagrams.ARITHMETIC, diagrams.UNDECIDED)):
        return _Search(position, goal).all(), True
    return _minimal(_examples(position, goal)), False


def _minimal(found: Iterable[Reports]) -> list[Reports]:
    """Of those with the same `set` lines, the one with the longest runs. None has the lines of another and more."""
    widest_last = sorted(found, key=lambda reports: sum(len(own) for _, own in reports if isinstance(own, range)))
    by_lines = {frozenset(map(least, reports)): reports for reports in widest_last}
    kept: list[frozenset[tuple[str, Value]]] = []
    for _, alike in groupby(sorted(by_lines, key=len), key=len):
        kept += [lines for lines in alike if not any(map(lines.issuperset, kept))]
    return [by_lines[lines] for lines in kept]


def _in_order(found: Iterable[Reports]) -> list[Reports]:
    return sorted(found, key=lambda reports: (len(reports), sorted(str(least(fact)) for fact in reports)))


def _examples(position: Position, goal: Condition) -> Iterator[Reports]:
    """Each of the numbers in the arithmetic in turn is left open, with the others as reported or as in one example."""
    tests = [each for each in diagrams.variables([goal]) if each.kind == diagrams.ARITHMETIC]
    keys = {each.subject for test in tests for each in test.inner if each.kind == diagrams.BOARD and each.numbers}
    weighed = [each for each in diagrams.variables([goal]) if each.kind == diagrams.BOARD and each.subject in keys]
    reported = {each: point for each in weighed if (point := _point_now(position, each)) is not None}
    unreported = {each.subject for each in weighed if each not in reported}
    fractions = {each.subject for each in weighed if each.meaning}
    for free in [*sorted(keys, key=lambda key: (key not in unreported, key))[:_MOST_VARIED], None]:
        kept = {each: point for each, point in reported.items() if free is not None and each.subject != free}
        with suppress(theory.Undecided):
            if (world := theory.world_of(theory.given(goal, kept))) is not None:
                trial = theory.Trial(world | kept)
                fixed = {each: trial.point(each) for each in weighed if each.subject != free or free in fractions}
                facts = {fact for fact in _facts(fixed) if position.value(fact[0]) != fact[1]}
                found = _Search(position, theory.given(goal, fixed, _HALVINGS)).all()
                yield from (reports | facts for reports in found)
                if found and free in unreported:
                    return


def _point_now(position: Position, variable: Variable) -> int | None:
    now = values.certain(position.value(variable.subject))
    if isinstance(ratio := variable.meaning, Ratio):
        return None if now is None else int((fraction_parts(now) or (1, 2))[variable is ratio.bottom])
    now = IS_FRACTION if fraction_parts(now) and variable.numbers else now
    if now in variable.values:
        return variable.numbers.stop + variable.values.index(now)
    return now if isinstance(now, int) else None


def _facts(world: World) -> Iterator[Fact]:
    ratios = {each.subject: each.meaning for each in world if each.meaning}
    for variable, point in world.items():
        value = variable.value_at(point)
        if value == IS_FRACTION and (ratio := ratios.get(variable.subject)):
            trial = theory.Trial({each: world[each] for each in (ratio.top, ratio.bottom) if each in world})
            yield variable.subject, fraction(trial.world.get(ratio.top, 1), trial.world.get(ratio.bottom, 2))
        elif not variable.meaning and value != IS_FRACTION:
            yield variable.subject, value


class _Search:
    """Values of a key that the goal cannot tell apart are searched as one, and written out at the end."""

    def __init__(self, position: Position, goal: Condition) -> None:
        self._position = position
        self._goal = goal
        self._alike = _alike_values(goal)
        self._found: dict[Condition, list[Reports]] = {True: [frozenset()], False: []}

    def all(self) -> list[Reports]:
        choices = [
            [[(key, each) for each in self._alike[key][value][1]] for key, value in s] for s in self._sets(self._goal)
        ]
        _refuse_too_many(sum(prod(map(len, reports)) for reports in choices))
        return _with_runs_joined({frozenset(chosen) for reports in choices for chosen in product(*reports)})

    def _sets(self, goal: Condition) -> list[Reports]:
        if goal not in self._found:
            assert isinstance(goal, Branch)
            self._found[goal] = self._below(goal)
        return self._found[goal]

    def _below(self, goal: Branch) -> list[Reports]:
        variable, key = goal.variable, goal.variable.subject
        reportable = variable.kind == diagrams.BOARD and self._position.vocabulary.declared(key).kind == "board"
        now = _point_now(self._position, variable) if reportable else None
        unreported = diagrams.negate(diagrams.union(map(diagrams.negate, goal.kids))) if now is None else goal.at(now)
        silent = self._sets(unreported)
        found = list(silent)
        for value, (point, _) in self._alike[key].items() if reportable else ():
            if (kid := goal.at(point)) is not unreported:
                found += (rest | {(key, value)} for rest in self._sets(kid) if not any(map(rest.issuperset, silent)))
        _refuse_too_many(len(found))
        return found


def _refuse_too_many(ways: int) -> None:
    if ways > limits.MINIMAL_SETS:
        raise InputError(f"There are more than {limits.MINIMAL_SETS:,} ways. Report some of the board first.")


def _alike_values(goal: Condition) -> dict[str, dict[Value | range, tuple[int, list[Value | range]]]]:
    """For each board key, the groups of values that always lead the same way, each by its first, with its point."""
    branches: dict[Variable, list[Branch]] = {}
    for node in diagrams.nodes([goal]):
        if node.variable.kind == diagrams.BOARD:
            branches.setdefault(node.variable, []).append(node)
    alike = {}
    for variable, own in branches.items():
        numbers, groups = variable.numbers, dict[tuple[Condition, ...], tuple[int, list[Value | range]]]()
        edges = {
            numbers.start,
            *(cut for node in own for cut in node.cuts),
            *range(numbers.stop, variable.points.stop + 1),
        }
        for start, stop in pairwise(sorted(edges)):
            if (value := range(start, stop) if start in numbers else variable.value_at(start)) != IS_FRACTION:
                groups.setdefault(tuple(node.at(start) for node in own), (start, []))[1].append(value)
        alike[variable.subject] = {group[1][0]: group for group in groups.values()}
    return alike


def _with_runs_joined(found: set[Reports]) -> list[Reports]:
    """Sets that differ only in numbers counting up become one, in which any number of each run will do."""
    runs = {(key, own.start): own for reports in found for key, own in reports if isinstance(own, range)}
    joined, covered = list[Reports](), set[Reports]()
    for reports in sorted(found, key=lambda each: sorted((k, own.start) for k, own in each if isinstance(own, range))):
        if reports in covered:
            continue
        block, whole = [dict(reports)], dict(reports)
        for key, own in sorted(reports, key=lambda fact: fact[0]):
            edge = block[:]
            while isinstance(own, range) and (after := runs.get((key, own.stop))):
                edge = [each | {key: after} for each in edge]
                if not all(frozenset(each.items()) in found for each in edge):
                    break
                block += edge
                whole[key] = own = range(own.start, after.stop)
        covered.update(frozenset(each.items()) for each in block)
        joined.append(frozenset(whole.items()))
    return joined
