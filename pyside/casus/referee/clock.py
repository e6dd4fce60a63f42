"""Runs a clock line as steps of the kernel's clock."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casus.base.optional import only_if
from casus.base.terms import Value, compose
from casus.notation.lines import Clock
from casus.referee import diagrams
from casus.referee.diagrams import Condition, negate
from casus.referee.evaluator import Evaluator
from casus.referee.events import Cup, Happening, fire_triggers, happen
from casus.referee.position import Position


class Hold(NamedTuple):
    """A step of the clock that a duty or a prohibition stands against, in some worlds."""

    position: Position
    step: str
    where: Condition


class Run(NamedTuple):
    position: Position
    happenings: list[Happening]
    holds: list[Hold]
    impossible: str = ""
    """Why the clock cannot do this at all, whatever the packs say."""

    @property
    def free(self) -> Condition:
        return not self.impossible and negate(diagrams.union(hold.where for hold in self.holds))


def _now(position: Position, key: str) -> Value:
    value = position.value(key)
    return position.vocabulary.start(key) if isinstance(value, dict) else value


def _obstacle(position: Position, line: Clock) -> str:
    vocabulary = position.vocabulary
    calendar, now = vocabulary.calendar, _now(position, "turn")
    if line.word == "end_of_turn":
        return only_if(
            _now(position, "phase") == "closing", "This turn has ended already. Name the next with a turn line."
        )
    if line.word == "impulse":
        if not vocabulary.sides:
            return "This game has no impulses. Use end-of-turn or a turn line."
        return only_if(now == calendar[-1] and _turn_is_spent(position), "The game's last turn is over.")
    if line.turn not in calendar:
        return "That turn is not in the game's calendar."
    if calendar.index(line.turn) < calendar.index(now):
        return "That turn is past. To go back, use undo."
    if vocabulary.rounds and line.side not in (None, vocabulary.sides[0]) and line.turn != now:
        return "Every turn opens with the same side. Use impulse to go on from there."
    return ""


def _turn_is_spent(position: Position) -> bool:
    vocabulary = position.vocabulary
    return _now(position, "phase") == "closing" or (
        vocabulary.rounds and _now(position, "active") == vocabulary.sides[-1]
    )


def steps(position: Position, line: Clock) -> Iterator[str]:
    """The kernel's steps that make up a possible line."""
    vocabulary = position.vocabulary
    sides = vocabulary.sides
    first = sides[0] if sides else "none"
    closed = _now(position, "phase") == "closing"
    active = str(_now(position, "active"))
    played = sides.index(active) + 1 if vocabulary.rounds and active in sides else int(_now(position, "impulse"))
    if line.word == "end_of_turn":
        yield from ["impulse"] * (len(sides) - played if vocabulary.rounds else 0) + ["end_of_turn"]
    elif line.word == "impulse":
        yield from ["end_of_turn", compose("open_turn", [first])][closed:] if _turn_is_spent(position) else ["impulse"]
    else:
        distance = vocabulary.calendar.index(line.turn or 0) - vocabulary.calendar.index(_now(position, "turn"))
        for left in reversed(range(distance)):
            yield from [] if closed else ["impulse"] * (len(sides) - played) + ["end_of_turn"]
            yield compose("open_turn", [first if left else line.side or first])
            closed, played = False, 1


def _held(step: str, evaluator: Evaluator) -> Condition:
    circuit = evaluator.circuit
    return evaluator.any_row([*circuit.table("halted").get("", ()), *circuit.table("bans").get(step, ())])


def run(position: Position, line: Clock, cup: Cup) -> Run:
    """Run the line as if forced, noting what stands against each step."""
    if impossible := _obstacle(position, line):
        return Run(position, [], [], impossible)
    return run_steps(position, steps(position, line), cup)


def stages(position: Position, line: Clock) -> Iterator[tuple[Position, list[str]]]:
    """The position before each step of the line, with the steps that are then left."""
    every = [] if _obstacle(position, line) else [*steps(position, line)]
    for place, step in enumerate(every):
        yield position, every[place:]
        position = run_steps(position, [step], Cup()).position


def run_steps(position: Position, every: Iterable[str], cup: Cup) -> Run:
    result, heed = Run(position, [], []), True
    for step in every:
        # Once one step is certainly held the line is illegal, and later duties may only follow from that one.
        if heed and (where := _held(step, position.evaluator())) is not False:
            result.holds.append(Hold(position, step, where))
            heed = where is not True
        position, happening = happen(position, step, cup)
        result.happenings.append(happening)
        position = fire_triggers(position, cup, result.happenings)
    return result._replace(position=position)
