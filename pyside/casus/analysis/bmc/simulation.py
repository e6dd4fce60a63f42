"""Plays many random games at once, each as one bit of large integers. It shows easy goals met, and proves nothing."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence

from casus.analysis.control.budget import Budget
from casus.analysis.ic3.invariants import at_rest
from casus.analysis.model.system import AMOUNT, System
from casus.analysis.model.variables import BinaryEncoded, StateVariable
from casus.base.terms import Value, name_of
from casus.packs.circuit import TRUE, not_

_GAMES = 2048
_ALL = (1 << _GAMES) - 1
_MOST_STEPS, _MOST_FRUITLESS_STEPS, _STEPS_BEFORE_A_HURRY = 70, 12, 11
_GAMES_FOR_A_MOVE = 16
_VALUES_AT_A_TIME = 8
_BOARD_REDRAWN = 0.25
_MOST_NODES = 20_000
"""A larger goal is watched only for the first steps."""

_Gates = list[tuple[int, tuple[int, ...]]]


def goals_met(system: System, goals: Mapping[str, int], budget: Budget) -> set[str]:
    """The names of those that hold during some step of the random games."""
    waiting = {name: at_rest(system, goal) for name, goal in goals.items()}
    games = _Games(system, waiting.values())
    met, watched, fruitless = set[str](), len(waiting), 0
    for step in range(_MOST_STEPS):
        if step == _STEPS_BEFORE_A_HURRY:
            games.hurry()
        games.step()
        fresh = {name for name, goal in waiting.items() if games.meet(goal)}
        waiting = {name: goal for name, goal in waiting.items() if name not in fresh}
        met, fruitless = met | fresh, 0 if fresh else fruitless + 1
        if not waiting or fruitless == _MOST_FRUITLESS_STEPS or not budget.left:
            break
        if 2 * len(waiting) < watched:
            waiting = {name: goal for name, goal in waiting.items() if system.aig.small_cone(goal, _MOST_NODES)}
            watched = len(waiting)
            games.watch(waiting.values())
    return met


def _without_long_arithmetic(system: System, event: str) -> int:
    """When an event is taken: only where it is allowed, and a move only where that is so whatever the numbers are."""
    aig, (own, *waits) = system.aig, system.guards(event)
    playable = system.step(system.circuit.moves[event][1]) if event in system.circuit.moves else TRUE
    # A move's own condition is among the waits only if it is long.
    return aig.gate([own, *(not_(aig.gist(not_(wait))) if wait == playable else wait for wait in waits)])


class _Games:
    """A set of games is an integer, with a bit for each."""

    def __init__(self, system: System, goals: Iterable[int]) -> None:
        self._system = system
        self._dice = random.Random(0)
        self._guards = {event: _without_long_arithmetic(system, event) for event in system.does}
        self._before = system.aig.cone([*self._guards.values(), system.settled])
        self._gates_before = self._gates(self._before)
        self.watch(goals)
        self._holds = [0] * (2 * len(system.aig.gates))
        """By literal: the games in which it holds."""
        self._set(TRUE, _ALL)
        for variable in self._state:
            self._draw(variable, system.starts(variable))
        for variable in self._inputs:
            self._draw(variable, variable.values)
        self._bits_after: list[tuple[int, int]] = []
        self._lawful = 0
        self._hasty = self._one_in(4)
        """The games that do little but let time pass."""
        circuit = system.circuit
        verbs = {verb: self._one_in(2) for verb in dict.fromkeys(map(name_of, circuit.moves))}
        self._willing = {move: verbs[name_of(move)] for move in circuit.moves if move not in circuit.duties}
        """Each game does without half of the verbs, since one that makes every kind of move shuts most doors early."""

    def watch(self, goals: Iterable[int]) -> None:
        """Work out only what these goals and the guards rest on. Later calls give some of the same goals."""
        system, nodes = self._system, set[int]()
        variables: dict[StateVariable, None] = {}
        formulas = [*goals, *self._guards.values(), system.settled]
        while fresh := system.aig.cone(formulas, nodes.__contains__):
            nodes.update(fresh)
            owners = dict.fromkeys(system.owner[2 * node] for node in fresh if 2 * node in system.owner)
            added = [each for each in owners if each not in variables and each.name in system.state]
            formulas = [system.next(bit) for each in added for bit in each.bits]
            variables |= owners
        self._state = [each for each in variables if each.name in system.state]
        self._inputs = [each for each in variables if each.name not in system.state]
        self._updates = [(bit, system.next(bit)) for each in self._state for bit in each.bits]
        self._gates_during = self._gates(sorted(nodes.difference(self._before)))

    def step(self) -> None:
        """Each game takes new dice and amounts, some new reports and, if it can, an event."""
        for bit, games in self._bits_after:
            self._set(bit, games)
        for variable in self._inputs:
            if self._dice.random() < _BOARD_REDRAWN or name_of(variable.name) in (AMOUNT, "rolled"):
                self._draw(variable, variable.values)
        self._evaluate(self._gates_before)
        events = self._events()
        for event, leaf in self._system.does.items():
            self._set(leaf, events.get(event, 0))
        self._evaluate(self._gates_during)
        self._lawful = sum(events.values()) | self._holds[self._system.settled]
        self._bits_after = [(bit, self._holds[after]) for bit, after in self._updates]

    def hurry(self) -> None:
        """Half of the games turn hasty, and so bring what they have done to the later turns."""
        self._hasty |= self._one_in(2)

    def meet(self, goal: int) -> bool:
        """Whether it held in some game during the last step."""
        return bool(self._holds[goal] & self._lawful)

    def _events(self) -> dict[str, int]:
        """One at most for each game. A move that few games allow goes first, since it leads somewhere new."""
        system, idle, chosen = self._system, _ALL, dict[str, int]()
        allowed = {event: games for event, guard in self._guards.items() if (games := self._holds[guard])}
        waiting = self._hasty & ~self._one_in(32) | self._one_in(2)
        for event in self._shuffled(event for event in system.clock if event in allowed):
            willing = self._one_in(4) & ~self._hasty if event == "impulse" and not system.vocabulary.rounds else _ALL
            chosen[event] = allowed.pop(event) & waiting & willing & idle
            idle ^= chosen[event]
        for event in sorted(self._shuffled(allowed), key=lambda each: allowed[each].bit_count()):
            games = allowed[event] & idle & self._willing.get(event, _ALL)
            if event not in system.due and (many := games.bit_count()) > _GAMES_FOR_A_MOVE:
                width = _GAMES * _GAMES_FOR_A_MOVE // many
                games &= (1 << width) - 1 << self._dice.randrange(_GAMES - width + 1)
            chosen[event] = games
            idle ^= games
        return chosen

    def _shuffled(self, events: Iterable[str]) -> list[str]:
        return sorted(events, key=lambda _: self._dice.random())

    def _one_in(self, many: int) -> int:
        """Random games. `many` is a power of 2."""
        return self._dice.getrandbits(_GAMES) & self._one_in(many // 2) if many > 1 else _ALL

    def _draw(self, variable: StateVariable, values: Sequence[Value]) -> None:
        """Share the games out among some of the values."""
        shares = [_ALL]
        while len(shares) < min(len(values), _VALUES_AT_A_TIME):
            half = self._one_in(2)
            shares = [share & side for share in shares for side in (half, ~half)]
        if len(values) <= len(shares):
            drawn = [values[at % len(values)] for at in range(len(shares))]
        elif isinstance(variable, BinaryEncoded) and values is variable.values:
            reaches, zero = self._dice.choices((4, 4, 16, 100, len(values)), k=len(shares)), variable.index.get(0, 0)
            drawn = [values[(zero + self._dice.randrange(reach)) % len(values)] for reach in reaches]
        else:
            drawn = self._dice.sample(values, len(shares))
        indexes = [variable.index[value] for value in drawn]
        for place, bit in enumerate(variable.bits):
            self._set(bit, sum(share for share, at in zip(shares, indexes, strict=True) if variable.bit(place, at)))

    def _gates(self, nodes: Iterable[int]) -> _Gates:
        gates = self._system.aig.gates
        return [(2 * node, gate) for node in nodes if (gate := gates[node])]

    def _set(self, literal: int, games: int) -> None:
        """Most gates hold in no game or in all, and the one `_ALL` tells the second at a glance."""
        both = (0, _ALL) if not games else (_ALL, 0) if games == _ALL else (games, games ^ _ALL)
        self._holds[literal], self._holds[literal + 1] = both

    def _evaluate(self, gates: _Gates) -> None:
        holds, everywhere = self._holds, _ALL
        for literal, parts in gates:
            games = everywhere
            for part in parts:
                if (own := holds[part]) is not everywhere:
                    games = own if games is everywhere else games & own
                    if not games:
                        break
            holds[literal] = games
            holds[literal + 1] = everywhere if not games else 0 if games is everywhere else games ^ everywhere
