"""Turns a trace into lines of a game file, and has the referee replay and shorten them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise, takewhile
from math import floor
from typing import NamedTuple

from casus.analysis.control.budget import Budget
from casus.analysis.model.system import System
from casus.analysis.model.traces import State, Trace, states
from casus.base.errors import InputError
from casus.base.optional import only_if
from casus.base.terms import Value, arguments_of, compose, fraction, fraction_parts
from casus.notation.lines import Clock, Dice, Event, Move, Report
from casus.packs.circuit import negated_if
from casus.packs.vocabulary import UNKNOWN
from casus.referee import values
from casus.referee.play import play
from casus.referee.position import Position
from casus.referee.verdicts import Verdict

_MOST_FOR_PAIRS = 25
_ROUND_NUMBERS = (0, 1, 2, 3, 5, 10, 20, 50, 100, 1000)
_ROUND_BOTTOMS = (1, 2, 3, 4, 5, 10, 100)

Accept = Callable[[Position], bool]
"""The referee's word on whether a position is the wanted one."""


class Play(NamedTuple):
    """One line. `Writer.line(*play)` spells it."""

    event: Event
    dice: Dice = Dice()


Also = Callable[[Sequence[Play]], bool]
"""A further test, of the lines themselves."""


class Replayed(NamedTuple):
    play: Play
    after: Position
    doubts: int
    """How many moves so far have the verdict `depends`."""


def plays_of(system: System, trace: Trace, goal: int) -> list[Play]:
    return list(each_play(system, trace, goal))


def each_play(system: System, trace: Trace, goal: int) -> Iterator[Play]:
    """The trace as lines, with a report of each board fact that a step turns on."""
    groups: list[list[tuple[State, str | None]]] = []
    for state, event in states(system, trace):
        if event in system.due and groups:
            groups[-1].append((state, event))
        else:
            groups.append([(state, event)])
    position = system.position
    for group in groups:
        for line in _lines(system, group, [goal] if group is groups[-1] else []):
            if not (isinstance(line.event, Report) and position.value(line.event.key) == line.event.value):
                yield line
                position = play(position, *line).after


def _lines(system: System, group: list[tuple[State, str | None]], goals: list[int]) -> Iterator[Play]:
    """The reports and the line for an event and the triggers that follow it."""
    first, opening = group[0]
    reports: dict[str, Value] = {}
    if opening in system.due or any(system.position.value(key) == UNKNOWN for key in system.reports.values()):
        reports = {key: first.value(system.state[key]) for key in system.reports.values() if key in system.state}
    faces: list[int] = []
    for index, (state, event) in enumerate(group):
        during = state.during(event)
        written = [system.state[key] for key in (system.writes(event) if event else ()) if key in system.state]
        dice = {die: system.step.table("rolls", die) for die in (system.circuit.reach(event)[2] if event else ())}
        formulas = [*system.guards(event), *dice.values(), *only_if(index == len(group) - 1, goals)]
        formulas += (system.next(bit) for variable in written for bit in variable.bits)
        for leaf in during.why(negated_if(formula, not during(formula)) for formula in formulas):
            variable = system.owner[leaf & ~1]
            if system.kind(variable.name) == "board" and variable.name in system.inputs:
                reports.setdefault(variable.name, state.value(variable))
        faces += (int(state.value(system.variable(compose("rolled", [die])))) for die in dice if during(dice[die]))
    yield from (Play(Report(*report)) for report in reports.items())
    if opening is not None and opening not in system.due:
        yield Play(_event(system, first, opening), Dice(tuple(faces)))


def _event(system: System, state: State, event: str) -> Event:
    if event in system.reports:
        key = system.reports[event]
        return Report(key, state.after(event).value(system.variable(key)))
    if event not in system.clock:
        return Move(state.spelt(event))
    if not arguments_of(event):
        return Clock(event)
    side = str(arguments_of(event)[0])
    turn = state.after(event).value(system.variable("turn"))
    return Clock("turn", turn, side if side in system.vocabulary.sides[1:] else None)


def replay(start: Position, plays: Sequence[Play], done: Sequence[Replayed] = ()) -> list[Replayed] | None:
    """Go on from the lines that are done, dropping each move that the referee refuses. None if it stops the clock."""
    result = list(done)
    for line in plays:
        position, doubts = result[-1][1:] if result else (start, 0)
        try:
            # A position that has been played on waits for the collector, which is slow to come to one that was kept.
            played = play(Position(position.rulebook, position), *line)
        except InputError:
            return None
        if played.verdict is Verdict.ILLEGAL and isinstance(line.event, Clock):
            return None
        if played.verdict is not Verdict.ILLEGAL and not played.hinges and (played.happenings or not line.dice):
            dice = Dice(line.dice.faces[: len(line.dice.faces) - played.surplus])
            doubts += isinstance(line.event, Move) and played.verdict is Verdict.DEPENDS
            result.append(Replayed(Play(line.event, dice), Position(position.rulebook, played.after), doubts))
    return result


class _Pruner:
    def __init__(self, start: Position, best: list[Replayed], accept: Accept, budget: Budget, also: Also) -> None:
        self.best = best
        self._also = also
        self._tried: set[tuple[Play, ...]] = set()
        self._start = start
        self._accept = accept
        self._budget = budget

    def attempt(self, index: int, rest: Sequence[Play]) -> bool:
        """Keep these lines in place of all from the index on, if they do as well."""
        # Whichever of a run of equal lines is left out, the game is the same.
        lines = (*(line.play for line in self.best[:index]), *rest)
        if lines in self._tried:
            return False
        self._tried.add(lines)
        game = replay(self._start, rest, self.best[:index]) if self._budget.left else None
        if game is None or (game and game[-1].doubts > self.best[-1].doubts):
            return False
        if not (self._accept(game[-1].after if game else self._start) and self._also([line.play for line in game])):
            return False
        self.best = game
        return True

    def rest(self, index: int) -> list[Play]:
        return [line.play for line in self.best[index:]]

    def drop(self, size: int, kinds: tuple[type, ...]) -> bool:
        """Try without the lines of these kinds in each run of so many, from the end back."""
        before, end = len(self.best), len(self.best)
        while (end := min(end, len(self.best))) > 0:
            begin = max(0, end - size)
            kept = [line for line in self.rest(begin)[: end - begin] if not isinstance(line.event, kinds)]
            if len(kept) < end - begin:
                self.attempt(begin, [*kept, *self.rest(end)])
            end = begin
        return len(self.best) < before

    def merge_clock(self) -> None:
        """A turn line does the work of the clock lines just before it."""
        lines, kept = self.rest(0), list[Play]()
        for line in lines:
            if isinstance(line.event, Clock) and line.event.word == "turn":
                while kept and isinstance(kept[-1].event, Clock):
                    line = Play(line.event, Dice(kept.pop().dice.faces + line.dice.faces))
            kept.append(line)
        if len(kept) < len(lines):
            self.attempt(0, kept)

    def drop_pairs(self) -> bool:
        """Some lines are needless only together, such as two impulses, or a turn's side and the impulse after it."""
        lines = self.rest(0)
        for first, second in combinations(range(len(lines)), 2) if len(lines) <= _MOST_FOR_PAIRS else ():
            event, rest = lines[first].event, [*lines[first + 1 : second], *lines[second + 1 :]]
            if isinstance(event, Clock) and isinstance(lines[second].event, Clock):
                sideless = [lines[first]._replace(event=event._replace(side=None)), *rest]
                if self.attempt(first, rest) or (event.side and self.attempt(first, sideless)):
                    return True
        return False

    def postpone(self) -> bool:
        """A turn line is needless if the moves after it can as well wait for the next."""
        lines = self.rest(0)
        turns = [at for at, line in enumerate(lines) if isinstance(line.event, Clock) and line.event.word == "turn"]
        return any(self.attempt(a, [lines[b], *lines[a + 1 : b], *lines[b + 1 :]]) for a, b in pairwise(turns))

    def round_off(self) -> None:
        """A solver's numbers are as odd as they may be. Report the simplest that does as well."""
        for index in range(len(self.best)):
            event = self.best[index].play.event if index < len(self.best) else None
            for value in _simpler(event.value) if isinstance(event, Report) and event.value else ():
                assert isinstance(event, Report)
                if self._start.vocabulary.declared(event.key).values.holds(value) and self.attempt(
                    index, [Play(event._replace(value=value), self.best[index].play.dice), *self.rest(index + 1)]
                ):
                    break

    def hasten(self) -> None:
        """Bring each turn line forward, as far as halving the wait finds."""
        calendar, index = self._start.vocabulary.calendar, 0
        while index < len(self.best):
            event = self.best[index].play.event
            if isinstance(event, Clock) and event.turn is not None:
                turn = values.certain((self.best[index - 1].after if index else self._start).value("turn"))
                low, high = calendar.index(turn or event.turn) + 1, calendar.index(event.turn)
                while low < high and index < len(self.best):
                    middle = (low + high) // 2
                    earlier = Play(event._replace(turn=calendar[middle]), self.best[index].play.dice)
                    low, high = (
                        (low, middle) if self.attempt(index, [earlier, *self.rest(index + 1)]) else (middle + 1, high)
                    )
            index += 1


def _simpler(value: Value) -> Iterator[Value]:
    if parts := fraction_parts(value):
        number = Fraction(*map(int, parts))
        near = (fraction(floor(number * bottom) + up, bottom) for bottom in _ROUND_BOTTOMS for up in (0, 1))
        yield from takewhile(lambda each: each != value, dict.fromkeys(near))
    elif isinstance(value, int) and abs(value) > _ROUND_NUMBERS[-4]:
        yield from (each if value > 0 else -each for each in _ROUND_NUMBERS if each < abs(value))


def confirmed(
    start: Position, plays: Sequence[Play], accept: Accept, budget: Budget, also: Also = lambda _: True
) -> list[Play] | None:
    """The lines less all that are needless, or None if in the referee they do not end in a wanted position."""
    game = replay(start, plays)
    if game is None or not (accept(game[-1].after if game else start) and also([line.play for line in game])):
        return None
    pruner = _Pruner(start, game, accept, budget, also)
    pruner.drop(len(game), (Report,))
    size = len(pruner.best)
    while size > 1:
        pruner.merge_clock()
        pruner.drop(size, (Move, Report))
        size = min(size, len(pruner.best)) // 2
    pruner.merge_clock()
    pruner.drop(1, (Move, Report, Clock))
    pruner.hasten()
    while pruner.drop(1, (Move, Report, Clock)) or pruner.drop_pairs() or pruner.postpone():
        pruner.hasten()
    pruner.round_off()
    return pruner.rest(0)
