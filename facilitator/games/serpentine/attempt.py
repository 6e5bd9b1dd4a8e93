"""The challenges, and the progress of an attempt at one."""

from enum import StrEnum, auto

from pydantic import BaseModel

from facilitator.engine import Seat
from facilitator.games.serpentine.cards import Archetype, Suit


class Challenge(StrEnum):
    TRUTH = auto()
    BLINDFOLD = auto()
    FALLING = auto()
    TALE = auto()

    SWAMP = auto()
    TREASURE = auto()
    MACHINE = auto()
    CLIMBING = auto()
    KNOT = auto()

    TWENTY_QUESTIONS = auto()
    BOTTICELLI = auto()
    MONTE = auto()
    CHANGED_ROOM = auto()
    SWAPPED_CARDS = auto()

    BOY_HEARTS = auto()
    BOY_SPADES = auto()
    BOY_DIAMONDS = auto()
    BOY_CLUBS = auto()
    WOMAN_HEARTS = auto()
    WOMAN_SPADES = auto()
    WOMAN_DIAMONDS = auto()
    WOMAN_CLUBS = auto()
    MONARCH_HEARTS = auto()
    MONARCH_SPADES = auto()
    MONARCH_DIAMONDS = auto()
    MONARCH_CLUBS = auto()
    LOVED_ONE_HEARTS = auto()
    LOVED_ONE_SPADES = auto()
    LOVED_ONE_DIAMONDS = auto()
    LOVED_ONE_CLUBS = auto()

    @classmethod
    def of(cls, archetype: Archetype, suit: Suit) -> "Challenge":
        return cls(f"{archetype}_{suit}")


DARES = (Challenge.BLINDFOLD, Challenge.FALLING, Challenge.TALE)
MOVEMENT = (
    *(Challenge.SWAMP, Challenge.TREASURE, Challenge.MACHINE),
    *(Challenge.CLIMBING, Challenge.KNOT),
)
WITS = (
    *(Challenge.TWENTY_QUESTIONS, Challenge.BOTTICELLI, Challenge.MONTE),
    *(Challenge.CHANGED_ROOM, Challenge.SWAPPED_CARDS),
)
SOLO = (
    *(Challenge.SWAMP, Challenge.TREASURE, Challenge.CLIMBING, Challenge.KNOT),
    *(Challenge.MONTE, Challenge.CHANGED_ROOM, Challenge.SWAPPED_CARDS),
)
"""She does these against the referee, so it falls to a Denizen to make a story of them."""
ONE_FORM = (
    *(Challenge.TWENTY_QUESTIONS, Challenge.BOTTICELLI),
    *(Challenge.BOY_DIAMONDS, Challenge.BOY_CLUBS),
)
"""These have no other form to opt into, since they are seated already."""

TASK_SECONDS = 180


class Stage(StrEnum):
    CHOOSING = auto()
    SETTING = auto()
    """A Denizen is preparing something for her."""
    ACTING = auto()
    REPLYING = auto()
    JUDGING = auto()


class Beat(BaseModel):
    """One player's turn in a challenge."""

    seat: Seat
    cue: int = 0


class Attempt(BaseModel):
    stage: Stage = Stage.CHOOSING
    options: list[Challenge] = []
    chosen: Challenge | None = None
    original: bool = False
    """The physical or personal form, which everyone has opted into."""
    keeper: Seat | None = None
    """The Denizen without whom it cannot go on."""
    beats: list[Beat] = []
    count: int = 0
    """Beats played so far."""
    left: int = 0
    """Questions, guesses or tries."""
    answer: list[str] = []
    choices: list[str] = []
    given: list[str] = []
    vetoed: bool = False
    remarks: int = 0
    """How often she has said something else when asked to repeat a line."""
    cue: str | None = None
    """The public words that the next turn answers. Never those of a personal challenge."""

    @property
    def challenge(self) -> Challenge:
        assert self.chosen is not None
        return self.chosen
