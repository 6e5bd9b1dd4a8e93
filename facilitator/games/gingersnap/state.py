"""What a game of Gingersnap remembers, and its house rules."""

from enum import StrEnum, auto
from typing import ClassVar, TypeAlias

from pydantic import BaseModel, Field

from facilitator.engine import Options, Play, Sealed, Seat, State, Vote
from facilitator.engine.hints import Hint
from facilitator.games.gingersnap.phases import Phase

Pair: TypeAlias = tuple[Seat, Seat]
"""Two seats, in turn order."""


class GingersnapOptions(Options):
    LIVE: ClassVar[frozenset[str]] = Options.LIVE | {"rounds", "opposed", "own_dice"}

    rounds: int = Field(8, ge=0, le=1000)
    opposed: bool = False
    tight_decks: bool = False
    open_hearts: bool = False
    single_pool: bool = False
    one_spark: bool = False
    quartering: bool = False
    open_pools: bool = False
    own_dice: bool = False


class Quality(BaseModel):
    label: str
    meaning: str | None = None
    proposer: Seat
    from_stock: bool = False
    disputed: bool = False


class Part(StrEnum):
    """The parts of a character, in the order that they are asked for."""

    MAKER = auto()
    BREAKER = auto()
    NAME = auto()
    PROFILE = auto()


class Character(BaseModel):
    cards: list[str]
    missing: list[Part] = list(Part)
    maker: str = ""
    breaker: str = ""
    changed: list[Part] = []
    name: str = ""
    profile: str | None = None


class Tie(BaseModel):
    to: Seat
    how: str | None


class Click(BaseModel):
    pair: Pair
    number: int


class Side(StrEnum):
    FOR = auto()
    AGAINST = auto()
    NEITHER = auto()


class Scene(BaseModel):
    cast: list[Seat]
    """Those in the scene, whoever spoke longest ago first."""
    framing: str | None = None
    snag: str | None = None
    reasons: dict[Seat, str | None] = {}
    """These three are kept for the questions about them. None if told aloud."""
    invited: list[Seat] = []
    declined: list[Seat] = []
    walk_ins: list[Seat] = []
    """Those whose reason for being here can still be disputed."""
    turned_away: list[Seat] = []
    quiet: list[Seat] = []
    snag_by: Seat | None = None
    snag_from_stock: bool = False
    snag_disputed: bool = False
    dismissals: int = 0
    sides: dict[Seat, Side] = {}
    date: Pair | None = None
    chaste: bool = False
    last_line: str | None = None
    hint: Hint | None = None
    """The last line seems to be a Snag."""


class Tale(BaseModel):
    """Something that is waiting to be narrated, by any one of these seats."""

    about: str
    seats: list[Seat]
    number: int | None = None
    decider: Seat | None = None
    of: Pair | None = None
    """Whom it is about, if that is not those who tell it."""


class Throw(StrEnum):
    SNAG = auto()
    DATE = auto()
    LOVE = auto()


class Hand(BaseModel):
    seats: list[Seat]
    """The first of them who is here rolls it."""
    count: int
    dice: list[int] = []


class Cup(BaseModel):
    """Dice that are to be rolled together."""

    throw: Throw
    hands: list[Hand]
    secret: bool = False


class Dispute(BaseModel):
    about: str
    """A Quality, the Snag or an entry."""
    subject: str
    vote: Vote


class Couple(BaseModel):
    pair: Pair
    rating: int


class Search(BaseModel):
    """The True Love round."""

    names: Sealed
    locked_in: bool = False
    """With no private route, everyone has fixed a name in silence before any is said."""
    named: dict[Seat, Seat | None] = {}
    one_sided: bool = False
    """The mutual couples have had their first attempts."""
    willing: dict[Seat, dict[Seat, bool]] = {}
    offers: Sealed | None = None
    acceptances: Sealed | None = None
    agreed: list[Pair] = []
    tried: list[Pair] = []
    unrolled: bool = False
    """The latest attempt is still being told, and its dice are yet to come."""
    retrying: bool = False
    couples: list[Couple] = []


class GingersnapState(State):
    phase: Phase
    order: list[Seat] = []
    hearts_opened_by: list[Seat] = []
    open_hearts: bool = False
    unopened: list[Seat] = []
    """Those who were away with their cards when hearts opened, and have yet to agree."""
    qualities: list[Quality] = []
    decks: list[list[str]] = []
    """The undealt cards of decks A and B. Nobody ever sees them."""
    cast: dict[Seat, Character] = {}
    space: str | None = None
    ties: dict[Seat, Tie] | None = None
    round: int = 1
    framer: Seat = ""
    turns_taken: int = 0
    scenes_played: int = 0
    """This round's counts."""
    went_first: list[Seat] = []
    reframed: bool = False
    date_declined: bool = False
    scene: Scene | None = None
    last_cast: list[Seat] | None = None
    """Who may declare the search. None until the first scene opens."""
    tales: list[Tale] = []
    cup: Cup | None = None
    dispute: Dispute | None = None
    clicks: list[Click] = []
    declared: bool = False
    search: Search | None = None


Romance: TypeAlias = Play[GingersnapState, GingersnapOptions]
