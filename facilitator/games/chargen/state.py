"""What a game of Char. Gen. remembers, and its house rules."""

from typing import TypeAlias

from pydantic import BaseModel

from facilitator.engine import Options, Play, Seat, State, Vote
from facilitator.engine.hints import Hint
from facilitator.games.chargen.phases import Phase

POOL = 10


class CharGenOptions(Options):
    last_splurge: bool = False
    no_limit: bool = False


class Quality(BaseModel):
    name: str | None
    """None, like a reason, if it was told aloud."""
    namer: Seat
    from_stock: bool = False


class Price(BaseModel):
    cost: int
    reason: str | None
    pricer: Seat
    pool_before: int
    explanation: str | None = None


class Entry(BaseModel):
    quality: Quality
    price: Price


class Challenge(BaseModel):
    challenger: Seat
    cited: int | None = None
    vote: Vote | None = None
    hint: Hint | None = None


class CharGenState(State):
    phase: Phase
    order: list[Seat] = []
    turn: Seat = ""
    """Where the search for the next mover starts."""
    passed: list[Seat] = []
    pool: int = POOL
    sheet: list[Entry] = []
    unpriced: Quality | None = None
    struck: Price | None = None
    """A price that the table overturned. The one that replaces it is final."""
    open_to_challenge: bool = False
    challenge: Challenge | None = None
    name: str | None = None
    """What the character was called before the table was asked."""
    titles: list[str | None] = []
    """What the table called the character, and then the game."""


Round: TypeAlias = Play[CharGenState, CharGenOptions]
