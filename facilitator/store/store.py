"""Reading and writing tables."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pydantic import TypeAdapter
from sqlalchemy import URL, ColumnExpressionArgument
from sqlmodel import Session, col, delete, func, select, update

from facilitator.engine import Event, Kind, Line
from facilitator.engine.snapshot import Past
from facilitator.faults import Fault
from facilitator.store import database
from facilitator.store.records import Change, Letter, Saved, SavedRoute, Summary
from facilitator.store.rows import JournalRow, LetterRow, PastRow, ReceiptRow, RouteRow, TableRow

_EVENT = TypeAdapter(Event)
_LINE = TypeAdapter(Line)
_RECEIPTS_KEPT = 2 * 24 * 3600


class Store:
    def __init__(self, url: URL | None = None) -> None:
        self._engine = database.connect(url or database.configured_url())

    def close(self) -> None:
        self._engine.dispose()

    def save(self, table_id: str, change: Change, now: float) -> None:
        with self._session(writing=True) as session:
            _write_table(session, table_id, change, now)
            _write_history(session, table_id, change)
            _write_journal(session, table_id, change)
            _write_post(session, table_id, change)
            if change.receipt:
                session.exec(delete(ReceiptRow).where(col(ReceiptRow.at) < now - _RECEIPTS_KEPT))
                session.add(ReceiptRow(id=change.receipt, at=now))

    def has_receipt(self, receipt: str) -> bool:
        with self._session() as session:
            return session.get(ReceiptRow, receipt) is not None

    def delivered(self, table_id: str, letters: Sequence[Letter]) -> None:
        numbers = col(LetterRow.number).in_([letter.number for letter in letters])
        with self._session(writing=True) as session:
            session.exec(delete(LetterRow).where(col(LetterRow.table_id) == table_id, numbers))

    def unroute(self, table_id: str) -> None:
        with self._session(writing=True) as session:
            session.exec(delete(RouteRow).where(col(RouteRow.table_id) == table_id))

    def load(self, table_id: str) -> Saved | None:
        with self._session() as session:
            row = session.get(TableRow, table_id)
            if row is None:
                return None
            pasts = select(PastRow).filter_by(table_id=table_id).order_by(col(PastRow.revision))
            mail = select(LetterRow).filter_by(table_id=table_id).order_by(col(LetterRow.number))
            routes = select(RouteRow).filter_by(table_id=table_id)
            return Saved(
                row.game,
                row.snapshot,
                [
                    Past(past.revision, _LINE.validate_json(past.label), past.position)
                    for past in session.exec(pasts)
                ],
                [
                    Letter(letter.number, letter.address, _EVENT.validate_json(letter.event))
                    for letter in session.exec(mail)
                ],
                [SavedRoute(route.address, route.seat) for route in session.exec(routes)],
            )

    def has(self, table_id: str) -> bool:
        with self._session() as session:
            return session.get(TableRow, table_id) is not None

    def story(self, table_id: str) -> list[Event]:
        return self._journal(table_id, col(JournalRow.story))

    def last_said(self, table_id: str) -> list[Event]:
        last = select(func.max(JournalRow.revision)).where(JournalRow.table_id == table_id)
        return self._journal(table_id, col(JournalRow.revision) == last.scalar_subquery())

    def summaries(self, address: str | None = None) -> list[Summary]:
        """Tables, most recently played first. With an address, those that have a route there."""
        query = select(TableRow).order_by(col(TableRow.played_at).desc())
        if address is not None:
            query = query.join(RouteRow).where(RouteRow.address == address)
        with self._session() as session:
            return [
                Summary(row.id, row.game, json.loads(row.seats), row.phase, row.over, row.played_at)
                for row in session.exec(query)
            ]

    def unfinished_business(self, prefix: str) -> list[str]:
        """Tables routed to addresses with this prefix that have a deadline or undelivered mail."""
        routed = select(RouteRow.table_id).where(col(RouteRow.address).startswith(prefix))
        waiting = col(TableRow.due).is_not(None) | col(TableRow.id).in_(select(LetterRow.table_id))
        with self._session() as session:
            return list(
                session.exec(select(TableRow.id).where(col(TableRow.id).in_(routed), waiting))
            )

    def _journal(self, table_id: str, condition: ColumnExpressionArgument[bool]) -> list[Event]:
        query = (
            select(JournalRow.event)
            .where(JournalRow.table_id == table_id, condition)
            .order_by(col(JournalRow.revision), col(JournalRow.place))
        )
        with self._session() as session:
            return [_EVENT.validate_json(event) for event in session.exec(query)]

    @contextmanager
    def _session(self, *, writing: bool = False) -> Iterator[Session]:
        with (
            database.transaction(self._engine, writing=writing) as connection,
            Session(connection, autoflush=False) as session,
        ):
            yield session
            session.flush()


def _write_table(session: Session, table_id: str, change: Change, now: float) -> None:
    table = change.after
    values = {
        "game": table.game.name,
        "revision": table.snapshot.revision,
        "snapshot": table.dump(),
        "seats": json.dumps(table.seats),
        "phase": table.phase,
        "over": table.over,
        "played_at": now,
        "due": table.due(),
    }
    if change.before is None:
        session.add(TableRow.model_validate(values | {"id": table_id}))
        session.flush()
        return
    unmoved = update(TableRow).filter_by(id=table_id, revision=change.before.snapshot.revision)
    if not session.exec(unmoved.values(values)).rowcount:
        raise Fault(f"Table {table_id} has moved on in another program, so this move was not made.")


def _write_history(session: Session, table_id: str, change: Change) -> None:
    before = {past.revision for past in change.before.history} if change.before else set()
    if dropped := before - {past.revision for past in change.after.history}:
        stale = col(PastRow.revision).in_(dropped)
        session.exec(delete(PastRow).where(col(PastRow.table_id) == table_id, stale))
    session.add_all(
        PastRow(
            table_id=table_id,
            revision=past.revision,
            label=_LINE.dump_json(past.label).decode(),
            position=past.position,
        )
        for past in change.after.history
        if past.revision not in before
    )


def _write_journal(session: Session, table_id: str, change: Change) -> None:
    if change.undone is not None:
        undone = col(JournalRow.revision) >= change.undone
        session.exec(delete(JournalRow).where(col(JournalRow.table_id) == table_id, undone))
    session.add_all(
        JournalRow(
            table_id=table_id,
            revision=change.after.snapshot.revision,
            place=place,
            story=event.kind in (Kind.STORY, Kind.ECHO),
            event=_dump(event),
        )
        for place, event in enumerate(change.journal)
    )


def _write_post(session: Session, table_id: str, change: Change) -> None:
    session.add_all(
        LetterRow(
            table_id=table_id, number=each.number, address=each.address, event=_dump(each.event)
        )
        for each in change.letters
    )
    if change.routes is not None:
        session.exec(delete(RouteRow).where(col(RouteRow.table_id) == table_id))
        session.add_all(
            RouteRow(table_id=table_id, address=route.address, seat=route.seat)
            for route in change.routes
        )


def _dump(event: Event) -> str:
    return _EVENT.dump_json(event).decode()
