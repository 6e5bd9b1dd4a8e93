"""What a game of Serpentine remembers."""

from enum import StrEnum, auto
from typing import Any, TypeAlias

from pydantic import BaseModel

from facilitator.engine import Play, Sealed, Seat, State
from facilitator.engine.hints import Hint
from facilitator.games.serpentine.attempt import Attempt
from facilitator.games.serpentine.cards import Archetype, Card, Standing
from facilitator.games.serpentine.grid import Cell, Maze
from facilitator.games.serpentine.options import SerpentineOptions
from facilitator.games.serpentine.phases import Phase
from facilitator.games.serpentine.throws import Gesture, Style
from facilitator.games.serpentine.world import World

PRIZE = 2


class Side(StrEnum):
    GIRL = auto()
    DENIZENS = auto()


class Denizen(BaseModel):
    traits: list[str] = []
    """The first is its name."""
    standing: Standing = Standing.FOE
    seized: list[Card] = []
    """Its cards that the Denizens hold."""
    middle: list[Card] = []
    sacrificed: bool = False
    """How it was last lost: by sacrifice, and not as a price."""


class Won(StrEnum):
    """How a card came to be in a slot."""

    FACE_UP = auto()
    FAILED = auto()
    BLIND = auto()


class Slotted(BaseModel):
    card: Card
    circle: Archetype
    how: Won


class Journey(BaseModel):
    """What lies between one card and the next."""

    heading: Cell | None = None
    wanderer_due: bool = False
    crisis_due: bool = False
    may_foreshadow: bool = False
    has_shopped: bool = False
    last_move: bool = False
    """She has made her one move since the deck ran out."""


class Encounter(BaseModel):
    """The card that she is facing."""

    card: Card
    wandering: bool = False
    friendly: bool = False
    """Its rank was a Friend when it was turned."""
    befriended: bool = False
    helper: Seat | None = None
    prize: int = PRIZE
    reopened: list[Side] = []
    rescued: bool = False


class Scene(BaseModel):
    undescribed: bool = False
    """A Scene of Wonder that has yet to be set."""
    signals: list[Seat] = []
    speakers: list[Seat] = []
    """The latest is last."""
    lines: int = 0
    last_lines: dict[Side, str | None] = {}
    """What each side last wrote, whose style the other may be asked to name."""
    closing: bool = False
    played: bool = False
    new_traits: int = 0
    hint: Hint | None = None


class Bout(BaseModel):
    """A Friendship challenge, and its present round."""

    step: Standing = Standing.FOE
    round: int = 1
    styles: dict[Side, Style] = {}
    throws: dict[Side, Gesture] = {}


class Rescue(BaseModel):
    number: int = 0
    draws_left: int = 0
    played: list[Card] = []
    """They stay in her hand until they are discarded."""
    opposable: bool = False
    """She had put a card down before a sacrifice, which may have taken it away."""
    given: int = 0
    """The worth of the Friends sacrificed and the cards discarded."""
    sacrificed: list[int] = []
    motif_spent: bool = False
    free_draw: bool = False
    won: bool = False


class Purchase(StrEnum):
    BUILD = auto()
    DOOR = auto()
    PEEK = auto()


class Shop(BaseModel):
    buying: Purchase | None = None
    door_from: Cell | None = None


class Price(BaseModel):
    failer: Seat = ""
    choice_owed: bool = False
    draw_owed: bool = False


class Crisis(BaseModel):
    slot: Archetype | None = None
    laid: int = 0


class Ending(BaseModel):
    track: dict[Archetype, Standing]
    unsettled: list[Archetype]
    """Those whose epilogue is still to come. She is facing the first."""
    sorted: bool = False
    turns: int = 0
    """Maze cards still to be turned over."""
    lucky_rounds: int = 0
    rounds: int = 0
    """Played with the Archetype that she is facing."""
    just_won: bool = False
    forced: bool = False
    alone: bool = False
    """One player is left, who gives the epilogues with no last rounds."""


class Telling(BaseModel):
    """A piece of story that play waits for."""

    seat: Seat | None
    """None is whoever is playing the Girl."""
    key: str
    facts: dict[str, Any]


class Contribution(BaseModel):
    """The latest words from a player, which anyone may strike."""

    quoted: bool = True
    """It is in the recap."""
    kept_as: str | None = None
    text: str = ""
    about: str = ""
    """Whom it named, or was a note on."""
    was: str | None = None
    """What it took the place of."""


class Outcome(StrEnum):
    WON = auto()
    RESCUED = auto()
    LOST = auto()


class Meeting(BaseModel):
    """Her latest with someone."""

    count: int
    outcome: Outcome
    parting: str | None = None
    """The last thing that they said to her."""


class Matter(StrEnum):
    VERDICT = auto()
    OPPOSITION = auto()
    REMATCH = auto()
    CONSENT = auto()
    HOMEWARD = auto()


class Poll(Sealed):
    matter: Matter
    among: list[str]


class SerpentineState(State):
    phase: Phase
    opened: Phase | None = None
    """The phase whose opening has been played."""
    due: float | None = None
    usual_seconds: int = 0
    """The length of that clock, before any seat's extra time."""
    showing: bool = False
    """A glimpse is on view."""
    looked_away: list[Seat] = []
    tellings: list[Telling] = []
    poll: Poll | None = None
    dealt: dict[str, int] = {}
    """How much of each stock list has been used."""
    last_words: Contribution | None = None

    order: list[Seat] = []
    """Youngest first."""
    newcomers: list[Seat] = []
    girl: Seat = ""
    world: World = World()
    motifs: list[str] = []
    rank_motifs: dict[int, str] = {}
    terrains: list[str] = []
    titles: dict[Seat, str] = {}

    deck: list[Card] = []
    """The top card is last."""
    maze: Maze = Maze()
    hand: list[Card] = []
    slots: list[Slotted] = []
    discards: list[Card] = []
    denizens: dict[int, Denizen] = {}
    meetings: dict[str, Meeting] = {}
    points: int = 0
    turned: int = 0
    refusals: int = 0
    sacrifices: int = 0
    homeward_asked: bool = False

    journey: Journey = Journey()
    encounter: Encounter | None = None
    glimpses: dict[Seat, Cell] = {}
    scene: Scene = Scene()
    attempt: Attempt = Attempt()
    bout: Bout = Bout()
    rescue: Rescue = Rescue()
    shop: Shop = Shop()
    price: Price = Price()
    crisis: Crisis = Crisis()
    ending: Ending | None = None

    @property
    def facing(self) -> Encounter:
        assert self.encounter is not None
        return self.encounter

    @property
    def finale(self) -> Ending:
        assert self.ending is not None
        return self.ending


Tale: TypeAlias = Play[SerpentineState, SerpentineOptions]
