"""Secrets with no phones: an earbud is passed round, and its wearer answers by number."""

from collections.abc import Callable
from contextlib import suppress

from facilitator.channels.speaker.conversation import Conversation, EarbudFault, Mouth
from facilitator.channels.speaker.earbud_menu import EarbudMenu
from facilitator.channels.speaker.questions import Questions, Unanswered
from facilitator.channels.speaker.spoken_floor import is_private
from facilitator.engine import Kind, Move, Offer, Question, Seat
from facilitator.host import Letter, Reach, Room, Route, mailbox

ROUTE = Route("earbud", Reach.EARBUD)

_THINKING_SECONDS = 60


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
        self._menu = EarbudMenu(room, self._questions)
        self._wearer: Seat | None = None
        self._worn_before: set[Seat] = set()
        self._put_off: dict[Seat, tuple[str, list[Letter]]] = {}
        self._asking: Seat | None = None
        self._changing: Seat | None = None
        self._sent_to: Seat | None = None
        self._in_doubt = False
        """It was sent on before the last seat had taken it, so either may be wearing it."""

    def wanted_by(self, asked: Question | None) -> Seat | None:
        """The seat that needs it next, given the question that has the floor."""
        snapshot = self._room.table.snapshot
        unfinished = snapshot.follow_ups and asked and not is_private(asked, self._room)
        if unfinished or (snapshot.paused and not snapshot.floor):
            return None
        if self._changing in self._users():
            return self._changing
        for seat in sorted(self._users(), key=lambda seat: seat != self._asking):
            news = self._news(seat)
            fresh = news and self._put_off.get(seat) != (self._room.table.phase, news)
            if fresh and (seat == self._asking or self._question(seat) is None):
                return seat
        return asked.seat if asked and is_private(asked, self._room) else None

    def is_worn_by(self, seat: Seat) -> bool:
        """That is known only of a seat that has confirmed it, and shares it with no other."""
        return self._users() == [seat] == [self._wearer]

    def knows_the_way(self, seat: Seat) -> bool:
        """It has taken the earbud before, and is not being sent it twice over."""
        return seat in self._worn_before and seat != self._sent_to

    def send_to(self, seat: Seat) -> None:
        self._in_doubt |= self._sent_to not in (None, seat)
        self._sent_to, self._wearer = seat, None

    def put_off(self, seat: Seat, phase: str) -> None:
        """The table has played on. The news waits for more of it, or for the next phase."""
        self._put_off[seat], self._changing = (phase, self._news(seat)), None

    def ask_for(self, seat: Seat) -> bool:
        """Whether it has anything for anyone. If so, this seat goes first."""
        self._put_off, self._asking, self._changing = {}, seat, None
        return any(self._news(each) or self._question(each) for each in self._users())

    def ask_to_change(self, seat: Seat) -> bool:
        """Whether the seat uses the earbud. Only there is it told whether anything can change."""
        self._changing = seat if seat in self._users() else None
        return self._changing is not None

    def changeable(self, seat: Seat) -> list[Offer]:
        allowed = self._room.table.agenda().allowed
        return [each for each in allowed if each.seat == seat and each.private and not each.text]

    def speak_to(self, seat: Seat) -> bool:
        """Returns whether the seat is keeping it in, for more after the room's own news.

        A letter is kept until all of it has been played, and a failure moves it nowhere else.
        """
        changing = seat == self._changing
        self._wearer = self._asking = self._changing = None
        try:
            with self._conversation.in_private(self._output), suppress(Unanswered):
                if not self._in_doubt or self._questions.agree(
                    self._questions.words("is_that_you", seat=seat)
                ):
                    self._sent_to, self._in_doubt = None, False
                    self._worn_before.add(seat)
                    if changing:
                        self._offer_a_change(seat)
                    return self._attend_to(seat)
        except EarbudFault:
            self._questions.tell("earbud_lost")
        return False

    def _attend_to(self, seat: Seat) -> bool:
        question = None
        while seat in self._users():
            self._play_news(seat)
            # The room's news comes before a question, whose answer may turn on it.
            if (question := self._question(seat)) is None or self._room_news():
                break
            self._ask(question)
        keeps_it_in = question is not None and seat in self._users()
        if keeps_it_in and len(self._users()) > 1:
            self._questions.tell("keep_the_earbud")
        self._wearer = seat
        return keeps_it_in

    def _room_news(self) -> set[Kind]:
        letters = self._room.letters(self._aloud.box)
        return {letter.event.kind for letter in letters} - {Kind.QUESTION}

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
        self._take(
            lambda: self._menu.answer(question), lambda: self._question(question.seat) == question
        )

    def _offer_a_change(self, seat: Seat) -> None:
        if offers := self.changeable(seat):
            self._take(
                lambda: self._menu.change(seat, offers), lambda: self.changeable(seat) == offers
            )
        else:
            self._questions.tell("nothing_to_change")

    def _take(self, choose: Callable[[], Move | None], is_open: Callable[[], bool]) -> None:
        """Another channel may move meanwhile, and a player who types has no other voice."""
        with self._conversation.only_while(
            lambda: is_open() and Kind.UNRECORDED not in self._room_news()
        ):
            if (move := choose()) and is_open():
                self._make(move)

    def _make(self, move: Move) -> None:
        origin = Route(ROUTE.address, Reach.HANDED_OVER, move.seat)
        earlier = len(self._room.letters(origin.box))
        if self._room.tap(move, origin).ok:  # It has been read back, and needs no receipt too.
            new = self._room.letters(origin.box)[earlier:]
            self._room.delivered([each for each in new if each.event.kind is Kind.REPLY])
