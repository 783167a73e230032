"""Saves on SQLite. Those that arrive during one commit share the next, so a slow disk limits no rate.

Every action of every game comes this way, so it uses the driver directly, at a third of SQLAlchemy's cost.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from sqlalchemy import Engine, PoolProxiedConnection
from sqlalchemy.engine.interfaces import DBAPICursor

from matinee.store.errors import explain
from matinee.store.rows import Save

_ADVANCE = """
    UPDATE tables SET revision = revision + 1, status = ?, document = ?, length = ?, updated_at = ?
    WHERE id = ? AND revision = ?
"""
_TRUNCATE = "DELETE FROM actions WHERE table_id = ? AND number >= ?"
_APPEND = "INSERT INTO actions (table_id, number, notation, note) VALUES (?, ?, ?, ?)"


@dataclass
class _Order:
    """One thread's saves, and what became of them."""

    saves: Sequence[Save]
    now: float
    made: set[str] = field(default_factory=set)
    done: bool = False
    error: BaseException | None = None


class Commits:
    def __init__(self, engine: Engine, place: str, turn_to_write: AbstractContextManager[object]) -> None:
        self._engine = engine
        self._place = place
        self._turn_to_write = turn_to_write
        self._waiting: deque[_Order] = deque()
        self._connection: PoolProxiedConnection | None = None

    def close(self) -> None:
        with self._turn_to_write:
            self._give_up_connection()

    def _give_up_connection(self) -> None:
        """The pool rolls back what was not committed."""
        if self._connection:
            self._connection.close()
            self._connection = None

    def save(self, saves: Sequence[Save], now: float) -> set[str]:
        """Returns when these are on the disk. Whichever thread gets its turn writes for all."""
        own = _Order(saves, now)
        self._waiting.append(own)
        with self._turn_to_write:
            if not own.done:
                self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])
        if own.error:
            raise own.error
        return own.made

    def _commit(self, orders: list[_Order]) -> None:
        try:
            with explain(self._place):
                connection = self._connection = self._connection or self._engine.raw_connection()
                cursor = connection.cursor()
                cursor.execute("BEGIN IMMEDIATE")
                for order in orders:
                    order.made = {save.table_id for save in order.saves if _write(cursor, save, order.now)}
                connection.commit()
        except BaseException as error:
            for order in orders:
                order.error = error
            self._give_up_connection()
        finally:
            for order in orders:
                order.done = True


def _write(cursor: DBAPICursor, save: Save, now: float) -> bool:
    cursor.execute(
        _ADVANCE, (save.status, save.document, save.length, now, save.table_id, save.expected_revision)
    )
    if cursor.rowcount != 1:
        return False
    cursor.execute(_TRUNCATE, (save.table_id, save.keep_actions))
    cursor.executemany(_APPEND, save.new_actions)
    return True
