"""A saved game, and ways to look at its database from outside."""

import os
import sqlite3
import subprocess
from contextlib import closing

from facilitator.engine import Venue
from facilitator.host import Host, Reach, Route
from facilitator.store import Store
from facilitator.store.location import configured_url

SCREEN = Route("screen", Reach.KEYBOARD)


def new_room(store=None, players="AB", route=SCREEN):
    host = Host(store or Store())
    return host.create("soap", Venue(), [route], players=players, options=["rounds=999"], seed=1)


def reopened(table_id=None):
    return Host(Store()).open(table_id, Venue(), [SCREEN])


def tell(room, *lines):
    for line in lines:
        assert room.hear(room.table.agenda().asked[0], line, room.routes[0]).ok, line


def outsider():
    """Another program's connection."""
    url = configured_url()
    if url.get_backend_name() == "sqlite":
        return closing(sqlite3.connect(url.database, isolation_level=None))
    return _postgres(os.environ["FACILITATOR_DATABASE"])


def sql(statement, *values):
    with outsider() as connection:
        if not isinstance(connection, sqlite3.Connection):
            statement = statement.replace("?", "%s")
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def server_sql(statement):
    with _postgres(os.environ["FACILITATOR_TEST_POSTGRES"]) as connection:
        connection.execute(statement)


def is_on_disk(words, folder):
    # Read by another process: closing these files here would drop this one's SQLite locks.
    return subprocess.run(["grep", "-rqaF", words, folder]).returncode == 0


def _postgres(url):
    import psycopg

    return psycopg.connect(url, autocommit=True)
