"""Saved games on a PostgreSQL server, for hosts with no lasting disk."""

from sqlalchemy import URL, Connection, create_engine

from facilitator.store import schema
from facilitator.store.backend import PATIENCE, Backend, DatabaseFault

_WRITERS_LOCK = int.from_bytes(b"facilita")
_WRITE = (
    # A program that freezes in mid-move must not hold the lock for ever.
    "SET LOCAL idle_in_transaction_session_timeout = '60s'; "
    f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
)
_READ = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
_DEFAULTS = {"connect_timeout": "10", "tcp_user_timeout": "30000", "client_encoding": "utf8"}
"""For what the URL leaves unsaid. Without them, a silent network would hang a game for minutes."""

_LOST = "dropped the connection. Carry on once it is back: at most this one move is lost"
_CAUSES = {
    "08": _LOST,
    "57P": _LOST,
    "25P03": _LOST,
    "25006": "is read-only. Point FACILITATOR_DATABASE at the primary server",
    "42501": "does not let this user create or change tables. Make the user its owner",
    "53100": "cannot be written, because its disk is full. Free some space, then carry on",
    "55P03": "is locked by another program. Close that program, then carry on",
    "XX": "is damaged. Restore it from a backup",
}
"""By the start of the SQLSTATE."""
_REFUSALS = {
    "password": "refused the user or password. Correct them in FACILITATOR_DATABASE",
    "does not exist": "or its user does not exist. Create it, or correct FACILITATOR_DATABASE",
}
"""A failure to connect has no SQLSTATE, only words."""


class Postgres(Backend):
    def __init__(self, url: URL) -> None:
        port = f":{url.port}" if url.port else ""
        self.name = f"postgresql://{url.host or ''}{port}/{url.database or ''}"
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg", query=_DEFAULTS | dict(url.query)),
                hide_parameters=True,
                isolation_level="READ COMMITTED",
                pool_pre_ping=True,
                # Many hosts put a pooler in front, which loses prepared statements.
                connect_args={"prepare_threshold": None},
            )
        except ImportError:
            raise DatabaseFault(
                "PostgreSQL needs the postgres extra. In the checkout: pip install '.[postgres]'"
            ) from None

    def look(self) -> str | None:
        with self.engine.connect() as connection:
            self.begin(connection, writing=False, synced=True)
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise DatabaseFault(
                    f"The database {self.name} is in {encoding}, which cannot hold every "
                    "player's words. Create one with the encoding UTF8."
                )
            return schema.version(connection, self.name, shared=True)

    def adopt(self) -> None:
        """The server needs nothing more."""

    def verify(self) -> None:
        """The server's files are the server's to check."""

    def begin(self, connection: Connection, *, writing: bool, synced: bool) -> None:
        settings = f"SET LOCAL lock_timeout = '{PATIENCE}s'; "
        if not synced:
            settings += "SET LOCAL synchronous_commit = off; "
        connection.exec_driver_sql(settings + (_WRITE if writing else _READ))

    def scrub(self, *, thorough: bool) -> bool:
        """The server reuses deleted rows in its own time."""
        return True

    def explain(self, error: BaseException) -> str:
        # Later lines give detail, which can quote a row.
        said = str(error).partition("\n")[0].rstrip(".")
        if state := getattr(error, "sqlstate", None):
            causes = [cause for start, cause in _CAUSES.items() if state.startswith(start)]
            causes.append(f"failed: {said}. See the server's log")
        else:
            causes = [cause for words, cause in _REFUSALS.items() if words in said]
            causes.append(
                f"cannot be reached ({said}). Check that the server is running, and that "
                "FACILITATOR_DATABASE names it"
            )
        return f"The database {self.name} {causes[0]}."
