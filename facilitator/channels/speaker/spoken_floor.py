"""Whom the speaker asks, when some seats can also answer from a device of their own."""

from collections.abc import Callable

from facilitator.channels.floor import Floor
from facilitator.engine import Line, Question, Seat, line
from facilitator.host import Room, Route
from facilitator.language.wording import Manner


class SpokenFloor(Floor):
    def __init__(self, room: Room, route: Route, manner: Manner) -> None:
        super().__init__(room, route, manner)
        self.taking_the_earbud: Seat | None = None
        """Who has been asked to put it on. Until they do, the floor is theirs."""
        self._put: Question | None = None
        self._sent_to_devices = False

    def question(self) -> Question | None:
        """What was asked aloud may have been answered on a phone. Then nothing is being asked."""
        question = self.next_question()
        if self._put is not None and not self.settled():
            now = self._room.table.agenda().question(self._put.seat)
            question = now if now and now.line == self._put.line else None
        elsewhere = question and question.seat in self._room.table.venue.distant
        return None if elsewhere or self.taking_the_earbud else question

    def seat(self) -> Seat:
        """Words that lost a race are still their speaker's, and no words are a distant seat's."""
        table = self._room.table
        raced = None if self.settled() else self._put
        likeliest = [
            self.taking_the_earbud,
            *(question.seat for question in (raced, self.next_question()) if question),
            *table.agenda().asked,
            *table.present,
            *table.seats,
        ]
        return next((seat for seat in likeliest if seat and seat not in table.venue.distant), "")

    def next_question(self) -> Question | None:
        """Those who have only their voice come first."""
        table = self._room.table
        linked, unfinished = table.venue.linked, table.snapshot.follow_ups
        questions = [
            q for q in table.agenda().questions if q.seat not in linked or q.to.seats is None
        ]
        return min(
            questions, key=lambda q: q.seat in linked and q.seat not in unfinished, default=None
        )

    def ask(self, say: Callable[[str], None]) -> None:
        self._put = self.next_question()
        super().ask(say)
        self._sent_to_devices = self._put is None

    def expect_an_answer(self) -> None:
        self._put = self.taking_the_earbud = None
        super().expect_an_answer()

    def _render(self, line: Line) -> str:
        """A seat that writes its story is not told how to speak it."""
        table, seat = self._room.table, line.facts.get("seat")
        writes = table.begun and seat in table.venue.linked and not table.play.speaks(seat)
        return self._room.wording.render(line, Manner()) if writes else super()._render(line)

    def _question_aloud(self) -> Line | None:
        if question := self.next_question():
            return None if is_private(question, self._room) else question.event().line
        waiting = self._room.table.agenda().questions and not self._sent_to_devices
        return line("asked_on_devices") if waiting else None


def is_private(question: Question, room: Room) -> bool:
    """Whether a question is for the earbud."""
    unlinked = question.seat not in room.table.venue.linked
    return question.to.secret or (unlinked and any(offer.private for offer in question.offers))
