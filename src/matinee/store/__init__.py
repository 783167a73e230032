"""Tables, their actions and their chat in SQL. Knows nothing of games: it keeps JSON and notation."""

from matinee.store.database import back_up, open_store, sqlite_url
from matinee.store.errors import Conflict, DatabaseRefused, StoreError, StoreUnavailable
from matinee.store.rows import ActionRow, StoredTable, TableSummary
from matinee.store.store import Store

__all__ = [
    "ActionRow",
    "Conflict",
    "DatabaseRefused",
    "Store",
    "StoreError",
    "StoreUnavailable",
    "StoredTable",
    "TableSummary",
    "back_up",
    "open_store",
    "sqlite_url",
]
