"""Where each event goes. This is the one place that decides, so secrecy is checked here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from facilitator.engine import EVERYONE, Event, Kind, Seat, line

# A private copy of a glimpse would miss its withdrawal, which comes with some other move.
_SHOWN_ONCE = (Kind.QUESTION, Kind.FLEETING, Kind.WITHDRAWAL)


class Reach(Enum):
    SHARED = auto()
    """A group chat or a loudspeaker: all that goes in or out is public."""
    SCRIPT = auto()
    """Piped lines. What goes in is unseen, but all that comes out is public."""
    KEYBOARD = auto()
    """A shared screen that can be handed to one seat, and that can hide what is typed."""
    HANDED_OVER = auto()
    """That screen, for as long as one seat holds it."""
    PERSONAL = auto()
    """One seat's own private route."""
    PROGRAM = auto()
    """A program that is given every seat's view, and routes it itself."""


@dataclass(frozen=True)
class Route:
    address: str
    reach: Reach
    seat: Seat | None = None
    aloud: bool = False
    """What comes in was overheard, and may not be meant for the referee."""
    lasting: bool = False
    """Saved with the table, to be there after a restart."""

    @property
    def shared_input(self) -> bool:
        """Nothing but their words tells the players apart."""
        return self.aloud or self.reach in (Reach.KEYBOARD, Reach.SCRIPT)

    @property
    def box(self) -> str:
        """The address of the letters that this route collects."""
        return mailbox(self.seat) if self.seat is not None else self.address


def mailbox(seat: Seat) -> str:
    """A seat's private letters wait here until it has a private route."""
    return f"seat:{seat}"


def route(
    event: Event, routes: Sequence[Route], origin: Route | None, mover: Seat | None
) -> list[tuple[str, Event]]:
    """The addresses for an event. A secret never gets the address of a shared outlet."""
    shared = [each for each in routes if each.seat is None]
    personal = {each.seat for each in routes}
    seats = event.to.seats

    if event.to.secret:
        assert seats is not None
        if programs := [each for each in shared if each.reach is Reach.PROGRAM]:
            return [(each.box, event) for each in programs]
        letters = [(mailbox(seat), event) for seat in seats]
        unreachable = [seat for seat in seats if seat not in personal]
        if unreachable and not any(each.reach is Reach.KEYBOARD for each in shared):
            notice = Event(line("held", seats=unreachable), EVERYONE, Kind.REPLY)
            letters += [(each.box, notice) for each in shared]
        return letters

    if seats is None:
        outlets = list(shared)
        if origin and origin.reach is Reach.PERSONAL and event.kind not in _SHOWN_ONCE:
            outlets.append(origin)  # a move made in private is answered there too
        own_words = event.kind in (Kind.ECHO, Kind.UNRECORDED)
        if origin and own_words and origin.reach is not Reach.PROGRAM:
            outlets = [each for each in outlets if each != origin]
        return [(each.box, event) for each in outlets]

    if origin and seats == (mover,) and event.kind is not Kind.QUESTION:
        return [(origin.box, event)]
    if set(seats) <= personal:
        return [(mailbox(seat), event) for seat in seats]
    return [(each.box, event) for each in shared]
