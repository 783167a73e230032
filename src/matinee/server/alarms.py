import asyncio
from collections.abc import Callable
from typing import NamedTuple

from matinee.server.clock import RunningClock
from matinee.server.loop import call_on


class _Timer(NamedTuple):
    at: float
    handle: asyncio.Handle


class Alarms:
    """At most one timer for each table, set from any thread. `ring` is called on the event loop."""

    def __init__(self, clock: RunningClock) -> None:
        self._clock = clock
        self._timers: dict[str, _Timer] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self, ring: Callable[[str], object]) -> None:
        self._loop = asyncio.get_running_loop()
        self._ring = ring

    def stop(self) -> None:
        self._loop = None
        for timer in self._timers.values():
            timer.handle.cancel()
        self._timers.clear()

    @property
    def any_set(self) -> bool:
        return bool(self._timers)

    def set(self, table_id: str, at: float | None) -> None:
        """Replace the table's timer; None only cancels it."""
        self._on_loop(self._set, table_id, at)

    def ring_by(self, table_id: str, at: float) -> None:
        """Keeps a timer that rings sooner: without the table's lock, `at` may be outdated."""
        self._on_loop(self._ring_by, table_id, at)

    def _on_loop(self, callback: Callable[..., None], *arguments: object) -> None:
        # What is lost when the loop closes is set anew by the next start.
        if loop := self._loop:
            call_on(loop, callback, *arguments)

    def _ring_by(self, table_id: str, at: float) -> None:
        timer = self._timers.get(table_id)
        if not timer or timer.at >= at:
            self._set(table_id, at)

    def _set(self, table_id: str, at: float | None) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.handle.cancel()
        if at is not None and self._loop:
            delay = max(0.0, at - self._clock.now())
            self._timers[table_id] = _Timer(at, self._loop.call_later(delay, self._go_off, table_id))

    def _go_off(self, table_id: str) -> None:
        del self._timers[table_id]
        self._ring(table_id)
