"""The whole program, with the fifth game registered."""

from facilitator.cli import main
from facilitator.games import GAMES
from tests.postcards.game import Postcards

GAMES[Postcards.name] = Postcards()
main()
