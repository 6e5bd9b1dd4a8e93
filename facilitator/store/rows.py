"""The database's tables. A change here needs a migration."""

from sqlalchemy import Dialect, String, TypeDecorator
from sqlmodel import Field, SQLModel


class Storable(TypeDecorator[str]):
    """Text from outside. No driver takes half a surrogate pair, and PostgreSQL takes no NUL."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.encode(errors="replace").decode().replace("\0", "?")


class TableRow(SQLModel, table=True):
    __tablename__ = "game_table"

    id: str = Field(sa_type=Storable, primary_key=True)
    game: str
    revision: int
    snapshot: str
    # The rest repeats the snapshot, so that listing and waking tables need not load them.
    seats: str
    phase: str
    over: bool
    played_at: float = Field(index=True)
    due: float | None = Field(default=None, index=True)


class JournalRow(SQLModel, table=True):
    __tablename__ = "journal"

    table_id: str = Field(sa_type=Storable, primary_key=True, foreign_key="game_table.id")
    revision: int = Field(primary_key=True)
    place: int = Field(primary_key=True)
    story: bool
    event: str


class PastRow(SQLModel, table=True):
    __tablename__ = "past"

    table_id: str = Field(sa_type=Storable, primary_key=True, foreign_key="game_table.id")
    revision: int = Field(primary_key=True)
    label: str
    position: str


class LetterRow(SQLModel, table=True):
    __tablename__ = "letter"

    table_id: str = Field(sa_type=Storable, primary_key=True, foreign_key="game_table.id")
    number: int = Field(primary_key=True)
    address: str
    event: str


class ReceiptRow(SQLModel, table=True):
    """The id, and nothing else, of a message that was handled, so that it never is again."""

    __tablename__ = "receipt"

    id: str = Field(sa_type=Storable, primary_key=True)
    at: float = Field(index=True)


class RouteRow(SQLModel, table=True):
    __tablename__ = "route"

    table_id: str = Field(sa_type=Storable, primary_key=True, foreign_key="game_table.id")
    address: str = Field(sa_type=Storable, primary_key=True, index=True)
    seat: str | None = None


class MemoRow(SQLModel, table=True):
    """What a channel remembers about a table, such as which message is its board."""

    __tablename__ = "memo"

    table_id: str = Field(sa_type=Storable, primary_key=True, foreign_key="game_table.id")
    channel: str = Field(primary_key=True)
    content: str = Field(sa_type=Storable)


class ParkedRow(SQLModel, table=True):
    """A message that has been received, and is waiting its turn."""

    __tablename__ = "parked"

    place: int | None = Field(default=None, primary_key=True)
    receipt: str
    content: str = Field(sa_type=Storable)


class HeartbeatRow(SQLModel, table=True):
    """When a channel was last known to be listening."""

    __tablename__ = "heartbeat"

    channel: str = Field(primary_key=True)
    at: float


class AccessRow(SQLModel, table=True):
    """A player's access settings, under their folded name or the address of their own route."""

    __tablename__ = "access"

    key: str = Field(sa_type=Storable, primary_key=True)
    content: str = Field(sa_type=Storable)
