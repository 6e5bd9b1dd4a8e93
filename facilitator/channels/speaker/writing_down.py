"""Writing down the story that is told aloud, at a table that has agreed to it."""

import re
from contextlib import suppress

from facilitator.channels.speaker.announcements import Announcements
from facilitator.channels.speaker.attention import Called
from facilitator.channels.speaker.consent import Consent
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.interpreter import Missed
from facilitator.channels.speaker.questions import Questions, Unanswered
from facilitator.channels.speaker.spoken_moves import SpokenMoves
from facilitator.channels.speaker.story import StoryRecorder, awaits_story
from facilitator.engine import Question
from facilitator.host import Room, spoken_phrases
from facilitator.host.reading import Rehearsal
from facilitator.speech.listener import Heard

_CONSENT_SECONDS = 20


class WritingDown:
    def __init__(
        self,
        room: Room,
        conversation: Conversation,
        announce: Announcements,
        moves: SpokenMoves,
        consent: Consent,
    ) -> None:
        self.story = StoryRecorder(room)
        self._room = room
        self._conversation = conversation
        self._announce = announce
        self._moves = moves
        self._consent = consent

    async def settle_consent(self, flag: bool | None) -> None:
        """Silence is a no, so that a table that answers only on its phones is not held up."""
        room = self._room
        if room.table.over:
            return
        if not self._consent.recall(room, flag):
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

    async def change_consent(self, *, given: bool) -> None:
        self._consent.record(self._room, given=given)
        if not given:
            self.story.forget()
        await self._announce.tell("writing" if given else "stopped_writing")

    async def note(
        self, heard: Heard, question: Question, command: Rehearsal | Called | Missed | None
    ) -> None:
        """What was said before the command, if there was one."""
        if not (self._consent.given and awaits_story(question)):
            return
        hearing = self._conversation.hearing
        story = (await self._conversation.off_the_loop(hearing.freely, heard)).text
        if command:
            call = hearing.wake.possible_call(story)
            story = re.sub(",$", ".", call.story) if call else ""  # It ran on into the call.
        ending = command if isinstance(command, Rehearsal) else None
        own = ending and spoken_phrases.own_command(self._room.wording, ending.words)
        if story and own != "stop_writing":
            self._conversation.caption(self._announce.questions.words("overheard", text=story))
            overtaken = self._moves.behind
            self.story.note(story, question, ending)
            if not overtaken:
                self._moves.catch_up()
