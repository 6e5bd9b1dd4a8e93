"""Tells speech from other sound, with the Silero model that faster-whisper ships."""

import numpy as np
from faster_whisper.vad import get_vad_model

from facilitator.speech.audio import Samples, join

FRAME = 512
"""The samples that the model judges at a time: 32 ms."""

_CONTEXT = 64
_LIKELY = 0.3
_CLEAR = 0.8  # Clatter, and the remains of an echo, are seldom judged so likely to be speech.
# A noise gate leaves perfect silence between words, and there the model misses a short one.
_HISS = 3e-4


class VoiceActivity:
    """Follows one stream. faster-whisper's own wrapper forgets the stream between calls."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._chance = np.random.default_rng(0)
        self._context: Samples = np.zeros(_CONTEXT, np.float32)
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)

    def probability(self, frame: Samples) -> float:
        """How likely it is that the next FRAME samples of the stream are speech."""
        frame = frame + _HISS * self._chance.standard_normal(FRAME, np.float32)
        window = join([self._context, frame])[np.newaxis]
        inputs = {"input": window, "h": self._hidden, "c": self._cell}
        speech, self._hidden, self._cell = self._session.run(None, inputs)
        self._context = frame[-_CONTEXT:]
        return float(speech.item())


def has_speech(sound: Samples) -> bool:
    """Whether a recording is worth a recogniser's time."""
    return _reaches(_LIKELY, sound)


def is_a_voice(sound: Samples) -> bool:
    """Whether a recogniser may lean towards expected words, which it would find in any noise."""
    return _reaches(_CLEAR, sound)


def _reaches(likelihood: float, sound: Samples) -> bool:
    activity = VoiceActivity()
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    return any(activity.probability(frame) > likelihood for frame in frames)
