"""The errors that casus raises on purpose."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casus.referee.answers import Answer


class CasusError(Exception):
    """The base of every error that casus raises on purpose. Its text is written for the user."""


class InputError(CasusError):
    """A line, file or argument cannot be read."""


class PackError(InputError):
    """A rule pack cannot be found or loaded."""


class IllegalMove(CasusError):
    """The rules refuse a line. `answer` holds the reasons."""

    def __init__(self, answer: Answer, message: str | None = None) -> None:
        reasons = "".join(f"\n  {reason.clause}: {reason.text}" for reason in answer.reasons)
        super().__init__(message or f"{answer.move} is illegal.{reasons}")
        self.answer = answer


class ReportNeeded(IllegalMove):
    """What a move brings about hinges on a board fact that nobody has reported. `answer.needs` asks for it."""

    def __init__(self, answer: Answer) -> None:
        questions = "".join(f"\n  {need.text}" for need in answer.needs)
        super().__init__(answer, f"What follows from {answer.move} depends on the board. Report it first.{questions}")
