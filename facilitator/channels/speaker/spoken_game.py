"""One game at the speaker: speak, listen, act."""

import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from facilitator.channels.speaker import dictation, house_rules
from facilitator.channels.speaker.announcements import Announcements
from facilitator.channels.speaker.attention import ANSWER_SECONDS, Attention, Called
from facilitator.channels.speaker.consent import Consent
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.discretion import is_delicate
from facilitator.channels.speaker.interpreter import Asking, Missed
from facilitator.channels.speaker.questions import MISSES, Questions, Unanswered
from facilitator.channels.speaker.saying_back import SayingBack
from facilitator.channels.speaker.story import StoryRecorder, awaits_story
from facilitator.engine import Line, Move, Options, Question, Seat
from facilitator.engine.motions import UNDO
from facilitator.engine.moves import LIMIT
from facilitator.host import Room, spoken_phrases, tickets
from facilitator.host.app import App
from facilitator.host.reading import Rehearsal, rehearse
from facilitator.host.routes import IN_THE_ROOM
from facilitator.speech.headset import Headset
from facilitator.speech.listener import Heard

_WRITTEN = replace(IN_THE_ROOM, aloud=False)
_GUESSES = 3
_CONSENT_SECONDS = 20
_PERSONAL = {"access", "reveal"}
_RULES_IN_PLAY = ("lessons", "deadline", "grace")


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
        self._consent = consent
        self._announce = announce = Announcements(app, room, conversation, earbud)
        self._outlet, self._questions = announce.outlet, announce.questions
        self._earbud = announce.earbud
        self._attention = Attention(self._hearing)
        self._story = StoryRecorder(room)
        self._saying_back = SayingBack(room, self._outlet, self._questions, self._hearing)
        self._listening = False
        self._heard_at = room.table.snapshot.revision
        """The table's revision when the utterance in hand began."""
        self._misses = 0
        self._ask_again_at: float | None = None
        self._ventured_at: Line | None = None

    @property
    def idle(self) -> bool:
        return self._listening and self._conversation.quiet

    async def play(self) -> None:
        """Until the game is over or, where there are secrets left to tell, put away."""
        announce, conversation, room = self._announce, self._conversation, self._room
        with self._app.captions.voiced(self._hearing.wake.manner, announce.with_call_signs):
            try:
                await announce.tell("speaker_tip")
                await self._settle_consent()
                await announce.linking.welcome()
                await self._report()
                while announce.lingers or not room.table.over:
                    # While the earbud is on its way, the question has not reached its seat.
                    room.hold_clock(self, held=self._outlet.handing_over_to is not None)
                    if heard := await self._listen():
                        await self._consider(heard)
                        self._heard_at = room.table.snapshot.revision
                    if conversation.quiet:
                        await self._report()
                await self._report()
            finally:
                room.hold_clock(self, held=False)

    async def _settle_consent(self) -> None:
        """Silence is a no, so that a table that answers only on its phones is not held up."""
        plan, room = self._app.plan, self._room
        if room.table.over:
            return
        if not self._consent.recall(room, plan.transcribe if plan else None):
            asking = Questions(
                self._conversation, room.wording, patient=False, window=_CONSENT_SECONDS
            )
            agreed = False
            with room.off_the_clock(), suppress(Unanswered):
                agreed = await asking.agree(asking.words("ask_transcribe"))
            self._consent.record(room, given=agreed)
            if not agreed:
                await self._announce.tell("not_writing")
        if self._consent.given:
            await self._announce.tell("writing")

    async def _report(self) -> None:
        self._story.keep_up()
        if self._ask_again_at is not None and self._conversation.now > self._ask_again_at:
            self._expect_an_answer()
        await self._announce.report()
        self._heard_at = self._room.table.snapshot.revision

    async def _listen(self) -> Heard | None:
        room, conversation = self._room, self._conversation
        interrupted = conversation.cut_short is not None
        due = ["listening"] if self._outlet.handing_over_to else []
        due += ["put_away"] if room.table.over else []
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
        return [*(f"{wake}, {self._own_phrase(command)}" for command in due), *expected]

    async def _consider(self, heard: Heard) -> None:
        off_the_loop, asking = self._conversation.off_the_loop, self._asking()
        just_asked = self._conversation.just_spoke(heard.began)
        meant = await off_the_loop(self._attention.sift, asking, heard, just_asked=just_asked)
        if just_asked and not self._attention.was_called and await self._mend_the_last(heard):
            return
        if isinstance(meant, Rehearsal | Missed) and self._may_be_chatter(meant):
            if asking.question and asking.question.talk:
                await self._write_down(heard, asking.question, None)
            await self._venture(meant)
            return
        for_me = meant is not None and (meant.called if isinstance(meant, Missed) else True)
        if for_me:
            await self._conversation.chime()
        if asking.question and (not for_me or self._hearing.wake.possible_call(heard.text)):
            await self._write_down(heard, asking.question, meant if for_me else None)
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

    async def _mend_the_last(self, heard: Heard) -> bool:
        """Whether the words objected to the answer that has just been said back."""
        last = self._saying_back
        if not last.can_be_mended():
            return False
        said = (await self._conversation.off_the_loop(self._hearing.freely, heard)).text.strip(
            " .!"
        )
        if not (last.can_be_mended() and last.objects(said)):
            return False
        with self._room.off_the_clock(), suppress(Unanswered):
            mended = await last.mended(said)
            if mended is None:
                await self._announce.tell("cancelled")
            elif not last.can_be_mended():
                await self._announce.tell("words_overtaken")
            elif self._make([Move(mended.seat, UNDO)]):
                # The new words are said back, so the undo needs no word of its own.
                news = self._outlet.news()
                self._room.delivered([each for each in news if each.event.line.key == "undone"])
                await self._keep(mended, say_back=True)
        self._expect_an_answer()
        return True

    async def _write_down(
        self, heard: Heard, question: Question, command: Rehearsal | Called | Missed | None
    ) -> None:
        """What was said before the command, if there was one."""
        if not (self._consent.given and awaits_story(question)):
            return
        story = (await self._conversation.off_the_loop(self._hearing.freely, heard)).text
        if command:
            call = self._hearing.wake.possible_call(story)
            story = re.sub(",$", ".", call.story) if call else ""  # It ran on into the call.
        ending = command if isinstance(command, Rehearsal) else None
        own = ending and spoken_phrases.own_command(self._room.wording, ending.words)
        if story and own != "stop_writing":
            self._conversation.caption(self._questions.words("overheard", text=story))
            unmoved = self._heard_at == self._room.table.snapshot.revision
            self._story.note(story, question, ending)
            if unmoved:
                self._heard_at = self._room.table.snapshot.revision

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
                await self._dictate(meant.moves, meant.words, invited=False)
        self._expect_an_answer()

    def _is_delicate(self, meant: Rehearsal | Missed) -> bool:
        return not self._own_command(meant.words) and is_delicate(self._room.table, meant)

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
        if own := self._own_command(meant.words):
            await own(meant.seat)
        elif meant.seat in before.venue.distant and said != {"away"}:
            await self._announce.tell("not_in_the_room", seat=meant.seat)
        elif "reveal" in said and meant.seat not in before.present:
            await self._announce.tell("secret_keeps", seat=meant.seat)
        elif said & _PERSONAL and not await self._is_for(meant.seat):
            await self._announce.tell("name_yourself", words=meant.words)
        elif self._is_stale(meant.moves):
            await self._announce.tell("words_overtaken")
        elif dictation.is_wanted(self._room.table, meant):
            await self._dictate(meant.moves, meant.words)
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

    def _is_stale(self, moves: Sequence[Move]) -> bool:
        """Another channel has moved since the words began, and they would answer something else."""
        return any(tickets.fresh_since(self._room.table, m) > self._heard_at for m in moves)

    async def _is_for(self, seat: Seat) -> bool:
        """What anyone may ask for at any time may not have come from the seat that was asked."""
        if seat != self._outlet.seat():
            return True
        with self._room.off_the_clock():
            return await self._questions.agree(self._questions.words("for_whom", seat=seat))

    def _own_phrase(self, command: str) -> str:
        return self._room.wording.script.speech[command][0]

    def _own_command(self, words: str) -> Callable[[Seat], Awaitable[None]] | None:
        """What the speaker deals with itself, and no table knows of."""
        commands: dict[str, Callable[[Seat], Awaitable[None]]] = {
            "change_the_rules": self._change_the_rules,
            "dictate": self._begin_dictation,
            "listening": self._hand_over,
            "change_my_choice": self._change_a_choice,
            "show_the_code": lambda _: self._announce.linking.invite(),
            "let_them_in": lambda _: self._announce.linking.ask_afresh(),
            "put_away": self._put_away,
            "start_writing": lambda _: self._change_consent(given=True),
            "stop_writing": lambda _: self._change_consent(given=False),
        }
        return commands.get(spoken_phrases.own_command(self._room.wording, words) or "")

    async def _change_consent(self, *, given: bool) -> None:
        self._consent.record(self._room, given=given)
        if not given:
            self._story.forget()
        await self._announce.tell("writing" if given else "stopped_writing")

    async def _begin_dictation(self, seat: Seat) -> None:
        if offer := dictation.asked_for(self._room.table, seat):
            await self._dictate([Move(seat, offer.move)])
        else:
            await self._announce.tell("nothing_to_dictate")

    async def _hand_over(self, seat: Seat) -> None:
        """Any seat but the one that was sent the earbud must first be sent it, in all hearing."""
        if seat == self._outlet.handing_over_to:
            await self._announce.speak_privately(seat)
        elif not (self._earbud and self._earbud.ask_for(seat)):
            await self._announce.tell("nothing_for_the_earbud")

    async def _change_a_choice(self, seat: Seat) -> None:
        if not await self._is_for(seat):
            await self._announce.tell("name_yourself", words=self._own_phrase("change_my_choice"))
        elif not (self._earbud and self._earbud.ask_to_change(seat)):
            await self._announce.tell("nothing_for_the_earbud")

    async def _put_away(self, _: Seat) -> None:
        if self._room.table.over:
            self._announce.lingers = False
        else:
            await self._announce.tell("not_over_yet")

    async def _dictate(
        self, moves: Sequence[Move], said: str = "", *, invited: bool = True
    ) -> None:
        table, (*before, last) = self._room.table, moves
        plain = None if before else self._saying_back.unconfirmed(table, last, said)
        with self._room.off_the_clock():
            move = plain or await dictation.take(
                table, self._questions, self._hearing, last, invited=invited
            )
        if move is None:
            await self._announce.tell("cancelled")
        elif self._is_stale([*before, move]):
            await self._announce.tell("words_overtaken")
        elif self._make(before):
            await self._keep(move, say_back=bool(plain))

    async def _keep(self, move: Move, *, say_back: bool) -> None:
        room, before = self._room, self._room.table
        if dictation.is_a_list(before, move):
            room.hear(move.seat, move.words, _WRITTEN)  # The reader takes a list apart.
        else:
            self._make([move])
        if say_back and move.text and room.table is not before:
            with room.off_the_clock():
                await self._saying_back.tell(before, move)

    async def _change_the_rules(self, seat: Seat) -> None:
        options = self._room.table.options
        names = [*_RULES_IN_PLAY, *sorted(options.LIVE - Options.LIVE)]
        with self._room.off_the_clock():
            changes = await house_rules.changes(self._questions, options, names)
        self._make([Move(seat, "set", text=change) for change in changes])

    def _make(self, moves: Sequence[Move]) -> bool:
        return all(self._room.tap(move, IN_THE_ROOM).ok for move in moves)

    def _expect_an_answer(self) -> None:
        self._ask_again_at = None
        self._outlet.ask_afresh()
