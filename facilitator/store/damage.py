"""Rows that cannot be read. They spoil their own table, and no other."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.engine import Seat
from facilitator.faults import Fault


@contextmanager
def reading(table_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError):  # their messages could quote a secret
        raise Fault(
            f"Table {table_id} is damaged, and has been left as it is. Restore the database from "
            f"a backup, or delete the table with 'facilitator forget {table_id}'."
        ) from None


def seats_in(column: str) -> list[Seat]:
    """The column only repeats the snapshot, so damage here must not stop a list of tables."""
    try:
        return [str(seat) for seat in json.loads(column)]
    except (ValueError, TypeError):
        return []
