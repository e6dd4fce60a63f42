"""The lowest and highest total that games can run up, with each clause counted once.

z3 picks the best set of changes that the lemmas so far allow. Either a game incurs that set, or a few of its members
do not go together, and the proof of that brings more lemmas.
"""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import z3

from casus.analysis import witnesses
from casus.analysis.bmc.actions import Actions
from casus.analysis.bmc.bounded_search import turns_a_round
from casus.analysis.bmc.relaxation import Relaxation, RelaxedWays
from casus.analysis.bmc.relevance import Selection
from casus.analysis.bmc.unrolling import Unrolling
from casus.analysis.control.budget import Budget
from casus.analysis.ic3 import invariants, reachability
from casus.analysis.ic3.abstraction import Abstraction, Cube
from casus.analysis.model.encoding import Z3Step
from casus.analysis.model.goals import value_in
from casus.analysis.model.history import HistorySystem
from casus.analysis.model.traces import Trace
from casus.analysis.steps import played_from, tidied
from casus.analysis.witnesses import Play
from casus.base.terms import Value
from casus.packs.circuit import negated_if, not_
from casus.referee.position import Position

_SIZES = ((60, 10), (150, 14), (400, 20))
"""The events and rounds of each wider search for games."""
_CONFLICTS = 10_000
_PROOF_SECONDS = 15


class End(NamedTuple):
    """One end of a range."""

    value: int
    lines: Sequence[Play]
    bound: int | None
    """What no game goes beyond, if that is known."""


class Totals:
    def __init__(self, position: Position, key: str, last: Value, counted: Collection[str], budget: Budget) -> None:
        self.repeatable: list[str] = []
        self._key = key
        self._counted = counted
        self._budget = budget
        system = HistorySystem(position, key, last, counted, in_full=False)
        step = Abstraction(system, [], budget)
        self.adds_up = system.adds_up(counted) and not step.possible([step.term(system.at_once)])
        """Only then does `end` apply."""
        self.system = system = system if self.adds_up else HistorySystem(position, key, last, counted, in_full=True)
        self._roots = [system.ended, system.settled, system.once, *(item.incurred for item in system.items)]
        self._ways = RelaxedWays(system, self._roots)
        relaxation = Relaxation(self._ways, last)
        bits = [literal for literal in self._ways.of if system.is_state(literal & ~1)]
        self._lemmas: list[Cube] = [(literal,) for literal in bits if relaxation.never(literal)]
        self._excluded: list[int] = []
        self._last_games: Unrolling | None = None

    def end(self, sign: int) -> End | None:
        """The lowest total for -1 and the highest for 1; None if no game was found. Raises OutOfTime."""
        system, gate = self.system, self.system.aig.gate
        doubted: list[int] = []
        size, games = 0, self._games(sign, *_SIZES[0])
        while (best := self._best(sign, doubted)) is not None:
            total, wanted = best
            self._budget.say(f"Looking for a game with the total {total}")
            if games.solve([system.ended, system.once, *wanted], _CONFLICTS):
                lines, self._last_games = self._witness(games, total), games
                bound = self._best(sign, []) if doubted else best
                return None if lines is None else End(total, lines, bound and bound[0])
            clash = gate(self._fewest(games))
            result = reachability.search(system, clash, self._budget.effort(_PROOF_SECONDS), self._lemmas)
            if not isinstance(result, Trace) and result.status == "impossible":
                self._lemmas += result.invariant
                self._excluded.append(clash)
            elif size + 1 < len(_SIZES):
                size += 1
                games = self._games(sign, *_SIZES[size])
            else:
                doubted.append(clash)
        return None

    def _games(self, sign: int, events: int, rounds: int) -> Unrolling:
        system = self.system
        aims = [system.ended, system.settled, *(item.incurred for item in system.items if item.amount * sign > 0)]
        selection = Selection(self._ways, aims, system.last)
        actions = Actions(system, selection.events(events), selection.relaxation, self._roots, system.last)
        games, turn = Unrolling(actions, self._budget), system.variable("turn")
        for _ in range(rounds):
            games.add_round(turns_a_round(turn.index[system.last] - turn.index[system.starts(turn)[0]], rounds))
        return games

    def _best(self, sign: int, doubted: Sequence[int]) -> tuple[int, list[int]] | None:
        """The best total that the lemmas allow, and what a game must incur and avoid to do as well."""
        system, now = self.system, Z3Step(self.system)
        barred = [*map(system.aig.gate, self._lemmas), *self._excluded, *doubted]
        optimiser = z3.Optimize()
        optimiser.set(ctrl_c=False)
        optimiser.add(*(now(not_(each)) for each in barred), now(system.ended), now(system.once))
        gains = {negated_if(item.incurred, item.amount * sign < 0): abs(item.amount) for item in system.items}
        for literal, weight in gains.items():
            optimiser.add_soft(now(literal), weight)
        optimiser.add(*now.sound())
        if optimiser.check() != z3.sat:
            return None
        model = optimiser.model()
        wanted = [literal for literal in gains if z3.is_true(model.eval(now(literal), model_completion=True))]
        total = sum(
            item.amount
            for item in system.items
            if (negated_if(item.incurred, item.amount * sign < 0) in wanted) == (item.amount * sign > 0)
        )
        return int(system.vocabulary.start(self._key)) + total, wanted

    def _fewest(self, games: Unrolling) -> list[int]:
        """The goals of the last, failed search, less each that is not needed to make it fail."""
        clash = games.blamed
        for goal in list(clash):
            if goal in clash and not games.solve([other for other in clash if other != goal], _CONFLICTS):
                clash = games.blamed
        return clash

    def _witness(self, games: Unrolling, total: int) -> list[Play] | None:
        system = self.system

        def attains(position: Position) -> bool:
            return [value_in(position, key) for key in (self._key, "turn", "phase")] == [total, system.last, "closing"]

        games.shorten()
        whole = witnesses.plays_of(system, games.trace(), system.ended)
        short = witnesses.confirmed(system.position, whole, attains, self._budget)
        for lines in () if short is None else (short, whole):
            if self.counts(lines):
                return tidied(system.position, lines, attains, self._budget)
        return None

    def counts(self, lines: Sequence[Play]) -> bool:
        return all(clause in self._counted and times == 1 for clause, times in self._incurred(lines).items())

    def _incurred(self, lines: Sequence[Play]) -> Counter[str]:
        """How often each clause moves the number, in the referee."""
        happenings = [each for played in played_from(self.system.position, lines) for each in played.happenings]
        writes = [write for each in happenings for write in each.writes if write.key == self._key]
        return Counter(clause for write in writes if write.before != write.after for clause in write.clauses)

    @property
    def _other_repeats(self) -> int:
        return self.system.aig.any_of(bit for c, bit in self.system.repeated.items() if c not in self.repeatable)

    def _add_repeats(self, lines: Sequence[Play]) -> bool:
        legal = [line.play for line in witnesses.replay(self.system.position, lines) or ()]
        new = [c for c, times in self._incurred(legal).items() if times > 1 and c not in self.repeatable]
        self.repeatable = sorted([*self.repeatable, *new])
        return bool(new)

    def find_repeats(self) -> bool:
        """Fills `repeatable`, and tells whether no game can incur any other clause twice. Raises OutOfTime."""
        self._budget.say("Looking for changes that can be repeated")
        gc.collect()
        system, games = self.system, self._last_games
        while games and games.solve([self._other_repeats], _CONFLICTS):
            if not self._add_repeats(witnesses.plays_of(system, games.trace(), system.settled)):
                break
        budget = self._budget.effort(_PROOF_SECONDS)
        for clause, twice in system.repeated.items():
            if clause not in self.repeatable:
                result = reachability.search(system, twice, budget, self._lemmas)
                if isinstance(result, Trace):
                    if not self._add_repeats(witnesses.plays_of(system, result, twice)):
                        return False
                elif result.status == "impossible":
                    self._lemmas += result.invariant
                    self._excluded.append(twice)
                else:
                    return False
        return True

    def checked(self) -> bool:
        """Whether the lemmas behind the bounds pass the independent check. It ends the search for games."""
        self._last_games = None
        del self._ways
        gc.collect()
        return invariants.excludes(self.system, self._lemmas, self._excluded)
