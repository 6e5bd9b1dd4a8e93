"""The game contract and the table. Nothing here does I/O or reads a clock."""

from facilitator.engine.events import EVERYONE, Audience, Event, Kind, Line, aside, line, only
from facilitator.engine.game import Game
from facilitator.engine.moves import Move, Refusal, refusal
from facilitator.engine.offers import Agenda, Offer, Question, Text
from facilitator.engine.options import Options
from facilitator.engine.phases import PhaseTable, State
from facilitator.engine.play import Play
from facilitator.engine.sealed import Sealed, Vote
from facilitator.engine.seats import Seat, Venue, fold, round_from, same_label
from facilitator.engine.stock import Stock

__all__ = [
    "EVERYONE",
    "Agenda",
    "Audience",
    "Event",
    "Game",
    "Kind",
    "Line",
    "Move",
    "Offer",
    "Options",
    "PhaseTable",
    "Play",
    "Question",
    "Refusal",
    "Sealed",
    "Seat",
    "State",
    "Stock",
    "Text",
    "Venue",
    "Vote",
    "aside",
    "fold",
    "line",
    "only",
    "refusal",
    "round_from",
    "same_label",
]
