"""Opening the database, and bringing its schema up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from facilitator.faults import Fault
from facilitator.home import home

SCHEMA = "0001"
"""The newest migration. Knowing it saves importing Alembic on every start."""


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
        event.listen(engine, "begin", _begin_sqlite)
    with transaction(engine, writing=False) as connection:
        current = _schema_of(connection) == SCHEMA
    if not current:
        with transaction(engine, writing=True) as connection:
            _migrate(connection)
    return engine


@contextmanager
def transaction(engine: Engine, *, writing: bool) -> Iterator[Connection]:
    try:
        with engine.connect().execution_options(writing=writing) as connection, connection.begin():
            yield connection
    except DBAPIError as error:
        where = engine.url.database if engine.dialect.name == "sqlite" else engine.url
        raise Fault(f"The database {where} failed: {error.orig}. Nothing was changed.") from None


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


def _begin_sqlite(connection: Connection) -> None:
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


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
