"""Everything that the rules know at one moment of a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from casus.base.terms import Value, name_of
from casus.packs.circuit import Grounding
from casus.packs.rulebook import Rulebook
from casus.referee.diagrams import Spread
from casus.referee.evaluator import Evaluator, fresh_marks
from casus.referee.regrounding import covering, further
from casus.referee.staleness import readers_of


class Position:
    """Never changed once it has been asked anything: each `with_` method makes another."""

    __slots__ = (
        "_basis",
        "_calculators",
        "_evaluator",
        "choices",
        "consulted",
        "exploring",
        "inherited",
        "open_dice",
        "pins",
        "rulebook",
        "sources",
        "supposing",
        "values",
        "vocabulary",
    )

    def __init__(self, rulebook: Rulebook, parent: Position | None = None) -> None:
        self.rulebook = rulebook
        self.vocabulary = rulebook.vocabulary
        self.values: dict[str, Value | Spread] = parent.values if parent else {}
        """The stored and board keys that differ from the set-up."""
        self.sources: dict[str, tuple[str, ...]] = parent.sources if parent else {}
        """The clauses that last wrote each key; none after a report."""
        self.pins: dict[str, Value] = parent.pins if parent else {}
        self.choices: dict[str, Value] = parent.choices if parent else {}
        """The rulings that a line has chosen."""
        self.open_dice: int = parent.open_dice if parent else 0
        self.consulted: set[str] | None = parent.consulted if parent else None
        """If present, it collects the rulings that are read."""
        self.supposing: bool = parent.supposing if parent else False
        """Whether a key that is written keeps its formulas of the board, where in play it would become unknown."""
        self.exploring: bool = parent.exploring if parent else False
        """Whether every board key counts as unknown, to find what reports could do."""
        self.inherited: bytearray = parent.inherited[:] if parent else fresh_marks(rulebook.step)
        self._evaluator: Evaluator | None = None
        self._basis: tuple[Evaluator, set[str]] | None = None
        """Until it has its own: an earlier position's evaluator, and the keys that have changed since."""
        self._calculators: dict[str, Evaluator] = {}

    def value(self, key: str) -> Value | Spread:
        """A stored or board key's value."""
        value = self.values.get(key)
        return self.vocabulary.start(key) if value is None else value

    def may_report(self, key: str) -> bool:
        return self.exploring and key not in self.sources and self.vocabulary.declared(key).kind == "board"

    def ruling(self, name: str) -> Value:
        if self.consulted is not None:
            self.consulted.add(name)
        choice = self.choices.get(name)
        return self.rulebook.default_choices[name] if choice is None else choice

    def with_values(self, written: Iterable[tuple[str, Value | Spread, tuple[str, ...]]], dice: int = 0) -> Position:
        """After writing each key with its value and clauses, and leaving so many more dice open."""
        after = Position(self.rulebook, self)
        after.values, after.sources = self.values.copy(), self.sources.copy()
        after.open_dice += dice
        step = self.rulebook.step
        changed = set[str]()
        for key, value, clauses in written:
            if self.exploring or value != self.value(key):
                changed.add(key)
            if value == self.vocabulary.start(key):
                after.values.pop(key, None)
            else:
                after.values[key] = value
            after.sources[key] = clauses
            for _, literal in (*step.tests.get(key, ()), *step.thresholds.get(key, ())):
                after.inherited[literal] = after.inherited[literal + 1] = 0
        if self._evaluator and self._evaluator.circuit is step and readers_of(step).is_ready:
            after._basis = self._evaluator, changed
        elif self._basis:
            after._basis = self._basis[0], self._basis[1] | changed
        return after

    def with_pin(self, key: str, value: Value | None) -> Position:
        after = Position(self.rulebook, self)
        after.pins = {other: pinned for other, pinned in self.pins.items() if other != key}
        if value is not None:
            after.pins[key] = value
        return after

    def with_choices(self, choices: Mapping[str, Value]) -> Position:
        after = Position(self.rulebook, self)
        after.choices = {**self.choices, **choices}
        return after

    def traced(self) -> Position:
        after = Position(self.rulebook, self)
        after.consulted = set()
        return after

    def supposed(self) -> Position:
        after = Position(self.rulebook, self)
        after.supposing = True
        return after

    def explored(self) -> Position:
        after = self.supposed()
        after.exploring, after.sources, after.inherited = True, {}, fresh_marks(self.rulebook.step)
        return after

    def evaluator(self, unknown_move: str = "") -> Evaluator:
        """The step in this position. One that knows a move which no clause permits has to be ground first."""
        if self._evaluator is None or unknown_move:
            usual = self._usual_evaluator()
            if unknown_move:
                return covering(usual, unknown_move)
            self._evaluator = covering(usual) if self.pins or usual.circuit.cut_offs else usual
            self._basis = None
        return self._evaluator

    def _usual_evaluator(self) -> Evaluator:
        if self._basis:
            return self._basis[0].carried_to(self, self._basis[1])
        return Evaluator(self.rulebook.step, self, self.inherited[:], self.inherited)

    def evaluator_for_triggers(self) -> Evaluator:
        """It is ground again only for what triggers read, so that a run of corrections costs one grounding at most."""
        step = self.rulebook.step
        if (
            self._evaluator is None
            and self.pins
            and not step.cut_offs
            and self.rulebook.read_by_triggers.isdisjoint(map(name_of, self.pins))
        ):
            return self._usual_evaluator()
        return self.evaluator()

    def evaluator_of(self, grounding: Grounding) -> Evaluator:
        """For rules that the step leaves out."""
        circuit = self.rulebook.circuit_for(grounding)
        return covering(Evaluator(circuit, self, fresh_marks(circuit)))

    def evaluator_past(
        self, carrying: Evaluator, numbers: Sequence[Value], literals: Iterable[int]
    ) -> Evaluator | None:
        """One with longer lists, if these literals need them for these numbers."""
        grounding = further(carrying, numbers, literals)
        return grounding and self.evaluator_of(grounding)

    def on_key(self, key: str) -> tuple[Evaluator, str]:
        """The evaluator that works out a derived key, and the subject under which its tables have it."""
        name = name_of(key)
        if name in self.rulebook.step.derived:
            return self.evaluator().on_key(key)
        if name not in self._calculators:
            self._calculators[name] = self.evaluator_of(Grounding([name]))
        return self._calculators[name].on_key(key)
