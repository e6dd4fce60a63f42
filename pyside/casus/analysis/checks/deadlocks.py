"""Positions from which the clock can never go on.

Duties and triggers are obstacles. If dealing with one always removes it, and raises only obstacles that come later in
some fixed order, then they run out. Any other obstacle is met case by case: find a game that reaches it, then a way on
from there, and set aside all the states from which that way works, until no case is left or one has no way on.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from casus.analysis import invariants, witnesses
from casus.analysis.abstraction import Cube
from casus.analysis.checks.gaps import duty_name
from casus.analysis.checks.inquiry import QUICK_SECONDS, Inquiry, Tally, ending
from casus.analysis.reachability import Outcome, search
from casus.analysis.traces import State, Trace, states
from casus.analysis.witnesses import Play
from casus.checking import Finding
from casus.errors import PackError
from casus.notation.lines import Clock, Move
from casus.packs.circuit import FALSE, Row
from casus.referee import clock
from casus.referee.events import Cup
from casus.referee.play import play
from casus.referee.position import Position
from casus.referee.verdicts import Verdict, judge
from casus.text import listed

_MOST_CASES = 60


class _Obstacle(NamedTuple):
    name: str
    stands: int
    tackled: int
    """The step's event is a way to deal with it."""
    writes: frozenset[str]
    grounds: tuple[Row, ...]
    is_trigger: bool = False


class Deadlocks:
    def __init__(self, inquiry: Inquiry, tally: Tally, seconds: float) -> None:
        self._inquiry = inquiry
        self._tally = tally
        self._seconds = seconds
        self._system = system = inquiry.system
        logic, vocabulary = system.logic, system.vocabulary
        # Where a turn may have any number of impulses, only its end counts as going on.
        self._steps = [step for step in system.clock if step != "impulse" or vocabulary.rounds]
        over = logic.both(system.has("turn", vocabulary.calendar[-1]), system.has("phase", "closing"))
        self._free = logic.either(over, *(logic.all_of(system.guards(step)) for step in self._steps))
        self._banned = logic.either(over, *(system.guards(step)[0] for step in self._steps)) ^ 1
        self._over = over
        self._fatal: list[Play] = []

    def run(self) -> None:
        bans = tuple(row for step in self._steps for row in self._system.circuit.table("bans").get(step, ()))
        for obstacle in (
            *self._unordered(self._obstacles()),
            _Obstacle("the clock", self._banned, FALSE, frozenset(), bans),
        ):
            self._inquiry.budget.say(f"{self._tally.name}: {obstacle.name}")
            if obstacle.grounds:
                self._case_by_case(obstacle)

    def _obstacles(self) -> list[_Obstacle]:
        system, found = self._system, []
        logic, step, circuit = system.logic, system.step, system.circuit
        for duty, stands in system.holding.items():
            rows = [row for row in circuit.table("duty")[duty] if row[0] in circuit.moves]
            ways = (logic.both(system.does[way], step(owed), step(circuit.moves[way][0])) for way, _, owed in rows)
            writes = frozenset(key for row in rows for key in system.writes(row[0]))
            found.append(_Obstacle(duty_name(self._inquiry, duty), stands, logic.any_of(ways), writes, tuple(rows)))
        for trigger, due in system.due.items():
            name, rows = self._inquiry.writer.key(trigger), circuit.table("trigger")[trigger]
            found.append(
                _Obstacle(name, due, system.does[trigger], frozenset(system.writes(trigger)), tuple(rows), True)
            )
        return [obstacle for obstacle in found if obstacle.stands != FALSE]

    def _unordered(self, obstacles: list[_Obstacle]) -> list[_Obstacle]:
        """The obstacles that fit no order, because they may outlast their remedy or raise each other."""
        system, unordered = self._system, []
        leaves = [system.logic.leaves([obstacle.stands]) for obstacle in obstacles]
        reads = [{system.owner[leaf].name for leaf in group} for group in leaves]
        raisers = {
            index: {other for other, raiser in enumerate(obstacles) if other == index or raiser.writes & reads[index]}
            for index in range(len(obstacles))
        }
        possible: set[tuple[int, int]] = set()
        while cycle := _cycle(raisers):
            for first, second in pairwise(cycle):
                if (first, second) not in possible and not self._may_raise(obstacles[first], obstacles[second]):
                    raisers[second].remove(first)
                    break
                possible.add((first, second))
            else:
                unordered.append(obstacles[cycle[0]])
                raisers[cycle[0]].clear()
        return unordered

    def _may_raise(self, first: _Obstacle, second: _Obstacle) -> bool:
        system = self._system
        self._inquiry.budget.say(f"{self._tally.name}: after {first.name}")
        goal = system.logic.both(first.tackled, system.after(second.stands, first.writes))
        goal = goal if first is second else system.logic.both(goal, second.stands ^ 1)
        result = self._inquiry.search(goal, min(self._seconds, 2 * QUICK_SECONDS))
        if isinstance(result, Outcome) and result.status == "impossible":
            self._tally.excluded.append(goal)
            return False
        return True

    def _case_by_case(self, obstacle: _Obstacle) -> None:
        inquiry, system = self._inquiry, self._system
        goal = system.logic.both(obstacle.tackled if obstacle.is_trigger else obstacle.stands, self._over ^ 1)
        for _ in range(_MOST_CASES):
            reached = inquiry.search(goal, self._seconds)
            if isinstance(reached, Outcome):
                if reached.status == "impossible":
                    self._tally.excluded.append(goal)
                    return
                break
            *_, (state, _) = states(system, reached)
            later = system.resumed({**{key: state.value(each) for key, each in system.state.items()}})
            way_on = search(later, self._free, inquiry.budget.effort(self._seconds), inquiry.lemmas)
            if isinstance(way_on, Outcome):
                trap = [*inquiry.lemmas, *way_on.invariant]
                proved = way_on.status == "impossible" and invariants.excludes(later, trap, [self._free])
                if proved and (self._endless(obstacle, reached, goal) or self._write_up(obstacle, reached, goal, trap)):
                    return
                break
            goal = system.logic.both(goal, self._sufficient(list(states(later, way_on))) ^ 1)
        self._tally.open[obstacle.name] = 0

    def _sufficient(self, game: list[tuple[State, str | None]]) -> int:
        """The states from which the same events, with the same inputs, set the clock free."""
        system, needed = self._system, list[int]()
        for state, event in reversed(game):
            aims = [*system.guards(event), *(map(system.next, needed) if event else [self._free])]
            needed = [literal for literal in state.during(event).why(aims) if system.is_state(literal & ~1)]
        return system.logic.gate(needed)

    def _endless(self, obstacle: _Obstacle, trace: Trace, goal: int) -> bool:
        """The referee gives up on triggers that never stop, so their witness ends before the line that starts them."""
        inquiry, plays = self._inquiry, list[Play]()
        with suppress(PackError):
            plays.extend(witnesses.each_play(self._system, trace, goal))
            return False
        lines = witnesses.confirmed(self._system.position, plays[:-1], partial(_never_stops, plays[-1]), inquiry.budget)
        if lines is not None and plays[-1] not in self._fatal:
            self._fatal.append(plays[-1])
            clauses = list(dict.fromkeys(row[-2] for row in obstacle.grounds))
            text = f"After '{inquiry.writer.line(*plays[-1])}' the trigger of {listed(clauses, 'and')} fires for ever."
            inquiry.record(Finding("deadlock", obstacle.name, clauses, text), lines)
            self._tally.refuted = True
        return lines is not None

    def _write_up(self, obstacle: _Obstacle, trace: Trace, goal: int, trap: list[Cube]) -> bool:
        system = self._system
        trapped = system.logic.gate(system.logic.gate(cube) ^ 1 for cube in trap)

        def is_stuck(position: Position) -> bool:
            values = {key: value for key, value in position.values.items() if not isinstance(value, dict)}
            known = all(value in system.state[key].index for key, value in values.items() if key in system.state)
            stands = clock.run(position, Clock("end_of_turn"), Cup()).free is False and position.ask(
                lambda view: view.any_row(obstacle.grounds) is True if view.circuit is system.circuit else True
            )
            return known and stands and State(system, values).holds(trapped)

        lines = self._inquiry.confirmed(trace, goal, is_stuck)
        if lines is None or (end := ending(system.position, lines)) is None:
            return False
        *_, (state, _) = states(system, trace)
        clauses = list(dict.fromkeys(row[-2] for row in obstacle.grounds if state.holds(system.step(row[-1]))))
        cause = (
            f"{listed(clauses, 'and')} stops the clock"
            if obstacle.tackled == FALSE
            else f"'{obstacle.name}' is owed under {listed(clauses, 'and')}"
        )
        turn = self._inquiry.writer.word(str(end.value("turn")))
        text = f"The game can never get past turn {turn}: {cause}, and no moves or reports set the clock free."
        self._inquiry.record(Finding("deadlock", obstacle.name, clauses, text), lines, is_stuck)
        self._tally.refuted = True
        return True


def _never_stops(line: Play, position: Position) -> bool:
    try:
        play(position, *line)
    except PackError:
        return not isinstance(line.event, Move) or judge(position, line.event.term)[0] is not Verdict.ILLEGAL
    return False


def _cycle(raisers: dict[int, set[int]]) -> list[int]:
    """A cycle in which each raises the next, with its first again at its end."""
    try:
        TopologicalSorter(raisers).prepare()
    except CycleError as error:
        cycle: list[int] = error.args[1]
        return cycle
    return []
