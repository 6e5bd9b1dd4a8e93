"""Taking the referee's own voice out of what its microphone heard.

The last few seconds are fitted afresh, by least squares in each frequency band. WebRTC's canceller
also turns down whoever talks over the echo, which suits a telephone call and loses their words.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from facilitator.speech.audio import RATE, Samples, join, silence

_FRAME, _HOP = 1024, 256
_EARLY, _LATE = 1, 12  # Hops before and after the direct sound: a fifth of a second of the room.
_FITS = 2
_TAPER = np.sqrt(np.hanning(_FRAME + 1)[:-1], dtype=np.float32)
_TINY = 1e-12

_FITTED = round(2.5 * RATE)
_FIRST_STEP, _STEP = round(0.6 * RATE), round(0.12 * RATE)
_LATEST = RATE  # How far the microphone may be from where the playing is thought to be.


class Echo:
    """Follows what is heard from the moment that one sound begins to play."""

    def __init__(self, played: Samples) -> None:
        self._played = played
        self._heard = self._others = silence(0)

    def removed_from(self, fresh: Samples, *, last: bool = False) -> Samples:
        """The stream without the echo. A little is held back until there is more, or no more."""
        self._heard = join([self._heard, fresh])
        given, end = len(self._others), len(self._heard)
        if end - given < (1 if last else _STEP if given else _FIRST_STEP):
            return silence(0)
        start = max(min(end - _FITTED, given), 0)
        near = self._played[max(start - _LATEST, 0) : end + _LATEST]
        self._others = join(
            [self._others, without_echo(self._heard[start:], near)[given - start :]]
        )
        return self._others[given:]

    def end_unless_echo(self, samples: int) -> Samples | None:
        """The end of the stream, unless most of it was echo, whose remains could be made out."""
        heard, others = self._heard[-samples:], self._others[-samples:]
        return others if 2 * (others @ others) > heard @ heard else None


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`heard` may hold any part of `played`, or none."""
    if len(heard) < _FRAME * _LATE // 2 or not played.any():
        return heard
    wanted, source = _spectrum(heard), _spectrum(_aligned(played, heard))
    padded = np.pad(source, ((0, 0), (_LATE, _EARLY)))
    echoes = sliding_window_view(padded, _EARLY + _LATE + 1, axis=1).copy()
    conjugate = echoes.conj().swapaxes(1, 2).copy()
    rest = wanted
    for _ in range(_FITS):
        # Where somebody else is talking, the fit would bend to cancel them, so it counts for less.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.1 * power.mean(axis=1, keepdims=True) + _TINY)
        weighted = conjugate * weights[:, np.newaxis]
        normal = weighted @ echoes
        ridge = 1e-4 * np.trace(normal, axis1=1, axis2=2).real / normal.shape[1] + _TINY
        normal += ridge[:, np.newaxis, np.newaxis] * np.eye(normal.shape[1], dtype=np.float32)
        room = np.linalg.solve(normal, weighted @ wanted[..., np.newaxis])
        rest = wanted - (echoes @ room)[..., 0]
    return _sound(rest)[: len(heard)]


def _aligned(played: Samples, heard: Samples) -> Samples:
    """The part of `played` that was sounding during `heard`."""
    size = 1 << (len(played) + 2 * len(heard)).bit_length()
    padded = np.pad(played, len(heard))
    cross = np.fft.rfft(padded, size) * np.fft.rfft(heard, size).conj()
    # Whitened, so that a loud vowel elsewhere in the line does not pass for the match.
    likeness = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.7 + _TINY)))
    start = int(likeness[: len(played) + len(heard)].argmax())
    return padded[start : start + len(heard)]


def _spectrum(sound: Samples) -> NDArray[np.complex64]:
    """Bands by frames."""
    frames = sliding_window_view(np.pad(sound, _FRAME), _FRAME)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _TAPER).T, np.complex64)


def _sound(spectrum: NDArray[np.complex64]) -> Samples:
    frames = np.fft.irfft(spectrum.T) * _TAPER * (2 * _HOP / _FRAME)
    sound = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for place, frame in enumerate(frames):
        sound[place * _HOP : place * _HOP + _FRAME] += frame
    return sound[_FRAME:]
