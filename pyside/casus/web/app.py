"""Puts the routes, the guard and the error pages together."""

from __future__ import annotations

import contextlib
import mimetypes
from collections.abc import AsyncIterator, Mapping
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from casus.base.errors import CasusError, InputError
from casus.base.text import printable
from casus.referee.refusals import IllegalMove
from casus.views.documents import plain
from casus.views.status import status
from casus.web import header
from casus.web.guard import Guard
from casus.web.jobs import Jobs
from casus.web.problems import Stale, status_of
from casus.web.rendering import bare_page, document, see
from casus.web.routes import (
    adopting,
    answers,
    changes,
    correspondence,
    looking,
    mending,
    playing,
    rulebook,
    searching,
    starting,
)
from casus.web.seats import Seating
from casus.web.table import Table

_DESCRIPTION = (
    "The answers of the casus commands, for the one game that this server holds. "
    "At a shared table, send a seat's token as `Authorization: Bearer TOKEN`."
)


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.jobs.stop_all()


def create_app(table: Table, seating: Seating | None = None, links: Mapping[str, str] | None = None) -> FastAPI:
    """`links` gives each seat's address, for the table's page of QR codes."""
    app = FastAPI(
        title="casus",
        version="1",
        description=_DESCRIPTION,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    seating = seating or Seating()
    app.state.table, app.state.jobs = table, Jobs()
    app.state.seats, app.state.links = list(seating.tokens.values()), links or {}
    for api in (answers, changes):
        app.include_router(api.router, prefix="/api")
    for pages in (playing, looking, rulebook, mending, searching, adopting, correspondence, starting):
        app.include_router(pages.router, include_in_schema=False)
    # Windows would take these from its registry, where they are often wrong.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (CasusError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, seating=seating)
    return app


def _explain(request: Request, error: Exception) -> Response:
    problem, code = _as_problem(error)
    table: Table = request.app.state.table
    if request.url.path.startswith("/api/"):
        fields: dict[str, object] = {"error": printable(str(problem))}
        if isinstance(problem, IllegalMove):
            fields |= plain(problem.answer)
        if isinstance(problem, Stale):
            game, version = table.current()
            fields |= {"version": version, "status": plain(status(game))}
        return document(fields, code)
    if isinstance(error, CasusError) and not table.started and request.method == "GET" and request.url.path != "/new":
        return see("/new")
    mendable = header.faulty_lines(table) if isinstance(error, InputError) and request.state.seat.is_table else {}
    response = bare_page("problem", problem, version=table.version(), mendable=mendable)
    response.status_code = code
    return response


def _as_problem(error: Exception) -> tuple[CasusError, int]:
    if isinstance(error, CasusError):
        return error, status_of(error)
    if isinstance(error, RequestValidationError):
        faults = (f"{' '.join(map(str, fault['loc']))[:80]}: {fault['msg']}." for fault in error.errors()[:5])
        return InputError(f"This request cannot be read. {' '.join(faults)}"), 400
    assert isinstance(error, HTTPException)
    wording = {404: "There is no such page.", 405: "This address does not take that kind of request."}
    return InputError(wording.get(error.status_code, error.detail)), error.status_code
