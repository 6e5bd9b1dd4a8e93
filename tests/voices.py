"""Players who speak, a model that hears them, and a room to put them in.

Models are fetched once into the user's cache folder, apart from any Facilitator home.
"""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock
from huggingface_hub import hf_hub_download
from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions
from piper import PiperConfig, PiperVoice, SynthesisConfig
from platformdirs import user_cache_path

from facilitator.speech.audio import RATE, Samples, join, pcm16, resample
from facilitator.speech.models import MODELS

CACHE = user_cache_path("facilitator-tests", appauthor=False)

# Piper voices. Whisper mishears one or two short commands in each eSpeak voice that was tried.
VOICES = ("ljspeech", "kristin", "bryce")

# With no noise, the same text always gives the same sound.
_STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.1, volume=0.7)
PROMPTLY = ("nice", "-n", "-10")
"""Sound that waits for a core is garbled. Without the right to go first, `nice` only warns."""


def moonshine_folder() -> Path:
    """A folder to name in FACILITATOR_MOONSHINE_MODEL."""
    return MODELS["moonshine"].fetch(CACHE)


def whisper_folder() -> Path:
    """A folder to name in FACILITATOR_WHISPER_MODEL."""
    return MODELS["whisper"].fetch(CACHE)


def speak(text: str, voice: str = VOICES[0]) -> Samples:
    """A player saying `text`. Follow it with a second of silence to end the utterance."""
    piper = piper_voice(voice)
    # Piper mumbles a last word that has no full stop.
    sentences = piper.synthesize(text if text.endswith((".", "?", "!")) else f"{text}.", _STEADY)
    return resample(join(said.audio_float_array for said in sentences), piper.config.sample_rate)


def whispered(speech: Samples) -> Samples:
    """The same words with no voice in them: noise, shaped as the mouth shaped each moment."""
    size, order = 400, 18
    window, chance = np.hanning(size), np.random.default_rng(0)
    lags = np.abs(np.subtract.outer(np.arange(order), np.arange(order)))
    bright = np.diff(speech, prepend=0)  # A whisper has little below 500 Hz.
    breath = np.zeros(len(speech))
    for start in range(0, len(speech) - size, size // 4):
        frame = bright[start : start + size] * window
        likeness = np.correlate(frame, frame, "full")[size - 1 : size + order]
        predictor = np.linalg.solve(likeness[lags] + 1e-9 * np.eye(order), likeness[1:])
        mouth = 1 / np.fft.rfft([1, *-predictor], size)
        noise = np.fft.irfft(mouth * np.fft.rfft(chance.standard_normal(size))) * window
        breath[start : start + size] += noise * np.sqrt(likeness[0] / np.sum(noise**2))
    return np.asarray(0.1 * breath / np.abs(breath).max(), np.float32)


@cache
def piper_voice(voice: str) -> PiperVoice:
    accent, quality = ("en_GB", "high") if voice == "cori" else ("en_US", "medium")
    model = f"en/{accent}/{voice}/{quality}/{accent}-{voice}-{quality}.onnx"
    folder = CACHE / "piper"
    with FileLock(CACHE / f".{voice}.lock"):
        for file in (model, f"{model}.json"):
            if not (folder / file).exists():
                hf_hub_download("rhasspy/piper-voices", file, local_dir=folder)
    options = SessionOptions()
    options.intra_op_num_threads = 1  # Idle threads spin, and other tests want the cores.
    # Optimising takes longer than the few seconds of speech that it would quicken.
    options.graph_optimization_level = GraphOptimizationLevel.ORT_DISABLE_ALL
    config = PiperConfig.from_dict(json.loads((folder / f"{model}.json").read_bytes()))
    return PiperVoice(InferenceSession(folder / model, options), config)


@dataclass(frozen=True)
class Room:
    """Whatever is played here reaches the microphone, the referee's own voice included."""

    env: dict[str, str]
    """Add these to a child process's environment to put it in the room."""

    def play(self, samples: Samples) -> None:
        """Returns when the sound has ended."""
        command = [
            *PROMPTLY,
            "pacat",
            "--format=s16le",
            "--channels=1",
            f"--rate={RATE}",
            "--latency-msec=200",
        ]
        subprocess.run(
            command, input=pcm16(samples), env=os.environ | self.env, check=True, timeout=120
        )

    def sounding(self) -> bool:
        """Whether any program is playing."""
        command = ["pactl", "list", "short", "sink-inputs"]
        return bool(subprocess.check_output(command, env=os.environ | self.env, timeout=60))


@contextmanager
def pulse_room(tmp_path: Path) -> Iterator[Room]:
    """Runs a private PulseAudio, whose only device is a 48 kHz stereo null sink."""
    if not shutil.which("pulseaudio"):
        pytest.skip("The virtual room needs PulseAudio, which is not installed.")
    folder = tmp_path / "room"
    folder.mkdir(mode=0o700, exist_ok=True)
    socket = folder / "socket"
    socket.unlink(missing_ok=True)  # A room may be opened again, like a device plugged back in.
    # This replaces ALSA's whole configuration, so no test can reach a real device.
    (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    env = {
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "PULSE_SERVER": f"unix:{socket}",
        "PULSE_COOKIE": str(folder / "cookie"),
        "PULSE_SINK": "room",
        "PULSE_SOURCE": "room.monitor",
    }
    private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
    command = [
        *PROMPTLY,
        *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
        # Without norewinds, the sink works two seconds ahead and new streams wait for it.
        *("-L", "module-null-sink sink_name=room rate=48000 channels=2 norewinds=1"),
        *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
    ]
    log = folder / "log"
    with log.open("wb") as errors:
        server = subprocess.Popen(command, env=os.environ | private, stderr=errors)
    try:
        deadline = time.monotonic() + 30
        while not socket.exists():
            if server.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"PulseAudio did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield Room(env)
    finally:
        server.kill()
        server.wait()
