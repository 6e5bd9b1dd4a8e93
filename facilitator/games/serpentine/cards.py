"""The 54 cards, what each stands for, and the track that measures friendship."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from facilitator.games.serpentine.stock import names

JOKER, JACK, QUEEN, KING, ACE = 0, 11, 12, 13, 14
DENIZENS = range(2, 6)
WONDERS = range(6, 11)
ARCHETYPE_VALUE = 11


class Suit(StrEnum):
    SPADES = auto()
    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()


class Archetype(StrEnum):
    """In the order that breaks a tie between slots."""

    LOVED_ONE = auto()
    WOMAN = auto()
    MONARCH = auto()
    BOY = auto()


_ARCHETYPES = dict(zip((ACE, QUEEN, KING, JACK), Archetype, strict=True))


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def archetype(self) -> Archetype | None:
        return _ARCHETYPES.get(self.rank)

    @property
    def value(self) -> int:
        """Its Challenge Number, and what it adds to a total."""
        return min(self.rank, ARCHETYPE_VALUE)

    @property
    def red(self) -> bool:
        return self.suit in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def name(self) -> str:
        return names.card(self.rank, self.suit)


PACK = (
    *(Card(rank, suit) for suit in Suit for rank in range(2, ACE + 1)),
    Card(JOKER, Suit.SPADES),
    Card(JOKER, Suit.HEARTS),
)


class Standing(IntEnum):
    NEMESIS = 0
    FOE = 1
    NEUTRAL = 2
    FRIEND = 3
    BEFRIENDED = 4

    def moved(self, steps: int) -> "Standing":
        return Standing(min(max(self + steps, Standing.NEMESIS), Standing.BEFRIENDED))

    @property
    def word(self) -> str:
        return names.TRACK[self]
