"""Serpentine: a girl crosses a maze of playing cards to bring back someone she loves."""

from facilitator.games.serpentine.game import Serpentine

__all__ = ["Serpentine"]
