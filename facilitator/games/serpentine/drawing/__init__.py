"""The board as a picture. It is drawn from what the table has seen."""

from facilitator.games.serpentine.drawing.maze import picture

__all__ = ["picture"]
