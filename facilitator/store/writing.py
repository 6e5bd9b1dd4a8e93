"""What one move writes. Statements are built once: that costs more than running them."""

import json
from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, insert, update

from facilitator.engine import Event, Kind, Line
from facilitator.faults import Fault
from facilitator.store.records import Change, Letter, SavedRoute
from facilitator.store.rows import JournalRow, LetterRow, PastRow, RouteRow, TableRow

EVENT = TypeAdapter(Event)
LINE = TypeAdapter(Line)

_ADVANCE = update(TableRow).filter_by(id=bindparam("table"), revision=bindparam("was"))
_ADD_PAST, _ADD_ENTRY, _ADD_LETTER = insert(PastRow), insert(JournalRow), insert(LetterRow)
_DROP_PAST = delete(PastRow).filter_by(table_id=bindparam("table"), revision=bindparam("past"))
_DROP_LETTER = delete(LetterRow).filter_by(table_id=bindparam("table"), number=bindparam("letter"))


def write_change(db: Connection, table_id: str, change: Change, now: float) -> None:
    _write_table(db, table_id, change, now)
    _write_history(db, table_id, change)
    _write_journal(db, table_id, change)
    add_letters(db, table_id, change.letters)
    if change.routes is not None:
        replace_routes(db, table_id, change.routes)


def add_letters(db: Connection, table_id: str, letters: Sequence[Letter]) -> None:
    rows = [
        {"table_id": table_id, "number": it.number, "address": it.address, "event": _dump(it.event)}
        for it in letters
    ]
    if rows:
        db.execute(_ADD_LETTER, rows)


def drop_letters(db: Connection, table_id: str, letters: Sequence[Letter]) -> None:
    if letters:
        db.execute(_DROP_LETTER, [{"table": table_id, "letter": it.number} for it in letters])


def replace_routes(db: Connection, table_id: str, routes: Sequence[SavedRoute]) -> None:
    db.execute(delete(RouteRow).filter_by(table_id=table_id))
    if rows := [{"table_id": table_id, "address": it.address, "seat": it.seat} for it in routes]:
        db.execute(insert(RouteRow), rows)


def _write_table(db: Connection, table_id: str, change: Change, now: float) -> None:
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
        db.execute(insert(TableRow), values | {"id": table_id})
        return
    unmoved = {"table": table_id, "was": change.before.snapshot.revision}
    if not db.execute(_ADVANCE, values | unmoved).rowcount:
        raise Fault(
            f"Table {table_id} has moved on or been deleted in another program, so this move was "
            "not made. Play it in one place, and resume it to see where it stands."
        )


def _write_history(db: Connection, table_id: str, change: Change) -> None:
    before = {past.revision for past in change.before.history} if change.before else set()
    if dropped := before - {past.revision for past in change.after.history}:
        db.execute(_DROP_PAST, [{"table": table_id, "past": revision} for revision in dropped])
    rows = [
        {
            "table_id": table_id,
            "revision": past.revision,
            "label": LINE.dump_json(past.label).decode(),
            "position": past.position,
        }
        for past in change.after.history
        if past.revision not in before
    ]
    if rows:
        db.execute(_ADD_PAST, rows)


def _write_journal(db: Connection, table_id: str, change: Change) -> None:
    if change.undone is not None:
        undone = col(JournalRow.revision) >= change.undone
        db.execute(delete(JournalRow).filter_by(table_id=table_id).where(undone))
    rows = [
        {
            "table_id": table_id,
            "revision": change.after.snapshot.revision,
            "place": place,
            "story": event.kind in (Kind.STORY, Kind.ECHO),
            "event": _dump(event),
        }
        for place, event in enumerate(change.journal)
    ]
    if rows:
        db.execute(_ADD_ENTRY, rows)


def _dump(event: Event) -> str:
    return EVENT.dump_json(event).decode()
