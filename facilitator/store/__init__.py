"""Saved games: SQLModel tables on SQLite, kept current by Alembic."""

from facilitator.store.database import DatabaseFault
from facilitator.store.records import Change, Letter, Saved, SavedRoute, Summary
from facilitator.store.store import Store

__all__ = ["Change", "DatabaseFault", "Letter", "Saved", "SavedRoute", "Store", "Summary"]
