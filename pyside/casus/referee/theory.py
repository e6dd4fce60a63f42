"""Arithmetic on unknown numbers, as sets of worlds.

A test of one number is mostly a few runs of its values. Any other is a variable of its own, and a condition with such
variables can hold if a few tries find a world for it, or else if z3 does.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import gcd
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakValueDictionary

from casus.packs.numbers import formulas
from casus.packs.numbers.formulas import CHOICE, Formula, Number, Test, parts_of, runs, terms_of, total
from casus.referee import diagrams
from casus.referee.diagrams import Branch, Condition, Variable, negate

if TYPE_CHECKING:
    import random

World = dict[Variable, int]
"""A point for each variable that matters."""
_UNKNOWN = "world"
_TRIES = 23
_HALVINGS = 130
_tests: WeakValueDictionary[tuple[str, Formula], Variable] = WeakValueDictionary()


class Undecided(Exception):
    """z3 cannot tell whether there is a world."""


class Ratio(NamedTuple):
    """The meaning of the two parts of an unknown fraction, which is in lowest terms and between these ends."""

    top: Variable
    bottom: Variable
    low: int
    high: int

    def admits(self, top: int, bottom: int) -> bool:
        return self.low * bottom <= top <= self.high * bottom and gcd(top, bottom) == 1


def number_of(variable: Variable) -> Number:
    return formulas.unknown(_UNKNOWN, variable, (variable.numbers.start, variable.numbers.stop - 1))


def holds(given: Test | bool, effort: int = _HALVINGS) -> Condition:
    if isinstance(given, bool):
        return given
    condition = _holds(*given[:2], effort)
    return condition if given[2] else negate(condition)


@lru_cache(maxsize=8192)
def at_least(number: Number, least: int) -> Condition:
    return holds(formulas.test(">=", total([(1, number)], -least)))


@lru_cache(maxsize=8192)
def _holds(sign: str, formula: Formula, effort: int) -> Condition:
    only, *others = parts = [part for part in parts_of(formula) if part.is_unknown or part.kind == CHOICE]
    is_plain = only.is_unknown and not others and not only.detail.meaning
    found = [*runs(sign, formula, only, effort)] if is_plain else []
    whole: Condition = False
    if not found or any(truth is None for _, truth in found):
        if (test := _tests.get((sign, formula))) is None:
            test = _tests[sign, formula] = Variable(diagrams.ARITHMETIC, sign, (0, 1), formula.serial)
            chosen = diagrams.variables(part.detail for part in parts if part.kind == CHOICE)
            test.meaning, test.inner = formula, [*(part.detail for part in parts if part.is_unknown), *chosen]
            for each in test.inner:
                test.kinds |= each.kinds
        whole = diagrams.branch(test, (False, True))
    if found:
        kids = tuple(whole if truth is None else truth for _, truth in found)
        whole = diagrams.branch(only.detail, kids, tuple(start for start, _ in found[1:]))
    return diagrams.decided(whole)


@lru_cache(maxsize=20_000)
def ruled_on(condition: Branch) -> Condition:
    opposite = negate(condition)
    assert isinstance(opposite, Branch)
    if condition.is_decided is None:
        verdict = True
        for side in (condition, opposite):
            try:
                if world_of(side) is None:
                    return side is opposite
            except Undecided:
                verdict = False
        condition.is_decided = opposite.is_decided = verdict
    return condition


def world_of(condition: Condition) -> World | None:
    """A world in which the condition holds, or None if there is none. Raises Undecided."""
    if (world := world_by_trying(condition)) is not None or condition is False:
        return world
    from casus.referee.solving import solved

    return solved(condition)


def world_by_trying(condition: Condition) -> World | None:
    """None proves nothing."""
    if isinstance(condition, bool):
        return {} if condition else None
    if (trial := Trial({})).reaches(condition):
        return trial.completed()
    import random

    dice = random.Random(0)
    for _ in range(_TRIES):
        if (trial := Trial({}, dice)).reaches(condition):
            return trial.completed()
    return None


class Trial:
    """A world that is chosen as it is asked about. With no dice, each number is as near to 0 as it can be."""

    def __init__(self, world: World, dice: random.Random | None = None) -> None:
        self.world = dict(world)
        self._dice = dice
        self._room: dict[Variable, range] = {}
        self._values: dict[Formula, int] = {}
        self._is_sound = True

    def reaches(self, condition: Condition) -> bool:
        """Steers towards True, wherever a variable is still free."""
        while isinstance(condition, Branch):
            variable = condition.variable
            if variable.kind == diagrams.ARITHMETIC and variable.subject == "=" and condition.kids[1] is not False:
                self._solve(variable.meaning)
            if variable.kind == diagrams.ARITHMETIC or variable in self.world or variable.meaning:
                condition = condition.at(self.point(variable))
            else:
                ways = [way for way in condition.runs() if way[1] is not False]
                self._room[variable], condition = self._dice.choice(ways) if self._dice else ways[0]
        return condition and self._is_sound

    def _solve(self, formula: Formula) -> None:
        """Chance seldom meets an equation, so give one of its numbers the value that does."""
        for term, weight in terms_of(formula)[1].items():
            rest = total([(1, formula), (-weight, term)])
            if (
                term.is_unknown
                and term.detail not in self.world
                and not term.detail.meaning
                and term not in parts_of(rest)
            ):
                wanted = -self.value(rest) // weight
                if term.detail not in self.world and wanted in self._room.get(term.detail, term.detail.numbers):
                    self.world[term.detail] = wanted
                return

    def completed(self) -> World:
        for variable in self._room:
            self.point(variable)
        return self.world

    def point(self, variable: Variable) -> int:
        if variable.kind == diagrams.ARITHMETIC:
            number = self.value(variable.meaning)
            return int(number == 0 or (variable.subject == ">=" and number > 0))
        if variable not in self.world and isinstance(ratio := variable.meaning, Ratio):
            bottom = self.world[ratio.bottom] = self._some(ratio.bottom.numbers)
            tops = range(ratio.low * bottom + 1, ratio.high * bottom)
            top = self._some(tops or range(1))
            self.world[ratio.top] = next((each for each in range(top, top + 9) if ratio.admits(each, bottom)), top)
            self._is_sound &= ratio.admits(self.world[ratio.top], bottom)
        if variable not in self.world:
            self.world[variable] = self._some(self._room.get(variable) or variable.numbers or variable.points)
        return self.world[variable]

    def _some(self, points: range) -> int:
        nearest = min(max(0, points[0]), points[-1])
        if not self._dice:
            return nearest
        reach = self._dice.choice((2, 12, 100, len(points)))
        near = range(max(points.start, nearest - reach), min(points.stop, nearest + reach + 1))
        return points[-1] if self._dice.random() < 0.1 else self._dice.choice(near)

    def holds(self, condition: Condition) -> bool:
        while isinstance(condition, Branch):
            condition = condition.at(self.point(condition.variable))
        return condition

    def value(self, number: Number) -> int:
        if isinstance(number, int):
            return number
        if number not in self._values:
            if number.is_unknown:
                found: Number = self.point(number.detail)
            elif number.kind == CHOICE:
                found = self.value(number.operands[not self.holds(number.detail)])
            else:
                found = formulas.rebuilt(number, list(map(self.value, number.operands)))
            assert isinstance(found, int)
            self._values[number] = found
        return self._values[number]


def given(condition: Condition, fixed: Mapping[Variable, int], effort: int = _HALVINGS) -> Condition:
    """The condition once these variables are known to be at these points."""
    return _Given(fixed, effort).condition(condition)


class _Given:
    """Choices nest, and share their parts, so each is worked out once."""

    def __init__(self, fixed: Mapping[Variable, int], effort: int) -> None:
        self._fixed = fixed
        self._effort = effort
        self._choices: dict[Formula, Number] = {}

    def condition(self, condition: Condition) -> Condition:
        return condition if isinstance(condition, bool) else diagrams.rebuilt(condition, self._instead)

    def _known(self, formula: Formula) -> Number:
        if formula.is_unknown:
            return self._fixed.get(formula.detail, formula)
        if formula not in self._choices:
            when = self.condition(formula.detail)
            sides = [formulas.substituted(each, self._known) for each in formula.operands]
            self._choices[formula] = sides[not when] if isinstance(when, bool) else formulas.choice(when, *sides)
        return self._choices[formula]

    def _instead(self, node: Branch, kids: tuple[Condition, ...]) -> Condition | None:
        variable = node.variable
        if variable in self._fixed:
            return kids[node.kids.index(node.at(self._fixed[variable]))]
        if variable.kind != diagrams.ARITHMETIC:
            return None
        test = holds(formulas.test(variable.subject, formulas.substituted(variable.meaning, self._known)), self._effort)
        return diagrams.either(diagrams.both(test, kids[1]), diagrams.both(negate(test), kids[0]))


def runs_allowing(condition: Condition, variable: Variable) -> list[range]:
    """Runs of points, outside which the condition cannot hold."""
    alone = diagrams.rebuilt(condition, lambda node, kids: None if node.variable is variable else diagrams.union(kids))
    every = alone.runs() if isinstance(alone, Branch) else [(variable.points, alone)]
    return [run for run, kid in every if kid]


def least(condition: Condition, variable: Variable, run: range) -> int:
    """The first point of the run at which the condition can hold, or else its stop. Raises Undecided."""
    low, high = run.start, run.stop
    while low < high:
        part = range(low, high if high == run.stop else (low + high + 1) // 2)
        world = world_of(diagrams.both(condition, diagrams.among(variable, part)))
        low, high = (part.stop, high) if world is None else (low, min(world.get(variable, low), part[-1]))
    return high
