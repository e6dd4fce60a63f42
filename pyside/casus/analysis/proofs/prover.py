"""Answers one property that a pack declares, from the loaded rules."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from casus.analysis import witnesses
from casus.analysis.control.budget import Budget, OutOfTime
from casus.analysis.ic3.abstraction import Abstraction, Cube
from casus.analysis.ic3.reachability import Outcome
from casus.analysis.model.goals import Goal, value_in
from casus.analysis.model.system import System
from casus.analysis.model.traces import Trace
from casus.analysis.model.translation import Translation
from casus.analysis.model.words import Word
from casus.analysis.portfolio import pursue
from casus.analysis.proofs.lists import MOST_LISTED, TooMany, listing
from casus.analysis.proofs.totals import End, Totals
from casus.analysis.results.plans import PropertyStatus
from casus.analysis.steps import tidied
from casus.analysis.witnesses import Accept, Play
from casus.base import limits
from casus.base.errors import PackError
from casus.base.optional import only_if
from casus.base.terms import Value, unquote
from casus.base.text import listed
from casus.packs.circuit import TRUE, Grounding
from casus.referee.formula_words import with_numbers
from casus.referee.position import Position
from casus.referee.theory import Undecided
from casus.table.live_game import LiveGame


class Solved(NamedTuple):
    status: PropertyStatus
    text: str
    answer: bool | list[int] | list[str] | None = None
    games: Sequence[Sequence[Play]] = ()
    repeatable: Sequence[str] = ()


class HalfTotal(NamedTuple):
    """One end of a total. The two take long, so each is a task of its own."""

    end: End | None = None
    repeatable: Sequence[str] = ()
    no_others: bool = False
    """Whether no other clause can be repeated."""


class Prover:
    def __init__(self, game: LiveGame, name: str, budget: Budget) -> None:
        self._position = game.position
        self._rulebook = game.rulebook
        self._writer = game.writer
        self._name = name
        self._budget = budget
        self._lemmas: list[Cube] = []
        self._counts: Callable[[Sequence[Play]], bool] = lambda _: True
        """Whether a game is one of those that the property is about."""

    def _facts(self, predicate: str) -> list[list[Value]]:
        return [rest for name, *rest in self._rulebook.vocabulary.facts(predicate) if name == self._name]

    def answer(self) -> Solved:
        """For any property but a total."""
        for [key] in self._facts("property_range"):
            return self._range(str(key))
        lists = f"property_lists({self._name},"
        return self._list() if any(s.text.startswith(lists) for s in self._rulebook.program.statements) else self._law()

    def _list(self) -> Solved:
        try:
            numbers, endless = listing(self._position, self._name, self._budget)
        except TooMany:
            return Solved("unknown", f"The list has more than {MOST_LISTED} numbers. Narrow its rule.")
        except (Undecided, PackError):
            return Solved("unknown", "The rule's arithmetic cannot be decided over all integers.")
        if endless:
            more = "past the largest number that a rule can hold"
            return Solved("refuted", f"{', '.join(map(str, numbers))} and so on, {more}.", numbers)
        return Solved("proved", f"Of all integers: {listed(map(str, numbers), 'and') if numbers else 'none'}.", numbers)

    def _pursue(self, system: System, goal: int, accept: Accept) -> Outcome:
        def confirm(trace: Trace) -> list[Play] | None:
            whole = witnesses.plays_of(system, trace, goal)
            lines = witnesses.confirmed(self._position, whole, accept, self._budget)
            if lines is None:
                return None
            return next(filter(self._counts, (tidied(self._position, lines, accept, self._budget), lines)), None)

        outcome = pursue(system, goal, system.vocabulary.calendar[-1], self._budget, confirm, self._lemmas)
        self._lemmas += outcome.invariant
        return outcome

    def _law(self) -> Solved:
        grounding = Grounding(table="property_fails")
        circuit = self._position.evaluator_of(grounding).circuit
        system = System(self._position, others=[circuit])

        def cases(position: Position) -> list[str]:
            evaluator = position.evaluator_of(grounding)
            rows = (
                row
                for row in evaluator.circuit.table(grounding.table).get(self._name, [])
                if evaluator.holds(row[-1]) is True
            )
            return list(
                dict.fromkeys(
                    self._writer.key(str(with_numbers(evaluator, row[0], True, self._writer))) for row in rows
                )
            )

        goal = Translation(system, circuit).table(grounding.table, self._name)
        outcome = self._pursue(system, goal, lambda position: bool(cases(position)))
        if outcome.status == "found":
            game = witnesses.replay(self._position, outcome.lines)
            failing = listed(cases(game[-1].after if game else self._position), "and")
            return Solved("refuted", f"It fails for {failing}, where the witness ends.", False, [outcome.lines])
        if outcome.status == "unknown":
            return Solved("unknown", f"No game of fewer than {outcome.depth} events breaks it. Longer ones may.")
        return Solved("proved", "It holds in games of any length.", True)

    def _range(self, key: str) -> Solved:
        system = System(self._position, [key])
        return _between([self._range_end(system, key, direction) for direction in (-1, 1)])

    def _range_end(
        self, system: System, key: str, direction: int, where: int = TRUE, accept: Accept = lambda _: True
    ) -> End | None:
        """The lowest or highest number that a game gives the key, in the states and positions that these allow."""
        terms = [form for term in system.terms(key) for form, _ in system.arithmetic.forms(term)]
        numbers: Sequence[int] = sorted(term for term in terms if isinstance(term, int))
        if ends := [end for term in terms if isinstance(term, Word) for end in term.bounds]:
            numbers = range(min(*ends, *numbers), max(*ends, *numbers) + 1)
        numbers, sign = numbers[::direction], ">=" if direction > 0 else "<="
        best, low = None, 0
        is_whole = system.arithmetic.reaches(system.terms(key), -limits.ARITHMETIC)
        # A word's bounds are loose, and many numbers are out of reach in any position at all.
        sieve = Abstraction(system, self._lemmas, self._budget)
        high = bisect_left(
            numbers, True, key=lambda n: not sieve.possible([sieve.term(Goal(key, n, sign).formula(system))])
        )
        for attempt in count():
            if low >= high:
                break
            # The far end is the usual answer. Where it is not, the best so far often is.
            middle = high - 1 if not attempt else low if attempt % 2 else (low + high) // 2
            goal = Goal(key, numbers[middle], sign)
            outcome = self._pursue(
                system, system.aig.both(goal.formula(system), is_whole, where), partial(_reaches, goal, accept)
            )
            if outcome.status == "unknown":
                break
            if outcome.status == "impossible":
                high = middle
            else:
                game = witnesses.replay(self._position, outcome.lines)
                low = numbers.index(value_in(game[-1].after if game else self._position, key)) + 1
                best = outcome.lines
        return None if best is None else End(numbers[low - 1], best, numbers[high - 1])

    def half_total(self, sign: int) -> HalfTotal:
        """The lowest total for -1, and the highest for 1. The lowest also tells which clauses can be repeated."""
        rulebook, [key, last] = self._rulebook, self._facts("property_total")[0]
        home = next(s.pack for s in rulebook.program.statements if s.text.startswith(f"property_total({self._name},"))
        own = {home, *(pack.name for pack in rulebook.packs if home in pack.ancestors)}
        counted = {clause.id for clause in rulebook.clauses.values() if clause.pack in own}
        counted -= {unquote(clause) for [clause] in self._facts("property_leaves_out")}
        totals = Totals(self._position, str(key), last, counted, self._budget)
        end, no_others = None, False
        with suppress(OutOfTime):
            if totals.adds_up:
                end = totals.end(sign)
            else:
                system, self._counts = totals.system, totals.counts
                where = system.aig.both(system.ended, system.once)
                end = self._range_end(system, str(key), sign, where, partial(_closes, last))
            no_others = sign < 0 and totals.find_repeats()
        if end is None or not totals.checked():
            return HalfTotal(end and end._replace(bound=None), totals.repeatable)
        return HalfTotal(end, totals.repeatable, no_others)


def _reaches(goal: Goal, accept: Accept, position: Position) -> bool:
    return isinstance(value_in(position, goal.key), int) and goal.is_met(position) and accept(position)


def _closes(turn: Value, position: Position) -> bool:
    return [position.value("turn"), position.value("phase")] == [turn, "closing"]


def whole_total(low: HalfTotal, high: HalfTotal) -> Solved:
    repeats = only_if(low.repeatable, f" A game can incur these again: {listed(low.repeatable, 'and')}.")
    repeats += " No other can be repeated." if low.no_others else " Others may be repeatable."
    return _between([low.end, high.end], repeats)._replace(repeatable=low.repeatable)


def _between(ends: Sequence[End | None], more: str = "") -> Solved:
    low, high = ends
    if low is None or high is None:
        known = "".join(f" A game reaches {end.value}." for end in ends if end)
        return Solved("unknown", f"The search did not get to both ends.{known}", None, [e.lines for e in ends if e])
    text = f"From {low.value} to {high.value}, and a game reaches each."
    if exact := (low.bound, high.bound) == (low.value, high.value):
        text += " None goes further."
    elif low.bound is None or high.bound is None:
        text += " Others may go further."
    else:
        text += f" Others may go further, but not below {low.bound} or above {high.bound}."
    return Solved("proved" if exact else "unknown", text + more, [low.value, high.value], [low.lines, high.lines])
