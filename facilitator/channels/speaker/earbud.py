"""Secrets with no phones: an earbud is passed round, and its wearer gives a number or whispers."""

from collections.abc import Callable, Coroutine
from contextlib import suppress

from facilitator.channels.speaker.conversation import Conversation, EarbudFault
from facilitator.channels.speaker.earbud_menu import EarbudMenu
from facilitator.channels.speaker.instructions import Instructions
from facilitator.channels.speaker.questions import Questions, Unanswered
from facilitator.channels.speaker.whispers import Whispers
from facilitator.engine import Kind, Move, Offer, Question, Seat
from facilitator.engine.in_advance import Instruction
from facilitator.host import Reach, Room, Route, mailbox
from facilitator.host.changes import Changes
from facilitator.host.handover import HandOvers, needs_privacy
from facilitator.host.routes import IN_THE_ROOM
from facilitator.speech.headset import Headset

_ADDRESS = "earbud"
_THINKING_SECONDS = 60


def route_for(headset: Headset) -> Route:
    return Route(_ADDRESS, Reach.EARBUD, whispers=headset.microphone is not None)


class Earbud:
    def __init__(
        self, room: Room, conversation: Conversation, headset: Headset, changes: Changes
    ) -> None:
        self.hand_overs = HandOvers(room)
        self._room = room
        self._conversation = conversation
        self._output = headset.output
        self._changes = changes
        self._manner = conversation.hearing.wake.manner
        self._questions = Questions(
            conversation, room.wording, patient=False, window=_THINKING_SECONDS
        )
        whispers = Whispers(room, conversation, headset) if headset.microphone else None
        self._menu = EarbudMenu(room, self._questions, whispers)
        self._instructions = Instructions()
        self._asking: Seat | None = None
        self._changing: Seat | None = None
        self._confiding: Offer | None = None
        """What that seat has asked to whisper, if it has not come to change a choice."""

    def wanted_by(self, asked: Question | None) -> Seat | None:
        """The seat that needs it next, given the question that has the floor."""
        snapshot = self._room.table.snapshot
        unfinished = snapshot.follow_ups and asked and not needs_privacy(asked, self._room)
        if unfinished or (snapshot.paused and not snapshot.floor):
            return None
        if self._changing in self.hand_overs.seats():
            return self._changing
        for seat in sorted(self.hand_overs.with_news(), key=lambda seat: seat != self._asking):
            if seat == self._asking or not (self._question(seat) or self.news_waits(seat)):
                return seat
        return asked.seat if asked and needs_privacy(asked, self._room) else None

    def news_waits(self, seat: Seat) -> bool:
        """Whether the seat has news that is not worth a hand-over of its own."""
        waiting = self._room.table.phase in self._room.wording.script.speech["secrets_wait_in"]
        return bool(waiting and self.hand_overs.news(seat) and not self.hand_overs.stays_with(seat))

    def follow_instructions(self) -> None:
        while move := self._instructions.next_move(self._room.table, self.hand_overs.seats()):
            self._make(move)

    def put_off(self, seat: Seat, phase: str) -> None:
        self.hand_overs.put_off(seat, phase)
        self._changing = None

    def ask_for(self, seat: Seat) -> bool:
        """Whether it has anything for anyone. If so, this seat goes first."""
        self.hand_overs.offer_again()
        self._asking, self._changing = seat, None
        return any(
            self.hand_overs.news(each) or self._question(each) for each in self.hand_overs.seats()
        )

    def ask_to_change(self, seat: Seat) -> bool:
        """Whether the seat uses the earbud. Only there is it told whether anything can change."""
        self._changing = seat if seat in self.hand_overs.seats() else None
        self._confiding = None
        return self._changing is not None

    def ask_to_confide(self, move: Move) -> bool:
        """Whether the move is one that nobody asked for, and whose words its seat can whisper."""
        table = self._room.table
        offer = table.agenda().offer(move.seat, move.name)
        if not (offer and offer.text and offer in table.agenda().allowed and table.venue.whispers):
            return False
        if sent := self.ask_to_change(move.seat):
            self._confiding = offer
        return sent

    def changeable(self, seat: Seat) -> list[Offer]:
        allowed = self._room.table.agenda().allowed
        return [each for each in allowed if each.seat == seat and each.private and not each.text]

    async def speak_to(self, seat: Seat) -> bool:
        """Returns whether the seat is keeping it in, for more after the room's own news.

        A letter is kept until all of it has been played, and a failure moves it nowhere else.
        """
        changing = seat == self._changing
        self.hand_overs.holder = self._asking = self._changing = None
        try:
            with self._conversation.in_private(self._output), suppress(Unanswered):
                if not self.hand_overs.in_doubt or await self._questions.agree(
                    self._questions.words("is_that_you", seat=seat)
                ):
                    self.hand_overs.taken_by(seat)
                    if changing and self._confiding:
                        await self._confide(self._confiding)
                    elif changing:
                        await self._offer_a_change(seat)
                    return await self._attend_to(seat)
        except EarbudFault:
            await self._questions.tell("earbud_lost")
        return False

    async def _attend_to(self, seat: Seat) -> bool:
        more = False
        while seat in self.hand_overs.seats():
            # The room's news comes before what follows from it, and before a question.
            if more := bool(self.news_waits(seat) and self._room_news()):
                break
            await self._play_news(seat)
            question = self._question(seat)
            more = question is not None
            if question is None or self._room_news():
                break
            await self._ask(question)
        keeps_it_in = more and seat in self.hand_overs.seats()
        if keeps_it_in and len(self.hand_overs.seats()) > 1:
            await self._questions.tell("keep_the_earbud")
        self.hand_overs.holder = seat
        return keeps_it_in

    def _room_news(self) -> set[Kind]:
        letters = self._room.letters(IN_THE_ROOM.box)
        return {letter.event.kind for letter in letters} - {Kind.QUESTION}

    def _question(self, seat: Seat) -> Question | None:
        question = self._room.table.agenda().question(seat)
        return question if question and needs_privacy(question, self._room) else None

    async def _play_news(self, seat: Seat) -> None:
        for letter in self._room.letters(mailbox(seat)):
            text = self._room.wording.render(letter.event.line, self._manner)
            if text and letter.event.kind is not Kind.QUESTION:
                await self._conversation.say(text)
            if self._conversation.cut_short is not None:
                raise Unanswered
            self._room.delivered([letter])

    async def _ask(self, question: Question) -> None:
        await self._take(
            self._menu.answer(question), lambda: self._question(question.seat) == question
        )

    async def _confide(self, offer: Offer) -> None:
        await self._take(
            self._menu.confide(offer), lambda: offer in self._room.table.agenda().allowed
        )

    async def _offer_a_change(self, seat: Seat) -> None:
        if offers := self.changeable(seat):
            await self._take(
                self._menu.change(seat, offers), lambda: self.changeable(seat) == offers
            )
        else:
            await self._questions.tell("nothing_to_change")

    async def _take(
        self, choosing: Coroutine[None, None, list[Move]], is_open: Callable[[], bool]
    ) -> None:
        """Another channel may move meanwhile, and a player who types has no other voice."""
        chosen = await self._changes.only_while(
            lambda: is_open() and Kind.UNRECORDED not in self._room_news(),
            self._with_what_follows(choosing),
        )
        self._conversation.expect_no_answer()
        if chosen and is_open():
            moves, instruction = chosen
            self._instructions.leave(moves[0].seat, instruction)
            for move in moves:
                self._make(move)
            self.follow_instructions()

    async def _with_what_follows(
        self, choosing: Coroutine[None, None, list[Move]]
    ) -> tuple[list[Move], Instruction | None] | None:
        """Asked before the move is made, since the last seat's move reveals everyone's."""
        if not (moves := await choosing):
            return None
        table, move = self._room.table, moves[-1]
        offer = table.agenda().offer(move.seat, move.name)
        if not (offer and offer.leads_to) or self.hand_overs.seats() == [move.seat]:
            return moves, None
        return moves, await self._menu.instruction(move.seat, offer.leads_to(table.play, move))

    def _make(self, move: Move) -> None:
        origin = Route(_ADDRESS, Reach.HANDED_OVER, move.seat)
        earlier = len(self._room.letters(origin.box))
        if self._room.tap(move, origin).ok:  # It has been read back, and needs no receipt too.
            new = self._room.letters(origin.box)[earlier:]
            self._room.delivered([each for each in new if each.event.kind is Kind.REPLY])
