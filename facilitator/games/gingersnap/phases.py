"""The flow of the game: set-up, rounds of scenes, and the search for True Love."""

from enum import StrEnum, auto

from facilitator.engine import PhaseTable


class Phase(StrEnum):
    QUALITIES = auto()
    PROFILES = auto()
    CONNECTING = auto()
    FRAMING = auto()
    INVITING = auto()
    SCENE = auto()
    ROLLING = auto()
    ASKING_OUT = auto()
    DATE = auto()
    TELLING = auto()
    CALLING = auto()
    DISPUTE = auto()
    NAMING = auto()
    FIRST_ATTEMPTS = auto()
    RETRIES = auto()
    ATTEMPT = auto()
    CLOSING = auto()
    OVER = auto()


SET_UP = (Phase.QUALITIES, Phase.PROFILES, Phase.CONNECTING)
IN_A_SCENE = (
    Phase.INVITING,
    Phase.SCENE,
    Phase.ROLLING,
    Phase.ASKING_OUT,
    Phase.DATE,
    Phase.TELLING,
)
COURTING = (Phase.FIRST_ATTEMPTS, Phase.RETRIES)
TRUE_LOVE = (Phase.NAMING, *COURTING, Phase.ATTEMPT)

PHASES = PhaseTable(
    [
        ("deal", [Phase.QUALITIES], Phase.PROFILES),
        ("connect", [Phase.FRAMING], Phase.CONNECTING),
        # Scenes
        ("next_scene", [Phase.PROFILES, Phase.CONNECTING, *IN_A_SCENE], Phase.FRAMING),
        ("frame", [Phase.FRAMING], Phase.INVITING),
        ("play_on", [Phase.INVITING, Phase.DISPUTE], Phase.SCENE),
        ("snag", [Phase.SCENE, Phase.DISPUTE], Phase.ROLLING),
        ("ask_out", [Phase.FRAMING, Phase.INVITING], Phase.ASKING_OUT),
        ("accept", [Phase.ASKING_OUT, Phase.DISPUTE], Phase.DATE),
        ("roll", [Phase.ROLLING, Phase.DATE], Phase.TELLING),
        ("object", [Phase.QUALITIES, Phase.SCENE, Phase.ROLLING, Phase.DATE], Phase.DISPUTE),
        ("propose", [Phase.DISPUTE], Phase.QUALITIES),
        # True Love
        ("search", [Phase.FRAMING], Phase.NAMING),
        ("court", [Phase.NAMING, Phase.ATTEMPT], Phase.FIRST_ATTEMPTS),
        ("try", COURTING, Phase.ATTEMPT),
        ("retry", [Phase.FIRST_ATTEMPTS, Phase.ATTEMPT], Phase.RETRIES),
        # The table's own dice
        ("call", [Phase.TELLING, Phase.ATTEMPT], Phase.CALLING),
        ("count", [Phase.CALLING], Phase.TELLING),
        ("count_pool", [Phase.CALLING], Phase.ATTEMPT),
        # The end
        ("close", [Phase.FRAMING, *IN_A_SCENE, Phase.DISPUTE, *TRUE_LOVE], Phase.CLOSING),
        ("end", [phase for phase in Phase if phase is not Phase.OVER], Phase.OVER),
    ],
    first=Phase.QUALITIES,
    last=Phase.OVER,
)
