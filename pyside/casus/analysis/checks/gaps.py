"""Duties that no move can meet, and keys about which no clause speaks although the pack says that one must."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from casus.analysis.checks.figures import Figures
from casus.analysis.checks.inquiry import Inquiry, Suspicion, Tally
from casus.checking import Finding
from casus.packs.circuit import FALSE
from casus.referee import values, verdicts, worlds
from casus.referee.position import Position
from casus.referee.view import View
from casus.text import listed


def duty_name(inquiry: Inquiry, duty: str) -> str:
    return inquiry.writer.move(duty) if duty in inquiry.system.circuit.moves else inquiry.writer.key(duty)


def _suspicion(
    subject: str, goal: int, where: Callable[[Position], worlds.Condition], describe: Callable[[Position], Finding]
) -> Suspicion:
    return Suspicion(
        subject,
        goal,
        lambda position: where(position) is True,
        describe,
        possible=lambda position: where(position) is not False,
    )


def on_duties(inquiry: Inquiry) -> Iterator[list[Suspicion]]:
    system = inquiry.system
    circuit, step, logic = system.circuit, system.step, system.logic
    for duty, rows in circuit.table("duty").items():
        ways = [logic.both(step(owed), step(circuit.moves.get(way, (FALSE, FALSE))[1])) for way, _, owed in rows]
        goal = logic.both(step.table("owed", duty), logic.any_of(ways) ^ 1)
        where, describe = partial(_where_hopeless, duty), partial(_hopeless, inquiry, duty)
        yield [_suspicion(duty_name(inquiry, duty), goal, where, describe)]


def _ways(duty: str, view: View) -> list[tuple[str, str]]:
    return [(way, clause) for way, clause, owed in view.circuit.table("duty")[duty] if view.holds(owed) is not False]


def _where_hopeless(duty: str, position: Position) -> worlds.Condition:
    view = position.view()
    owed = view.any_row(view.circuit.table("owed").get(duty, ()))
    if owed is False:
        return False
    playable = worlds.union(verdicts.conditions(view, way)[1] for way, _ in _ways(duty, view))
    return worlds.both(owed, worlds.negate(playable))


def _hopeless(inquiry: Inquiry, duty: str, position: Position) -> Finding:
    view, name = position.view(), duty_name(inquiry, duty)
    ways, table = _ways(duty, view), view.circuit.table
    rows = [row for way, _ in ways for kind in ("bans", "lacks") for row in table(kind).get(way, ())]
    against = list(dict.fromkeys(row[-2] for row in rows if view.holds(row[-1]) is not False))
    owing = list(dict.fromkeys(clause for _, clause in ways))
    text = f"'{name}' is owed under {listed(owing, 'and')}, but no way to do it gets past {listed(against, 'and')}."
    return Finding("gap", name, [*owing, *against], text)


def on_silences(inquiry: Inquiry, figures: Figures, tally: Tally) -> Iterator[list[Suspicion]]:
    for (term,) in inquiry.system.vocabulary.facts("must_be_ruled"):
        key = inquiry.system.vocabulary.canonical(str(term))
        if translation := figures.translation(key, tally):
            silent = inquiry.system.logic.both(translation.table("agrees", key) ^ 1, translation.table("adds", key) ^ 1)
            goal = inquiry.system.logic.both(silent, translation.in_range(silent))
            where, describe = partial(_where_silent, key), partial(_silence, inquiry, key)
            yield [_suspicion(inquiry.writer.key(key), goal, where, describe)]


def _where_silent(key: str, position: Position) -> worlds.Condition:
    def ruled(view: View) -> worlds.Condition:
        return worlds.union(view.any_row(view.circuit.table(name).get(key, ())) for name in ("agrees", "adds"))

    return worlds.negate(values.ask_about(position, key, ruled))


def _silence(inquiry: Inquiry, key: str, position: Position) -> Finding:
    rows = values.ask_about(position, key, lambda view: view.circuit.table("agrees").get(key, []))
    name = inquiry.writer.key(key)
    text = f"No clause gives '{name}' a value here, although the pack says that one always must."
    return Finding("gap", name, list(dict.fromkeys(row[1] for row in rows)), text)
