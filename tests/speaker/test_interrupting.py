"""While the referee speaks, the microphone hears its voice and the players' together."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pytest

from facilitator.channels.speaker.conversation import CHIME, Conversation
from facilitator.channels.speaker.hearing import Hearing
from facilitator.language.wake import WakeWord
from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.transcript import Alternative, Transcript
from facilitator.speech.voice import Voice
from tests.speaker.table import Transcripts, recogniser
from tests.speech.sounds import words
from tests.voices import speak

LINE = "A cost is one, two or three tokens from the pool, and every cost needs a reason."
EXPLANATION = f"{LINE} The others may object to it. What will it cost?"
LOOK = RATE // 5


class EchoingRoom:
    """Time passes only as the microphone is looked at, as on a machine that keeps up."""

    def __init__(self, player, after):
        self.sound = join([silence(after), player, silence(30)])
        self.now, self.playing, self.captions = 0, False, []
        self.finished = []
        """For each sentence that was begun, whether it was said to its end."""

    async def play(self, samples):
        if samples is CHIME:
            return
        end = self.now + len(samples)
        self.sound[self.now : end] += 0.3 * samples
        self.finished.append(False)
        self.playing = True
        try:
            while self.now < end:
                await asyncio.sleep(0.001)
            self.finished[-1] = True
        finally:
            self.playing = False
            self.sound[self.now : end] -= 0.3 * samples[len(samples) - max(end - self.now, 0) :]

    def drain(self):
        return self._take() if self.playing else silence(0)

    async def read(self):
        return self._take()

    def _take(self):
        self.now += LOOK
        return self.sound[self.now - LOOK : self.now].copy()


@pytest.fixture(scope="module")
def voice():
    with Voice() as voice:
        yield voice


@pytest.fixture
def talk_over(voice):
    async def run(line, player, after=1, private=False):
        room = EchoingRoom(speak(player) if player else silence(0), after)
        hearing = Hearing(recogniser(), WakeWord())
        with ThreadPoolExecutor(1) as worker:
            conversation = Conversation(hearing, voice, room, room.captions.append, worker)
            with conversation.in_private(room) if private else nullcontext():
                await conversation.say(line)
            if conversation.cut_short:
                await conversation.say("This is only printed.")
            for _ in range(20):
                if heard := await conversation.listen(lambda _: ["Referee, status", "yield"]):
                    break
        return room, heard

    return lambda *given, **named: asyncio.run(run(*given, **named))


def test_a_call_cuts_a_line_short_and_its_command_is_not_lost(talk_over):
    room, heard = talk_over(EXPLANATION, "Referee, status")
    assert room.finished == [False]
    assert words(heard.text) == "referee status"
    assert room.captions == [EXPLANATION, "This is only printed."]


def test_pause_the_game_cuts_a_line_short(talk_over):
    room, heard = talk_over(LINE, "Pause the game")
    assert room.finished == [False]
    grammar = Hearing(Transcripts(dictates=False), WakeWord())  # It would hear nothing again.
    assert WakeWord().pauses(grammar.checked(heard, list).text)


def test_a_line_that_teaches_the_wake_word_can_be_cut_in_its_other_sentences(talk_over):
    room, _ = talk_over(f'{LINE} Then say "Referee, done".', "Referee, status")
    assert room.finished == [False]


def test_got_it_skips_to_the_question(talk_over):
    room, heard = talk_over(EXPLANATION, "Okay, got it")
    assert (room.finished, heard, room.captions) == ([False, True], None, [EXPLANATION])


def test_nobody_in_the_room_can_skip_what_is_said_in_private(talk_over):
    room, _ = talk_over(EXPLANATION, "Okay, got it", private=True)
    assert room.finished == [True] * 3


@pytest.mark.parametrize(
    ("line", "player"),
    [
        (EXPLANATION, "Pass the crisps"),
        (EXPLANATION, "She has got it in for him"),
        ('Say "Referee, done", or pause the game.', None),
        ("Will you match the bid, or will you yield?", None),
    ],
    ids=["chatter", "story", "its own call", "its own answer"],
)
def test_nothing_else_cuts_it_short_or_is_taken_for_an_answer(talk_over, line, player):
    room, heard = talk_over(line, player)
    assert set(room.finished) == {True}
    assert heard is None


def test_an_answer_that_follows_the_question_at_once_is_not_clipped(talk_over, voice):
    _, heard = talk_over(LINE, "Referee, status", after=len(voice.render(LINE)) / RATE)
    assert words(heard.text) == "referee status"


class Unsure(Transcripts):
    """It makes other words of every sound, and finds a call nearly as likely."""

    def __init__(self, doubt):
        super().__init__()
        self._doubt = doubt

    def hear(self, audio, phrases):
        return Transcript("And bust away.", (Alternative("", "Referee", self._doubt),))


@pytest.mark.parametrize(
    ("spoken", "doubt", "called"), [(True, 2, True), (True, 4.5, False), (False, 0, False)]
)
def test_a_garbled_call_must_be_a_voice_and_a_close_match(spoken, doubt, called):
    clatter = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
    hearing = Hearing(Unsure(doubt), WakeWord())
    assert bool(hearing.over_the_voice(speak("Referee") if spoken else clatter, [])) is called
