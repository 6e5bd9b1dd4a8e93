"""The loop at the middle of the table: speak, listen, act."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from facilitator.channels.floor import Floor
from facilitator.channels.speaker import call_signs, dictation, house_rules
from facilitator.channels.speaker.attention import ANSWER_SECONDS, Attention, Called, Missed
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.likeness import sound
from facilitator.channels.speaker.questions import MISSES, Questions, Unanswered
from facilitator.channels.speaker.reading import Addressed, read
from facilitator.channels.speaker.story import Scribe
from facilitator.engine import Move, Offer, Seat, Venue
from facilitator.host import Reach, Room, Route
from facilitator.speech.listener import Heard

VENUE = Venue(aloud=True, privacy=False)
ROUTE = Route("speaker", Reach.SHARED, aloud=True)

_WRITTEN = replace(ROUTE, aloud=False)
_GUESSES = 3
_HINT = re.compile(r'"[^"]*"')
_RULES_IN_PLAY = ("lessons", "deadline", "grace")


class Speaker:
    def __init__(self, room: Room, conversation: Conversation, *, transcribe: bool = False) -> None:
        self._room = room
        self._conversation = conversation
        self._hearing = conversation.hearing
        self._transcribe = transcribe
        self._floor = Floor(room, ROUTE, self._hearing.wake.manner)
        self._attention = Attention(room, self._floor, self._hearing)
        self._questions = Questions(conversation, room.wording, patient=False)
        self._signs: dict[Seat, str] = {}
        self._scribe = Scribe(self._hearing)
        self._misses = 0
        self._taught_dictation = False
        self._ask_again_at: float | None = None

    def play(self) -> None:
        """Until the game is over."""
        self._tell("speaker_tip", wake=self._hearing.wake.word, transcribe=self._transcribe)
        self._report()
        while not self._room.table.over:
            interrupted = self._conversation.cut_short is not None
            if heard := self._conversation.listen(self._expected):
                if interrupted:  # The question may have been lost with the rest of the line.
                    self._ask_again_at = self._conversation.now + ANSWER_SECONDS
                self._consider(heard)
            # A clock never cuts into what someone is saying.
            if self._conversation.quiet:
                if self._ask_again_at is not None and self._conversation.now > self._ask_again_at:
                    self._expect_an_answer()
                self._room.tick()
                self._report()
        self._report()

    def _expected(self, began: float) -> list[str]:
        return self._attention.expected(began, just_asked=self._conversation.just_spoke(began))

    def _consider(self, heard: Heard) -> None:
        meant = self._attention.sift(heard, just_asked=self._conversation.just_spoke(heard.began))
        for_me = meant is not None and (meant.called if isinstance(meant, Missed) else True)
        if for_me:
            self._conversation.chime()
        if self._transcribe and (not for_me or self._hearing.wake.call(heard.text)):
            self._scribe.note(heard, self._floor.question())
        if meant is None or isinstance(meant, Called):
            return
        with suppress(Unanswered):
            if isinstance(meant, Addressed):
                self._obey(meant)
            elif not self._follow_up(meant):
                return
        self._expect_an_answer()

    def _follow_up(self, missed: Missed) -> bool:
        """Whether anything was said about it. One near miss with no wake word may be chatter."""
        self._misses += 1
        if self._misses < MISSES:
            if missed.called:
                self._room.hear(missed.seat, missed.words, ROUTE)
            return missed.called
        self._misses = 0
        for guess in missed.guesses[:_GUESSES]:
            with self._off_the_clock():
                question = self._questions.words("speaker_guess", seat=missed.seat, guess=guess)
                agreed = self._questions.agree(question)
            if agreed:
                self._obey(read(self._room, missed.seat, guess))
                break
        return True

    def _obey(self, meant: Addressed) -> None:
        self._misses = 0
        caption = self._questions.words("heard", seat=meant.seat, words=meant.words)
        self._conversation.captions.say(caption)
        own = self._room.wording.script.speech
        if sound(meant.words) in own["change_the_rules"]:
            self._change_the_rules(meant.seat)
        elif sound(meant.words) in own["dictate"]:
            if offer := dictation.asked_for(self._room, meant.seat):
                self._dictate(offer, [Move(meant.seat, offer.move)])
            else:
                self._tell("nothing_to_dictate")
        elif offer := dictation.wanted(self._room, meant):
            self._dictate(offer, meant.moves)
        elif moves := self._scribe.attach(meant, self._floor.question()):
            self._make(moves)
        else:
            self._room.hear(meant.seat, meant.words, ROUTE)

    def _dictate(self, offer: Offer, moves: Sequence[Move]) -> None:
        with self._off_the_clock():
            move = dictation.take(self._room, self._questions, self._hearing, moves[-1])
        if move is None:
            self._tell("cancelled")
        elif move.text and offer.several > 1:
            self._room.hear(move.seat, move.text, _WRITTEN)  # The reader takes a list apart.
        else:
            self._make([*moves[:-1], move])

    def _change_the_rules(self, seat: Seat) -> None:
        changes = house_rules.changes(self._questions, self._room.table.options, _RULES_IN_PLAY)
        with self._off_the_clock():
            moves = [Move(seat, "set", text=change) for change in changes]
        self._make(moves)

    def _make(self, moves: Sequence[Move]) -> None:
        for move in moves:
            if not self._room.tap(move, ROUTE).ok:
                return

    def _expect_an_answer(self) -> None:
        self._ask_again_at = None
        self._floor.expect_an_answer()

    def _report(self) -> None:
        if self._floor.settled():
            return
        self._floor.tell_news(self._say, self._conversation.captions.clear)
        for seat, sign in self._attention.call_signs().items():
            if self._signs.get(seat) != sign:
                self._signs[seat] = sign
                self._tell("given_call_sign", seat=seat, sign=sign)
        offer = dictation.asked_for(self._room, self._floor.seat())
        if offer and offer.text and not offer.text.told and not self._taught_dictation:
            self._taught_dictation = True
            if self._room.table.options.lessons:
                self._tell("teach_dictation", wake=self._hearing.wake.word)
        self._floor.ask(self._say)

    def _tell(self, key: str, /, **facts: object) -> None:
        self._say(self._questions.words(key, **facts))

    def _say(self, text: str) -> None:
        self._conversation.speed = self._room.table.options.speed / 100
        with self._off_the_clock():
            # A hint quotes what to say, and there a name must be one that can be heard.
            self._conversation.say(_HINT.sub(lambda m: call_signs.swap(m[0], self._signs), text))

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self._room.discount(time.monotonic() - began)
