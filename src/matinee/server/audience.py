"""The sockets at one table, and what each has been told."""

from dataclasses import dataclass, field

from matinee.server.outbox import Outbox
from matinee.table.history import History, Json, step_for, still_valid
from matinee.table.snapshot import Presence, Snapshot, snapshot
from matinee.table.table import Change, Table
from matinee.table.tokens import Asker


@dataclass(eq=False)
class Watcher:
    outbox: Outbox
    tokens: list[str] = field(default_factory=list)
    have: int | None = None
    """How many steps the client has; None if it wants none of the past."""
    version: int | None = None
    told: Snapshot | None = None
    gone: bool = False


class Audience:
    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self.watchers: set[Watcher] = set()

    def presence(self, table: Table) -> Presence:
        held = [Asker.identify(table.document, watcher.tokens).seats for watcher in self.watchers]
        return Presence(frozenset(seat for seats in held for seat in seats), spectators=held.count([]))

    def update(self, table: Table, now: float, change: Change | None = None) -> None:
        """Write to those for whom something is different, and to nobody else: a frame's arrival is news too."""
        presence = self.presence(table)
        for watcher in self.watchers:
            asker = Asker.identify(table.document, watcher.tokens)
            # Taken at a fixed time, so that a countdown's running on is no difference.
            timeless = snapshot(table, self._table_id, asker, presence, now=0.0)
            if timeless == watcher.told:
                continue
            length = len(table.entries)
            start = length if watcher.have is None else still_valid(table, watcher.have, watcher.version)
            watcher.outbox.put(
                {
                    "type": "table",
                    "snapshot": snapshot(table, self._table_id, asker, presence, now).model_dump(mode="json"),
                    "from": start,
                    "steps": _steps(table, change, start, asker.seats),
                }
            )
            watcher.told, watcher.have, watcher.version = timeless, length, table.document.version

    def tell_all(self, message: Json) -> None:
        for watcher in self.watchers:
            watcher.outbox.put(message)

    def dismiss(self, code: int) -> None:
        for watcher in self.watchers:
            watcher.outbox.close(code)
        self.watchers.clear()


def _steps(table: Table, change: Change | None, start: int, seats: list[int]) -> list[Json]:
    if start == len(table.entries):
        return []
    if change and start >= change.kept:
        return [step_for(events, state, seats) for events, state in change.steps[start - change.kept :]]
    return History.of(table).since(start, seats)[1]
