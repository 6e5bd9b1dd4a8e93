"""Opening the database, and bringing its schema up to date."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from facilitator.faults import Fault
from facilitator.home import home

SCHEMA = "0001"
"""The newest migration. Knowing it saves importing Alembic on every start."""
_BUSY_MILLISECONDS = 5000


class DatabaseFault(Fault):
    """A transaction failed, and none of it was kept."""


class Database:
    """Transactions that nest: an inner one is part of the outer."""

    def __init__(self, url: URL) -> None:
        self._engine = connect(url)
        self._open = threading.local()
        self._scrub_due = False

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self, *, writing: bool = False, synced: bool = True) -> Iterator[Connection]:
        """What is not `synced` survives a crash, but perhaps not a power cut."""
        if outer := getattr(self._open, "connection", None):
            with _as_fault(self._engine):
                yield outer
            return
        try:
            with transaction(self._engine, writing=writing, synced=synced) as connection:
                self._open.connection = connection
                yield connection
        finally:
            self._open.connection = None
        if self._scrub_due:
            self._scrub()

    def scrub_after_commit(self) -> None:
        """Deleted words linger in SQLite's write-ahead log until that is emptied."""
        self._scrub_due = self._engine.dialect.name == "sqlite"

    def _scrub(self) -> None:
        with closing(self._engine.raw_connection()) as raw, closing(raw.cursor()) as cursor:
            # If another program is reading, try again after the next transaction.
            cursor.execute("PRAGMA busy_timeout=0")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                self._scrub_due = bool(cursor.fetchall()[0][0])
            except sqlite3.OperationalError:
                self._scrub_due = True
            finally:
                cursor.execute(f"PRAGMA busy_timeout={_BUSY_MILLISECONDS}")


def configured_url() -> URL:
    chosen = os.environ.get("FACILITATOR_DATABASE")
    if not chosen:
        return URL.create("sqlite", database=str(home() / "facilitator.db"))
    try:
        return make_url(chosen)
    except ArgumentError:
        raise Fault("FACILITATOR_DATABASE must be a URL, such as sqlite:///games.db.") from None


def connect(url: URL) -> Engine:
    try:
        # Parameters hold secrets, so they stay out of SQLAlchemy's errors and logs.
        engine = create_engine(url, hide_parameters=True)
    except (ArgumentError, ImportError):
        raise Fault(f"There is no driver for the database {url.drivername!r}.") from None
    if engine.dialect.name == "sqlite":
        _make_private_file(url)
        event.listen(engine, "connect", _tune_sqlite)
    with transaction(engine, writing=False) as connection:
        current = _schema_of(connection) == SCHEMA
    if not current:
        with transaction(engine, writing=True) as connection:
            _migrate(connection)
    return engine


@contextmanager
def transaction(engine: Engine, *, writing: bool, synced: bool = True) -> Iterator[Connection]:
    with _as_fault(engine), engine.connect() as connection, connection.begin():
        if engine.dialect.name == "sqlite":
            if writing and connection.info.get("synced", True) != synced:
                connection.exec_driver_sql(f"PRAGMA synchronous={'FULL' if synced else 'NORMAL'}")
                connection.info["synced"] = synced
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield connection


@contextmanager
def _as_fault(engine: Engine) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        where = engine.url.database if engine.dialect.name == "sqlite" else engine.url
        reason = f"The database {where} failed: {error.orig}. Nothing was changed."
        raise DatabaseFault(reason) from None


def _make_private_file(url: URL) -> None:
    if url.database in (None, "", ":memory:"):
        return
    path = Path(str(url.database))
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise Fault(f"Cannot keep games in {path}: {error.strerror}.") from None


def _tune_sqlite(connection: Any, _: object) -> None:
    # Python's driver would commit before DDL, and a killed migration would be left half done.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _schema_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    if (_schema_of(connection) or "") > SCHEMA:
        raise Fault("The database was written by a newer Facilitator. Upgrade to open it.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    command.upgrade(config, "head")
