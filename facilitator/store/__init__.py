"""Saved games: SQLModel tables on SQLite, kept current by Alembic."""

from facilitator.store.records import Change, Letter, Saved, SavedRoute, Summary
from facilitator.store.store import Store

__all__ = ["Change", "Letter", "Saved", "SavedRoute", "Store", "Summary"]
