"""What goes into the store and comes out of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine import Event, Seat
from facilitator.engine.snapshot import Past
from facilitator.engine.table import Table


@dataclass(frozen=True)
class Letter:
    """An event that is waiting to be delivered to one address."""

    number: int
    address: str
    event: Event


@dataclass(frozen=True)
class SavedRoute:
    address: str
    seat: Seat | None


@dataclass(frozen=True)
class Change:
    """All that one move writes. It is written whole or not at all."""

    before: Table | None
    after: Table
    journal: Sequence[Event]
    letters: Sequence[Letter]
    undone: int | None = None
    routes: Sequence[SavedRoute] | None = None
    """None leaves them as they are."""


@dataclass(frozen=True)
class Saved:
    game: str
    snapshot: str
    history: list[Past]
    letters: list[Letter]
    routes: list[SavedRoute]


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    seats: list[Seat]
    phase: str
    over: bool
    played_at: float
