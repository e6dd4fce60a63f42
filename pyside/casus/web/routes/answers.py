"""The questions under /api/. Each gives what the command of that name prints with --json."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from casus.base.text import printable
from casus.views import log as logs
from casus.views import outcomes, rulebook, sheets
from casus.views.asking import reply
from casus.views.documents import answer_document, plain
from casus.views.needs import needs as needs_of
from casus.views.options import options_document
from casus.views.status import status as status_of
from casus.web import deeds
from casus.web.rendering import document
from casus.web.routes import schemas
from casus.web.routes.schemas import REFUSALS, gives
from casus.web.visit import InScene, Live, Visit

router = APIRouter(responses=REFUSALS, tags=["Ask"])


def _answer(visit: Visit, view: object) -> Response:
    fault = visit.table.fault
    warning = {"warning": f"These are the last rules that loaded. {printable(fault)}"} if fault else {}
    return document(plain(view) | warning)


@router.get("/")
def index(request: Request) -> Response:
    """Where the description is, and the routes that it holds."""
    paths = request.app.openapi()["paths"]
    routes = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    return document({"openapi": request.app.openapi_url, "routes": routes})


@router.get("/version", responses=gives(schemas.Version))
def version(visit: Live) -> Response:
    """A word that changes whenever the game does. It is cheap to ask often."""
    return _answer(visit, {"version": visit.table.version()})


@router.get("/status", responses=gives(schemas.Status))
def status(visit: InScene) -> Response:
    """The turn, whose move it is, what is owed, and the state of the game."""
    return _answer(visit, status_of(visit.game))


@router.get("/options", responses=gives(schemas.Options))
def options(visit: InScene, power: str | None = None) -> Response:
    """Every move that is not illegal."""
    return _answer(visit, options_document(visit.game, power))


@router.get("/can", responses=gives(schemas.AnswerWithEffects))
def can(visit: InScene, move: str) -> Response:
    """The verdict on a move or a clock line, its reasons, and what would follow."""
    return _answer(visit, answer_document(visit.game.can(move), effects=True))


@router.get("/get", responses=gives(schemas.Reading))
def get(visit: InScene, key: str) -> Response:
    """A key's value, and the clauses that give it."""
    return _answer(visit, visit.game.explain(key))


@router.get("/ask")
def ask(visit: InScene, question: str) -> Response:
    """A move's verdict, a key's value, the clauses on a topic, or choices, for a question in plain words."""
    return _answer(visit, reply.reply_document(reply.ask(visit.game, question)))


@router.get("/odds", responses=gives(schemas.Odds))
def odds(visit: InScene, key: str, after: str | None = None) -> Response:
    """A key's exact odds over the open dice, now or after a line."""
    return _answer(visit, outcomes.odds(visit.game, key, after))


@router.get("/needs", responses=gives(schemas.Needs))
def needs(visit: InScene, goal: Annotated[str, Query(description="KEY = VALUE")]) -> Response:
    """Each minimal set of reports that would make the goal so."""
    return _answer(visit, needs_of(visit.game, goal))


@router.get("/sheets")
def sheet_titles(visit: InScene) -> Response:
    """The name and title of each sheet."""
    titles = sheets.sheet_titles(visit.game)
    return _answer(visit, {"sheets": [{"name": name, "title": title} for name, title in titles.items()]})


@router.get("/sheet", responses=gives(schemas.Sheet))
def sheet(visit: InScene, name: str) -> Response:
    """One sheet, filled in."""
    return _answer(visit, sheets.sheet(visit.game, name))


@router.get("/log", responses=gives(schemas.Log))
def log(visit: InScene, last: Annotated[int | None, Query(ge=1, le=10**9)] = None) -> Response:
    """Each event, or the last few, with what it changed and why."""
    return _answer(visit, {"log": logs.log(visit.game, last)})


@router.get("/rules", responses=gives(schemas.Clauses))
def rules(visit: Live, words: Annotated[str, Query(max_length=200)] = "") -> Response:
    """The clauses of the game's packs that have each of the words."""
    return _answer(visit, {"clauses": rulebook.clauses(visit.game.rulebook, words)})


@router.get("/rulings", responses=gives(schemas.Rulings))
def rulings(visit: InScene) -> Response:
    """The rulings, with the choices in force."""
    record = visit.game.record
    return _answer(visit, {"rulings": rulebook.rulings(record.rulebook, record.position.choices)})


@router.get("/chits")
def chits(visit: Live) -> Response:
    """The count of sealed chits and those revealed. The seat that owns them also gets its `pools`."""
    return _answer(visit, deeds.chits(visit))
