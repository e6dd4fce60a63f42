"""Puts suspicions to the solver, keeps what it proves, and writes up what it finds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from casus.analysis import portfolio, witnesses
from casus.analysis.checks.costs import costliest_clause
from casus.analysis.control.budget import Budget
from casus.analysis.ic3 import invariants
from casus.analysis.ic3.abstraction import Cube
from casus.analysis.ic3.reachability import Outcome, Series
from casus.analysis.ic3.sieve import Sieve
from casus.analysis.model import variables
from casus.analysis.model.amounts import least_amounts
from casus.analysis.model.system import System
from casus.analysis.model.traces import State, Step, Trace, states
from casus.analysis.results.findings import Claim, Finding
from casus.analysis.witnesses import Accept, Play
from casus.base.errors import PackError
from casus.base.optional import only_if
from casus.base.terms import holds_formula, with_formulas
from casus.notation.lines import Choice
from casus.notation.writer import Writer
from casus.packs.circuit import FALSE
from casus.packs.clauses import AS_WRITTEN
from casus.referee.position import Position

QUICK_SECONDS = 4.0
_FAIR_SECONDS = 8.0
_SHORT_CUT_SECONDS = 1.0
_MOST_ALIKE = 6
_USUAL_GATES = 80_000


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
    possible: Accept | None = None
    """It holds for some unreported fact or open die, where `accept` asks that it hold for all."""
    at: Callable[[State], Suspicion] | None = None
    """If it is about a move or key that takes numbers: the suspicion for those of one step."""


def for_any_numbers(subject: str, make: Callable[[str], Suspicion]) -> Suspicion:
    """`make` gives the suspicion about one move or key. The subject may be a template."""
    if not holds_formula(subject):
        return make(subject)
    return make(str(with_formulas(subject, lambda _: "n")))._replace(at=lambda state: make(state.spelt(subject)))


class Tally:
    """How the search for one kind of fault has fared."""

    def __init__(self, name: str, text: str = "") -> None:
        """With a text, it is a property to prove."""
        self.name = name
        self.text = text
        self.finished = False
        """Every question has been put."""
        self.proved = False
        self.faulty: set[str] = set()
        """The subjects of its findings."""
        self.excluded: list[int] = []
        self.open: dict[str, int] = {}
        """By subject: the depth to which it was searched."""
        self.costly: dict[str, str] = {}
        """By open subject: the clause with the most arithmetic behind it."""
        self.waiting: list[list[Suspicion]] = []
        """The groups that need more time."""

    def claim(self) -> Claim:
        if self.faulty or self.proved:
            return Claim(self.name, "proved" if self.proved else "refuted", self.text)
        return Claim(self.name, "unknown", self.text, min(self.open.values(), default=0) if self.finished else 0)

    def questions(self) -> list[str]:
        subjects = [
            f"{only_if(subject in self.faulty, 'more cases of ')}{subject}"
            + only_if(clause := self.costly.get(subject, ""), f" (the arithmetic of {clause} makes it costly)")
            for subject in self.open
        ]
        return [
            f"{self.name}: {subject}"
            for subject in [*only_if(not self.finished, ["the search was cut short"]), *subjects]
        ]


class NoShortCut(Exception):
    """An inquiry that started from guesses has met something other than a quick proof."""


class Inquiry:
    def __init__(self, system: System, header: str, budget: Budget, findings: list[Finding]) -> None:
        """`header` opens each witness. Each finding joins the list at once, since the search may be cut off."""
        self.system = system
        self.budget = budget
        self.writer = Writer(system.vocabulary)
        self.lemmas: list[Cube] = []
        self.findings = findings
        self._header = header
        self._families: Counter[object] = Counter()
        self._sieve = Sieve(system, self.lemmas, budget)
        self._only_proves = False
        self._checked = 0
        """How many of the lemmas z3 has checked."""

    def start_from(self, guesses: Sequence[Cube]) -> None:
        """Before any search, take those of the guesses that z3 shows to be lemmas.

        Which game a search finds turns on its lemmas. So the inquiry may then only prove, or else raise NoShortCut.
        """
        self.lemmas += invariants.inductive(self.system, guesses)
        self._checked, self._only_proves = len(self.lemmas), True

    def search(self, goal: int, seconds: float, series: Series | None = None) -> Trace | Outcome:
        """Lemmas that one proof finds serve all that follow."""
        system = self.system
        if goal == FALSE or not (seconds and self.budget.left):
            return Outcome("impossible" if goal == FALSE else "unknown")
        opening = State(system, {})
        if (
            not system.speaks_of_events(goal)
            and opening.allows(None)
            and opening.holds(goal)
            and system.has_one_start(goal)
        ):
            return Trace({}, [Step(None, {})])
        # IC3 is slow to find a game that has to build up a count, or that needs many moves.
        counts = any(isinstance(system.owner.get(leaf), variables.BinaryEncoded) for leaf in system.aig.leaves([goal]))
        games = not system.speaks_of_events(goal) and (counts or seconds > _FAIR_SECONDS) and not self._only_proves
        budget = self.budget.effort(seconds + (_FAIR_SECONDS if games else 0))
        # The larger the formulas, the longer the search for games takes to set up.
        patience = max(1.0, len(system.aig.gates) / _USUAL_GATES)
        for result in portfolio.searches(
            system, goal, budget, self.lemmas, games=games, patience=patience, series=series or Series()
        ):
            if isinstance(result, Outcome):
                self.lemmas += result.invariant
                break
            *_, (state, event) = states(system, result)
            if state.during(event)(goal):
                break
        return result

    def rules_out(self, tally: Tally, goal: int, seconds: float) -> bool:
        """Whether no game meets the goal, which is then part of the tally's proof."""
        result = self.search(goal, seconds)
        impossible = isinstance(result, Outcome) and result.status == "impossible"
        tally.excluded += only_if(impossible, [goal])
        return impossible

    def pursue(self, tally: Tally, groups: Iterable[Sequence[Suspicion]]) -> None:
        """Give each group of suspicions a short time, so that a hard one holds up no other."""
        tally.waiting = [live for group in groups if (live := [each for each in group if each.goal != FALSE])]
        self.persist(tally, QUICK_SECONDS)

    def persist(self, tally: Tally, seconds: float) -> None:
        """Go on with the groups that are waiting."""
        groups, tally.waiting = tally.waiting, []
        for number, group in enumerate(groups, 1):
            self.budget.say(f"{tally.name}: {number} of {len(groups)}, {group[0].subject}")
            if left := self._decide(tally, group, seconds):
                tally.waiting.append(left)
        self.conclude(tally)

    def conclude(self, tally: Tally) -> None:
        """A property counts as proved only once its invariant has been checked again."""
        tally.finished = True
        if tally.text and not (tally.faulty or tally.open or tally.proved):
            self.budget.say(f"{tally.name}: checking the invariant again")
            tally.open["the second check of the invariant"] = 0
            is_known = not tally.excluded and len(self.lemmas) == self._checked
            if is_known or invariants.excludes(self.system, self.lemmas, tally.excluded, self._checked):
                tally.open, tally.proved, self._checked = {}, True, len(self.lemmas)

    def _decide(self, tally: Tally, group: list[Suspicion], seconds: float) -> list[Suspicion]:
        """Gives those that need more time. Further cases on a subject with a finding get one fair try, and no more."""
        subject, series = group[0].subject, Series()
        tally.open.setdefault(subject, 0)
        while group := [each for each in group if self._families[each.family] < _MOST_ALIKE]:
            goal = self.system.aig.any_of(each.goal for each in group)
            if self._sieve.stops(goal):
                break
            if self._only_proves:
                if self.rules_out(tally, goal, _SHORT_CUT_SECONDS):
                    break
                raise NoShortCut
            result = self.search(goal, seconds, series)
            if isinstance(result, Outcome):
                if result.status == "impossible":
                    tally.excluded.append(goal)
                    break
                tally.open[subject] = max(tally.open[subject], result.depth)
                tally.costly[subject] = costliest_clause(self.system, goal)
                return [] if subject in tally.faulty else group
            *_, (state, event) = states(self.system, result)
            met = next(each for each in group if state.during(event)(each.goal))
            if shown := self._write_up(met, result, group):
                tally.faulty.add(subject)
                seconds = _FAIR_SECONDS
                group = [each for each in group if not each.echo and each not in shown]
            else:
                tally.open[f"{subject}, where the solver's game did not replay"] = 0
                group.remove(met)
        if all(other[0].subject != subject for other in tally.waiting):
            del tally.open[subject]
        return []

    def _write_up(self, met: Suspicion, trace: Trace, group: list[Suspicion]) -> list[Suspicion]:
        """Record the finding, and give all the suspicions that its witness bears out."""
        *_, (state, event) = states(self.system, trace)
        if met.at and (least := least_amounts(state, event, [met.goal])):
            state, last = state.given(least), trace.steps[-1]
            trace = trace._replace(steps=[*trace.steps[:-1], last._replace(inputs={**last.inputs, **least})])
        general = {each.at(state) if each.at else each: each for each in group}
        lines = self.confirmed(trace, met.goal, lambda position: any(each.accept(position) for each in general))
        if lines is None:
            return []
        end = ending(self.system.position, lines)
        assert end is not None
        shown = [each for each in general if each.accept(end)]
        shown = [each for each in shown if not each.echo] or shown
        first, *others = [each.describe(end) for each in shown]
        clauses = list(dict.fromkeys(clause for finding in (first, *others) for clause in finding.clauses))
        self._families.update(each.family for each in shown if each.family is not None)
        if any(self._families[each.family] == _MOST_ALIKE for each in shown):
            first = first._replace(text=f"{first.text} More cases of the same clauses are not listed.")
        if met.at:
            first = first._replace(text=f"{first.text} It may be so for other numbers too.")
        self.record(first._replace(clauses=clauses), lines, shown[0].possible or shown[0].accept)
        return [general[each] for each in shown]

    def confirmed(self, trace: Trace, goal: int, accept: Accept) -> list[Play] | None:
        try:
            plays = witnesses.plays_of(self.system, trace, goal)
        except PackError:
            return None
        return witnesses.confirmed(self.system.position, plays, accept, self.budget)

    def record(self, finding: Finding, lines: Sequence[Play], remains: Accept | None = None) -> None:
        """With a test of whether the fault remains, the cure is a ruling if one will do."""
        if self._only_proves:
            raise NoShortCut
        text, cure = finding.text, finding.cure
        if remains and (ruling := self._settling(lines, remains, finding.kind == "suspicious")):
            cure = self.writer.event(ruling)
            text += f" The {cure} settles it."
        elif cure:
            text += f" This line in the pack would settle it: {cure}"
        witness = self._header + "".join(f"{self.writer.line(*line)}\n" for line in lines)
        self.findings.append(finding._replace(text=text, witness=witness, cure=cure))

    def _settling(self, lines: Sequence[Play], remains: Accept, fixes: bool) -> Choice | None:
        """A ruling that is off, or with `fixes` an option, under which the witness ends free of the fault.

        One that acts in the last position comes before one that only closes this way there.
        """
        start = self.system.position
        traced = start.traced()
        end = ending(traced, lines)
        if end is None or not remains(end):
            return None
        rulings = [start.rulebook.rulings[name] for name in sorted(traced.consulted or ())]
        trials = [{each.name: each.choices[0]} for each in rulings if start.ruling(each.name) == AS_WRITTEN]
        trials += ({each.name: fix} for each in rulings if each.kind == "option" and fixes for fix in each.choices[1:])
        for trial in trials:
            if not remains(end.with_choices(trial)):
                return Choice(*trial.popitem())
        for trial in trials:
            other = ending(start.with_choices(trial), lines)
            if other is None or not remains(other):
                return Choice(*trial.popitem())
        return None


def ending(start: Position, lines: Sequence[Play]) -> Position | None:
    game = witnesses.replay(start, lines)
    return None if game is None else game[-1].after if game else start
