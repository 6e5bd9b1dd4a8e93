import av
import numpy as np
import pytest

from facilitator.faults import Fault
from facilitator.speech.audio import RATE, Resampler, join, pcm16, read_audio, resample
from tests.speech.sounds import pitch, tone


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [
        ("a.wav", "pcm_s16le", 8000),
        ("take:2.wav", "pcm_s16le", 16000),
        ("a.aiff", "pcm_s16be", 22050),
        ("a.flac", "flac", 44100),
        ("a.mp3", "mp3", 44100),
        ("a.opus", "libopus", 48000),
    ],
)
def test_a_stereo_recording_keeps_its_length_pitch_and_level(tmp_path, name, codec, rate):
    frame = av.AudioFrame.from_ndarray(np.stack([tone(440, 1, rate)] * 2), "fltp", "stereo")
    frame.sample_rate = rate
    with av.open(str(tmp_path / name), "w") as media:
        stream = media.add_stream(codec, rate)
        media.mux([*stream.encode(frame), *stream.encode(None)])

    samples = read_audio(tmp_path / name)

    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(RATE, rel=0.05)
    assert pitch(samples) == pytest.approx(440, abs=2)
    assert samples.std() == pytest.approx(tone(440, 1).std(), rel=0.1)


@pytest.mark.parametrize("content", [None, b"", b"not a recording"])
def test_an_unreadable_file_is_a_fault(tmp_path, content):
    path = tmp_path / "notes.wav"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(Fault, match=r"notes\.wav"):
        read_audio(path)


def test_resampling_in_chunks_gives_the_same_sound_as_all_at_once():
    source = tone(440, 1, 44100)
    resampler = Resampler(44100)
    streamed = join([*map(resampler.feed, np.array_split(source, 37)), resampler.flush()])
    assert len(streamed) == RATE
    np.testing.assert_allclose(streamed, resample(source, 44100), atol=1e-4)


def test_loud_samples_clip_and_do_not_wrap():
    assert np.frombuffer(pcm16(np.float32([2, -2])), "<i2").tolist() == [32767, -32767]
