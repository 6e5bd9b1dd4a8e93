"""Saved games: SQLModel tables on SQLite or PostgreSQL, kept current by Alembic."""

from facilitator.store.backend import DatabaseFault
from facilitator.store.records import Change, Letter, Saved, SavedRoute, Summary
from facilitator.store.store import Store

__all__ = ["Change", "DatabaseFault", "Letter", "Saved", "SavedRoute", "Store", "Summary"]
