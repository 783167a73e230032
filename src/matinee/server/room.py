"""One table's place in this process: its lock, its sockets, and the table itself while it is in use."""

import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

from matinee.server.alarms import Alarms
from matinee.server.audience import Audience
from matinee.server.clock import RunningClock
from matinee.server.shelf import Shelved
from matinee.store import Conflict, Store
from matinee.table.flow import settle
from matinee.table.pace import Pace
from matinee.table.snapshot import Snapshot, snapshot
from matinee.table.table import Table
from matinee.table.tokens import Asker

T = TypeVar("T")


class Room:
    """Used only under `lock`, which `Hall.room` takes. Memory is a cache: all that counts is in the store."""

    def __init__(self, table_id: str, store: Store, pace: Pace, clock: RunningClock, alarms: Alarms) -> None:
        self.id = table_id
        self.lock = threading.Lock()
        self.audience = Audience(table_id)
        self.shelved: Shelved | None = None
        self.thinking = False
        self.visitors = 0
        self.used_at = clock.now()
        self._store = store
        self._pace = pace
        self._clock = clock
        self._alarms = alarms

    @property
    def table(self) -> Table:
        return self._load().table

    def _load(self) -> Shelved:
        if self.shelved is None:
            self.shelved = Shelved.load(self._store, self.id, self._pace)
        return self.shelved

    def furnish(self, table: Table) -> None:
        """Deal, and store a new table here."""
        now = self._clock.now()
        settle(table, now, with_bots=False)
        self.shelved = Shelved.create(self._store, self.id, table, now)
        self._alarms.set(self.id, table.document.wake_at)

    def change(self, command: Callable[[Table, float], T], *, unasked: bool = False) -> T:
        """Run a command, play on, store the result, and only then tell anyone. If it raises, nothing changed.

        After a request, bots wait for the alarm, so that the answer goes first. The usher, who acts
        `unasked`, lets them roll and sets the alarm itself.
        """
        try:
            return self._change(command, unasked)
        except Conflict:
            # Another process wrote first. The command is judged afresh against what that one stored.
            return self._change(command, unasked)

    def _change(self, command: Callable[[Table, float], T], unasked: bool) -> T:
        shelved, now = self._load(), self._clock.now()
        table = shelved.table
        try:
            result = command(table, now)
            settle(table, now, with_bots=unasked)
            change = shelved.save(now) if shelved.changed else None
        except BaseException:
            if shelved.changed:
                self.shelved = None
                if not unasked:
                    # A write that reports failure may have arrived, and the bots would then wait for nothing.
                    self._alarms.set(self.id, now)
            raise
        if not unasked:
            self._alarms.set(self.id, table.document.wake_at)
        self.audience.update(table, now, change)
        return result

    def snapshot(self, tokens: Sequence[str]) -> Snapshot:
        table = self.table
        asker = Asker.identify(table.document, tokens)
        return snapshot(table, self.id, asker, self.audience.presence(table), self._clock.now())

    def update_audience(self) -> None:
        if self.audience.watchers:
            self.audience.update(self.table, self._clock.now())
