"""Passing one private device round the seats that have none: a keyboard, or an earbud."""

from facilitator.engine import Kind, Question, Seat
from facilitator.host.room import Room
from facilitator.host.routes import mailbox
from facilitator.store import Letter


class HandOvers:
    def __init__(self, room: Room) -> None:
        self.holder: Seat | None = None
        """The seat that has confirmed that it has the device."""
        self.in_doubt = False
        """It was sent on before the last seat had taken it, so either may have it."""
        self._room = room
        self._sent_to: Seat | None = None
        self._taken_before = False
        self._put_off: dict[Seat, tuple[str, list[Letter]]] = {}

    def seats(self) -> list[Seat]:
        table = self._room.table
        return [seat for seat in table.present if seat not in table.venue.linked]

    def news(self, seat: Seat) -> list[Letter]:
        letters = self._room.letters(mailbox(seat))
        return [each for each in letters if each.event.kind is not Kind.QUESTION]

    def with_news(self) -> list[Seat]:
        """Those who have some that has not been put off."""
        phase = self._room.table.phase
        return [
            seat
            for seat in self.seats()
            if (news := self.news(seat)) and self._put_off.get(seat) != (phase, news)
        ]

    def can_wait(self, seat: Seat) -> bool:
        """Whether the story has no need yet of a seat's news, and the seat has not asked for it."""
        room = self._room
        question = room.table.agenda().question(seat)
        asked = question is not None and any(offer.private for offer in question.offers)
        unneeded = room.table.phase in room.wording.script.speech.get("screen_waits_in", ())
        return unneeded and not asked and all(e.event.kind is Kind.NEWS for e in self.news(seat))

    def put_off(self, seat: Seat, phase: str) -> None:
        """The table has played on. The news waits for more of it, or for the next phase."""
        self._put_off[seat] = phase, self.news(seat)

    def offer_again(self) -> None:
        self._put_off = {}

    def send_to(self, seat: Seat) -> bool:
        """Whether the seat knows what to do: it has seen it done, and is not being reminded."""
        practised = self._taken_before and seat != self._sent_to
        self.in_doubt |= self._sent_to not in (None, seat)
        self._sent_to, self.holder = seat, None
        return practised

    def taken_by(self, seat: Seat) -> None:
        self._sent_to, self.in_doubt = None, False
        self._taken_before = True

    def stays_with(self, seat: Seat) -> bool:
        """That is known only of a seat that has confirmed it, and shares it with no other."""
        return self.seats() == [seat] == [self.holder]


def needs_privacy(question: Question, room: Room) -> bool:
    """Whether a room that hears everything must hear neither the question nor its answer."""
    unlinked = question.seat not in room.table.venue.linked
    return question.to.secret or (unlinked and any(offer.private for offer in question.offers))
