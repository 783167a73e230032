"""Tables into the store and out of it."""

import time
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pydantic import BaseModel

from matinee.core.errors import MatineeError
from matinee.store import ActionRow, Store, TableSummary
from matinee.table.document import Document, Setup, Status
from matinee.table.pace import Pace
from matinee.table.table import By, Change, Entry, Table

_IDS_A_QUERY = 500


class NoTable(MatineeError):
    def __init__(self) -> None:
        super().__init__("error.no_table")


class Envelope(BaseModel):
    """What the store holds as a table's document."""

    table: Document
    saved_at: float
    """On the running clock."""
    played_at: float
    """Unix time of the last change that everyone could see. The row's own time would betray secret answers."""


class Listed(NamedTuple):
    id: str
    game: str
    envelope: Envelope


class Shelved:
    """A table in memory, with what is needed to store its next change."""

    def __init__(self, store: Store, table_id: str, table: Table, revision: int, played_at: float) -> None:
        self.table = table
        self._store = store
        self._id = table_id
        self._revision = revision
        self._played_at = played_at
        self._stored = table.document.model_dump()

    @classmethod
    def create(cls, store: Store, table_id: str, table: Table, now: float) -> "Shelved":
        played_at = time.time()
        table.take_change()
        revision = store.create(
            table_id,
            game=table.setup.game,
            status=table.document.status.value,
            setup=table.setup.model_dump(mode="json"),
            document=Envelope(table=table.document, saved_at=now, played_at=played_at).model_dump(
                mode="json"
            ),
            new_actions=[_row(entry) for entry in table.entries],
        )
        return cls(store, table_id, table, revision, played_at)

    @classmethod
    def load(cls, store: Store, table_id: str, pace: Pace) -> "Shelved":
        stored = store.load(table_id)
        if stored is None:
            raise NoTable
        envelope = Envelope.model_validate(stored.document)
        table = Table(Setup.model_validate(stored.setup), envelope.table, pace, map(_entry, stored.actions))
        return cls(store, table_id, table, stored.revision, envelope.played_at)

    @property
    def changed(self) -> bool:
        return self.table.document.model_dump() != self._stored

    def save(self, now: float) -> Change:
        """Store what changed, unless someone else stored a change first (`Conflict`)."""
        table = self.table
        change = table.take_change()
        if change.moved:
            self._played_at = time.time()
        envelope = Envelope(table=table.document, saved_at=now, played_at=self._played_at)
        self._revision = self._store.save(
            self._id,
            self._revision,
            table.document.status.value,
            envelope.model_dump(mode="json"),
            change.kept,
            [_row(entry) for entry in table.entries[change.kept :]],
        )
        self._stored = table.document.model_dump()
        return change


def _row(entry: Entry) -> ActionRow:
    note = {"by": entry.by.value, "seat": entry.seat, "version": entry.version, "cue": entry.cue}
    return ActionRow(entry.action, {key: value for key, value in note.items() if value is not None})


def _entry(row: ActionRow) -> Entry:
    note = row.note or {}
    return Entry(row.notation, By(note["by"]), note.get("seat"), note["version"], note.get("cue"))


def listing(store: Store, ids: Collection[str] | None = None) -> list[Listed]:
    """Those tables, or the latest, without replaying any."""
    return [_listed(row) for row in store.summaries(ids)]


def running(store: Store) -> Iterator[Listed]:
    ids = store.ids(Status.PLAYING.value)
    for start in range(0, len(ids), _IDS_A_QUERY):
        yield from map(_listed, store.summaries(ids[start : start + _IDS_A_QUERY], _IDS_A_QUERY))


def _listed(row: TableSummary) -> Listed:
    return Listed(row.id, row.game, Envelope.model_validate(row.document))
