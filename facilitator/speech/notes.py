"""Voice notes: strangers' recordings in, and Ogg Opus out. Nothing touches the disk."""

from io import BytesIO

import av
import numpy as np

from facilitator.faults import Fault
from facilitator.speech.audio import RATE, Samples, join

# Other formats include playlists, for which FFmpeg would go and fetch whatever they name.
_FORMATS = {"format_whitelist": "ogg,mp3,mov,wav"}


def decode(note: bytes, most_seconds: float) -> Samples:
    """Stops just past `most_seconds`, since a note's declared length is only its sender's word."""
    resampler = av.AudioResampler("flt", "mono", RATE)
    pieces: list[Samples] = []
    length = 0
    try:
        with av.open(BytesIO(note), "r", options=_FORMATS, metadata_errors="ignore") as media:
            for frame in media.decode(audio=0):
                for out in resampler.resample(frame):
                    pieces.append(np.asarray(out.to_ndarray()[0], np.float32))
                    length += out.samples
                if length > most_seconds * RATE:
                    break
    except (av.FFmpegError, IndexError, ValueError):
        raise Fault("That voice note holds no sound that can be read.") from None
    return join(pieces)


def encode(samples: Samples) -> bytes:
    note = BytesIO()
    plane = np.ascontiguousarray(samples, np.float32)[np.newaxis]
    frame = av.AudioFrame.from_ndarray(plane, format="flt", layout="mono")
    frame.sample_rate = RATE
    with av.open(note, "w", format="ogg") as media:
        stream = media.add_stream("libopus", rate=RATE, layout="mono")
        media.mux([*stream.encode(frame), *stream.encode(None)])
    return note.getvalue()
