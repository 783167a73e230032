"""What goes into the store and comes out of it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]


class ActionRow(NamedTuple):
    notation: str
    note: Json | None = None


@dataclass(frozen=True)
class TableSummary:
    """A table without its bulky parts. Times are seconds since the epoch."""

    id: str
    revision: int
    status: str
    game: str
    document: Json
    length: int
    created_at: float
    updated_at: float


@dataclass(frozen=True)
class StoredTable(TableSummary):
    setup: Json
    actions: list[ActionRow]
