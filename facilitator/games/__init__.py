"""The games. Each is a folder, and one entry here."""

from facilitator.engine.game import AnyGame
from facilitator.games.chargen import CharGen
from facilitator.games.gingersnap import Gingersnap
from facilitator.games.serpentine import Serpentine
from facilitator.games.soap import Soap

_REGISTERED: list[AnyGame] = [
    Soap(),
    Serpentine(),
    Gingersnap(),
    CharGen(),
]

GAMES = {game.name: game for game in _REGISTERED}
