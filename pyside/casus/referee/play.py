"""Applies one event line to a position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from casus.base.terms import Value, hyphenated
from casus.notation.lines import Choice, Clock, Dice, Event, Move, Report
from casus.packs.clauses import AS_WRITTEN, SETTLING_KINDS
from casus.packs.vocabulary import UNKNOWN
from casus.referee import clock, diagrams, verdicts
from casus.referee.charts import with_chart, without_chart
from casus.referee.events import Cup, Happening, Write, fire_triggers, happen, keys_moved_by
from casus.referee.position import Position
from casus.referee.verdicts import Verdict


class Played(NamedTuple):
    """One event, and what it did."""

    event: Event
    before: Position
    after: Position
    verdict: Verdict
    happenings: list[Happening]
    dice: Dice
    """With the faces that the program rolled."""
    surplus: int = 0
    """How many of the faces nothing called for."""
    warning: str = ""

    @property
    def hinges(self) -> list[str]:
        """The unknown board facts that a move's own effects hinge on."""
        return list(self.happenings[0].hinges) if isinstance(self.event, Move) and self.happenings else []


def judge_line(position: Position, event: Move | Clock) -> tuple[Verdict, bool]:
    if isinstance(event, Move):
        return verdicts.judge(with_chart(position, event), event.term)
    free = clock.run(position, event, Cup()).free
    return verdicts.verdict_of(free, free), False


def opening(position: Position) -> Position:
    return fire_triggers(position, Cup(), [])


def play(
    position: Position, event: Event, dice: Dice, roller: Callable[[int], int] | None = None, forced: bool = True
) -> Played:
    """Unless it is forced, an illegal move is judged and no more: its effects may take a grounding of their own."""
    cup = Cup(dice.faces, roller if dice.roll else None)
    verdict, after = Verdict.LEGAL, position
    happenings: list[Happening] = []
    if isinstance(event, Move):
        term, charted = event.term, with_chart(position, event)
        verdict = verdicts.verdict_of(*verdicts.conditions(charted.evaluator(), term))
        if verdict is Verdict.ILLEGAL and not forced:
            return Played(event, position, position, verdict, [], Dice())
        after, happening = happen(charted, term, cup)
        after = without_chart(after, position, event)
        happenings.append(happening)
    elif isinstance(event, Clock):
        run = clock.run(position, event, cup)
        verdict, after, happenings = verdicts.verdict_of(run.free, run.free), run.position, run.happenings
    elif isinstance(event, Report):
        after = _reported(position, event, happenings)
    elif isinstance(event, Choice):
        after = _ruled(position, event)
    if isinstance(event, Move | Report | Choice):
        after = fire_triggers(after, cup, happenings)
    faces = Dice(tuple(cup.faces), outcome=dice.outcome)
    played = Played(event, position, after, verdict, happenings, faces, max(0, len(cup.faces) - cup.taken - cup.spare))
    return _with_outcome(played, dice.outcome[0], int(dice.outcome[1])) if dice.outcome else played


def _reported(position: Position, report: Report, happenings: list[Happening]) -> Position:
    shape = position.vocabulary.declared(report.key)
    if shape.kind == "derived":
        return position.with_pin(report.key, report.value)
    unset = UNKNOWN if shape.kind == "board" else position.vocabulary.start(report.key)
    value = unset if report.value is None else report.value
    happenings.append(Happening("set", [Write(report.key, position.value(report.key), value, ())]))
    implied = [row[2:] for row in position.vocabulary.facts("report_also") if row[:2] == [report.key, value]]
    position = position.with_values((str(key), own, ()) for key, own in implied) if implied else position
    return position.with_values([(report.key, value, ()), *_settled_with(position, report.key, value)])


def _settled_with(position: Position, key: str, value: Value) -> Iterator[tuple[str, Value, tuple[str, ...]]]:
    """A report of what an open die did also says whether the triggers that hung on it have fired."""
    spread = position.value(key)
    if isinstance(spread, dict) and value in spread:
        step = position.rulebook.step
        for other in {other for event in step.table("trigger") for other in keys_moved_by(step, event)} - {key}:
            own = position.value(other)
            left = [each for each in own if diagrams.both(own[each], spread[value])] if isinstance(own, dict) else []
            yield from [(other, left[0], position.sources.get(other, ()))] if len(left) == 1 else ()


def _ruled(position: Position, choice: Choice) -> Position:
    if choice.ruling:
        return position.with_choices({choice.ruling: choice.choice})
    rulings = position.rulebook.rulings.values()
    if choice.choice == AS_WRITTEN:
        return position.with_choices({ruling.name: AS_WRITTEN for ruling in rulings if ruling.kind in SETTLING_KINDS})
    return position.with_choices(position.rulebook.default_choices)


def _with_outcome(played: Played, key: str, amount: int) -> Played:
    """The players' word on what the line did to a key replaces what its dice would have done."""
    before, by_dice = played.before.value(key), played.after.value(key)
    domain = played.before.vocabulary.declared(key).values

    def moved(value: int | str) -> int | str:
        return min(max(value + amount, domain.low), domain.high) if isinstance(value, int) else value

    after = (
        diagrams.merged((moved(value), when) for value, when in before.items())
        if isinstance(before, dict)
        else moved(before)
    )
    if isinstance(after, dict) and len(after) == 1:
        after = next(iter(after))
    warning = ""
    if not isinstance(after, dict) and after not in (by_dice if isinstance(by_dice, dict) else [by_dice]):
        warning = f"no roll of this line's dice gives {hyphenated(key)} {amount:+}; it is taken as written"
    clauses = tuple(
        clause for h in played.happenings for write in h.writes if write.key == key for clause in write.clauses
    )
    happenings = [h._replace(writes=[write for write in h.writes if write.key != key]) for h in played.happenings]
    happenings.append(Happening("outcome", [Write(key, before, after, clauses)]))
    position = fire_triggers(played.after.with_values([(key, after, clauses)]), Cup(), happenings)
    return played._replace(after=position, happenings=happenings, warning=warning)
