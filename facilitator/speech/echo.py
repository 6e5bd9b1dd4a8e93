"""Taking the referee's own voice out of what its microphone heard.

Each stretch is fitted afresh, by least squares in each frequency band. An adaptive canceller would
need the two streams on one clock, and seconds to settle after every line.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from facilitator.speech.audio import Samples

_FRAME, _HOP = 1024, 256
_EARLY, _LATE = 1, 12  # Hops before and after the direct sound: a fifth of a second of the room.
_FITS = 3
_TAPER = np.sqrt(np.hanning(_FRAME + 1)[:-1])
_TINY = 1e-12


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`heard` may hold any part of `played`, or none."""
    if len(heard) < _FRAME * _LATE // 2 or not played.any():
        return heard
    wanted, source = _spectrum(heard), _spectrum(_aligned(played, heard))
    padded = np.pad(source, ((0, 0), (_LATE, _EARLY)))
    echoes = sliding_window_view(padded, _EARLY + _LATE + 1, axis=1)
    rest = wanted
    for _ in range(_FITS):
        # Where somebody else is talking, the fit would bend to cancel them, so it counts for less.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.1 * power.mean(axis=1, keepdims=True) + _TINY)
        weighted = (echoes.conj() * weights[..., np.newaxis]).swapaxes(1, 2)
        normal = weighted @ echoes
        ridge = 1e-4 * np.trace(normal, axis1=1, axis2=2).real / normal.shape[1] + _TINY
        normal += ridge[:, np.newaxis, np.newaxis] * np.eye(normal.shape[1])
        room = np.linalg.solve(normal, weighted @ wanted[..., np.newaxis])
        rest = wanted - (echoes @ room)[..., 0]
    return _sound(rest)[: len(heard)]


def _aligned(played: Samples, heard: Samples) -> Samples:
    """The part of `played` that was sounding during `heard`."""
    size = 1 << (len(played) + len(heard)).bit_length()
    padded = np.pad(played, len(heard))
    cross = np.fft.rfft(padded, 2 * size) * np.fft.rfft(heard, 2 * size).conj()
    # Whitened, so that a loud vowel elsewhere in the line does not pass for the match.
    likeness = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.7 + _TINY)))
    start = int(likeness[: len(played) + len(heard)].argmax())
    return padded[start : start + len(heard)]


def _spectrum(sound: Samples) -> NDArray[np.complex128]:
    """Bands by frames."""
    frames = sliding_window_view(np.pad(sound, _FRAME), _FRAME)[::_HOP]
    return np.fft.rfft(frames * _TAPER).T


def _sound(spectrum: NDArray[np.complex128]) -> Samples:
    frames = np.fft.irfft(spectrum.T) * _TAPER * (2 * _HOP / _FRAME)
    sound = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for place, frame in enumerate(frames):
        sound[place * _HOP : place * _HOP + _FRAME] += frame
    return sound[_FRAME:]
