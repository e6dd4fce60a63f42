"""Puts suspicions to the solver, keeps what it proves, and writes up what it finds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from casus.analysis import invariants, witnesses
from casus.analysis.abstraction import Abstraction, Cube
from casus.analysis.budget import Budget, OutOfTime
from casus.analysis.reachability import Outcome, search
from casus.analysis.system import System
from casus.analysis.traces import Trace, states
from casus.analysis.witnesses import Accept, Play
from casus.checking import Claim, Finding
from casus.errors import PackError
from casus.notation.lines import Choice
from casus.notation.writer import Writer
from casus.packs.circuit import FALSE
from casus.packs.clauses import AS_WRITTEN
from casus.referee.position import Position

QUICK_SECONDS = 4.0
_MOST_ALIKE = 6
_SIFTED_TOGETHER = 50


class Suspicion(NamedTuple):
    """One way in which the rules might be at fault."""

    subject: str
    goal: int
    accept: Accept
    describe: Callable[[Position], Finding]
    family: object = None
    """Suspicions of one family are the same fault on different subjects. Only the first few are reported."""
    echo: bool = False
    """It most likely holds only along with another of its group, and is dropped once any of them is borne out."""


class Tally:
    """How the suspicions against one property have fared."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.refuted = False
        self.excluded: list[int] = []
        self.open: dict[str, int] = {}
        """By subject: the depth to which it was searched."""


class Inquiry:
    def __init__(self, system: System, header: str, budget: Budget) -> None:
        """`header` opens each witness."""
        self.system = system
        self.budget = budget
        self.writer = Writer(system.vocabulary)
        self.lemmas: list[Cube] = []
        self.findings: list[Finding] = []
        self.undecided: list[str] = []
        self._header = header
        self._families: Counter[object] = Counter()
        self._sieve: Abstraction | None = None
        self._sifted = 0

    def search(self, goal: int, seconds: float) -> Trace | Outcome:
        """Lemmas that one proof finds serve all that follow."""
        if goal == FALSE or not self.budget.left:
            return Outcome("impossible" if goal == FALSE else "unknown")
        result = search(self.system, goal, self.budget.effort(seconds), self.lemmas)
        if isinstance(result, Outcome):
            self.lemmas += result.invariant
        return result

    def pursue(self, tally: Tally, groups: Iterable[Sequence[Suspicion]], seconds: float) -> None:
        """Decide each group of suspicions, the easy ones first, so that a hard one holds up no other."""
        waiting = [live for group in groups if (live := [each for each in group if each.goal != FALSE])]
        for allowance in dict.fromkeys([min(QUICK_SECONDS, seconds), seconds]):
            this_round, waiting = waiting, []
            for number, group in enumerate(this_round, 1):
                self.budget.say(f"{tally.name}: {number} of {len(this_round)}, {group[0].subject}")
                if left := self._decide(tally, group, allowance):
                    waiting.append(left)

    def advise(self, groups: Callable[[Tally], Iterable[Sequence[Suspicion]]]) -> None:
        """Pursue suspicions that make up no property."""
        tally = Tally("patterns", "")
        self.pursue(tally, groups(tally), QUICK_SECONDS)
        self.undecided += (f"{tally.name}: {subject}" for subject in tally.open)

    def _decide(self, tally: Tally, group: list[Suspicion], seconds: float) -> list[Suspicion]:
        """Gives those that need more time."""
        subject = group[0].subject
        reached = tally.open.pop(subject, 0)
        while group := [each for each in group if self._families[each.family] < _MOST_ALIKE]:
            goal = self.system.logic.any_of(each.goal for each in group)
            result = Outcome("impossible") if self._is_absurd(goal) else self.search(goal, seconds)
            if isinstance(result, Outcome):
                if result.status == "impossible":
                    tally.excluded.append(goal)
                    break
                tally.open[subject] = max(reached, result.depth)
                return group
            *_, (state, event) = states(self.system, result)
            met = next(each for each in group if state.during(event)(each.goal))
            shown = self._write_up(met, result, group)
            if shown:
                tally.refuted = True
                group = [each for each in group if not each.echo and each not in shown]
            else:
                tally.open[f"{subject}, where the solver's game did not replay"] = 0
                group.remove(met)
        return []

    def _is_absurd(self, goal: int) -> bool:
        """Most goals hold in no state at all. Neighbours share their formulas, so one solver tries a run of them."""
        if not self.budget.left:
            return False
        if self._sieve is None or self._sifted % _SIFTED_TOGETHER == 0:
            self._sieve = Abstraction(self.system, self.lemmas, self.budget)
        self._sifted += 1
        try:
            return not self._sieve.possible([self._sieve.term(goal)])
        except OutOfTime:
            return False

    def _write_up(self, met: Suspicion, trace: Trace, group: list[Suspicion]) -> list[Suspicion]:
        """Record the finding, and give all the suspicions that its witness bears out."""
        lines = self.confirmed(trace, met.goal, lambda position: any(each.accept(position) for each in (met, *group)))
        if lines is None:
            return []
        end = ending(self.system.position, lines)
        assert end is not None
        shown = [each for each in group if each.accept(end)]
        shown = [each for each in shown if not each.echo] or shown
        first, *others = [each.describe(end) for each in shown]
        clauses = list(dict.fromkeys(clause for finding in (first, *others) for clause in finding.clauses))
        self._families.update(each.family for each in shown if each.family is not None)
        if any(self._families[each.family] == _MOST_ALIKE for each in shown):
            first = first._replace(text=f"{first.text} More cases of the same clauses are not listed.")
        self.record(first._replace(clauses=clauses), lines, shown[0].accept)
        return shown

    def confirmed(self, trace: Trace, goal: int, accept: Accept) -> list[Play] | None:
        try:
            plays = witnesses.plays_of(self.system, trace, goal)
        except PackError:
            return None
        return witnesses.confirmed(self.system.position, plays, accept, self.budget)

    def record(self, finding: Finding, lines: Sequence[Play], accept: Accept | None = None) -> None:
        text, cure = finding.text, finding.cure
        if accept and (ruling := self._settling(lines, accept, finding.kind == "suspicious")):
            cure = self.writer.event(ruling)
            text += f" The {cure} settles it."
        elif cure:
            text += f" This line in the pack would settle it: {cure}"
        witness = self._header + "".join(f"{self.writer.line(*line)}\n" for line in lines)
        self.findings.append(finding._replace(text=text, witness=witness, cure=cure))

    def _settling(self, lines: Sequence[Play], accept: Accept, fixes: bool) -> Choice | None:
        """A ruling that is off, or with `fixes` an option, under which the witness shows nothing.

        One that acts in the last position comes before one that only closes this way there.
        """
        start = self.system.position
        traced = start.traced()
        end = ending(traced, lines)
        if end is None or not accept(end):
            return None
        rulings = [start.rulebook.rulings[name] for name in sorted(traced.consulted or ())]
        trials = [{each.name: each.choices[0]} for each in rulings if start.ruling(each.name) == AS_WRITTEN]
        trials += ({each.name: fix} for each in rulings if each.kind == "option" and fixes for fix in each.choices[1:])
        for trial in trials:
            if not accept(end.with_choices(trial)):
                return Choice(*trial.popitem())
        for trial in trials:
            other = ending(start.with_choices(trial), lines)
            if other is None or not accept(other):
                return Choice(*trial.popitem())
        return None

    def claim(self, tally: Tally) -> Claim:
        """A property counts as proved only once its invariant has been checked again."""
        self.undecided += (f"{tally.name}: {subject}" for subject in tally.open)
        if tally.refuted:
            return Claim(tally.name, "refuted", tally.text)
        if tally.open:
            return Claim(tally.name, "unknown", tally.text, min(tally.open.values()))
        self.budget.say(f"{tally.name}: checking the invariant again")
        if not tally.excluded or invariants.excludes(self.system, self.lemmas, tally.excluded):
            return Claim(tally.name, "proved", tally.text)
        self.undecided.append(f"{tally.name}: the invariant did not pass its second check")
        return Claim(tally.name, "unknown", tally.text, 0)


def ending(start: Position, lines: Sequence[Play]) -> Position | None:
    game = witnesses.replay(start, lines)
    return None if game is None else game[-1].after if game else start
