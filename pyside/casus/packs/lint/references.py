"""Checks that the facts about reminders, rolls and rulings name things that exist."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain

from casus.base.terms import Value, arguments_of, name_of, unquote
from casus.base.text import listed, suggestion
from casus.packs import kernel
from casus.packs.clauses import Clause, Ruling
from casus.packs.problems import Origin, Problems
from casus.packs.syntax.tree import Rule
from casus.packs.vocabulary import Vocabulary


class References:
    def __init__(
        self, rules: list[Rule], vocabulary: Vocabulary, clauses: Mapping[str, Clause], rulings: Mapping[str, Ruling]
    ) -> None:
        self._rules = rules
        self._vocabulary = vocabulary
        self._clauses = clauses
        self._rulings = rulings
        self._triggers = {rule.head.children[0].text for rule in rules if rule.head.text == "trigger"}

    def check(self, problems: Problems) -> None:
        checks = {
            "reminder": self._reminder,
            "rolled_against": self._about_a_roll,
            "roll_decides": self._about_a_roll,
            "new_games_choose": self._new_games_choose,
            "choice_means": self._choice_means,
            "unsourced": self._unsourced,
        }
        for predicate, faults in checks.items():
            for row in self._vocabulary.facts(predicate):
                for fault in faults(row):
                    problems.add(self._origin(predicate, row), fault)

    def _origin(self, predicate: str, row: list[Value]) -> Origin:
        """That of the last rule which spells out most of the fact."""

        def likeness(rule: Rule) -> int:
            return sum(part.text == name_of(str(value)) for part, value in zip(rule.head.children, row, strict=True))

        return max((rule for rule in reversed(self._rules) if rule.head.text == predicate), key=likeness).origin

    def _reminder(self, row: list[Value]) -> Iterator[str]:
        subject, clause = row
        known = (self._vocabulary.moves, self._vocabulary.keys, kernel.MOMENTS)
        if not any(subject in each for each in known):
            near = suggestion(name_of(str(subject)), chain(*known))
            yield f"a reminder is for a verb, a key's name, {listed(kernel.MOMENTS)}, and {subject} is none.{near}"
        yield from self._clause("a reminder cites", clause)

    def _unsourced(self, row: list[Value]) -> Iterator[str]:
        yield from self._clause("unsourced names", row[0])

    def _clause(self, lead: str, clause: Value) -> Iterator[str]:
        if not str(clause).startswith('"') or unquote(clause) not in self._clauses:
            near = suggestion(unquote(clause), self._clauses)
            yield f"{lead} a declared clause by its id in quotes, and {clause} is none.{near}"

    def _about_a_roll(self, row: list[Value]) -> Iterator[str]:
        event, key = map(str, row)
        name, moves = name_of(event), self._vocabulary.moves
        others = [*self._triggers, *kernel.CLOCK_STEPS, "open_turn"]
        if name not in others and not any(len(s.slots) == len(arguments_of(event)) for s in moves.get(name, ())):
            near = "" if name in moves else suggestion(name, [*moves, *others])
            yield f"a roll belongs to a whole move, a trigger or a step of the clock, and {event} is none.{near}"
        if self._vocabulary.shape_of(key) is None:
            near = "" if name_of(key) in self._vocabulary.keys else suggestion(name_of(key), self._vocabulary.keys)
            yield f"write a declared key with all its arguments in place of {key}.{near}"

    def _choice(self, name: Value, choice: Value) -> Iterator[str]:
        if name not in self._rulings:
            yield f"no ruling is named {name}.{suggestion(str(name), self._rulings)} Declare it with a %? line."
        elif choice not in (choices := self._rulings[str(name)].readings):
            yield f"the ruling {name} takes {listed(map(str, choices))}, not {choice}."

    def _new_games_choose(self, row: list[Value]) -> Iterator[str]:
        yield from self._choice(*row)
        if [name for name, _ in self._vocabulary.facts("new_games_choose")].count(row[0]) > 1:
            yield f"new games are given two choices for the ruling {row[0]}. Keep one of them."

    def _choice_means(self, row: list[Value]) -> Iterator[str]:
        yield from self._choice(*row[:2])
        if not str(row[2]).startswith('"'):
            yield "choice_means ends in words in quotes."
