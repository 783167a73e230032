"""What waits to be sent to one socket. Tables never wait for a client: they drop it."""

import asyncio
from collections.abc import Sequence

from matinee.server.loop import call_on

GONE = 4404
MALFORMED = 4400
TRY_AGAIN = 1013


class Outbox:
    """Filled from any thread, and emptied on the event loop that made it."""

    def __init__(self, most_bytes: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._bytes = 0
        self._most_bytes = most_bytes
        self.closed: asyncio.Future[int] = self._loop.create_future()
        """Gives the code with which to close the socket."""

    def put(self, text: str) -> None:
        post([(self, text)])

    def close(self, code: int) -> None:
        call_on(self._loop, self._close, code)

    async def take(self) -> str:
        text = await self._queue.get()
        self._bytes -= len(text)
        return text

    def _put(self, text: str) -> None:
        if self._bytes > self._most_bytes:
            self._close(TRY_AGAIN)
        else:
            self._bytes += len(text)
            self._queue.put_nowait(text)

    def _close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)


def post(letters: Sequence[tuple[Outbox, str]]) -> None:
    """Fill outboxes of one server. Waking its event loop costs more than a letter, so that is done once."""
    if letters:
        call_on(letters[0][0]._loop, _deliver, letters)


def _deliver(letters: Sequence[tuple[Outbox, str]]) -> None:
    for outbox, text in letters:
        outbox._put(text)
