"""The flow of a game, in its three parts.

`maze` is the hub of Part 2: every card is turned from there, and play returns there once the card
is resolved. A rule only fires a trigger; `flow` then opens the phase that it led to.
"""

from enum import StrEnum, auto

from facilitator.engine import PhaseTable


class Phase(StrEnum):
    FAMILY = auto()
    ARCHETYPES = auto()
    MAZE = auto()
    JOKER = auto()
    WONDER = auto()
    CONVERSATION = auto()
    CHALLENGE = auto()
    FRIENDSHIP = auto()
    RESCUE = auto()
    REWARD = auto()
    PRICE = auto()
    CRISIS = auto()
    ADJUSTING = auto()
    BEFRIENDING = auto()
    EPILOGUE = auto()
    OVER = auto()


PART_1 = (Phase.FAMILY, Phase.ARCHETYPES)
ATTEMPTS = (Phase.CHALLENGE, Phase.FRIENDSHIP)
RESOLUTIONS = (Phase.JOKER, Phase.WONDER, Phase.REWARD, Phase.PRICE, Phase.CRISIS)
PART_2 = (Phase.MAZE, Phase.CONVERSATION, *ATTEMPTS, Phase.RESCUE, *RESOLUTIONS)

PHASES = PhaseTable(
    [
        # Part 1
        ("gather", [Phase.FAMILY], Phase.ARCHETYPES),
        ("enter", [Phase.ARCHETYPES], Phase.MAZE),
        # Part 2: what a card can be
        ("glimpse", [Phase.MAZE], Phase.JOKER),
        ("wonder", [Phase.MAZE], Phase.WONDER),
        ("meet", [Phase.MAZE], Phase.CONVERSATION),
        ("challenge", [Phase.CONVERSATION], Phase.CHALLENGE),
        ("throw", [Phase.CONVERSATION, Phase.BEFRIENDING], Phase.FRIENDSHIP),
        # Part 2: what comes of it
        ("succeed", [*ATTEMPTS, Phase.RESCUE], Phase.REWARD),
        ("fail", ATTEMPTS, Phase.RESCUE),
        ("give_in", [Phase.RESCUE], Phase.PRICE),
        ("spend", [Phase.MAZE], Phase.REWARD),
        ("despair", [Phase.MAZE], Phase.CRISIS),
        ("move_on", RESOLUTIONS, Phase.MAZE),
        # Part 3
        ("leave", PART_2, Phase.ADJUSTING),
        ("face", [Phase.ADJUSTING, Phase.FRIENDSHIP, Phase.EPILOGUE], Phase.BEFRIENDING),
        ("look_back", [Phase.BEFRIENDING], Phase.EPILOGUE),
        ("end", [phase for phase in Phase if phase is not Phase.OVER], Phase.OVER),
    ],
    first=Phase.FAMILY,
    last=Phase.OVER,
)
