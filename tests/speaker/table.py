"""Players who speak to the real speaker loop: Piper voices in, Whisper, pyttsx3 audio out."""

from functools import cache

import numpy as np

from facilitator.channels.speaker.speaker import ROUTE, VENUE, Speaker
from facilitator.host import Host
from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.voice import Voice
from facilitator.speech.whisper_engine import WhisperRecogniser
from facilitator.store import Store
from tests.players import NAMES
from tests.voices import speak, whisper_folder

_CHUNK = RATE // 4


class ScriptEnded(Exception):
    pass


@cache
def _whisper():
    return WhisperRecogniser(whisper_folder())


@cache
def said(text, voice):
    return join([speak(text, voice), silence(1.2)])


class SpokenTable:
    """It stands in for the microphone, the loudspeaker and the captions, and for nothing else."""

    def __init__(self, game, options=()):
        host = Host(Store())
        self.room = host.create(game, VENUE, [ROUTE], players=NAMES, options=options, seed=1)
        self.captions, self.played = [], []
        self._waiting = silence(0)

    def run(self, sounds):
        """Each sound is taken from the iterator only once the last has been dealt with."""
        self._sounds = iter(sounds)
        with Voice() as voice:
            try:
                Speaker(self.room, _whisper(), voice, self, self, self).play()
            except ScriptEnded:
                return

    @property
    def heard(self):
        return [line for line in self.captions if line.startswith("Heard ")]

    def check_that_all_was_said_aloud(self):
        assert len(self.played) == len(self.captions) - len(self.heard)
        assert all(seconds > 0.5 and peak > 0.05 for seconds, peak in self.played)

    def read(self, timeout):
        if not len(self._waiting):
            self._waiting = next(self._sounds, None)
        if self._waiting is None:
            raise ScriptEnded
        chunk, self._waiting = self._waiting[:_CHUNK], self._waiting[_CHUNK:]
        return chunk

    def discard(self):
        self._waiting = silence(0)

    def play(self, samples):
        self.played.append((len(samples) / RATE, float(np.abs(samples).max())))

    def say(self, text):
        self.captions.append(text)

    def clear(self):
        pass
