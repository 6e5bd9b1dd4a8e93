"""Char. Gen.: build one character, and discover their game from the prices."""

from facilitator.games.chargen.game import CharGen

__all__ = ["CharGen"]
