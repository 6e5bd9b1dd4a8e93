"""The flow of the game: name, price, and round again until the pool is empty."""

from enum import StrEnum, auto

from facilitator.engine import PhaseTable


class Phase(StrEnum):
    NAMING = auto()
    PRICING = auto()
    CHALLENGE = auto()
    VOTE = auto()
    CLOSING = auto()
    OVER = auto()


AFTER_A_PRICE = (Phase.NAMING, Phase.CLOSING)
_SETTLING = (Phase.PRICING, Phase.CHALLENGE, Phase.VOTE)

PHASES = PhaseTable(
    [
        ("price", [Phase.NAMING, Phase.VOTE], Phase.PRICING),
        ("name", _SETTLING, Phase.NAMING),
        ("complete", _SETTLING, Phase.CLOSING),
        ("challenge", AFTER_A_PRICE, Phase.CHALLENGE),
        ("cite", AFTER_A_PRICE, Phase.VOTE),
        ("end", [phase for phase in Phase if phase is not Phase.OVER], Phase.OVER),
    ],
    first=Phase.NAMING,
    last=Phase.OVER,
)
