"""Saves for the event loop. Those that arrive during one commit share the next."""

import asyncio
from concurrent.futures import Executor

from matinee.store import Conflict, Save, Store


class Scribe:
    """Takes one thread of `threads` at a time."""

    def __init__(self, store: Store, threads: Executor) -> None:
        self._store = store
        self._threads = threads
        self._waiting: list[tuple[Save, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def save(self, save: Save) -> None:
        """Returns when it is on the disk. `Conflict` also means that another process is writing the table."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((save, saved))
        self._writing = self._writing or asyncio.create_task(self._write())
        if not await saved:
            raise Conflict

    async def _write(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                await self._commit(batch)
        finally:
            self._writing = None

    async def _commit(self, batch: list[tuple[Save, asyncio.Future[bool]]]) -> None:
        loop, saves = asyncio.get_running_loop(), [save for save, _ in batch]
        try:
            made = await loop.run_in_executor(self._threads, self._store.save_all, saves)
        except Exception as error:
            for _, saved in batch:
                if not saved.cancelled():
                    saved.set_exception(error)
        else:
            for save, saved in batch:
                if not saved.cancelled():
                    saved.set_result(save.table_id in made)
