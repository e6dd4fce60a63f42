"""What the referee gives back."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from casus.base.optional import only_if
from casus.base.terms import arguments_of, hyphenated, name_of
from casus.notation.lines import Clock, Move
from casus.referee.values import PublicValue
from casus.referee.verdicts import Verdict

if TYPE_CHECKING:
    from casus.notation.writer import Writer
    from casus.referee.line_reasons import LineExplainer
    from casus.referee.position import Position


class Reason(NamedTuple):
    clause: str
    """A clause's id, or `ruling:NAME`."""
    text: str
    kind: str = "gives"
    """allows, owes, forbids, unmet, elsewhere (a permission that does not apply now), overridden, gives, ruling, or
    unsourced (a number that only stands in)."""


class Need(NamedTuple):
    """Something unknown that decides an answer."""

    key: str
    text: str


class Effect(NamedTuple):
    """A key that a line changes. None is an unknown or disputed value."""

    key: str
    before: PublicValue | None
    after: PublicValue | None
    text: str
    reasons: tuple[Reason, ...]


class Reading(NamedTuple):
    """A key's value, with its grounds."""

    key: str
    value: PublicValue | None
    reasons: tuple[Reason, ...]
    needs: tuple[Need, ...]
    disputed: bool
    text: str
    """The key's description."""


class ReportSets(list[frozenset[str]]):
    """Sets of `set` lines."""

    complete = True
    """False if there may be other ways."""


class Answer:
    """The verdict on a move or clock line. Its reasons, needs and effects are worked out when first read."""

    more = False
    """In a list of options: the move is open with larger numbers too, which are not listed."""

    def __init__(
        self, move: str, verdict: Verdict, must: bool, subject: tuple[Position, Writer, Move | Clock | str]
    ) -> None:
        self.move = move
        self.verdict = verdict
        self.must = must
        self._subject = subject

    @property
    def _event(self) -> Move | Clock:
        event = self._subject[2]
        return Move(event) if isinstance(event, str) else event

    @property
    def actor(self) -> str | None:
        """None for a clock line."""
        event = self._event
        return self._subject[1].word(arguments_of(event.term)[0]) if isinstance(event, Move) else None

    @property
    def verb(self) -> str:
        event = self._event
        return hyphenated(name_of(event.term) if isinstance(event, Move) else event.word)

    @property
    def objects(self) -> tuple[str | int, ...]:
        """As they are typed, but for whole numbers."""
        event = self._event
        parts = arguments_of(event.term)[1:] if isinstance(event, Move) else (event.turn, event.side)
        return tuple(p if isinstance(p, int) else self._subject[1].word(p) for p in parts if p is not None)

    @property
    def on_board(self) -> bool:
        """Whether the move records something won on the board."""
        event = self._event
        return isinstance(event, Move) and [name_of(event.term)] in self._subject[0].vocabulary.facts("on_board")

    def _explainer(self) -> LineExplainer:
        from casus.referee.line_reasons import LineExplainer

        return LineExplainer(*self._subject[:2], self._event)

    @cached_property
    def reasons(self) -> list[Reason]:
        return self._explainer().reasons()

    @cached_property
    def needs(self) -> list[Need]:
        """What decides the verdict, and what must be reported before the move's effects are known."""
        return self._explainer().needs()

    @cached_property
    def effects(self) -> list[Effect]:
        """What would follow, with the dice left open."""
        from casus.referee.consequences import effects_of_trying

        return [] if self.verdict is Verdict.ILLEGAL else effects_of_trying(*self._subject[:2], self._event)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Answer):
            return NotImplemented
        return (self.move, self.verdict, self.must) == (other.move, other.verdict, other.must)

    def __hash__(self) -> int:
        return hash(self.move)

    def __repr__(self) -> str:
        return f"<Answer {self.move!r}: {self.verdict}{only_if(self.must, ', must')}>"


class LineAnswer(Answer):
    """An answer as casus's own layers see it."""

    going_on: Collection[int] = ()
    """With `more`, the places of the numbers that can be larger."""

    def depends_on(self) -> list[Need]:
        """Those of its needs that decide the verdict itself."""
        return self._explainer().needs(verdict_only=True)

    @property
    def event(self) -> Move | Clock:
        return self._event
