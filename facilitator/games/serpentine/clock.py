"""The one clock that can be running, and the one glimpse that can be on view."""

from typing import Any

from facilitator.engine import EVERYONE
from facilitator.games.serpentine.state import Tale


def runs(tale: Tale) -> bool:
    return tale.venue.timed and tale.options.patience > 0 and not tale.options.slow


def start(tale: Tale, seconds: int) -> int | None:
    """Returns the time really allowed, or None at a table without clocks."""
    allowed = seconds * tale.options.patience if runs(tale) else None
    tale.state.due = None if allowed is None else tale.now + allowed
    return allowed


def stop(tale: Tale) -> None:
    tale.state.due = None


def show(tale: Tale, key: str, /, **facts: Any) -> None:
    """Give the table a glimpse. One that is read aloud is over as soon as it is heard."""
    tale.glimpse(EVERYONE, key, **facts)
    tale.state.showing = True
    if tale.speaks(tale.state.girl):
        hide(tale)


def hide(tale: Tale) -> None:
    if tale.state.showing:
        tale.state.showing = False
        tale.withdraw(EVERYONE, "glimpse_over")
