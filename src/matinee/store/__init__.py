"""Tables with their actions and chat, and boards, in SQL. Knows nothing of games: it keeps JSON and text."""

from matinee.store.addresses import is_postgres, sqlite_url
from matinee.store.database import back_up, open_store
from matinee.store.errors import Conflict, DatabaseRefused, StoreError, StoreUnavailable
from matinee.store.library import BoardContent, BoardSummary, Library
from matinee.store.rows import ActionRow, Mark, Save, StoredTable, TableSummary
from matinee.store.shared import SharedStore
from matinee.store.store import Store

__all__ = [
    "ActionRow",
    "BoardContent",
    "BoardSummary",
    "Conflict",
    "DatabaseRefused",
    "Library",
    "Mark",
    "Save",
    "SharedStore",
    "Store",
    "StoreError",
    "StoreUnavailable",
    "StoredTable",
    "TableSummary",
    "back_up",
    "is_postgres",
    "open_store",
    "sqlite_url",
]
