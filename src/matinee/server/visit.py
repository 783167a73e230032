"""What routes take from a request: the hall, the tokens, the host key, an upload."""

import hmac
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from matinee.server.hall import Hall
from matinee.server.librarian import Librarian
from matinee.server.room import Command, Room
from matinee.store import Library
from matinee.table.errors import Forbidden
from matinee.table.snapshot import Snapshot
from matinee.table.table import Table
from matinee.table.tokens import Asker

MOST_TOKENS = 32
UPLOAD: dict[str, Any] = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}
_bearer = HTTPBearer(auto_error=False, description="The device's tokens, joined by commas")
_host_header = APIKeyHeader(name="X-Matinee-Host", auto_error=False)


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


@dataclass(frozen=True)
class Visit:
    """One request to one table."""

    hall: Hall
    table_id: str
    tokens: list[str]

    @contextmanager
    def room(self) -> Iterator[Room]:
        with self.hall.room(self.table_id) as room:
            yield room

    def asker(self, table: Table) -> Asker:
        return Asker.identify(table.document, self.tokens)

    def change(self, command: Command) -> Snapshot:
        with self.room() as room:
            room.change(self._as_asker(command))
            return room.snapshot(self.tokens)

    def change_to_json(self, command: Command) -> str:
        with self.room() as room:
            room.change(self._as_asker(command))
            return room.snapshot_as_json(room.table, self.asker(room.table))

    def _as_asker(self, command: Command) -> Callable[[Table, float], object]:
        return lambda table, now: command(table, self.asker(table), now)


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def tokens_in(credentials: str) -> list[str]:
    return [token.strip() for token in credentials.split(",")[:MOST_TOKENS]] if credentials.strip() else []


def _tokens(bearer: Bearer) -> list[str]:
    return tokens_in(bearer.credentials if bearer else "")


async def _visit(table_id: str, hall: TheHall, bearer: Bearer) -> Visit:
    return Visit(hall, table_id, _tokens(bearer))


TheVisit = Annotated[Visit, Depends(_visit)]


async def _is_host(request: Request, key: Annotated[str | None, Depends(_host_header)]) -> bool:
    return bool(key) and hmac.compare_digest(str(key).encode(), request.app.state.host_key.encode())


IsHost = Annotated[bool, Depends(_is_host)]


async def require_host(is_host: IsHost) -> None:
    if not is_host:
        raise Forbidden("error.host_only")


async def _librarian(hall: TheHall, bearer: Bearer, is_host: IsHost) -> Librarian:
    return Librarian(Library(hall.store), _tokens(bearer), is_host=is_host, public=hall.settings.public)


TheLibrarian = Annotated[Librarian, Depends(_librarian)]
