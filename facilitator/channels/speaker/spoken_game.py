"""One game at the speaker: speak, listen, act."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from facilitator.channels.speaker import dictation
from facilitator.channels.speaker.announcements import Announcements
from facilitator.channels.speaker.attention import ANSWER_SECONDS, Attention, Called
from facilitator.channels.speaker.consent import Consent
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.discretion import is_delicate
from facilitator.channels.speaker.interpreter import Asking, Missed
from facilitator.channels.speaker.own_commands import OwnCommands
from facilitator.channels.speaker.own_words import OwnWords
from facilitator.channels.speaker.questions import MISSES, Unanswered
from facilitator.channels.speaker.spoken_moves import SpokenMoves
from facilitator.channels.speaker.writing_down import WritingDown
from facilitator.engine import Line, Seat
from facilitator.engine.moves import LIMIT
from facilitator.host import Room
from facilitator.host.app import App
from facilitator.host.reading import Rehearsal, rehearse
from facilitator.host.routes import IN_THE_ROOM
from facilitator.speech.headset import Headset
from facilitator.speech.listener import Heard

_GUESSES = 3
_PERSONAL = {"access", "reveal"}


class SpokenGame:
    def __init__(
        self,
        app: App,
        room: Room,
        conversation: Conversation,
        earbud: Headset | None,
        consent: Consent,
    ) -> None:
        self._app = app
        self._room = room
        self._conversation = conversation
        self._hearing = conversation.hearing
        self._announce = announce = Announcements(app, room, conversation, earbud)
        self._outlet, self._questions = announce.outlet, announce.questions
        self._earbud = announce.earbud
        self._attention = Attention(self._hearing)
        self._moves = moves = SpokenMoves(room)
        self._own_words = OwnWords(room, conversation, announce, moves)
        self._writing = WritingDown(room, conversation, announce, moves, consent)
        self._story = self._writing.story
        self._own_commands = OwnCommands(room, announce, moves, self._own_words, self._writing)
        self._listening = False
        self._misses = 0
        self._ask_again_at: float | None = None
        self._ventured_at: Line | None = None

    @property
    def idle(self) -> bool:
        return self._listening and self._conversation.quiet

    async def play(self) -> None:
        """Until the game is over or, where there are secrets left to tell, put away."""
        announce, conversation, room = self._announce, self._conversation, self._room
        plan = self._app.plan
        with self._app.captions.voiced(self._hearing.wake.manner, announce.with_call_signs):
            try:
                await announce.tell("speaker_tip")
                await self._writing.settle_consent(plan.transcribe if plan else None)
                await announce.linking.welcome()
                await self._report()
                while announce.lingers or not room.table.over:
                    # While the earbud is on its way, the question has not reached its seat.
                    room.hold_clock(self, held=self._outlet.handing_over_to is not None)
                    if heard := await self._listen():
                        await self._consider(heard)
                        self._moves.catch_up()
                    if conversation.quiet:
                        await self._report()
                await self._report()
            finally:
                room.hold_clock(self, held=False)

    async def _report(self) -> None:
        self._story.keep_up()
        if self._ask_again_at is not None and self._conversation.now > self._ask_again_at:
            self._expect_an_answer()
        await self._announce.report()
        self._moves.catch_up()

    async def _listen(self) -> Heard | None:
        room, conversation = self._room, self._conversation
        interrupted = conversation.cut_short is not None
        due = self._own_commands.due()
        conversation.unhurried = any(room.table.access(s).unhurried for s in room.table.present)
        self._listening = True
        heard = await conversation.listen(partial(self._expected, self._asking(), due))
        self._listening = False
        if heard and interrupted:  # The question may have been lost with the rest of the line.
            self._ask_again_at = conversation.now + ANSWER_SECONDS
        return heard

    def _asking(self) -> Asking:
        return Asking.now(self._room.table, self._outlet)

    def _expected(self, asking: Asking, due: Sequence[str], began: float) -> list[str]:
        just_asked, wake = self._conversation.just_spoke(began), self._hearing.wake.word
        expected = self._attention.expected(asking, began, just_asked=just_asked)
        return [*(f"{wake}, {command}" for command in due), *expected]

    async def _consider(self, heard: Heard) -> None:
        off_the_loop, asking = self._conversation.off_the_loop, self._asking()
        just_asked = self._conversation.just_spoke(heard.began)
        meant = await off_the_loop(self._attention.sift, asking, heard, just_asked=just_asked)
        if just_asked and not self._attention.was_called and await self._own_words.mend(heard):
            self._expect_an_answer()
            return
        if isinstance(meant, Rehearsal | Missed) and self._may_be_chatter(meant):
            if asking.question and asking.question.talk:
                await self._writing.note(heard, asking.question, None)
            await self._venture(meant)
            return
        for_me = meant is not None and (meant.called if isinstance(meant, Missed) else True)
        if for_me:
            await self._conversation.chime()
        if asking.question and (not for_me or self._hearing.wake.possible_call(heard.text)):
            await self._writing.note(heard, asking.question, meant if for_me else None)
        if meant is None or isinstance(meant, Called):
            return
        with suppress(Unanswered):
            if for_me and self._is_delicate(meant):
                await self._keep_private(meant)
            elif isinstance(meant, Rehearsal):
                await self._obey(meant)
            elif not await self._follow_up(meant):
                return
        self._expect_an_answer()

    def _may_be_chatter(self, meant: Rehearsal | Missed) -> bool:
        if isinstance(meant, Missed):
            return meant.likely
        return not self._attention.was_called and any(move.text for move in meant.moves)

    async def _venture(self, meant: Rehearsal | Missed) -> None:
        """Asks whether that was an answer. Only once a question, so that the table can talk."""
        question = self._outlet.question()
        if question is None or question.event().line == self._ventured_at:
            return
        self._ventured_at = question.event().line
        with suppress(Unanswered):
            if isinstance(meant, Missed):
                await self._guess(meant.seat, meant.guesses)
            elif dictation.is_wanted(self._room.table, meant):
                await self._own_words.take(meant.moves, meant.words, invited=False)
        self._expect_an_answer()

    def _is_delicate(self, meant: Rehearsal | Missed) -> bool:
        return not self._own_commands.named_by(meant.words) and is_delicate(self._room.table, meant)

    async def _keep_private(self, meant: Rehearsal | Missed) -> None:
        """To name a private move and none of its words is to ask for the earbud."""
        move = meant.moves[0] if isinstance(meant, Rehearsal) and meant.moves else None
        if not (self._earbud and move and not move.text and self._earbud.ask_to_confide(move)):
            await self._announce.tell("only_in_private", seat=meant.seat)

    async def _follow_up(self, missed: Missed) -> bool:
        """Whether anything was said about it. One near miss with no wake word may be chatter."""
        self._misses += 1
        if self._misses < MISSES:
            if missed.called:
                self._room.hear(missed.seat, missed.words, IN_THE_ROOM)
            return missed.called
        self._misses = 0
        await self._guess(missed.seat, missed.guesses[:_GUESSES])
        return True

    async def _guess(self, seat: Seat, guesses: Sequence[str]) -> None:
        for guess in guesses:
            with self._room.off_the_clock():
                question = self._questions.words("speaker_guess", seat=seat, guess=guess)
                agreed = await self._questions.agree(question, invited=False)
            if agreed:
                await self._obey(rehearse(self._room.table, seat, guess, aloud=True))
                return

    async def _obey(self, meant: Rehearsal) -> None:
        self._misses = 0
        said = {move.name for move in meant.moves}
        heard = "heard_unnamed" if LIMIT in said else "heard"
        self._conversation.caption(self._questions.words(heard, seat=meant.seat, words=meant.words))
        before, awaited = self._room.table, self._outlet.handing_over_to
        if own := self._own_commands.named_by(meant.words):
            await own(meant.seat)
        elif meant.seat in before.venue.distant and said != {"away"}:
            await self._announce.tell("not_in_the_room", seat=meant.seat)
        elif "reveal" in said and meant.seat not in before.present:
            await self._announce.tell("secret_keeps", seat=meant.seat)
        elif said & _PERSONAL and not await self._own_commands.is_for(meant.seat):
            await self._announce.tell("name_yourself", words=meant.words)
        elif self._moves.are_stale(meant.moves):
            await self._announce.tell("words_overtaken")
        elif dictation.is_wanted(self._room.table, meant):
            await self._own_words.take(meant.moves, meant.words)
        elif self._story.strike(meant):
            await self._announce.tell("struck")
        elif moves := self._story.attach(meant, self._outlet.question()):
            self._room.tell_story(moves[0], moves[1:], IN_THE_ROOM)
        else:
            self._room.hear(meant.seat, meant.words, IN_THE_ROOM)
        moved = self._room.table.snapshot.revision != before.snapshot.revision
        if self._earbud and awaited and moved and not own:
            self._earbud.put_off(awaited, before.phase)
        if self._earbud and "me" in said:
            self._earbud.ask_for(meant.seat)

    def _expect_an_answer(self) -> None:
        self._ask_again_at = None
        self._outlet.ask_afresh()
