"""The games. Each is a folder, and one entry here."""

from facilitator.engine.game import AnyGame
from facilitator.games.soap import Soap

GAMES: dict[str, AnyGame] = {game.name: game for game in [Soap()]}
