"""The properties that packs declare, each answered from the loaded rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from casus.analysis import coverage, integers, witnesses
from casus.analysis.abstraction import Cube
from casus.analysis.budget import Budget, OutOfTime
from casus.analysis.goals import Keys, value_in
from casus.analysis.pursuit import pursue
from casus.analysis.reachability import Outcome
from casus.analysis.steps import tidied
from casus.analysis.system import System, Translation
from casus.analysis.totals import End, Totals
from casus.analysis.traces import Trace
from casus.analysis.witnesses import Accept, Play
from casus.game import Game
from casus.packs import assembly
from casus.packs.circuit import Circuit
from casus.packs.compiler import Compiler
from casus.packs.inputs import Grounding
from casus.packs.program import Program
from casus.planning import Proofs, Property, PropertyStatus
from casus.referee.position import Position
from casus.referee.view import View, fresh_marks
from casus.terms import Value, hyphenated, unquote
from casus.text import listed

_SAMPLES = 41


class _Answer(NamedTuple):
    status: PropertyStatus
    text: str
    answer: bool | list[int] | list[str] | None = None
    games: Sequence[Sequence[Play]] = ()
    repeatable: Sequence[str] = ()


def prove_all(game: Game, budget: Budget) -> Proofs:
    declared = game._record.rulebook.vocabulary.facts("property")
    statements = {str(name): unquote(text) for name, text in sorted(declared, key=str)}
    slow = {row[0] for row in game._record.rulebook.vocabulary.facts("property_total")}
    answers: dict[str, _Answer] = {}
    with budget.interruptible():
        for name in sorted(statements, key=slow.__contains__):
            budget.say(f"Proving {hyphenated(name)}")
            answers[name] = _Answer("unknown", f"{'Interrupted' if budget.interrupted else 'Time ran out'} first.")
            # One hard property may not use up the time of those after it.
            share = budget.part(budget.left / min(2, len(statements) - len(answers) + 1))
            with suppress(OutOfTime):
                share.check()
                answers[name] = _Prover(game, name, share).answer()
    return Proofs([_written(game, name, statement, answers[name]) for name, statement in statements.items()])


def _written(game: Game, name: str, statement: str, found: _Answer) -> Property:
    games = [game.dumps() + "".join(f"{game._writer.line(*line)}\n" for line in lines) for lines in found.games]
    return Property(hyphenated(name), found.status, found.answer, games, statement, found.text, list(found.repeatable))


class _Prover:
    def __init__(self, game: Game, name: str, budget: Budget) -> None:
        self._position = game._record.position
        self._rulebook = game._record.rulebook
        self._writer = game._writer
        self._name = name
        self._budget = budget
        self._lemmas: list[Cube] = []

    def _facts(self, predicate: str) -> list[list[Value]]:
        return [rest for name, *rest in self._rulebook.vocabulary.facts(predicate) if name == self._name]

    def answer(self) -> _Answer:
        for key, last in self._facts("property_total"):
            return self._total(str(key), last)
        for [key] in self._facts("property_range"):
            return self._range(str(key))
        lists = f"property_lists({self._name},"
        return self._list() if any(s.text.startswith(lists) for s in self._rulebook.program.statements) else self._law()

    def _list(self) -> _Answer:
        rules = [rule for _, rule in Compiler(self._rulebook.packs).rules]
        try:
            numbers, endless = integers.listing(self._rulebook, rules, self._name, self._budget)
        except integers.Untranslatable as obstacle:
            return _Answer("unknown", f"The rule rests on {obstacle}, which cannot be worked out over all integers.")
        if endless:
            return _Answer(
                "refuted",
                f"{', '.join(map(str, numbers))} and so on, past the largest number that a rule can hold.",
                numbers,
            )
        return _Answer(
            "proved", f"Of all integers: {listed(map(str, numbers), 'and') if numbers else 'none'}.", numbers
        )

    def _pursue(self, system: System, goal: int, accept: Accept) -> Outcome:
        def confirm(trace: Trace) -> list[Play] | None:
            lines = witnesses.confirmed(self._position, witnesses.plays_of(system, trace, goal), accept, self._budget)
            return lines and tidied(self._position, lines, accept, self._budget)

        outcome = pursue(system, goal, system.vocabulary.calendar[-1], self._budget, confirm, self._lemmas)
        self._lemmas += outcome.invariant
        return outcome

    def _law(self) -> _Answer:
        circuit = self._failures()
        rows = circuit.table("property_fails").get(self._name, [])
        system = System(self._position, [circuit])

        def cases(position: Position) -> list[str]:
            view = View(circuit, position, fresh_marks(circuit))
            return [self._writer.key(str(case)) for case, literal in rows if view.holds(literal) is True]

        translation = Translation(system, circuit)
        broken = translation.any_row(rows)
        goal = system.logic.both(broken, translation.in_range(broken))
        outcome = self._pursue(system, goal, lambda position: bool(cases(position)))
        if outcome.status == "found":
            game = witnesses.replay(self._position, outcome.lines)
            failing = listed(cases(game[-1].after if game else self._position), "and")
            return _Answer("refuted", f"It fails for {failing}, where the witness ends.", False, [outcome.lines])
        if outcome.status == "unknown":
            return _Answer("unknown", f"No game of fewer than {outcome.depth} events breaks it. Longer ones may.")
        if name := coverage.uncovered(system, (), [circuit]):
            return _Answer("unknown", f"It holds with the usual numbers for {name}; others were not tried.")
        return _Answer("proved", "It holds in games of any length.", True)

    def _failures(self) -> Circuit:
        """The circuit of this property's own rules."""
        rulebook, own = self._rulebook, f"property_fails({self._name},"
        whole = rulebook.program
        kept = [s for s in whole.statements if s.head != "property_fails" or s.text.startswith(own)]
        program = Program({"statements": kept, "exceptions": whole.exceptions, "thresholds": whole.thresholds})
        part = assembly.slice_for(program, rulebook.vocabulary, ["property_fails"], [])
        windows = assembly.sampled_windows(whole, rulebook.vocabulary, part, 2 * _SAMPLES)
        return Circuit(rulebook.ground(part, Grounding(windows=windows), [("property_fails", 2)]))

    def _range(self, key: str) -> _Answer:
        keys = Keys(self._position, [key])
        numbers = sorted(value for value in keys.possible(key) if isinstance(value, int))
        ends = [self._range_end(keys, key, order) for order in (numbers[::-1], numbers)]
        if name := keys.uncovered:
            return self._ends(
                [end and end._replace(bound=None) for end in ends], f" Larger numbers for {name} were not tried."
            )
        return self._ends(ends)

    def _range_end(self, keys: Keys, key: str, numbers: list[int]) -> End | None:
        """The last of these numbers that a game gives the key."""
        best, low, high = None, 0, len(numbers)
        while low < high:
            # The far end is the usual answer, and halving is for when it is not.
            middle = high - 1 if high == len(numbers) else (low + high) // 2
            beyond: Callable[[Value | None], bool] = set(numbers[middle:]).__contains__
            outcome = self._pursue(keys.system, keys.having(key, beyond), lambda p: beyond(value_in(p, key)))  # noqa: B023
            if outcome.status == "unknown":
                break
            if outcome.status == "impossible":
                high = middle
            else:
                game = witnesses.replay(self._position, outcome.lines)
                low = numbers.index(value_in(game[-1].after if game else self._position, key)) + 1  # type: ignore[arg-type]
                best = outcome.lines
        return None if best is None else End(numbers[low - 1], best, numbers[high - 1])

    def _total(self, key: str, last: Value) -> _Answer:
        rulebook = self._rulebook
        home = next(s.pack for s in rulebook.program.statements if s.text.startswith(f"property_total({self._name},"))
        own = {home, *(pack.name for pack in rulebook.packs if home in pack.ancestors)}
        counted = {clause.id for clause in rulebook.clauses.values() if clause.pack in own}
        counted -= {unquote(clause) for [clause] in self._facts("property_leaves_out")}
        totals = Totals(self._position, key, last, counted, self._budget)
        ends: list[End | None] = [None, None]
        with suppress(OutOfTime):
            for index, sign in enumerate((-1, 1)):
                ends[index] = totals.end(sign)
        complete = totals.no_other_repeats()
        if totals.uncovered or not totals.checked():
            ends, complete = [end and end._replace(bound=None) for end in ends], False
        repeats = f" A game can incur these again: {listed(totals.repeatable, 'and')}." * bool(totals.repeatable)
        repeats += " No other can be repeated." if complete else " Others may be repeatable."
        return self._ends(ends, repeats)._replace(repeatable=totals.repeatable)

    def _ends(self, ends: Sequence[End | None], more: str = "") -> _Answer:
        low, high = ends
        if low is None or high is None:
            known = "".join(f" A game reaches {end.value}." for end in ends if end)
            return _Answer(
                "unknown", f"The search did not get to both ends.{known}", None, [e.lines for e in ends if e]
            )
        text = f"From {low.value} to {high.value}, and a game reaches each."
        if exact := (low.bound, high.bound) == (low.value, high.value):
            text += " None goes further."
        elif low.bound is None or high.bound is None:
            text += " Others may go further."
        else:
            text += f" Others may go further, but not below {low.bound} or above {high.bound}."
        return _Answer("proved" if exact else "unknown", text + more, [low.value, high.value], [low.lines, high.lines])
