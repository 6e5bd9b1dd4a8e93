"""Soap, by Ferry Bazelmans: a soap opera told a sentence at a time."""

from facilitator.games.soap.game import Soap

__all__ = ["Soap"]
