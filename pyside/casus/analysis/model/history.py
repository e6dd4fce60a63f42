"""A system that remembers which changes of one stored number a game has incurred."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from casus.analysis.bmc.actions import while_happening
from casus.analysis.model.numbers import merged
from casus.analysis.model.system import System
from casus.analysis.model.variables import StateVariable
from casus.analysis.model.words import Word
from casus.base.optional import only_if
from casus.base.terms import Value, compose, name_of
from casus.packs.circuit import FALSE, not_
from casus.referee.position import Position


class Item(NamedTuple):
    clause: str
    amount: int
    incurred: int
    """The literal of the bit that remembers it."""


class HistorySystem(System):
    """Its games stop with the last turn, and in them only the counted clauses move the number."""

    def __init__(self, position: Position, key: str, last: Value, counted: Collection[str], in_full: bool) -> None:
        """`in_full` has it follow the number itself. Otherwise it follows each amount of each clause."""
        super().__init__(position, only_if(in_full, [key]))
        self.last = last
        self.items: list[Item] = []
        self.repeated: dict[str, int] = {}
        """For each clause, the literal of the bit that remembers a second time."""
        self.at_once = FALSE
        """One event incurs two items of one clause."""
        self._key = key
        self._memories: dict[str, int] = {}
        self._limited: dict[str | None, list[int]] = {}
        aig, rows = self.aig, self.changes(key)
        assigning = [(0, clause, when) for _, clause, when in self.effects("sets", key)]
        self._strays = [when for _, clause, when in (*rows, *assigning) if clause not in counted]
        rows = [(0, clause, when) for _, clause, when in (*rows, *assigning)] if in_full else rows
        for clause in dict.fromkeys(clause for _, clause, _ in rows if clause in counted):
            own = merged(aig, ((amount, when) for amount, cited, when in rows if cited == clause))
            items = [Item(clause, n, self._memory(compose("incurred", [clause, n]), when)) for n, when in own.items()]
            again = aig.both(aig.any_of(own.values()), aig.any_of(item.incurred for item in items))
            self.at_once = aig.either(self.at_once, several := aig.several(own.values()))
            self.repeated[clause] = self._memory(compose("repeated", [clause]), aig.either(again, several))
            self.items += items
        self.once = aig.gate(not_(bit) for bit in self.repeated.values())
        self.ended = aig.both(self.has("turn", last), self.has("phase", "closing"))

    def adds_up(self, counted: Collection[str]) -> bool:
        """Whether the number is always its start plus the items: nothing sets it, and no change stops at an end."""
        key, reach = self._key, dict[str, list[int]]()
        start, domain = self.vocabulary.start(key), self.vocabulary.declared(key).values
        for item in self.items:
            reach.setdefault(item.clause, [0]).append(item.amount)
        others = [
            *self.effects("sets", key),
            *(row for row in self.effects("changes", key) if isinstance(row[0], Word)),
        ]
        return (
            isinstance(start, int)
            and not any(clause in counted for _, clause, _ in others)
            and all(domain.holds(start + sum(map(end, reach.values()))) for end in (min, max))
        )

    def _memory(self, name: str, when: int) -> int:
        variable = self._add(self.state, name, ["no", "yes"])
        [bit] = variable.bits
        self._next[variable] = [self.aig.either(bit, when)]
        self._memories[name] = when
        return bit

    def starts(self, variable: StateVariable) -> Sequence[Value]:
        return ["no"] if variable.name in self._memories else super().starts(variable)

    def writes(self, event: str) -> list[str]:
        keys, now, during = super().writes(event), 1 << self.numbers[event], self.aig.during
        return keys + [name for name, when in self._memories.items() if self._key in keys and during[when] & now]

    def guards(self, event: str | None) -> list[int]:
        if event not in self._limited:
            own, *waits = super().guards(event)
            barred = [self.has("turn", self.last) if event and name_of(event) == "open_turn" else FALSE]
            if event and self._key in super().writes(event):
                barred += map(while_happening(self, event), self._strays)
            self._limited[event] = [self.aig.all_of([own, *(not_(each) for each in barred)]), *waits]
        return self._limited[event]
