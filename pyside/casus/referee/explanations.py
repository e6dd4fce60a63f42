"""Puts clauses, rulings, wanted reports and the grounds of a value into words."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from casus.base.optional import only_if
from casus.base.terms import Value, arguments_of, hyphenated, name_of, unquote
from casus.base.text import listed
from casus.notation.writer import Writer
from casus.packs.clauses import AS_WRITTEN
from casus.packs.vocabulary import UNKNOWN
from casus.referee import diagrams, quantities, values
from casus.referee.answers import Need, Reading, Reason
from casus.referee.diagrams import Branch, Condition
from casus.referee.evaluator import Evaluator
from casus.referee.formula_words import values_allowing, with_numbers
from casus.referee.position import Position
from casus.referee.waiting import Waiting, waiting

_MOST_FACTS = 3


def _values_apart(key: str, first: Position, second: Position) -> Condition:
    return quantities.apart(values.terms(first, key), values.terms(second, key))


class Explainer:
    def __init__(self, position: Position, writer: Writer) -> None:
        self._position = position
        self._writer = writer
        self._clauses = position.rulebook.clauses

    def cite(self, clause: str, kind: str = "gives", lead: str = "") -> Reason:
        return Reason(clause, f"{lead}{self._clauses[clause].text}", kind)

    def rulings_behind(self, question: Callable[[Position], object]) -> list[Reason]:
        """The rulings under whose other choices the question would get another answer."""
        traced = self._position.traced()
        answer = question(traced)
        return [
            self.ruling(name)
            for name in sorted(traced.consulted or ())
            if any(
                question(self._position.with_choices({name: choice})) != answer
                for choice in self._position.rulebook.rulings[name].readings
                if choice != self._position.ruling(name)
            )
        ]

    def ruling(self, name: str) -> Reason:
        ruling, choice = self._position.rulebook.rulings[name], self._position.ruling(name)
        word, chosen = hyphenated(name), self._writer.word(choice)
        if choice == AS_WRITTEN:
            lead = f"The ruling {word} is off, and would settle this."
        elif ruling.kind == "assumption":
            lead = f"Rests on an assumed fact of the base game (ruling {word} {chosen})."
        else:
            lead = f"Rests on the ruling {word} {chosen}."
        return Reason(f"ruling:{word}", f"{lead} {ruling.text}".strip(), "ruling")

    def _disputes(self, conditions: Iterable[Condition]) -> list[Reason]:
        """Both sides of each disputed key on which the conditions turn."""
        return [
            reason._replace(text=f"{self._writer.key(key)} is disputed. {reason.text}")
            for key in diagrams.support(conditions, diagrams.DISPUTE)
            for reason in self.grounds(key)
        ]

    def _doubts(self, conditions: Iterable[Condition]) -> list[Reason]:
        """Why an answer is open although no report may settle it."""
        branches = [each for each in conditions if isinstance(each, Branch)]
        origins = diagrams.support(branches, diagrams.UNDECIDED)
        if not origins and all(each.is_decided is not False for each in branches):
            return []
        where = only_if(any(origins), f" in {listed(filter(None, origins), 'and')}")
        return [Reason("core.arithmetic", f"casus cannot decide the arithmetic{where} for all numbers.", "waits")]

    def awaited(self, triggers: list[Waiting]) -> list[Reason]:
        reasons = []
        for clause, where, keys in triggers:
            numbers = {key: values_allowing(where, key, self._writer) for key in keys}
            facts = [self._writer.key(key) + only_if(own, f" ({own})") for key, own in numbers.items()]
            named = listed(facts[:_MOST_FACTS] + only_if(len(facts) > _MOST_FACTS, ["others"]), "and")
            reasons.append(
                self.cite(clause, "waits", f"A report of {named} could set this off, and change the answer: ")
            )
        return reasons

    def _needs(self, conditions: list[Condition], hinges: list[str], read: set[str] | None = None) -> list[Need]:
        keys = [*diagrams.support(conditions, diagrams.BOARD), *hinges]
        dice = set(diagrams.support(conditions, diagrams.DIE))
        for key, value in self._position.values.items() if dice else ():
            if isinstance(value, dict) and (read is None or key in read):
                keys += only_if(dice.intersection(diagrams.support(value.values(), diagrams.DIE)), [key])
        return [self.need(key) for key in dict.fromkeys(keys)]

    def need(self, key: str, wanted: Condition = True) -> Need:
        """`wanted` is what the player would like the report to make so."""
        writer = self._writer
        answer = writer.domain(self._position.vocabulary.declared(key).values)
        dice = only_if(isinstance(self._position.value(key), dict), " It hangs on a die that was left open.")
        enough = only_if(numbers := values_allowing(wanted, key, writer), f" It takes {numbers}.")
        return Need(
            writer.key(key),
            f"{writer.describe_key(key)}?{dice}{enough} Report it: set {writer.key(key)} = ... ({answer})",
        )

    def grounds(self, key: str) -> list[Reason]:
        """The clauses that give a key its value."""
        position = self._position
        if key in position.pins:
            return [Reason("core.report", f"Pinned by a set line, until: unset {self._writer.key(key)}")]
        if position.vocabulary.declared(key).kind == "derived":
            return self._derived_grounds(*position.on_key(key))
        if key in position.sources:
            reported = only_if(position.value(key) != UNKNOWN, [Reason("core.report", "Given by a set line.")])
            return [self.cite(clause) for clause in position.sources[key]] or reported
        return [self.cite(position.vocabulary.initial[key][1])] if key in position.vocabulary.initial else []

    def _derived_grounds(self, evaluator: Evaluator, key: str) -> list[Reason]:
        circuit = evaluator.circuit
        giving, adding = (
            [row for row in circuit.table(name).get(key, []) if evaluator.holds(row[-1])] for name in ("agrees", "adds")
        )
        given, added = (
            [with_numbers(evaluator, row[0], evaluator.holds(row[-1]), self._writer) for row in rows]
            for rows in (giving, adding)
        )
        said: dict[str, list[Value]] = {}
        for row, value in zip(giving, given, strict=True):
            said.setdefault(row[1], []).append(value)
        is_open = len(set(given)) > 1 or any('"' in str(value) for value in given)
        reasons = [
            self.cite(clause, lead=only_if(is_open, f"Gives {self._any_of(own)}: ")) for clause, own in said.items()
        ]
        formulas: dict[str, list[str]] = {row[-2]: [] for row in adding}
        for row, amount in zip(adding, added, strict=True):
            formulas[row[-2]] += only_if(isinstance(amount, str), [unquote(amount)])
        for clause, amounts in formulas.items():
            shown = listed(amounts[:_MOST_FACTS] + only_if(len(amounts) > _MOST_FACTS, ["more"]), "and")
            reasons.append(self.cite(clause, lead=only_if(amounts, f"Adds {shown}: ")))
        # "From now on" is kept in a stored key, and the clause that wrote it is part of the grounds.
        for row in (*giving, *adding):
            gate = circuit.gates[row[-1] >> 1]
            for literal in gate if isinstance(gate, list) and not row[-1] & 1 else [row[-1]]:
                stored = circuit.gates[literal >> 1]
                if isinstance(stored, str) and not literal & 1 and stored in evaluator.position.values:
                    written = evaluator.position.sources.get(stored, ())
                    reasons += (self.cite(clause) for clause in written if not clause.startswith("core."))
        return list(dict.fromkeys(reasons))

    def _any_of(self, given: list[Value]) -> str:
        numbers = sorted({value for value in given if isinstance(value, int)})
        words = [f"{numbers[0]} to {numbers[-1]}"] if len(numbers) > _MOST_FACTS else list(map(str, numbers))
        words += dict.fromkeys(self._in_words(value) for value in given if isinstance(value, str))
        return listed(words[:_MOST_FACTS] + only_if(len(words) > _MOST_FACTS, ["another value"]))

    def _in_words(self, value: Value) -> str:
        if name_of(str(value)) == "frac" and '"' in str(value):
            return " over ".join(map(unquote, arguments_of(value)))
        return unquote(value) if str(value).startswith('"') else self._writer.word(value).replace('"', "")

    def reading(self, key: str) -> Reading:
        spread = values.spread(self._position, key)
        value = values.certain(spread)
        reasons = self.grounds(key)
        if self._position.vocabulary.declared(key).kind == "derived":
            others = [
                reason
                for reason in self._disputes(spread.values())
                if not reason.text.startswith(f"{self._writer.key(key)} is")
            ]
            reasons += others + self.rulings_behind(lambda position: set(values.terms(position, key)))
        read = partial(values.keys_behind, self._position, key)
        triggers = waiting(self._position, read, partial(_values_apart, key))
        reasons += [*self._doubts(spread.values()), *self.awaited(triggers)]
        return Reading(
            self._writer.key(key),
            None if value is None else values.public(value, self._writer),
            tuple(reasons),
            tuple(self._needs([*spread.values(), *(each.where for each in triggers)], [])),
            any(
                diagrams.turns_on(condition, diagrams.DISPUTE) and not diagrams.turns_on(condition, diagrams.UNDECIDED)
                for condition in spread.values()
            ),
            self._writer.describe_key(key),
        )
