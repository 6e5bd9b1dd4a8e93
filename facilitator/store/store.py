"""Reading and writing tables."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import URL, BindParameter, ColumnExpressionArgument, bindparam, select, true
from sqlmodel import col, delete, func, insert, update

from facilitator.engine import Event, Kind
from facilitator.engine.snapshot import Past
from facilitator.store import forgetting, writing
from facilitator.store.damage import reading, seats_in
from facilitator.store.database import Database
from facilitator.store.intake import Intake
from facilitator.store.location import configured_url
from facilitator.store.records import Change, Letter, Saved, SavedRoute, Summary
from facilitator.store.rows import (
    AccessRow,
    JournalRow,
    LetterRow,
    MemoRow,
    PastRow,
    RouteRow,
    TableRow,
)
from facilitator.store.writing import EVENT, LINE

_ID: BindParameter[str] = bindparam("id")
_TABLE = select(TableRow).filter_by(id=_ID)
_PASTS = select(PastRow).filter_by(table_id=_ID).order_by(col(PastRow.revision))
_LETTERS = select(LetterRow).filter_by(table_id=_ID).order_by(col(LetterRow.number))
_ROUTES = select(RouteRow).filter_by(table_id=_ID).order_by(col(RouteRow.address))
_MEMO = select(col(MemoRow.content)).filter_by(table_id=_ID, channel=bindparam("channel"))
_SET_MEMO = update(MemoRow).filter_by(table_id=_ID, channel=bindparam("of"))
_LATEST_FIRST = (col(TableRow.played_at).desc(), col(TableRow.over), col(TableRow.id))
_SUMMARIES = select(
    col(TableRow.id),
    col(TableRow.game),
    col(TableRow.seats),
    col(TableRow.phase),
    col(TableRow.over),
    col(TableRow.played_at),
).order_by(*_LATEST_FIRST)
_SUMMARIES_AT = _SUMMARIES.join(RouteRow).where(col(RouteRow.address) == bindparam("address"))


class Store:
    def __init__(self, url: URL | None = None) -> None:
        self._database = Database(url or configured_url())
        self.intake = Intake(self._database)
        self.name = self._database.name
        """Where the games are kept, fit to be shown."""

    def close(self) -> None:
        self._database.close()

    def verify(self) -> None:
        """Raises a `DatabaseFault` if any part of the file is damaged."""
        self._database.verify()

    def atomically(self) -> AbstractContextManager[object]:
        """All that is written inside is kept, or none of it. Never await inside."""
        return self._database.transaction(writing=True)

    def save(self, table_id: str, change: Change, now: float) -> None:
        with self._database.transaction(writing=True) as db:
            writing.write_change(db, table_id, change, now)

    def post(self, table_id: str, letters: Sequence[Letter]) -> None:
        with self._database.transaction(writing=True) as db:
            writing.add_letters(db, table_id, letters)

    def delivered(self, table_id: str, letters: Sequence[Letter]) -> None:
        # At worst a power cut repeats them, which is not worth a second wait for the disk.
        with self._database.transaction(writing=True, synced=False) as db:
            writing.drop_letters(db, table_id, letters)
            if any(letter.event.kind is Kind.UNRECORDED for letter in letters):
                self._database.scrub_after_commit()

    def reroute(self, table_id: str, routes: Sequence[SavedRoute]) -> None:
        with self._database.transaction(writing=True) as db:
            writing.replace_routes(db, table_id, routes)

    def forget(self, table_id: str) -> None:
        """Delete a table and all that belongs to it, leaving no trace in SQLite's files."""
        with self._database.transaction(writing=True) as db:
            forgetting.forget(db, table_id)
            self._database.scrub_after_commit(promised=True)

    def memo(self, table_id: str, channel: str) -> str | None:
        with self._database.transaction() as db:
            return db.scalar(_MEMO, {"id": table_id, "channel": channel})

    def save_memo(self, table_id: str, channel: str, content: str) -> None:
        key = {"table_id": table_id, "channel": channel}
        with self._database.transaction(writing=True, synced=False) as db:
            if not db.execute(
                _SET_MEMO, {"id": table_id, "of": channel, "content": content}
            ).rowcount:
                db.execute(insert(MemoRow), key | {"content": content})

    def access(self, key: str) -> str | None:
        """The settings kept under a folded name, or under the address of a player's own route."""
        with self._database.transaction() as db:
            return db.scalar(select(col(AccessRow.content)).filter_by(key=key))

    def save_access(self, key: str, content: str) -> None:
        with self._database.transaction(writing=True) as db:
            db.execute(delete(AccessRow).filter_by(key=key))
            db.execute(insert(AccessRow), {"key": key, "content": content})

    def load(self, table_id: str) -> Saved | None:
        key = {"id": table_id}
        with self._database.transaction() as db, reading(table_id):
            table: Any = db.execute(_TABLE, key).first()
            if table is None:
                return None
            return Saved(
                table.game,
                table.snapshot,
                [
                    Past.of(past.revision, LINE.validate_json(past.label), past.position)
                    for past in db.execute(_PASTS, key)
                ],
                [
                    Letter(letter.number, letter.address, EVENT.validate_json(letter.event))
                    for letter in db.execute(_LETTERS, key)
                ],
                [SavedRoute(route.address, route.seat) for route in db.execute(_ROUTES, key)],
            )

    def has(self, table_id: str) -> bool:
        with self._database.transaction() as db:
            return db.execute(_TABLE, {"id": table_id}).first() is not None

    def journal(self, table_id: str) -> list[Event]:
        """All that was announced and not undone, secrets included."""
        return self._journal(table_id, true())

    def story(self, table_id: str) -> list[Event]:
        return self._journal(table_id, col(JournalRow.story))

    def last_said(self, table_id: str) -> list[Event]:
        last = select(func.max(JournalRow.revision)).where(col(JournalRow.table_id) == table_id)
        return self._journal(table_id, col(JournalRow.revision) == last.scalar_subquery())

    def summaries(self, address: str | None = None) -> list[Summary]:
        """Tables, most recently played first. With an address, those that have a route there."""
        query = _SUMMARIES if address is None else _SUMMARIES_AT
        with self._database.transaction() as db:
            return [_summary(row) for row in db.execute(query, {"address": address})]

    def summary(self, table_id: str) -> Summary | None:
        with self._database.transaction() as db:
            row = db.execute(_SUMMARIES.where(col(TableRow.id) == table_id)).first()
            return None if row is None else _summary(row)

    def with_deadlines(self, prefix: str) -> list[str]:
        return self._routed(prefix, col(TableRow.due).is_not(None))

    def with_letters(self, prefix: str) -> list[str]:
        return self._routed(prefix, col(TableRow.id).in_(select(col(LetterRow.table_id))))

    def unfinished(self, prefix: str, played_after: float = 0) -> list[str]:
        return self._routed(prefix, ~col(TableRow.over) & (col(TableRow.played_at) > played_after))

    def _routed(self, prefix: str, condition: ColumnExpressionArgument[bool]) -> list[str]:
        """The ids of such tables as have a route to an address with this prefix."""
        routed = select(col(RouteRow.table_id)).where(
            col(RouteRow.address).startswith(prefix, autoescape=True)
        )
        query = select(col(TableRow.id)).where(col(TableRow.id).in_(routed), condition)
        with self._database.transaction() as db:
            return list(db.scalars(query.order_by(*_LATEST_FIRST)))

    def _journal(self, table_id: str, condition: ColumnExpressionArgument[bool]) -> list[Event]:
        query = (
            select(col(JournalRow.event))
            .where(col(JournalRow.table_id) == table_id, condition)
            .order_by(col(JournalRow.revision), col(JournalRow.place))
        )
        with self._database.transaction() as db, reading(table_id):
            return [EVENT.validate_json(event) for event in db.scalars(query)]


def _summary(row: Any) -> Summary:
    return Summary(row.id, row.game, seats_in(row.seats), row.phase, row.over, row.played_at)
