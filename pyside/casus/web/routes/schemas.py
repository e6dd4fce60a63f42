"""The documents of /api/, as the OpenAPI description gives them."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Value = bool | int | str | None
Verdict = Literal["legal", "illegal", "conflict", "depends"]


class Problem(BaseModel):
    """A refused line adds the fields of an Answer. A stale version adds the new `version` and `status`."""

    error: str


class Reason(BaseModel):
    clause: str
    text: str
    kind: str


class Need(BaseModel):
    key: str
    text: str


class Effect(BaseModel):
    key: str
    before: Value
    after: Value
    text: str
    reasons: list[Reason]


class Answer(BaseModel):
    move: str
    verdict: Verdict
    must: bool
    reasons: list[Reason]
    needs: list[Need]
    more: bool = Field(False, description="In a list: the move is open with larger numbers too, which are not listed.")


class AnswerWithEffects(Answer):
    effects: list[Effect]


class Options(BaseModel):
    options: list[Answer]
    reasons: list[Reason] = Field(description="The triggers that wait for a report, and could open or close a move.")
    needs: list[Need]


class Reading(BaseModel):
    key: str
    value: Value = Field(description='Null if unknown or disputed. A fraction is a string such as "1/3".')
    reasons: list[Reason]
    needs: list[Need]
    disputed: bool
    text: str


class Row(BaseModel):
    kind: str
    key: str
    text: str
    value: Value
    shown: str
    reasons: list[Reason]
    needs: list[Need]


class Part(BaseModel):
    title: str
    rows: list[Row]


class Sheet(BaseModel):
    name: str
    title: str
    parts: list[Part]
    needs: list[Need]


class Moment(BaseModel):
    turn: str
    impulse: int | None
    active: str | None
    closing: bool
    text: str


class Status(Moment):
    rules: list[str]
    owed: list[Answer]
    rulings: dict[str, str]
    parts: list[Part]
    needs: list[Need]


class Odds(BaseModel):
    key: str
    after: str | None
    odds: dict[str, str] | None = Field(description="Each value with its chance. Null if it hinges on the board.")
    reasons: list[Reason] = Field(description="The triggers that wait for a report, and could change the odds.")
    needs: list[Need]


class Needs(BaseModel):
    complete: bool = Field(description="False if there may be other ways. The text says why.")
    key: str
    value: str
    text: str
    sets: list[list[str]]


class LogEntry(BaseModel):
    number: int
    line: str
    turn: str
    verdict: Verdict
    forced: bool
    open_dice: int
    comment: str
    effects: list[Effect]
    notes: list[str]


class Log(BaseModel):
    log: list[LogEntry]


class Clause(BaseModel):
    id: str
    text: str
    status: Literal["ruled", "note"]


class Clauses(BaseModel):
    clauses: list[Clause]


class Ruling(BaseModel):
    name: str
    choices: list[str]
    default: str
    chosen: str
    text: str


class Rulings(BaseModel):
    rulings: list[Ruling]


class Version(BaseModel):
    version: str


class Changed(Moment, Version):
    """Where the game stands now, beside the fields that the command of the same name prints."""


class Done(Changed):
    lines: list[str]
    effects: list[Effect]
    owed: list[Answer]


class Job(BaseModel):
    id: str
    status: Literal["running", "done", "failed"]
    result: dict[str, Any] | None = Field(description="Once it is done, what the command prints with --json.")
    error: str


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Versioned(_Request):
    version: str | None = Field(None, description="Refuse with 409 if the game is no longer at this version.")


class Do(Versioned):
    line: str


class Amend(Versioned):
    number: int
    line: str | None = Field(description="Null removes the line.")
    insert: bool = False
    preview: bool = Field(False, description="Only say what would change.")


class New(_Request):
    packs: list[str]
    rulings: dict[str, str] = {}


class Send(_Request):
    since: int | None = None
    roll: bool = False


class Receive(_Request):
    text: str
    yes: bool = Field(False, description="Accept a take-back or a mend. Without it, a 409 shows them as `options`.")
    choose: str = Field("", description="The `choice` of one of those options.")


class Plan(_Request):
    goals: list[str]
    by: str | None = None


class Check(_Request):
    as_written: bool = False


def gives(model: type[BaseModel]) -> dict[int | str, dict[str, Any]]:
    """Describes a route's reply without having it checked again on each request."""
    return {200: {"model": model}}


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem, "description": "Refused; nothing was changed"}}
