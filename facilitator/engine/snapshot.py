"""The saved form of a table. It is the truth: nothing is rebuilt by replaying moves."""

import zlib
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

from facilitator.engine.access import Access
from facilitator.engine.chance import Chance
from facilitator.engine.events import Line
from facilitator.engine.game import AnyGame
from facilitator.engine.moves import Move
from facilitator.engine.play import OptionsT, StateT
from facilitator.engine.seats import Seat

FORMAT = 1
"""Raise this, and migrate, whenever an older snapshot would no longer load as it is."""


class Position(BaseModel, Generic[StateT]):
    """The part of a table that undo puts back."""

    state: StateT | None = None
    """None in the lobby."""
    away: list[Seat] = []
    chance: Chance
    elapsed: float = 0
    spared: float = 0
    """The part of `elapsed` that the shared clock has not counted."""


class Wait(BaseModel):
    """How long a seat has left a question unanswered."""

    since: float
    nudged: float | None = None


class FollowUp(BaseModel):
    """A move that the table is asking its maker to finish or to confirm."""

    move: Move
    complete: bool
    guessed: bool = False
    """The move is only what its maker's words were like."""
    otherwise: Move | None = None
    """The same words as an answer, which a no keeps."""
    instead: Move | None = None
    """For an undo, the move that a yes then makes in the place of the one taken back."""
    on_device: bool = False
    """It was begun on its maker's own device, and is not put to the room."""
    revision: int = 0


class Motion(BaseModel):
    """A command that one seat has asked for, and that the table has yet to agree to."""

    name: str
    by: Seat
    since: float
    """Wall time."""
    revision: int
    votes: dict[Seat, bool] = {}


class Snapshot(BaseModel, Generic[StateT, OptionsT]):
    model_config = ConfigDict(extra="forbid")

    format: int = FORMAT
    revision: int = 0
    options: OptionsT
    seats: list[Seat] = []
    position: Position[StateT]
    access: dict[Seat, Access] = {}
    briefed: dict[Seat, list[str]] = {}
    """For a seat with fuller prompts, the phases whose rule it has been given."""
    limits: list[str] = []
    """Topics to keep out of the story. Undo leaves them, or it would name who asked."""
    paused: bool = False
    floor: Seat | None = None
    """The seat that said "wait", if that is why the table is paused."""
    untimed: bool = False
    """A game once played without clocks stays so, wherever it is resumed."""
    running_since: float | None = None
    """The wall time up to which `position.elapsed` has been counted."""
    heard: dict[str, int] = {}
    unheeded: dict[Seat, dict[str, int]] = {}
    """For each move, how often a seat's story has called for it since they last took its hint."""
    worded: dict[Seat, int] = {}
    """How many moves with words each seat has made. It turns over their ready-made words."""
    follow_ups: dict[Seat, FollowUp] = {}
    motion: Motion | None = None
    called_away: dict[Seat, float] = {}
    """For a seat that is away on another's word, the wall time of that."""
    waits: dict[Seat, Wait] = {}
    idle: list[Seat] = []
    """Seats that a deadline has skipped since anyone last moved."""
    opened: dict[str, int] = {}
    """For each offer, the revision since which it has been open. It tells a stale button."""


AnySnapshot: TypeAlias = Snapshot[Any, Any]


def snapshot_type(game: AnyGame) -> type[AnySnapshot]:
    generic: Any = Snapshot
    concrete: type[AnySnapshot] = generic[game.state_type, game.options_type]
    return concrete


@dataclass(frozen=True)
class Past:
    """One step of undo: the position before a move, and what to call that move."""

    revision: int
    label: Line
    packed: bytes
    """Compressed, since these are most of what a live table holds in memory."""

    @classmethod
    def of(cls, revision: int, label: Line, position: str) -> Self:
        return cls(revision, label, zlib.compress(position.encode(), 1))

    @property
    def position(self) -> str:
        return zlib.decompress(self.packed).decode()
