"""A system that remembers which changes of one stored number a game has incurred."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from casus.analysis.actions import while_happening
from casus.analysis.system import System
from casus.analysis.variables import Variable
from casus.packs.circuit import FALSE
from casus.referee.position import Position
from casus.terms import Value, compose, name_of


class Item(NamedTuple):
    clause: str
    amount: int
    incurred: int
    """The literal of the bit that remembers it."""


class Tally(System):
    """Its games stop with the last turn, and in them only the counted clauses move the number."""

    def __init__(self, position: Position, key: str, last: Value, counted: Collection[str]) -> None:
        super().__init__(position)
        self.last = last
        self.items: list[Item] = []
        self.repeated: dict[str, int] = {}
        """For each clause, the literal of the bit that remembers a second time."""
        self._key = key
        self._memories: dict[str, int] = {}
        self._limited: dict[str | None, list[int]] = {}
        logic = self.logic
        rows = [row for row in self.effects("changes", key) if row[0]]
        self._strays = [when for _, clause, when in rows if clause not in counted]
        self._strays += self.assignments(key).values()
        for clause in dict.fromkeys(clause for _, clause, _ in rows if clause in counted):
            own = {int(amount): when for amount, cited, when in rows if cited == clause}
            items = [Item(clause, n, self._memory(compose("incurred", [clause, n]), when)) for n, when in own.items()]
            again = logic.both(logic.any_of(own.values()), logic.any_of(item.incurred for item in items))
            self.repeated[clause] = self._memory(
                compose("repeated", [clause]), logic.either(again, logic.several(own.values()))
            )
            self.items += items
        self.ended = logic.both(self.has("turn", last), self.has("phase", "closing"))

    def _memory(self, name: str, when: int) -> int:
        [bit] = self._add(self.state, name, ["no", "yes"]).bits
        self._next[bit] = self.logic.either(bit, when)
        self._memories[name] = when
        return bit

    def starts(self, variable: Variable) -> Sequence[Value]:
        return ["no"] if variable.name in self._memories else super().starts(variable)

    def writes(self, event: str) -> list[str]:
        keys, now, during = super().writes(event), 1 << self.numbers[event], self.logic.during
        return keys + [name for name, when in self._memories.items() if self._key in keys and during[when] & now]

    def guards(self, event: str | None) -> list[int]:
        if event not in self._limited:
            own, *waits = super().guards(event)
            barred = [self.has("turn", self.last) if event and name_of(event) == "open_turn" else FALSE]
            if event and self._key in super().writes(event):
                barred += map(while_happening(self, event), self._strays)
            self._limited[event] = [self.logic.all_of([own, *(each ^ 1 for each in barred)]), *waits]
        return self._limited[event]
