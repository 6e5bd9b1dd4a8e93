"""Gingersnap: a light game of queer dating. All its characters are adults."""

from facilitator.games.gingersnap.game import Gingersnap

__all__ = ["Gingersnap"]
