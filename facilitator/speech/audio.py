"""The one form that sound takes in this package, and the ways into it."""

from collections.abc import Iterable
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from facilitator.faults import Fault

RATE = 16_000

Samples = NDArray[np.float32]
"""Mono sound between -1 and 1, at RATE unless a rate is given beside it."""


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def tone(hertz: float, seconds: float) -> Samples:
    """A soft note, faded in and out so that it does not click."""
    count = round(seconds * RATE)
    wave = np.sin(2 * np.pi * hertz * np.arange(count) / RATE)
    return np.asarray(0.3 * wave * np.hanning(count), np.float32)


def join(pieces: Iterable[Samples]) -> Samples:
    return np.concatenate([silence(0), *pieces])


def pcm16(samples: Samples) -> bytes:
    """The samples as 16-bit little-endian integers."""
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


class Resampler:
    """Changes the rate of a stream, with no click where one chunk meets the next."""

    def __init__(self, source: int, target: int = RATE) -> None:
        self._source = source
        self._filter = av.AudioResampler("flt", "mono", target)

    def feed(self, chunk: Samples) -> Samples:
        if not len(chunk):
            return chunk
        plane = np.ascontiguousarray(chunk, np.float32)[np.newaxis]
        frame = av.AudioFrame.from_ndarray(plane, format="flt", layout="mono")
        frame.sample_rate = self._source
        return _samples(self._filter.resample(frame))

    def flush(self) -> Samples:
        """Ends the stream, giving the few samples that the filter holds back."""
        return _samples(self._filter.resample(None))


def resample(samples: Samples, source: int, target: int = RATE) -> Samples:
    resampler = Resampler(source, target)
    return join([resampler.feed(samples), resampler.flush()])


def read_audio(path: Path | str) -> Samples:
    """Decodes a recording in any format that FFmpeg knows, at any rate, mixed down to mono."""
    # Channels are averaged here: FFmpeg's own mix-down would make stereo 3 dB louder.
    resampler = av.AudioResampler("fltp", rate=RATE)
    try:
        # Given a name, FFmpeg would take one with a colon for an address.
        with Path(path).open("rb") as file, av.open(file, "r", metadata_errors="ignore") as media:
            if not media.streams.audio:
                raise Fault(f"{path} holds no sound. Give a recording, such as a WAV or MP3 file.")
            frames = [out for frame in media.decode(audio=0) for out in resampler.resample(frame)]
            return _samples([*frames, *resampler.resample(None)])
    except (av.FFmpegError, OSError) as error:
        raise Fault(
            f"Cannot read {path}: {error.strerror}. Give a recording, such as a WAV or MP3 file."
        ) from error


def _samples(frames: Iterable[av.AudioFrame]) -> Samples:
    return join(np.asarray(frame.to_ndarray(), np.float32).mean(axis=0) for frame in frames)
