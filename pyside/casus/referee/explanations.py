"""Puts the grounds of a verdict or a value into words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from casus.notation.lines import Clock, Dice, Move
from casus.notation.writer import Writer
from casus.packs.circuit import Row
from casus.packs.clauses import AS_WRITTEN
from casus.packs.vocabulary import UNKNOWN
from casus.referee import clock, values, verdicts, worlds
from casus.referee.answers import Need, Reading, Reason
from casus.referee.events import Cup
from casus.referee.play import play
from casus.referee.position import Position
from casus.referee.view import View
from casus.referee.worlds import Condition
from casus.terms import arguments_of, hyphenated, name_of
from casus.text import listed

_MOST_NAMED = 4


def judge_line(position: Position, event: Move | Clock) -> tuple[verdicts.Verdict, bool]:
    if isinstance(event, Move):
        return verdicts.judge(position, event.term)
    free = clock.run(position, event, Cup()).free
    return verdicts.verdict_of(free, free), False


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

    def reasons(self, event: Move | Clock) -> list[Reason]:
        if isinstance(event, Move):
            found = self._on_move(event.term, verdicts.view_for(self._position, event.term))
        else:
            found = self._on_clock(event)
        return list(dict.fromkeys([*found, *self.rulings_behind(lambda position: judge_line(position, event))]))

    def _on_move(self, move: str, view: View) -> list[Reason]:
        def rows(table: str) -> list[Row]:
            return [row for row in view.circuit.table(table).get(move, []) if view.holds(row[-1]) is not False]

        legal, playable = verdicts.conditions(view, move)
        owing = [
            self.cite(clause, "owes")
            for ways in view.circuit.table("duty").values()
            for way, clause, literal in ways
            if way == move and view.holds(literal) is not False
        ]
        granting = [self.cite(clause, "allows") for clause, _ in rows("allows")]
        banning = [self.cite(clause, "forbids") for clause, _ in rows("bans")]
        stopping = [self._unmet(row) for row in rows("stops")]
        if legal is True:
            return [*owing, *granting, *self._overridden(rows("defeated"))]
        lacking = [self._unmet(row) for row in rows("lacks")]
        if view.any_row(view.circuit.table("allows").get(move, ())) is True:
            lacking = []
        against = [*stopping, *banning, *lacking]
        if playable is not False:
            return [*owing, *granting, *against, *self._disputes([legal, playable])]
        speaking = {row[0] for row in rows("permit")}
        if not owing and speaking <= {reason.clause for reason in lacking}:
            against += self._elsewhere(view, move, speaking | {reason.clause for reason in against})
        overriders = [self.cite(winner, "forbids") for _, winner, _ in rows("defeated")]
        return against or overriders or [Reason("core.permission", "No clause allows this move now.", "unmet")]

    def _unmet(self, row: Row) -> Reason:
        return Reason(row[1], self._writer.describe_reason(row[0]), "unmet")

    def _overridden(self, defeated: list[Row]) -> Iterator[Reason]:
        for loser, winner, _ in defeated:
            yield self.cite(loser, "overridden", f"Overridden by {winner}: ")

    def _elsewhere(self, view: View, move: str, cited: set[str]) -> list[Reason]:
        """The clauses that allow this move at other times, or failing that, the moves most like it."""
        offers: dict[str, list[str]] = {}
        for other, rows in view.circuit.table("permit").items():
            offers[other] = [row[0] for row in rows]
        for ways in view.circuit.table("duty").values():
            for way, clause, _ in ways:
                offers.setdefault(way, []).append(clause)
        if move in offers:
            clauses = [clause for clause in dict.fromkeys(offers[move]) if clause not in cited]
            return [self.cite(clause, "elsewhere", "Does not apply now: ") for clause in clauses]
        likeness = {
            other: sum(
                (a == b) * (1 + bool(index))
                for index, (a, b) in enumerate(zip(arguments_of(move), arguments_of(other), strict=False))
            )
            for other in offers
            if name_of(other) == name_of(move)
        }
        best = max(likeness.values(), default=0)
        alike = [other for other, score in likeness.items() if score == best]
        clauses = list(dict.fromkeys(clause for other in alike for clause in offers[other]))[:_MOST_NAMED]
        return [self.cite(clause, "elsewhere", "No clause allows this move. The nearest: ") for clause in clauses]

    def _on_clock(self, line: Clock) -> list[Reason]:
        run = clock.run(self._position, line, Cup())
        if run.impossible:
            return [Reason("core.clock", run.impossible, "unmet")]
        held = [reason for hold in run.holds for reason in self._on_hold(hold, hold.position.view())]
        return held or [self.cite("core.clock", "allows")]

    def _on_hold(self, hold: clock.Hold, view: View) -> list[Reason]:
        circuit, writer = view.circuit, self._writer
        reasons = [
            self.cite(row[0], "forbids") for row in circuit.table("bans").get(hold.step, []) if view.holds(row[1])
        ]
        turn = hold.position.value("turn")
        now = hold.position is self._position
        when = "First" if now or isinstance(turn, dict) else f"In {'turn ' * isinstance(turn, int)}{writer.word(turn)}"
        for duty, rows in circuit.table("holds_clock").items():
            if view.any_row(rows):
                ways = [
                    row
                    for row in circuit.table("duty")[duty]
                    if view.holds(row[2]) and verdicts.conditions(view, row[0])[0]
                ]
                moves = list(dict.fromkeys(writer.move(row[0]) for row in ways))
                named = listed(moves[:_MOST_NAMED] + ["another like it"] * (len(moves) > _MOST_NAMED))
                reasons += (self.cite(clause, "owes", f"{when} this is owed: {named}. ") for _, clause, _ in ways)
        return reasons

    def _disputes(self, conditions: Iterable[Condition]) -> list[Reason]:
        """Both sides of each disputed key on which the conditions turn."""
        return [
            reason._replace(text=f"{self._writer.key(key)} is disputed. {reason.text}")
            for key in worlds.support(conditions, worlds.DISPUTE)
            for reason in self.grounds(key)
        ]

    def needs(self, event: Move | Clock) -> list[Need]:
        position = self._position
        if isinstance(event, Clock):
            return self._needs([clock.run(position, event, Cup()).free], [])
        view = verdicts.view_for(position, event.term)
        found = list(verdicts.conditions(view, event.term))
        dicey = any(worlds.turns_on(condition, worlds.DIE) for condition in found)
        read = view.circuit.keys_read(view.circuit.moves[event.term]) if dicey else set()
        return self._needs(found, play(position, event, Dice()).hinges, read)

    def _needs(self, conditions: list[Condition], hinges: list[str], read: set[str] | None = None) -> list[Need]:
        keys = [*worlds.support(conditions, worlds.BOARD), *hinges]
        dice = set(worlds.support(conditions, worlds.DIE))
        for key, value in self._position.values.items() if dice else ():
            if isinstance(value, dict) and (read is None or key in read):
                keys += [key] * bool(dice.intersection(worlds.support(value.values(), worlds.DIE)))
        return [self.need(key) for key in dict.fromkeys(keys)]

    def need(self, key: str) -> Need:
        writer = self._writer
        answer = writer.domain(self._position.vocabulary.declared(key).values)
        dice = " It hangs on a die that was left open." * isinstance(self._position.value(key), dict)
        return Need(
            writer.key(key), f"{writer.describe_key(key)}?{dice} Report it: set {writer.key(key)} = ... ({answer})"
        )

    def grounds(self, key: str) -> list[Reason]:
        """The clauses that give a key its value."""
        position = self._position
        if key in position.pins:
            return [Reason("core.report", f"Pinned by a set line, until: unset {self._writer.key(key)}")]
        if position.vocabulary.declared(key).kind == "derived":
            return values.ask_about(position, key, partial(self._derived_grounds, key))
        if key in position.sources:
            reported = [Reason("core.report", "Given by a set line.")] * (position.value(key) != UNKNOWN)
            return [self.cite(clause) for clause in position.sources[key]] or reported
        return [self.cite(position.vocabulary.initial[key][1])] if key in position.vocabulary.initial else []

    def _derived_grounds(self, key: str, view: View) -> list[Reason]:
        circuit = view.circuit
        giving = [row for row in circuit.table("agrees").get(key, []) if view.holds(row[-1])]
        several = len({row[0] for row in giving}) > 1
        reasons = [
            self.cite(clause, lead=f"Gives {self._writer.word(value)}: " * several) for value, clause, _ in giving
        ]
        adding = [row for row in circuit.table("adds").get(key, []) if view.holds(row[-1])]
        reasons += [self.cite(row[-2]) for row in adding]
        # "From now on" is kept in a stored key, and the clause that wrote it is part of the grounds.
        for row in (*giving, *adding):
            gate = circuit.gates[row[-1] >> 1]
            for literal in gate if isinstance(gate, list) and not row[-1] & 1 else [row[-1]]:
                stored = circuit.gates[literal >> 1]
                if isinstance(stored, str) and not literal & 1 and stored in view.position.values:
                    written = view.position.sources.get(stored, ())
                    reasons += (self.cite(clause) for clause in written if not clause.startswith("core."))
        return list(dict.fromkeys(reasons))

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
            reasons += others + self.rulings_behind(lambda position: set(values.spread(position, key)))
        return Reading(
            self._writer.key(key),
            None if value is None else values.public(value, self._writer),
            tuple(reasons),
            tuple(self._needs(list(spread.values()), [])),
            any(worlds.turns_on(condition, worlds.DISPUTE) for condition in spread.values()),
            self._writer.describe_key(key),
        )
