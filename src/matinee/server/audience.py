"""The sockets at one table, and what each has been told."""

from dataclasses import dataclass, field
from functools import cache

from matinee.server.outbox import Outbox, encode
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
        """Write only to those for whom something is different: a frame's arrival is news too."""
        presence, length = self.presence(table), len(table.entries)

        # All spectators get the same, so a crowd costs little more than one.
        @cache
        def shown(asker: Asker, at: float) -> Snapshot:
            return snapshot(table, self._table_id, asker, presence, at)

        @cache
        def frame(asker: Asker, start: int) -> str:
            current = shown(asker, now).model_dump(mode="json")
            steps = _steps(table, change, start, asker.seats)
            return encode({"type": "table", "snapshot": current, "from": start, "steps": steps})

        for watcher in self.watchers:
            asker = Asker.identify(table.document, watcher.tokens)
            # Taken at a fixed time, so that a countdown's running on is no difference.
            timeless = shown(asker, 0.0)
            if timeless != watcher.told:
                start = length if watcher.have is None else still_valid(table, watcher.have, watcher.version)
                watcher.outbox.put(frame(asker, start))
                watcher.told, watcher.have, watcher.version = timeless, length, table.document.version

    def tell_all(self, message: Json) -> None:
        text = encode(message)
        for watcher in self.watchers:
            watcher.outbox.put(text)

    def dismiss(self, code: int) -> None:
        for watcher in self.watchers:
            watcher.outbox.close(code)
        self.watchers.clear()


def _steps(table: Table, change: Change | None, start: int, seats: list[int]) -> list[Json]:
    if start == len(table.entries):
        return []
    if change and start >= change.kept:
        return [step_for(events, state, seats) for events, state in change.steps[start - change.kept :]]
    return list(History.of(table).since(start, seats)[1])
