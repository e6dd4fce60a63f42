"""Games of a bounded shape, as one formula for clingo. Finding none proves nothing.

A round offers every action once, in a fixed order, and then lets the clock run on for some turns. Each action reads
the state that those before it leave, so a few rounds hold a long game.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import clingo

from casus.analysis.bmc.actions import Action, Actions
from casus.analysis.bmc.counts import NearCount, either
from casus.analysis.bmc.relaxation import price
from casus.analysis.control.budget import Budget
from casus.analysis.model.aig import AndInverterGraph
from casus.analysis.model.traces import Step, Trace
from casus.analysis.model.variables import StateVariable
from casus.base.terms import Value, name_of
from casus.packs.circuit import FALSE, TRUE, constant, negated_if, not_

_POLL_SECONDS = 0.1
_CONFLICTS_TO_SHORTEN = 300
Readings = dict[StateVariable, list[int]]
"""Variables, with the literals that their bits have at one point of the game."""


class _Slot(NamedTuple):
    event: str
    happens: int
    inputs: Readings


class Unrolling:
    def __init__(self, actions: Actions, budget: Budget) -> None:
        self.rounds = 0
        self.blamed: list[int] = []
        """Those of the last goals that were enough to leave no game."""
        self._actions = actions
        self._system = actions.system
        self._budget = budget
        self._aig = AndInverterGraph()
        self._now: dict[int, int] = {0: TRUE}
        """The system's nodes, as they stand after all the slots so far."""
        self._readers: dict[int, list[int]] = {}
        self._start: Readings = {}
        self._inputs: Readings = {}
        self._terms: dict[StateVariable, list[tuple[int, int]]] = {count: [] for count in actions.summed}
        self._near: dict[StateVariable, NearCount] = {
            count: NearCount(self._aig, count, count.index[self._system.starts(count)[0]], *actions.room_for(count))
            for count in actions.counts
            if count not in actions.summed
        }
        self._sums: dict[int, tuple[int, list[tuple[int, int]]]] = {}
        """The nodes that hold when the weights of their true literals reach a bound."""
        self._slots: list[_Slot] = []
        self._rules: list[int] = []
        self._control = clingo.Control(["--eq=0", "--configuration=jumpy", "--sign-def=neg"])
        self._atoms: dict[int, int] = {}
        self._model: set[int] = set()
        self._core: set[int] | None = None
        self._goals: list[int] = []
        self._rules.append(self._value(actions.narrowed(self._system.settled)))

    def _value(self, literal: int) -> int:
        node = literal >> 1
        found = self._now.get(node)
        if found is None:
            gate = self._system.aig.gates[node]
            if self._near and (found := self._count_test(node)) is not None:
                return negated_if(found, literal & 1)
            if gate is None:
                self._open(self._system.owner[2 * node])
                return negated_if(self._now[node], literal & 1)
            parts = []
            for part in gate:
                parts.append(self._value(part))
                if parts[-1] == FALSE:
                    break
            found = self._now[node] = FALSE if FALSE in parts else self._aig.gate(parts)
            for part in gate:
                self._readers.setdefault(part >> 1, []).append(node)
        return negated_if(found, literal & 1)

    def _count_test(self, node: int) -> int | None:
        """The node's literal, if it speaks of nothing but one count that is kept near its start."""
        variable, mask = self._system.aig.unary.get(2 * node) or (self._system.owner.get(2 * node), None)
        if not isinstance(variable, StateVariable) or variable not in self._near:
            return None
        if mask is None:
            place = variable.bits.index(2 * node)
            mask = sum(variable.bit(place, at) << at for at in self._near[variable].near)
        self._readers.setdefault(variable.bits[0] >> 1, []).append(node)
        found = self._now[node] = self._near[variable].among(mask)
        return found

    def _open(self, variable: StateVariable) -> None:
        """Give a variable its bits: a state variable those of the start, an input any."""
        system = self._system
        is_state = variable.name in system.state
        known = [system.initially(bit) if is_state else None for bit in variable.bits]
        bits = [self._aig.leaf() if value is None else constant(value) for value in known]
        self._now.update(zip((bit >> 1 for bit in variable.bits), bits, strict=True))
        if None in known:
            (self._start if is_state else self._inputs)[variable] = bits
            self._rules += map(self._value, (variable.sound, system.at_the_start(variable) if is_state else TRUE))

    def _forget(self, node: int) -> None:
        self._now.pop(node, None)
        for reader in self._readers.pop(node, ()):
            if reader in self._now:
                self._forget(reader)

    def _release(self, variables: Iterable[StateVariable]) -> None:
        """From here on these inputs may have other values."""
        self._inputs = self._inputs.copy()
        for variable in list(variables):
            del self._inputs[variable]
            for bit in variable.bits:
                self._forget(bit >> 1)

    def _offer(self, action: Action) -> None:
        gate = self._aig.gate
        happens = guard = self._value(action.guard)
        if guard == FALSE:
            return
        if action.event not in self._system.due:
            happens = self._aig.leaf()
            self._rules.append(not_(gate([happens, not_(guard)])))
        additions = [(count, amount, gate([happens, self._value(when)])) for count, amount, when in action.changes]
        changes = [(bit, self._value(bit), self._value(new)) for bit, new in action.updates.items()]
        for bit, old, new in changes:
            if old != new:
                self._forget(bit >> 1)
                self._now[bit >> 1] = either(self._aig, happens, new, old)
        for count, amount, when in additions:
            if count in self._terms:
                self._terms[count].append((when, amount))
            elif when != FALSE:
                self._rules.append(self._near[count].add(amount, when))
                self._forget(count.bits[0] >> 1)
        self._slots.append(_Slot(action.event, happens, self._inputs))
        if spent := [variable for variable in self._inputs if not self._system.kind(variable.name)]:
            self._release(spent)

    def add_round(self, turns: int) -> None:
        system, actions = self._system, self._actions.by_event
        triggers = [actions[event] for event in system.triggers if event in actions]
        reports = [action for event, action in actions.items() if event in system.reports]
        moves = [action for event, action in actions.items() if event in system.circuit.moves]
        impulses = ["impulse"] * (len(system.vocabulary.sides) - 1 if system.vocabulary.rounds else 1)
        openings = [step for step in system.clock if name_of(step) == "open_turn"]
        clock = [[actions[s] for s in steps if s in actions] for steps in (*zip(impulses), ["end_of_turn"], openings)]
        for group in (reports, moves, *clock * turns, *clock[: len(impulses) * system.vocabulary.rounds]):
            self._budget.check()
            for action in (*group, *triggers) if group else ():
                self._offer(action)
        self._release(self._inputs)
        self.rounds += 1

    def _at_least(self, bound: int, weighted: Iterable[tuple[int, int]]) -> int:
        terms = [(literal, weight) for literal, weight in weighted if weight]
        literal = self._aig.leaf()
        self._sums[literal >> 1] = (
            bound - sum(weight for _, weight in terms if weight < 0),
            [(negated_if(part, weight < 0), abs(weight)) for part, weight in terms],
        )
        return literal

    def _summed(self, count: StateVariable) -> list[int]:
        """Give a count bits for the sum so far. The conditions keep it from ever stopping at an end of its range."""
        terms, start = self._terms[count], count.index[self._system.starts(count)[0]]
        bits = [self._aig.leaf() for _ in count.bits]
        for bit, now in zip(count.bits, bits, strict=True):
            self._forget(bit >> 1)
            self._now[bit >> 1] = now
        balance = [*terms, *((bit, -(1 << place)) for place, bit in enumerate(bits))]
        room = count.top - start
        return [
            self._at_least(-start, balance),
            self._at_least(start, ((literal, -amount) for literal, amount in balance)),
            self._at_least(-start, (term for term in terms if term[1] < 0)),
            self._at_least(-room, ((literal, -amount) for literal, amount in terms if amount > 0)),
        ]

    def solve(self, goals: Sequence[int], conflicts: int) -> bool:
        """Whether the solver finds, within so many conflicts, a game that ends in all the goals."""
        sums = [condition for count in self._terms for condition in self._summed(count)]
        self._goals = [self._value(self._actions.narrowed(goal)) for goal in (*goals, self._system.settled)]
        self._goals += sums
        self.blamed = [goal for goal, now in zip(goals, self._goals, strict=False) if now == FALSE][:1]
        if self.blamed:
            return False
        found = self._solve(self._goals, conflicts)
        self._budget.check()
        self.blamed = [goal for goal, now in zip(goals, self._goals, strict=False) if self._is_in_core(now)]
        return found

    def _is_in_core(self, literal: int) -> bool:
        return self._core is None or self._atom(literal) in self._core

    def cheapen(self) -> None:
        """Look for games with fewer moves and reports, halving the gap each time."""
        prices = [(happens, price(self._system, event)) for event, happens, _ in self._slots]
        least = 0
        while self._budget.left and least < (paid := sum(cost for happens, cost in prices if happens in self._model)):
            limit = (least + paid) // 2
            if not self._solve([*self._goals, not_(self._at_least(limit + 1, prices))], _CONFLICTS_TO_SHORTEN):
                least = limit + 1

    def shorten(self) -> None:
        """Do without one kind of move or report after another, leaving the others free to take place elsewhere."""
        system = self._system
        slots: dict[str, list[int]] = {}
        for event, happens, _ in self._slots:
            if event not in system.due and event not in system.clock:
                slots.setdefault(event, []).append(happens)
        for event in reversed(slots):
            if self._budget.left and not self._model.isdisjoint(slots[event]):
                unused = [own for other, own in slots.items() if other == event or self._model.isdisjoint(own)]
                self._solve(
                    [*self._goals, *(not_(happens) for own in unused for happens in own)], _CONFLICTS_TO_SHORTEN
                )

    def trace(self) -> Trace:
        """The game that was found last."""

        def read(readings: Readings) -> dict[str, Value]:
            return {each.name: each.read([bit in self._model for bit in bits]) for each, bits in readings.items()}

        steps = [Step(event, read(inputs)) for event, happens, inputs in self._slots if happens in self._model]
        starts = {count.name: self._system.starts(count) for count in self._actions.counts}
        assumed = {key: values[0] for key, values in starts.items() if len(values) > 1}
        return Trace(read(self._start) | assumed, [*steps, Step(None, read(self._inputs))])

    def _atom(self, literal: int) -> int:
        return -self._atoms[literal >> 1] if literal & 1 else self._atoms[literal >> 1]

    def _solve(self, assumptions: Sequence[int], conflicts: int) -> bool:
        gates, atoms = self._aig.gates, self._atoms
        readings = [self._start, self._inputs, *{id(slot.inputs): slot.inputs for slot in self._slots}.values()]
        watched = {bit for each in readings for bits in each.values() for bit in bits}
        watched.update(slot.happens for slot in self._slots)
        summed = [literal for _, terms in self._sums.values() for literal, _ in terms]
        nodes = self._aig.cone([*self._rules, *assumptions, *watched, *summed], atoms.__contains__)
        if nodes or self._rules:
            with self._control.backend() as backend:
                for node in nodes:
                    atoms[node] = backend.add_atom()
                    if node in self._sums:
                        bound, terms = self._sums.pop(node)
                        backend.add_weight_rule([atoms[node]], bound, [(self._atom(x), n) for x, n in terms])
                    else:
                        backend.add_rule([atoms[node]], list(map(self._atom, gates[node] or ())), gates[node] is None)
                for rule in self._rules:
                    backend.add_rule([], [-self._atom(rule)])
            self._rules = []

        # clingo keeps the callback, so it must not keep the unrolling, which is large.
        found, named = list[set[int]](), {literal: self._atom(literal) for literal in watched}

        def note(model: clingo.Model) -> None:
            found.append({literal for literal, atom in named.items() if model.is_true(atom)})

        self._control.configuration.solve.solve_limit = str(conflicts)  # type: ignore[union-attr]
        with self._control.solve(list(map(self._atom, assumptions)), on_model=note, async_=True) as handle:
            while not handle.wait(_POLL_SECONDS):
                if not self._budget.left:
                    handle.cancel()
            result = handle.get()
            self._model = found.pop() if found else self._model
            self._core = set(handle.core()) if result.unsatisfiable else None
            return bool(result.satisfiable)
