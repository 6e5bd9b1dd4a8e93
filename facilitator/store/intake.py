"""What a channel keeps of incoming messages, so that none is lost or handled twice."""

from sqlalchemy import bindparam, text
from sqlmodel import col, delete, insert, select

from facilitator.store.database import Database
from facilitator.store.rows import HeartbeatRow, ParkedRow, ReceiptRow, Storable

_RECEIPTS_KEPT = 2 * 24 * 3600
_ADD_RECEIPT = text(
    "INSERT INTO receipt (id, at) VALUES (:id, :at) ON CONFLICT DO NOTHING"
).bindparams(bindparam("id", type_=Storable))


class Intake:
    def __init__(self, database: Database) -> None:
        self._database = database

    def accept(self, receipt: str, now: float) -> bool:
        """Note a message's id. False if it has been seen before."""
        with self._database.transaction(writing=True) as db:
            return db.execute(_ADD_RECEIPT, {"id": receipt, "at": now}).rowcount == 1

    def park(self, receipt: str, content: str) -> None:
        with self._database.transaction(writing=True) as db:
            db.execute(insert(ParkedRow), {"receipt": receipt, "content": content})

    def unpark(self, receipt: str) -> None:
        with self._database.transaction(writing=True) as db:
            db.execute(delete(ParkedRow).filter_by(receipt=receipt))
            self._database.scrub_after_commit()

    def parked(self, prefix: str) -> list[str]:
        """The contents of waiting messages whose receipts have this prefix, oldest first."""
        query = select(ParkedRow.content).where(
            col(ParkedRow.receipt).startswith(prefix, autoescape=True)
        )
        with self._database.transaction() as db:
            return list(db.scalars(query.order_by(col(ParkedRow.place))))

    def beat(self, channel: str, now: float) -> None:
        """Record that a channel is listening, and drop receipts too old to be sent again."""
        with self._database.transaction(writing=True) as db:
            db.execute(delete(HeartbeatRow).filter_by(channel=channel))
            db.execute(insert(HeartbeatRow), {"channel": channel, "at": now})
            db.execute(delete(ReceiptRow).where(col(ReceiptRow.at) < now - _RECEIPTS_KEPT))

    def last_beat(self, channel: str) -> float | None:
        with self._database.transaction() as db:
            return db.scalar(select(HeartbeatRow.at).filter_by(channel=channel))
