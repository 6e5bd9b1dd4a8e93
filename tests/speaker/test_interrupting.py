"""While the referee speaks, the microphone hears its voice and the players' together."""

import numpy as np
import pytest

from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.wake import WakeWord
from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.voice import Voice
from tests.speaker.table import recogniser, said

LINE = "A cost is one, two or three tokens from the pool, and every cost needs a reason. Undo."


class EchoingRoom:
    """Each look at the microphone finds one more second of the line, until it is cut or ends."""

    def __init__(self, player):
        self.player, self.sound, self.captions, self.stopped = player, silence(0), [], False

    def play(self, samples, stop=None):
        player = join([silence(1), self.player])
        self.after = player
        self.sound = 0.3 * samples + np.pad(player, (0, len(samples)))[: len(samples)]
        while stop and len(self.sound) and not self.stopped:
            self.stopped = stop.wait(0.01)

    def drain(self):
        fresh, self.sound = self.sound[:RATE], self.sound[RATE:]
        if len(fresh):
            self.after = self.after[RATE:]
        return fresh

    def read(self, timeout):
        chunk, self.after = self.after[:RATE], self.after[RATE:]
        return join([chunk, silence(0.25)])

    def say(self, text):
        self.captions.append(text)


@pytest.fixture
def interrupt(monkeypatch):
    monkeypatch.setattr("facilitator.channels.speaker.conversation._GLANCE", 0.05)

    def talk_over(line, player):
        room = EchoingRoom(player)
        with Voice() as voice:
            conversation = Conversation(Hearing(recogniser(), WakeWord()), voice, room, room, room)
            conversation.say(line)
            if room.stopped:
                conversation.say("This is only printed.")
        heard = (conversation.listen(lambda _: ["Referee, status"]) for _ in range(12))
        return room, next(filter(None, heard), None)

    return talk_over


def test_the_wake_word_cuts_a_line_short(interrupt):
    room, heard = interrupt(LINE, said("Referee, status"))
    assert room.stopped
    assert heard.text.startswith("Referee")
    assert room.captions == [LINE, "This is only printed."]


def test_pause_the_game_cuts_a_line_short(interrupt):
    room, heard = interrupt(LINE, said("Pause the game"))
    assert room.stopped
    assert WakeWord().pauses(heard.text)


@pytest.mark.parametrize(
    ("line", "player"),
    [(LINE, "Pass the crisps"), ('Say "Referee, done", or pause the game.', None)],
    ids=["chatter", "its own words"],
)
def test_nothing_else_does(interrupt, line, player):
    room, heard = interrupt(line, said(player) if player else silence(0))
    assert not room.stopped
    assert heard is None
