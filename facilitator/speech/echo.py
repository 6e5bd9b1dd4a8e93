"""Taking the referee's own voice out of what its microphone heard, with Speex's canceller.

WebRTC's also turns down whoever talks over the echo, which suits a telephone call and loses their
words.
"""

import numpy as np
from pyaec import Aec

from facilitator.speech.audio import RATE, Samples, join, pcm16, silence

_FRAME = 128
_ROOM = 24 * _FRAME  # A fifth of a second of echo is cancelled,
_EARLY = 96  # starting a little before the loudest.
_REHEARSED, _REHEARSALS, _FIRST_REHEARSALS = round(1.2 * RATE), 3, 8

_ALIGNED = round(1.5 * RATE)
_ALIGN_EVERY, _STEP = round(0.6 * RATE), 8 * _FRAME
_LATEST = RATE  # How far the microphone may be from where the playing is thought to be.
_TINY = 1e-12


class Echo:
    """Follows what is heard from the moment that one sound begins to play."""

    def __init__(self, played: Samples) -> None:
        self._played = played
        self._heard = self._others = silence(0)
        self._canceller: Aec | None = None
        self._delay = self._aligned_at = 0

    def removed_from(self, fresh: Samples, *, last: bool = False) -> Samples:
        """The stream without the echo. A little is held back until there is more, or no more."""
        self._heard = join([self._heard, fresh])
        given, end = len(self._others), len(self._heard)
        if end - given < (1 if last else _STEP if given else _ALIGN_EVERY):
            return silence(0)
        if self._canceller is None or end - self._aligned_at >= _ALIGN_EVERY:
            self._align(given)
        end -= 0 if last else (end - given) % _FRAME
        self._others = join([self._others, self._cancelled(given, end)])
        return self._others[given:]

    def end_unless_echo(self, samples: int) -> Samples | None:
        """The end of the stream, unless most of it was echo, whose remains could be made out."""
        others = self._others[-samples:]
        # Differences leave out the lowest notes, which the canceller drops from every voice.
        before, after = np.diff(self._heard[-samples:]), np.diff(others)
        # More than was heard is the canceller's own doing: it took away an echo that was not there.
        return others if (before @ before) / 2 < after @ after < 2 * (before @ before) else None

    def _align(self, given: int) -> None:
        """A sound device's delay is unknown, and the canceller must start again if it changes."""
        end = self._aligned_at = len(self._heard)
        start = max(end - _ALIGNED, 0)
        near = _part(self._played, start - _LATEST, end + _LATEST)
        delay = _LATEST - _place_of(self._heard[start:], near) - _EARLY
        rehearsals = _REHEARSALS
        if self._canceller is None or abs(delay - self._delay) > _EARLY:
            self._canceller, self._delay = Aec(_FRAME, _ROOM, RATE, enable_preprocess=False), delay
            rehearsals = _FIRST_REHEARSALS
        # It takes seconds to learn a room, so it goes over what has been heard already.
        for _ in range(rehearsals):
            self._cancelled(max((given or end) - _REHEARSED, 0), given or end)

    def _cancelled(self, start: int, end: int) -> Samples:
        assert self._canceller is not None
        whole = end + (start - end) % _FRAME
        played = _part(self._played, start - self._delay, whole - self._delay)
        frames = zip(_frames(_part(self._heard, start, whole)), _frames(played), strict=True)
        others = [self._canceller.cancel_echo(*pair) for pair in frames]
        return np.array(others, np.float32).ravel()[: end - start] / np.float32(32768)


def _part(sound: Samples, start: int, end: int) -> Samples:
    """With silence wherever it reaches beyond the sound."""
    before = np.zeros(min(max(-start, 0), end - start), np.float32)
    part = join([before, sound[max(start, 0) : max(end, 0)]])
    return np.pad(part, (0, end - start - len(part)))


def _frames(sound: Samples) -> list[list[int]]:
    frames: list[list[int]] = np.frombuffer(pcm16(sound), "<i2").reshape(-1, _FRAME).tolist()
    return frames


def _place_of(heard: Samples, played: Samples) -> int:
    """Where in `played` its echo, `heard`, begins."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # Whitened, so that a loud vowel elsewhere in the line does not pass for the match.
    likeness = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.7 + _TINY)))
    return int(likeness[: len(played) - len(heard) + 1].argmax())
