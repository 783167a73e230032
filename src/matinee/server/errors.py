"""Every failure as `{code, message, details}` with a fitting status."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from matinee.core.errors import MatineeError
from matinee.lab.errors import NotAvailable, Superseded, TooManyWaiting
from matinee.server.hall import HallFull
from matinee.server.librarian import LibraryFull, NoBoard
from matinee.server.shelf import NoTable
from matinee.store import Conflict, StoreError
from matinee.table.errors import Forbidden, NotNow, NoToken

log = logging.getLogger("matinee.server")


_STATUSES: list[tuple[type[MatineeError], int]] = [
    (NoToken, 401),
    (Forbidden, 403),
    (NoTable, 404),
    (NoBoard, 404),
    (NotNow, 409),
    (Conflict, 409),
    (Superseded, 409),
    (TooManyWaiting, 429),
    (HallFull, 429),
    (LibraryFull, 429),
    (StoreError, 503),
    (NotAvailable, 503),
]
_LONGEST_TEXT = 2000


class Problem(BaseModel):
    code: str
    message: str
    details: dict[str, str | int | float]

    @classmethod
    def of(cls, error: MatineeError) -> "Problem":
        # A store's `place` is a path on the host's machine.
        hidden = "place" if isinstance(error, StoreError) else None
        details = {
            key: value if isinstance(value, int | float) else _sendable(str(value))
            for key, value in error.details.items()
            if key != hidden
        }
        return cls(code=error.code, message=_sendable(str(error)), details=details)


def _sendable(text: str) -> str:
    """Errors quote their input, which may be long, or hold half a surrogate pair."""
    return text[:_LONGEST_TEXT].encode(errors="replace").decode()


def install_handlers(app: FastAPI) -> None:
    app.exception_handler(MatineeError)(refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(HTTPException)(_unrouted)
    app.exception_handler(Exception)(_crashed)


def _answer(status: int, error: MatineeError, headers: Mapping[str, str] | None = None) -> Response:
    return Response(Problem.of(error).model_dump_json(), status, headers, "application/json")


async def refused(_request: Request, error: MatineeError) -> Response:
    status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 422)
    if status == 503 and isinstance(error, StoreError):
        log.error("The database failed", extra={"fields": {"code": error.code, **error.details}})
    return _answer(status, error, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    faults: Sequence[Mapping[str, Any]] = error.errors()
    where = ".".join(map(str, faults[0]["loc"]))
    return _answer(422, MatineeError("error.invalid", where=where, problem=faults[0]["msg"]))


async def _unrouted(_request: Request, error: HTTPException) -> Response:
    code = {404: "error.not_found", 405: "error.wrong_method"}.get(error.status_code, "error.unreadable")
    return _answer(error.status_code, MatineeError(code), error.headers)


async def _crashed(_request: Request, _error: Exception) -> Response:
    return _answer(500, MatineeError("error.crash"))
