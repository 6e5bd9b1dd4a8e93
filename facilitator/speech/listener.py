"""From a stream of sound to the words in it, with as little delay as the words allow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from facilitator.speech.audio import RATE, Samples
from facilitator.speech.transcript import Alternative, Transcript
from facilitator.speech.utterances import Utterances

# Seconds of quiet before an utterance is recognised, in case that was its end. Longer speech is
# mostly story, whose many short lulls would each cost a recognition.
_LULL, _LULL_IN_STORY = 0.09, 0.3
_STORY = 4 * RATE

Expected = Callable[[float], Sequence[str]]
"""The phrases to expect of an utterance that began at this many seconds into the stream."""


@dataclass(frozen=True)
class Heard:
    text: str
    audio: Samples
    began: float
    """Seconds into the stream."""
    second_look: bool = False
    """The text is from a second look, with no grammar."""
    alternatives: tuple[Alternative, ...] = ()
    for_the_referee: bool = False
    """It came by a microphone that nobody else is talking into, so it is no remark."""


class Hearer(Protocol):
    def hear(self, audio: Samples, phrases: Sequence[str]) -> Transcript: ...

    def follow(self, audio: Samples, phrases: Sequence[str]) -> None:
        """Is given the start of an utterance, whenever there is more of it."""

    def pause_after(self, heard: Heard, phrases: Sequence[str]) -> float:
        """The seconds of quiet that would show these words to be the whole turn."""


class Listener:
    """Time is counted in sound taken, so a slow machine cannot make an answer late."""

    def __init__(self, hearer: Hearer, now: float = 0.0) -> None:
        self.now = now
        self.least_pause = 0.0
        """No turn ends sooner, however whole it sounds."""
        self._hearer = hearer
        self._utterances = Utterances()
        self._early: Heard | None = None
        self._began: float | None = None

    @property
    def speaking(self) -> bool:
        return self._utterances.speaking

    def feed(self, chunk: Samples, expected: Expected) -> list[Heard]:
        """What this chunk completes."""
        self.now += len(chunk) / RATE
        self._utterances.least_pause = self.least_pause
        done = [self._finish(audio, expected) for audio in self._utterances.feed(chunk)]
        if self.speaking:
            done += [self._finish(audio, expected) for audio in self._look_ahead(expected)]
        if not self.speaking:
            self._early = self._began = None
        return done

    def reset(self) -> None:
        """Forgets any utterance under way."""
        self._utterances.reset()
        self._early = self._began = None

    def _look_ahead(self, expected: Expected) -> list[Samples]:
        """Recognises the words during a lull, and lets them say how long it must last."""
        so_far = self._utterances.so_far()
        phrases = expected(self._start_of(so_far))
        if self._utterances.quiet < (_LULL if len(so_far) <= _STORY else _LULL_IN_STORY):
            self._hearer.follow(so_far, phrases)
        elif (heard := self._hear(so_far, expected)) is not self._early:
            self._early = heard
            return self._utterances.end_after(self._hearer.pause_after(heard, phrases))
        return []

    def _finish(self, audio: Samples, expected: Expected) -> Heard:
        heard = self._hear(audio, expected)
        self._early = self._began = None
        return heard

    def _hear(self, audio: Samples, expected: Expected) -> Heard:
        if self._early and np.array_equal(self._early.audio, audio):
            return self._early
        began = self._start_of(audio)
        transcript = self._hearer.hear(audio, expected(began))
        return Heard(transcript.text, audio, began, alternatives=transcript.alternatives)

    def _start_of(self, audio: Samples) -> float:
        if self._began is None:
            self._began = self.now - len(audio) / RATE
        return self._began
