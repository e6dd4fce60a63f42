"""Says in a sentence which reports would give a key a value."""

from __future__ import annotations

from collections.abc import Callable, Collection
from math import comb
from typing import NamedTuple

from casus.base.optional import only_if
from casus.base.terms import arguments_of, compose, name_of
from casus.base.text import listed
from casus.notation.lines import Report
from casus.referee.formula_words import run_in_words
from casus.referee.rehearsal import Fact, Reports, least
from casus.referee.reports import Doubt, minimal_reports
from casus.table.live_game import LiveGame

_MOST_SPELT_OUT = 4
_WHY = {
    Doubt.NUMBERS: "Other numbers may do too.",
    Doubt.LONG_RUN: "For some reports the triggers run on further than casus follows them, so there may be other ways.",
    Doubt.ONE_BY_ONE: "A trigger can fire between two reports, so there may be other ways.",
}


class Needs(NamedTuple):
    key: str
    value: str
    text: str
    sets: list[list[str]]
    """Each minimal set of `set` lines, in an order in which they can be played."""
    complete: bool
    """False if there may be other ways. The text says why."""


class _Family(NamedTuple):
    """All of `always`, and any `number` of `among`."""

    always: list[Fact]
    number: int
    among: list[Fact]


def needs(game: LiveGame, goal: str) -> Needs:
    writer = game.writer
    key, value = game.reader.goal(goal)
    found, doubts, orders = minimal_reports(game.position, key, value)

    def lines(reports: Reports) -> list[str]:
        spelt = [writer.event(Report(*least(fact))) for fact in orders.get(reports, reports)]
        return spelt if reports in orders else sorted(spelt)

    notes = [
        *only_if(orders, ["The order of the reports matters: keep to that of the list."]),
        *(_WHY[each] for each in doubts),
    ]
    lead = _sentence(found, game) if found or not doubts else "No way was found, and none is ruled out."
    text = " ".join([lead, *(note for note in notes if found or note != _WHY[Doubt.NUMBERS])])
    return Needs(writer.key(key), writer.word(value), text, list(map(lines, found)), not doubts)


def _sentence(found: list[Reports], game: LiveGame) -> str:
    if not found:
        return "No report of the board makes it so now."
    if not found[0]:
        return "It is so already."
    name, how = _naming({fact for reports in found for fact in reports}, game)
    families = _families(found, _MOST_SPELT_OUT)
    if families is None:
        smallest = listed(map(name, sorted(found[0], key=str)), "and")
        return f"There are {len(found):,} ways. One of the shortest takes {smallest}.{how}"
    return f"It takes {'; or '.join(_phrase(family, name) for family in families)}.{how}"


def _families(found: list[Reports], room: int) -> list[_Family] | None:
    """The sets as a few families, or None if they have no such pattern."""
    if not room:
        return None
    always = frozenset.intersection(*found)
    among = frozenset.union(*found) - always
    count = len(found[0]) - len(always)
    if len({len(reports) for reports in found}) == 1 and len(found) == comb(len(among), count):
        return [_Family(sorted(always, key=str), count, sorted(among, key=str))]
    pivot = max(sorted(among, key=str), key=lambda fact: sum(fact in reports for reports in found))
    shortest = [reports for reports in found if len(reports) == len(found[0])]
    splits = []
    for some in (shortest, [reports for reports in found if pivot in reports]):
        first = _families(some, room - 1) if len(some) < len(found) else None
        taken = set(some)
        rest = first and _families([reports for reports in found if reports not in taken], room - len(first))
        splits += [first + rest] if first and rest else []
    return min(splits, key=len, default=None)


def _phrase(family: _Family, name: Callable[[Fact], str]) -> str:
    parts = list(map(name, family.always))
    if family.among:
        parts.append(f"any {family.number} of these {len(family.among)}: {', '.join(map(name, family.among))}")
    return listed(parts, "and")


def _naming(facts: Collection[Fact], game: LiveGame) -> tuple[Callable[[Fact], str], str]:
    """How to name each fact. Where they differ in one word alone, that word does, and a sentence gives the rest."""
    writer, (key, value) = game.writer, least(min(facts, key=str))
    arguments = arguments_of(key)
    for place in range(len(arguments)) if len(facts) > 2 else ():
        blanked = {
            (compose(name_of(other), ["..." if n == place else a for n, a in enumerate(arguments_of(other))]), given)
            for other, given in facts
        }
        if len(blanked) == 1:
            how = f" Report each as: {writer.event(Report(min(blanked)[0], value))}"
            return {fact: writer.label(arguments_of(fact[0])[place]) for fact in facts}.__getitem__, how

    def spelt(fact: Fact) -> str:
        (key, own), domain = fact, game.rulebook.vocabulary.declared(fact[0]).values
        if isinstance(own, range) and len(own) > 1:
            return f"{writer.key(key)} = {run_in_words(own, range(domain.low, domain.high + 1))}"
        return f"{writer.key(key)} = {writer.word(least(fact)[1])}"

    return spelt, ""
