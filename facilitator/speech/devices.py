"""The system's default microphone and loudspeaker."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any, Self

import numpy as np

from facilitator.faults import Fault
from facilitator.speech.audio import RATE, Resampler, Samples, join, resample, silence

CHUNK_SECONDS = 0.05


class Microphone:
    """Records from entry to exit, and keeps what it has heard until that is read."""

    def __init__(self) -> None:
        self._chunks: SimpleQueue[Samples] = SimpleQueue()

    def __enter__(self) -> Self:
        with _portaudio("microphone") as portaudio:
            # Many USB microphones refuse any rate but their own, and some refuse mono.
            device = portaudio.query_devices(kind="input")
            rate = round(device["default_samplerate"])
            self._resampler = Resampler(rate)
            self._stream = portaudio.InputStream(
                samplerate=rate,
                channels=min(device["max_input_channels"], 2),
                blocksize=round(rate * CHUNK_SECONDS),
                dtype="float32",
                callback=lambda frames, *_: self._chunks.put(frames.mean(axis=1)),
            )
            self._stream.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.close()

    def read(self, timeout: float) -> Samples | None:
        """The next chunk, or None if none comes within `timeout` seconds."""
        try:
            return self._resampler.feed(self._chunks.get(timeout=timeout))
        except Empty:
            if not self._stream.active:
                raise Fault("The microphone stopped. Plug it in, then try again.") from None
            return None

    def discard(self) -> None:
        """Drops everything that has been heard and not yet read."""
        while not self._chunks.empty():
            self._chunks.get()


class Loudspeaker:
    """Holds the device only while it plays."""

    def __init__(self) -> None:
        with _portaudio("loudspeaker") as portaudio:
            device = portaudio.query_devices(kind="output")
        self._rate = round(device["default_samplerate"])
        self._channels = min(device["max_output_channels"], 2)

    def play(self, samples: Samples) -> None:
        """Returns once the last sample has left the device."""
        with (
            _portaudio("loudspeaker") as portaudio,
            portaudio.OutputStream(self._rate, channels=self._channels, dtype="float32") as stream,
        ):
            # Not every sound system drains on stopping, so silence pushes the last word out.
            mono = resample(join([samples, silence(stream.latency)]), RATE, self._rate)
            frames = np.repeat(mono[:, np.newaxis], self._channels, axis=1)
            # A write cannot be interrupted, so short ones let Ctrl-C through.
            step = round(self._rate * CHUNK_SECONDS)
            for start in range(0, len(frames), step):
                stream.write(frames[start : start + step])


@contextmanager
def _portaudio(device: str) -> Iterator[Any]:
    """Gives the sounddevice module, and turns its errors into faults."""
    try:
        import sounddevice  # Loads PortAudio, which may be missing.
    except OSError as error:
        raise Fault(
            "PortAudio is not installed. On Debian, run: sudo apt-get install libportaudio2"
        ) from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        raise Fault(
            f"No working {device} was found ({error.args[0]}). "
            "Plug one in and make it the default in the system's sound settings."
        ) from error
