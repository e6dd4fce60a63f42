"""Why a move or a clock line has its verdict, and what would decide it."""

from __future__ import annotations

from collections import Counter
from functools import cached_property, lru_cache, partial

from casus.base.optional import only_if
from casus.base.terms import arguments_of, name_of, unquote, with_formulas
from casus.base.text import listed
from casus.notation.charts import CHART, charted_key
from casus.notation.lines import Clock, Move
from casus.notation.writer import Writer
from casus.packs.circuit import Circuit, Row
from casus.referee import clock, diagrams, values, verdicts
from casus.referee.answers import Need, Reason
from casus.referee.charts import with_chart
from casus.referee.evaluator import Evaluator
from casus.referee.events import Cup, happen
from casus.referee.explanations import Explainer
from casus.referee.formula_words import with_numbers
from casus.referee.play import judge_line
from casus.referee.position import Position
from casus.referee.repeals import repealed
from casus.referee.waiting import Waiting, verdicts_apart, waiting, waiting_on_the_clock

_MOST_NAMED = 4


class LineExplainer(Explainer):
    def __init__(self, position: Position, writer: Writer, event: Move | Clock) -> None:
        super().__init__(with_chart(position, event) if isinstance(event, Move) else position, writer)
        self._event = event

    def reasons(self) -> list[Reason]:
        rulings = self.rulings_behind(lambda position: judge_line(position, self._event))
        return [*self.stand_ins(), *self.clauses_behind(), *self.awaited(self._waiting), *rulings]

    def stand_ins(self) -> list[Reason]:
        """If the move is open, and no source gives the number that it is rolled against: that, and what to do."""
        position, event, writer = self._position, self._event, self._writer
        unsourced = {unquote(clause) for (clause,) in position.vocabulary.facts("unsourced")}
        key = charted_key(position.vocabulary, event.term) if unsourced and isinstance(event, Move) else None
        cited = [reason.clause for reason in self.grounds(key) if reason.clause in unsourced] if key else []
        if not key or not cited or judge_line(position, event)[0] is verdicts.Verdict.ILLEGAL:
            return []
        numbers = listed(map(writer.word, values.spread(position, key)))
        text = (
            f"{writer.describe_key(key)}: no source gives it, so {numbers} stands in. "
            f"Give your chart's number on the line: {writer.event(event)} {CHART} N"
        )
        return [Reason(cited[0], text, "unsourced")]

    @cached_property
    def _waiting(self) -> list[Waiting]:
        event, circuit = self._event, self._position.evaluator().circuit
        if isinstance(event, Clock):
            return waiting_on_the_clock(self._position, event)
        read = partial(_keys_read, circuit, circuit.template(event.term)[0])
        return waiting(self._position, read, partial(verdicts_apart, event.term))

    def clauses_behind(self) -> list[Reason]:
        event = self._event
        return list(dict.fromkeys(self._on_move(event.term) if isinstance(event, Move) else self._on_clock(event)))

    def needs(self, verdict_only: bool = False) -> list[Need]:
        """With `verdict_only`, not those of the effects, nor of a trigger that waits."""
        position, event = self._position, self._event
        awaited = [] if verdict_only else [each.where for each in self._waiting]
        if isinstance(event, Clock):
            return self._needs([clock.run(position, event, Cup()).free, *awaited], [])
        evaluator = position.evaluator()
        legal, playable = verdicts.conditions(evaluator, event.term)
        dicey = any(diagrams.turns_on(condition, diagrams.DIE) for condition in (legal, playable))
        read = _keys_read(evaluator.circuit, evaluator.circuit.template(event.term)[0]) if dicey else set()
        hinges = list(happen(position, event.term, Cup())[1].hinges) if playable and not verdict_only else []
        deciding = [self.need(key, playable) for key in diagrams.support([legal, playable], diagrams.BOARD)]
        others = self._needs([legal, playable, *awaited], hinges, read)
        return deciding + [need for need in others if all(need.key != each.key for each in deciding)]

    def _on_move(self, move: str) -> list[Reason]:
        """Reasons come from any world, since different clauses may refuse a move in different ones."""
        legal, playable = verdicts.conditions(self._position.evaluator(), move)
        evaluator, subject = self._position.evaluator().on_move(move)
        unmet = partial(self._unmet, evaluator)

        def rows(table: str) -> list[Row]:
            return [row for row in evaluator.circuit.table(table).get(subject, []) if evaluator.holds(row[-1])]

        ways = evaluator.circuit.duties.get(subject, ())
        owing = [self.cite(clause, "owes") for _, clause, literal in ways if evaluator.holds(literal)]
        granting = [self.cite(clause, "allows") for clause, _ in rows("allows")]
        if legal is True:
            beaten = [self.cite(loser, "overridden", f"Overridden by {by}: ") for loser, by, _ in rows("defeated")]
            return [*owing, *granting, *beaten]
        surely_granted = evaluator.any_row(rows("allows")) is True
        lacking = [] if surely_granted else list(map(unmet, rows("lacks")))
        banning = [self.cite(clause, "forbids") for clause, _ in rows("bans")]
        against = [*map(unmet, rows("stops")), *banning, *lacking]
        void = repealed(self._position, surely=False)
        for clause in (row[0] for row in evaluator.circuit.table("permit").get(subject, []) if row[0] in void):
            against += [
                self.cite(clause, "overridden", f"Repealed by {void[clause]}: "),
                self.cite(void[clause], "forbids"),
            ]
        if playable is not False:
            return [*owing, *granting, *against, *self._disputes([legal, playable]), *self._doubts([legal, playable])]
        speaking = {clause for clause, _ in rows("permit") if clause not in void}
        if not owing and speaking <= {reason.clause for reason in lacking}:
            against += self._elsewhere(evaluator.circuit, subject, speaking | {reason.clause for reason in against})
        overriders = [self.cite(winner, "forbids") for _, winner, _ in rows("defeated")]
        return against or overriders or [self.cite("core.permission", "unmet")]

    def _unmet(self, evaluator: Evaluator, row: Row) -> Reason:
        reason = with_numbers(evaluator, row[0], evaluator.holds(row[-1]), self._writer)
        return Reason(row[1], self._writer.describe_reason(reason), "unmet")

    def _elsewhere(self, circuit: Circuit, move: str, cited: set[str]) -> list[Reason]:
        """The clauses that allow this move at other times, or failing that, the moves most like it."""
        offers = {other: [row[0] for row in rows] for other, rows in circuit.table("permit").items()}
        for way, clause, _ in (way for group in circuit.table("duty").values() for way in group):
            offers.setdefault(way, []).append(clause)
        if move in offers:
            clauses = [clause for clause in dict.fromkeys(offers[move]) if clause not in cited]
            return [self.cite(clause, "elsewhere", "Does not apply now: ") for clause in clauses]
        likeness = {other: _likeness(move, other) for other in offers if name_of(other) == name_of(move)}
        best = max(likeness.values(), default=0)
        alike = [other for other, score in likeness.items() if score == best]
        lead = "No clause allows this move. The nearest: "
        if 0 < len(alike) <= _MOST_NAMED:
            named = (self._writer.move(str(with_formulas(other, lambda _: "..."))) for other in alike)
            lead = f"No clause allows this move, but there is {listed(named, 'and')}: "
        counts = Counter(clause for other in alike for clause in dict.fromkeys(offers[other]))
        usual = [clause for clause, count in counts.items() if count == max(counts.values())]
        return [self.cite(clause, "elsewhere", lead) for clause in usual[:_MOST_NAMED]]

    def _on_clock(self, line: Clock) -> list[Reason]:
        run = clock.run(self._position, line, Cup())
        if run.impossible:
            return [Reason("core.clock", run.impossible, "unmet")]
        return [reason for hold in run.holds for reason in self._on_hold(hold)] or [self.cite("core.clock", "allows")]

    def _on_hold(self, hold: clock.Hold) -> list[Reason]:
        evaluator, writer = hold.position.evaluator(), self._writer
        bans = evaluator.circuit.table("bans").get(hold.step, [])
        over = [clause for clause, rows in evaluator.circuit.table("ended").items() if evaluator.any_row(rows)]
        reasons = [
            self.cite(clause, "forbids", only_if(clause in over, "The game is over. "))
            for clause, literal in bans
            if evaluator.holds(literal)
        ]
        turn = hold.position.value("turn")
        if hold.position is self._position or isinstance(turn, dict):
            when = "First"
        else:
            when = f"In {only_if(isinstance(turn, int), 'turn ')}{writer.word(turn)}"
        duties: dict[str, dict[str, None]] = {}
        for duty in evaluator.circuit.table("holds_clock"):
            ways = _open_ways(evaluator, duty)
            moves = list(dict.fromkeys(writer.move(move) for move, _ in ways))
            named = listed(moves[:_MOST_NAMED] + only_if(len(moves) > _MOST_NAMED, ["another like it"]))
            for _, clause in ways:
                duties.setdefault(clause, {})[named] = None
        for clause, owed in duties.items():
            shown = [*owed][:_MOST_NAMED] + only_if(len(owed) > _MOST_NAMED, [f"and {len(owed) - _MOST_NAMED} more"])
            lead = f"{when} {'this is' if len(owed) == 1 else 'these are'} owed: {'; '.join(shown)}. "
            reasons.append(self.cite(clause, "owes", lead))
        return reasons


@lru_cache(maxsize=1024)
def _keys_read(circuit: Circuit, move: str) -> set[str]:
    return circuit.keys_read([*circuit.moves.get(move, ()), *(way[-1] for way in circuit.duties.get(move, ()))])


def _open_ways(evaluator: Evaluator, duty: str) -> list[tuple[str, str]]:
    """The moves that can meet a duty, each with the clause that calls for it."""
    return [
        (move, clause) for move, clause in verdicts.ways(evaluator, duty) if verdicts.conditions(evaluator, move)[0]
    ]


def _likeness(move: str, other: str) -> int:
    """The same objects count for more than the same actor."""
    pairs = enumerate(zip(arguments_of(move), arguments_of(other), strict=False))
    return sum(2 if index else 1 for index, (first, second) in pairs if first == second)
