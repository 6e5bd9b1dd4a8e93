"""Tables, their journals, undo history, letters and routes, and what channels keep."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "game_table",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.String, nullable=False),
        sa.Column("seats", sa.String, nullable=False),
        sa.Column("phase", sa.String, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.Float, nullable=False, index=True),
        sa.Column("due", sa.Float, index=True),
    )
    op.create_table(
        "journal",
        _table_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("story", sa.Boolean, nullable=False),
        sa.Column("event", sa.String, nullable=False),
    )
    op.create_table(
        "past",
        _table_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("position", sa.String, nullable=False),
    )
    op.create_table(
        "letter",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("event", sa.String, nullable=False),
    )
    op.create_table(
        "receipt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "route",
        _table_id(),
        sa.Column("address", sa.String, primary_key=True, index=True),
        sa.Column("seat", sa.String),
    )
    op.create_table(
        "memo",
        _table_id(),
        sa.Column("channel", sa.String, primary_key=True),
        sa.Column("content", sa.String, nullable=False),
    )
    op.create_table(
        "parked",
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("receipt", sa.String, nullable=False),
        sa.Column("content", sa.String, nullable=False),
    )
    op.create_table(
        "heartbeat",
        sa.Column("channel", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
    )


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String, sa.ForeignKey("game_table.id"), primary_key=True)
