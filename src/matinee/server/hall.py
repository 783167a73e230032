"""All tables that this process has in hand."""

import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from matinee.core.errors import MatineeError
from matinee.server.alarms import Alarms
from matinee.server.analyst import Analyst
from matinee.server.clock import RunningClock
from matinee.server.room import Room
from matinee.server.settings import Settings
from matinee.server.shelf import UNPLAYED, NoTable
from matinee.store import Store
from matinee.table.document import Status
from matinee.table.table import Table

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
T = TypeVar("T")


class HallFull(MatineeError):
    pass


class Hall:
    """Its plain methods block, so they are called from worker threads and never on the event loop."""

    def __init__(self, store: Store, settings: Settings, new_secret: Callable[[], str]) -> None:
        self.store = store
        self.settings = settings
        self.new_secret = new_secret
        self.clock = RunningClock()
        self.alarms = Alarms(self.clock)
        self.analyst = Analyst(settings)
        self._hint_lane = CapacityLimiter(settings.hint_workers)
        self._slow_lane = CapacityLimiter(settings.slow_workers)
        self._rooms: dict[str, Room] = {}
        self._lock = threading.Lock()

    async def in_slow_lane(self, work: Callable[[], T]) -> T:
        """Long work queues for threads of its own, so that however much is asked for, moves find theirs."""
        return await to_thread.run_sync(work, limiter=self._slow_lane)

    async def in_hint_lane(self, work: Callable[[], T]) -> T:
        """Hints hold up no move, and wait for no long work."""
        return await to_thread.run_sync(work, limiter=self._hint_lane)

    @contextmanager
    def room(self, table_id: str) -> Iterator[Room]:
        """The table's room, locked. Whether the table exists shows when it is first read."""
        with self.visited(table_id) as room, room.lock:
            yield room

    @contextmanager
    def visited(self, table_id: str) -> Iterator[Room]:
        """The table's room, kept in memory but not yet locked. This alone does not block."""
        if not TABLE_ID.fullmatch(table_id):
            raise NoTable
        with self._lock:
            room = self._rooms.get(table_id) or self._new_room(table_id)
            self._rooms[table_id] = room
            room.visitors += 1
        try:
            yield room
        finally:
            with self._lock:
                room.visitors -= 1
                room.used_at = self.clock.now()
                self._drop_if_empty(room)

    def add(self, table: Table) -> str:
        """Store a new table, and return its id."""
        if self.store.count(Status.LOBBY.value, Status.PLAYING.value) >= self.settings.max_tables:
            raise HallFull("error.too_many_tables", most=self.settings.max_tables)
        with self.room(secrets.token_urlsafe(16)) as room:
            room.furnish(table)
            return room.id

    def delete(self, table_id: str) -> None:
        with self.room(table_id) as room:
            if not self.store.delete(table_id):
                raise NoTable
            room.clear()

    def expire_unplayed(self) -> None:
        for status in (Status.LOBBY.value, UNPLAYED):
            for table_id in self.store.expire(status, self.settings.lobby_lifetime):
                with self.room(table_id) as room:
                    room.clear()

    def forget_idle(self) -> None:
        """Free the memory of tables that are not in use. Their sockets and timers stay."""
        idle_since = self.clock.now() - self.settings.idle
        with self._lock:
            for room in list(self._rooms.values()):
                if not room.visitors and room.used_at <= idle_since:
                    room.shelved = None
                    self._drop_if_empty(room)

    @property
    def tables_in_memory(self) -> int:
        with self._lock:
            return sum(room.shelved is not None for room in self._rooms.values())

    def _new_room(self, table_id: str) -> Room:
        return Room(table_id, self.store, self.settings, self.clock, self.alarms)

    def _drop_if_empty(self, room: Room) -> None:
        if not (room.visitors or room.shelved or room.thinking or room.audience.watchers):
            del self._rooms[room.id]
