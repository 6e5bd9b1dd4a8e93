"""A move that a player's story seems to call for. It is pointed out, and never made for them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pydantic import BaseModel

from facilitator.engine.events import Line
from facilitator.engine.offers import Offer
from facilitator.engine.seats import Seat

HINT = "hint_"
"""A hint's line is keyed by this and its move."""


class Hint(BaseModel):
    """A game keeps it with the words that prompted it. It rests on public facts alone."""

    seat: Seat
    move: str
    pick: int | str | None
    line: Line


def is_due(occasions: int) -> bool:
    """Since a seat last took such a hint, it is given on the 1st, 2nd, 4th, 8th… occasion."""
    return occasions.bit_count() == 1


def hinted(offers: Iterable[Offer], hint: Hint | None) -> Iterator[Offer]:
    """The same offers, with the hint on the one that it is about. That then needs no pick."""
    for offer in offers:
        if hint and (offer.seat, offer.move) == (hint.seat, hint.move) and hint.pick in offer.picks:
            yield replace(offer, hint=hint.line, presumed=hint.pick)
        else:
            yield offer
