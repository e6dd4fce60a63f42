"""The log, and changes to the past."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query
from pydantic import BaseModel
from starlette.responses import Response

from casus.base.cache import digest
from casus.base.errors import CasusError, InputError
from casus.base.optional import only_if
from casus.base.text import printable
from casus.notation.reader import split_comment
from casus.table import mail, mending
from casus.table.live_game import LiveGame
from casus.table.marks import mark_in, mended_lines
from casus.views.log import stretch
from casus.web import deeds, header
from casus.web.rendering import bare_page, page, see
from casus.web.visit import InScene, Live, Visit

router = APIRouter()
_PAGE_EVENTS = 40


@router.get("/log")
def log(visit: InScene, before: Annotated[int | None, Query(ge=1)] = None) -> Response:
    record = visit.game.record
    lines = stretch(visit.game, _PAGE_EVENTS, before - 1 if before else None)
    earlier = bool(lines) and record.last_line(lines[0].number - 1) is not None
    marked = {line.number: mark for line in lines if (mark := mark_in(record.lines[line.number - 1]))}
    was, mended = partial(_fingerprint, visit.game), mended_lines(record.lines)
    return page(visit, "log", lines=lines[::-1], earlier=earlier, before=before, marked=marked, mended=mended, was=was)


class Mend(BaseModel):
    number: int
    how: Literal["change", "insert", "remove"] = "change"
    text: str | None = None
    dice: Literal["keep", "change", "drop"] = "keep"
    faces: str = ""
    was: str = ""
    """`_fingerprint` of the line when the player chose it."""
    version: str | None = None

    @property
    def line(self) -> str | None:
        if self.how == "remove":
            return None
        if self.dice == "change" and not self.faces.strip():
            raise InputError("Type the new faces beside the button, with spaces between them.")
        said, comment = split_comment(self.text or "")
        return " ".join(filter(None, [said, only_if(self.dice == "change", f"roll {self.faces}"), comment]))

    def require_same_line(self, game: LiveGame) -> None:
        if self.was not in ("", _fingerprint(game, self.number)):
            raise InputError(
                f"The game has changed, and line {self.number} is no longer the one that you chose. Nothing was "
                "mended. Choose the line again in the log."
            )


def _fingerprint(game: LiveGame, number: int) -> str:
    """Of a line and all before it. Later ones may come and go."""
    return digest("\n".join(game.record.lines[:number]))[:16]


def _amend_page(visit: Visit, mend: Mend, problem: CasusError | None = None) -> Response:
    game, number = visit.game, mend.number
    try:
        mend.require_same_line(game)
    except InputError as error:
        return page(visit, "amend", error, path="/amend", mend=mend, old=None)
    if not game.record.header.length < number <= len(game.record.lines):
        raise problem or InputError(f"The game has no line {number} to amend. Choose one from the log.")
    amendment = None
    if mend.text is not None or mend.how == "remove":
        try:
            amendment = deeds.amendment(visit, game, number, mend.line, mend.how == "insert", mend.dice == "keep")
        except CasusError as error:
            problem = problem or error
    return page(
        visit,
        "amend",
        problem,
        mend=mend,
        old=printable(game.record.lines[number - 1]),
        slip=game.record.unreadable.get(number - 1),
        was=_fingerprint(game, number),
        text=mend.text if mend.text is not None else only_if(mend.how == "change", mending.without_dice(game, number)),
        dice=only_if(mend.how != "insert", mending.dice_of(game, number)),
        amendment=amendment,
        mailed=amendment and mail.sent_warning(visit.table.path, game, amendment.game),
    )


@router.get("/amend")
def preview_amendment(visit: Live, mend: Annotated[Mend, Query()]) -> Response:
    return _amend_page(visit, mend)


@router.post("/amend")
def amend(visit: Live, mend: Annotated[Mend, Form()]) -> Response:
    try:
        mend.require_same_line(visit.game)
        deeds.amend(visit, mend.number, mend.line, mend.how == "insert", mend.version or "", mend.dice == "keep")
    except CasusError as error:
        return _amend_page(visit, mend, error)
    return see("/log")


@router.post("/amend-header")
def amend_header(visit: Live, mend: Annotated[Mend, Form()]) -> Response:
    visit.seat.require_table("mend the top of the game file")
    typed = (mend.text or "").strip()
    try:
        header.mend(visit.table, mend.number, typed, mend.version or "")
    except InputError as error:
        lines = header.faulty_lines(visit.table) | {mend.number: typed}
        return bare_page("problem", error, version=visit.table.version(), mendable=lines)
    return see("/")
