"""The flow of an episode.

`scene` is the hub. A sentence arrives there, and all that can follow it (a contest, a dialogue, a
guess, a dispute) leaves from there and returns. A typed sentence passes straight through to the
next player's turn, and is reopened if its author does more with it.
"""

from enum import StrEnum, auto

from facilitator.engine import PhaseTable


class Phase(StrEnum):
    CASTING = auto()
    OPENING = auto()
    SENTENCE = auto()
    SCENE = auto()
    CONTEST = auto()
    REWORDING = auto()
    INVITATION = auto()
    DIALOGUE = auto()
    AUCTION = auto()
    WIND_DOWN = auto()
    GUESS = auto()
    DISPUTE = auto()
    CLIFFHANGER = auto()
    INTERMISSION = auto()
    OVER = auto()


TURNS = (Phase.OPENING, Phase.SENTENCE)
TALKING = (Phase.DIALOGUE, Phase.AUCTION, Phase.WIND_DOWN)
ON_AIR = (
    *TURNS,
    Phase.SCENE,
    Phase.CONTEST,
    Phase.REWORDING,
    Phase.INVITATION,
    *TALKING,
    Phase.GUESS,
)

PHASES = PhaseTable(
    [
        ("roll", [Phase.CASTING], Phase.SCENE),
        ("recast", [Phase.OPENING], Phase.CASTING),
        # Turns
        ("introduce", [Phase.SCENE], Phase.OPENING),
        ("next_turn", [Phase.SCENE], Phase.SENTENCE),
        ("take_scene", TURNS, Phase.SCENE),
        # Contests
        ("aim", [Phase.SCENE], Phase.CONTEST),
        ("stand", [Phase.CONTEST], Phase.SCENE),
        ("defend", [Phase.CONTEST, Phase.DISPUTE], Phase.REWORDING),
        ("reword", [Phase.REWORDING], Phase.SCENE),
        # Dialogues
        ("invite", [Phase.SCENE], Phase.INVITATION),
        ("decline", [Phase.INVITATION], Phase.SCENE),
        ("talk", [Phase.SCENE, Phase.INVITATION, Phase.AUCTION], Phase.DIALOGUE),
        ("open_bids", [Phase.DIALOGUE], Phase.AUCTION),
        ("wind_down", [Phase.DIALOGUE, Phase.AUCTION], Phase.WIND_DOWN),
        ("hang_up", TALKING, Phase.SCENE),
        # Guesses and disputes
        ("guess", [Phase.SCENE], Phase.GUESS),
        ("judge", [Phase.GUESS], Phase.SCENE),
        ("object", [Phase.SCENE, Phase.CONTEST], Phase.DISPUTE),
        ("rule", [Phase.DISPUTE], Phase.SCENE),
        ("bid_on", [Phase.DISPUTE], Phase.CONTEST),
        # Endings
        ("overrun", ON_AIR, Phase.CLIFFHANGER),
        ("adjourn", [*ON_AIR, Phase.DISPUTE, Phase.CLIFFHANGER], Phase.INTERMISSION),
        ("next_episode", [Phase.INTERMISSION], Phase.CASTING),
        ("end", [phase for phase in Phase if phase is not Phase.OVER], Phase.OVER),
    ],
    first=Phase.CASTING,
    last=Phase.OVER,
)
