"""Opening a database: check it, bring its schema up to date, and hand out the store."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError

from matinee.store import migrations, sqlite
from matinee.store.errors import StoreError, explain
from matinee.store.store import Store


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_store(url: str, clock: Callable[[], float] = time.time) -> Store:
    """Open the database at `url`, creating or migrating it as needed."""
    engine, place = _connect(_parse(url))
    try:
        with explain(place):
            _bring_up_to_date(engine, place)
    except BaseException:
        engine.dispose()
        raise
    return Store(engine, place, clock)


def _bring_up_to_date(engine: Engine, place: str) -> None:
    with engine.begin() as connection:
        revision = migrations.revision_of(connection)
    migrations.check_revision(revision, place)
    if revision != migrations.REVISIONS[-1]:
        with engine.execution_options(writes=True, migrates=True).begin() as connection:
            migrations.upgrade(connection)
        # That connection has a migration's settings.
        engine.dispose()


def back_up(url: str, target: Path) -> None:
    """Copy the SQLite database at `url` to a new file. Safe while a server is using it."""
    parsed = _parse(url)
    if parsed.get_backend_name() != "sqlite":
        raise StoreError("error.store.own_backup")
    sqlite.back_up(_file_of(parsed), target)


def _parse(url: str) -> URL:
    try:
        return make_url(url)
    except (ArgumentError, ValueError) as error:
        raise StoreError("error.store.url") from error


def _file_of(url: URL) -> Path:
    if url.database in (None, "", ":memory:"):
        raise StoreError("error.store.url")
    return Path(str(url.database))


def _connect(url: URL) -> tuple[Engine, str]:
    """The engine, and how errors name its database."""
    if url.get_backend_name() == "sqlite":
        path = _file_of(url)
        with explain(str(path)):
            sqlite.examine(path)
            sqlite.ensure_writable(path)
        return sqlite.engine_for(path), str(path)
    try:
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except (ImportError, ArgumentError) as error:
        raise StoreError("error.store.driver", driver=url.drivername) from error
    return engine, url.render_as_string(hide_password=True)
