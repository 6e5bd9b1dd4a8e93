"""Which database holds the saved games."""

import os
from collections.abc import Callable

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from facilitator.faults import Fault
from facilitator.home import home
from facilitator.store.backend import Backend
from facilitator.store.postgres import Postgres
from facilitator.store.sqlite import Sqlite

_BACKENDS: dict[str, Callable[[URL], Backend]] = {
    "sqlite": Sqlite,
    "postgres": Postgres,
    "postgresql": Postgres,
}
# It never quotes the URL, which may hold a password.
_MALFORMED = (
    "FACILITATOR_DATABASE must be a URL, such as sqlite:///games.db or "
    "postgresql://USER:PASSWORD@HOST/NAME. Write an @ in a password as %40."
)


def configured_url() -> URL:
    chosen = os.environ.get("FACILITATOR_DATABASE", "").strip()
    if not chosen:
        return URL.create("sqlite", database=str(home() / "facilitator.db"))
    try:
        url = make_url(chosen)
    except (ArgumentError, ValueError):
        raise Fault(_MALFORMED) from None
    # After a bare @, the rest of a password is read as the host, which messages do show.
    if url.password and "@" in chosen.split(":", 2)[-1].partition("@")[2]:
        raise Fault(_MALFORMED)
    return url


def backend_for(url: URL) -> Backend:
    kind = url.get_backend_name()
    if kind not in _BACKENDS:
        raise Fault(f"Games are kept in SQLite or PostgreSQL, not in {kind!r}. {_MALFORMED}")
    try:
        return _BACKENDS[kind](url)
    except (ArgumentError, ValueError):
        raise Fault(_MALFORMED) from None
