"""Secrets with no phones: an earbud is passed round, and its wearer answers by number."""

from contextlib import suppress
from functools import partial
from secrets import SystemRandom

from facilitator.channels.speaker.conversation import Conversation, EarbudFault, Mouth
from facilitator.channels.speaker.ear import reworded
from facilitator.channels.speaker.questions import Questions, Unanswered
from facilitator.channels.speaker.spoken_floor import is_private
from facilitator.engine import Kind, Move, Question, Seat
from facilitator.host import Letter, Reach, Room, Route, mailbox
from facilitator.language import menu, words

ROUTE = Route("earbud", Reach.EARBUD)

_THINKING_SECONDS = 60
_FEWEST_NUMBERS = 9


class Earbud:
    def __init__(self, room: Room, conversation: Conversation, output: Mouth, aloud: Route) -> None:
        self._room = room
        self._conversation = conversation
        self._output = output
        self._aloud = aloud
        self._manner = conversation.hearing.wake.manner
        self._questions = Questions(
            conversation, room.wording, patient=False, window=_THINKING_SECONDS
        )
        self._wearer: Seat | None = None
        self._put_off: dict[Seat, tuple[str, list[Letter]]] = {}
        self._asking: Seat | None = None
        self._sent_to: Seat | None = None
        self._in_doubt = False
        """It was sent on before the last seat had taken it, so either may be wearing it."""

    def wanted_by(self, asked: Question | None) -> Seat | None:
        """The seat that needs it next, given the question that has the floor."""
        snapshot = self._room.table.snapshot
        unfinished = snapshot.follow_ups and asked and not is_private(asked, self._room)
        if unfinished or (snapshot.paused and not snapshot.floor):
            return None
        for seat in sorted(self._users(), key=lambda seat: seat != self._asking):
            news = self._news(seat)
            fresh = news and self._put_off.get(seat) != (self._room.table.phase, news)
            if fresh and (seat == self._asking or self._question(seat) is None):
                return seat
        return asked.seat if asked and is_private(asked, self._room) else None

    def is_worn_by(self, seat: Seat) -> bool:
        """That is known only of a seat that has confirmed it, and shares it with no other."""
        return self._users() == [seat] == [self._wearer]

    def send_to(self, seat: Seat) -> None:
        self._in_doubt |= self._sent_to not in (None, seat)
        self._sent_to = seat

    def put_off(self, seat: Seat, phase: str) -> None:
        """The table has played on. The news waits for more of it, or for the next phase."""
        self._put_off[seat] = (phase, self._news(seat))

    def ask_for(self, seat: Seat) -> bool:
        """Whether it has anything for anyone. If so, this seat goes first."""
        self._put_off, self._asking = {}, seat
        return any(self._news(each) or self._question(each) for each in self._users())

    def speak_to(self, seat: Seat) -> None:
        """A letter is kept until all of it has been played, and a failure moves it nowhere else."""
        self._wearer = self._asking = None
        try:
            with self._conversation.in_private(self._output), suppress(Unanswered):
                if not self._in_doubt or self._questions.agree(
                    self._questions.words("is_that_you", seat=seat)
                ):
                    self._sent_to, self._in_doubt = None, False
                    self._attend_to(seat)
        except EarbudFault:
            self._questions.tell("earbud_lost")

    def _attend_to(self, seat: Seat) -> None:
        while seat in self._users() and not self._talk_waits():
            self._play_news(seat)
            if (question := self._question(seat)) is None:
                break
            with self._conversation.only_while(partial(self._is_open, question)):
                self._ask(question)
        self._wearer = seat

    def _is_open(self, question: Question) -> bool:
        return self._question(question.seat) == question and not self._talk_waits()

    def _talk_waits(self) -> bool:
        """A player who types has no other voice."""
        letters = self._room.letters(self._aloud.box)
        return any(letter.event.kind is Kind.UNRECORDED for letter in letters)

    def _users(self) -> list[Seat]:
        table = self._room.table
        return [seat for seat in table.present if seat not in table.venue.linked]

    def _news(self, seat: Seat) -> list[Letter]:
        letters = self._room.letters(mailbox(seat))
        return [each for each in letters if each.event.kind is not Kind.QUESTION]

    def _question(self, seat: Seat) -> Question | None:
        question = self._room.table.agenda().question(seat)
        return question if question and is_private(question, self._room) else None

    def _play_news(self, seat: Seat) -> None:
        for letter in self._room.letters(mailbox(seat)):
            text = self._room.wording.render(letter.event.line, self._manner)
            if text and letter.event.kind is not Kind.QUESTION:
                self._conversation.say(text)
            if self._conversation.cut_short is not None:
                raise Unanswered
            self._room.delivered([letter])

    def _ask(self, question: Question) -> None:
        questions, wording = self._questions, self._room.wording
        entries = menu.entries(offer for offer in question.offers if offer.text is None)
        # Drawn afresh, so that a number tells the room neither the choice nor how many there were.
        pool = range(1, max(_FEWEST_NUMBERS, len(entries)) + 1)
        drawn = sorted(zip(SystemRandom().sample(pool, len(entries)), entries, strict=False))
        moves = {n: Move(question.seat, entry.offer.move, entry.pick) for n, entry in drawn}
        options = [{"number": n, "move": it.name, "pick": it.pick} for n, it in moves.items()]
        asked = reworded(wording.render(question.event().line, self._manner), "for_the_earbud")
        while True:
            move = questions.choose(
                questions.words("earbud_question", question=asked, options=options),
                {words.spelt(number): move for number, move in moves.items()},
                numbered=False,
            )
            if questions.agree(questions.words("earbud_check", move=move.name, pick=move.pick)):
                break
        if self._question(question.seat) == question:  # Another channel may have moved meanwhile.
            self._room.tap(move, Route(ROUTE.address, Reach.HANDED_OVER, question.seat))
