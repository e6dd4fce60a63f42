"""Clauses that apply in no game, whichever rulings are chosen."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from casus.analysis.bmc.simulation import goals_met
from casus.analysis.checks.costs import with_long_arithmetic
from casus.analysis.checks.inquiry import QUICK_SECONDS, Inquiry, Tally
from casus.analysis.ic3 import invariants
from casus.analysis.ic3.reachability import Series
from casus.analysis.model.system import System
from casus.analysis.model.traces import Step, Trace, states
from casus.analysis.model.translation import Translation
from casus.analysis.results.findings import Finding
from casus.base.terms import formulas_in, split
from casus.base.text import listed
from casus.packs.circuit import FALSE, TRUE, not_
from casus.packs.clauses import section_of
from casus.packs.kernel import MOVE_TABLES
from casus.packs.rulebook import Rulebook

_ACTING = ("bans", "duty", "sets", "changes", "trigger", "rolls", "agrees", "adds", "repealed")
_ON_VALUES = ("agrees", "adds", "repealed")
_REFUSING = ("stops", "lacks")
_SECOND_ROUND_SECONDS = 12.0
_WORTH_RANDOM_GAMES = 20
"""Fewer clauses are sooner searched for one by one, since random games need the whole step."""
_CASES_TRIED, _GATES_TRIED = 30, 3_000

_Case = tuple[Translation, tuple[int, ...], int | None]
"""Literals of a circuit, all of which hold. If they count only once no trigger is due, a formula too."""


class _Goal(NamedTuple):
    exact: int
    searched: int
    """A search ends only where no trigger is due, unless the goal speaks of events. To say so again would slow it."""


def find(inquiry: Inquiry, tally: Tally, clauses: Container[str]) -> None:
    """The inquiry's system leaves the rulings open. Only these clauses are tried."""
    system = inquiry.system
    rulebook = system.position.rulebook
    # A reminder is only shown, and a clause that is repealed outright is meant to be dead.
    acting = {id for each in rulebook.program.statements if each.head != "reminder" for id in each.clauses}
    acting -= {id for id, rows in rulebook.step.table("repealed").items() if any(row[-1] == TRUE for row in rows)}
    ruled = [id for id, clause in rulebook.clauses.items() if clause.ruled and id in clauses and id in acting]
    spared, dead = _out_of_sight(system), dict[str, _Goal]()
    cases = _cases(system, [clause for clause in ruled if clause not in spared])
    long = {each: with_long_arithmetic(each.circuit) for each in (system.step, system.calculations)}
    short = {id: [case for case in own if long[case[0]].isdisjoint(case[1])] for id, own in cases.items()}
    tried = {clause: _simplest(system, short[clause] or own) for clause, own in cases.items()}
    waiting = {clause: _applying(system, own) for clause, own in tried.items()}
    goals = {clause: goal.searched for clause, goal in waiting.items()}
    for clause in goals_met(system, goals, inquiry.budget) if len(waiting) >= _WORTH_RANDOM_GAMES else ():
        del waiting[clause]
    _clear(system, waiting, Trace({}, [Step(None, {})]))
    waiting = _sort_out(inquiry, waiting, dead, QUICK_SECONDS)
    in_full = {id: _applying(system, cases[id]) for id in (*dead, *waiting) if len(cases[id]) > len(tried[id])}
    dead, waiting = ({id: goal for id, goal in each.items() if id not in in_full} for each in (dead, waiting))
    waiting |= _sort_out(inquiry, in_full, dead, QUICK_SECONDS)
    if waiting:
        waiting = _sort_out(inquiry, waiting, dead, max(1.5 * QUICK_SECONDS, _SECOND_ROUND_SECONDS / len(waiting)))
    if not dead or invariants.excludes(system, inquiry.lemmas, (goal.exact for goal in dead.values())):
        inquiry.findings += (_finding(rulebook, clause) for clause in ruled if clause in dead)
    else:
        waiting |= dead
    tally.open, tally.finished = dict.fromkeys(waiting, 0), True


def _sort_out(inquiry: Inquiry, waiting: dict[str, _Goal], dead: dict[str, _Goal], seconds: float) -> dict[str, _Goal]:
    """Move the dead ones to `dead`, and give those that need more time."""
    total, slow = len(waiting), dict[str, _Goal]()
    section, series = "", Series()
    while waiting:
        clause, goal = waiting.popitem()
        # The clauses of one section turn on much the same keys.
        section, series = section_of(clause), series if section_of(clause) == section else Series()
        inquiry.budget.say(f"dead clauses: {total - len(waiting)} of {total}, {clause}")
        result = inquiry.search(goal.searched, seconds, series)
        if isinstance(result, Trace):
            _clear(inquiry.system, waiting, result)
        else:
            (dead if result.status == "impossible" else slow)[clause] = goal
    return slow


def _out_of_sight(system: System) -> set[str]:
    """The clauses that may apply with no sign of it in the tables."""
    rulebook = system.position.rulebook
    spared = {clause for _, clause in rulebook.vocabulary.initial.values()}
    # A helper may name a clause that no conclusion goes on to cite, and there is then no telling when it applies.
    tables = (
        each.table(name)
        for each in (system.circuit, system.calculations.circuit)
        for name in (*_ACTING, *_REFUSING, "permit")
    )
    cited = {row[-2] for table in tables for rows in table.values() for row in rows}
    helpers = (statement for statement in rulebook.program.statements if "___" in statement.head)
    spared.update(clause for statement in helpers for clause in statement.clauses if clause not in cited)
    return spared


def _cases(system: System, clauses: list[str]) -> dict[str, list[_Case]]:
    """When each clause has its way, simplest first. The unmet conditions of a permission do not count."""
    circuit, step, calculations = system.circuit, system.step, system.calculations
    cases: dict[str, list[_Case]] = {clause: [] for clause in clauses}
    permitting = {row[0] for rows in circuit.table("permit").values() for row in rows}
    for table in (*_ACTING, *_REFUSING, "allows"):
        for subject, rows in circuit.table(table).items():
            carried = _can_be_carried(system, subject) if table in (*MOVE_TABLES, *_ON_VALUES) else None
            for *_, clause, literal in rows:
                if clause in cases and not (table in _REFUSING and clause in permitting):
                    playable = circuit.moves.get(subject, (FALSE, FALSE))[1] if table == "allows" else TRUE
                    cases[clause].append((step, (literal, playable), carried))
                    cases[clause] += ((step, (literal, firing), None) for firing in _firings(system, table, subject))
    for table in ("agrees", "adds") if calculations is not step else ():
        for rows in calculations.circuit.table(table).values():
            for *_, clause, literal in (row for row in rows if row[-2] in cases):
                cases[clause].append((calculations, (literal,), TRUE))
    return {clause: sorted(own, key=lambda case: (case[0] is not step, case[1])) for clause, own in cases.items()}


def _firings(system: System, table: str, subject: str) -> list[int]:
    """A value or a repeal that holds only while a trigger is due counts if a trigger may read it."""
    is_read = table in _ON_VALUES and (table == "repealed" or subject in system.read_by_triggers)
    return [system.circuit.events[trigger] for trigger in system.due] if is_read else []


def _can_be_carried(system: System, move: str) -> int:
    """No move is judged with a number that it cannot carry."""
    aig, circuit = system.aig, system.circuit
    if move not in circuit.templates or move in circuit.table("outsized"):
        return TRUE
    name, arguments = split(move)
    ways = [
        aig.all_of(
            aig.both(amount.at_least(slot.low), not_(amount.at_least(slot.high + 1)))
            for slot, argument in zip(shape.slots, arguments, strict=True)
            for amount in map(system.amount, formulas_in(argument))
        )
        for shape in system.vocabulary.moves[name]
        if shape.fits(arguments)
    ]
    return aig.any_of(ways) if ways else TRUE


def _simplest(system: System, cases: list[_Case]) -> list[_Case]:
    """Some clauses have thousands of cases, or long arithmetic in each, and one that holds is enough."""
    gates = system.aig.gates
    most = len(gates) + _GATES_TRIED
    for taken, case in enumerate(cases[:_CASES_TRIED], 1):
        if _holding(system, [case]) == TRUE or len(gates) > most:
            return cases[:taken]
    return cases[:_CASES_TRIED]


def _applying(system: System, cases: list[_Case]) -> _Goal:
    """No move is judged, and no value shown, while a trigger is due."""
    at_rest = _holding(system, [case for case in cases if case[2] is not None])
    others = _holding(system, [case for case in cases if case[2] is None])
    exact = system.aig.either(system.aig.both(at_rest, system.settled), others)
    is_plain = at_rest != FALSE and not system.speaks_of_events(at_rest, others)
    return _Goal(exact, system.aig.either(at_rest, others) if is_plain else exact)


def _holding(system: System, cases: list[_Case]) -> int:
    aig = system.aig
    return aig.any_of(aig.all_of([*map(translation, literals), own or TRUE]) for translation, literals, own in cases)


def _clear(system: System, waiting: dict[str, _Goal], trace: Trace) -> None:
    """A game that one clause needed shows many others at work."""
    for state, event in list(states(system, trace))[-2:]:
        during = state.during(event)
        for clause in [clause for clause, goal in waiting.items() if during(goal.exact)] if state.allows(event) else ():
            del waiting[clause]


def _finding(rulebook: Rulebook, clause: str) -> Finding:
    chain = [clause]
    for beaten in chain:
        chain += [winner for winner, loser in rulebook.program.exceptions if loser == beaten and winner not in chain]
    winners = chain[1:]
    why = f"its conditions never hold, or {listed(winners)} overrides it" if winners else "its conditions never hold"
    return Finding("dead", clause, chain, f"{clause} applies in no game, under any rulings: {why}.")
