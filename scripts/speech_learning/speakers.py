"""The synthetic voices that say the lines. None of them is one that the benchmark reports."""

import json
import subprocess
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession, SessionOptions
from piper import SynthesisConfig
from piper.phonemize_espeak import EspeakPhonemizer

from facilitator.speech.audio import Samples, join, read_audio, resample
from tests.voices import VOICES, piper_voice

_KOKORO, _KOKORO_RATE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000


def piper(line: str, chance: Random) -> Samples:
    voice = piper_voice(chance.choice(VOICES))
    manner = SynthesisConfig(
        length_scale=chance.uniform(0.8, 1.4),
        noise_scale=chance.uniform(0.2, 0.9),
        noise_w_scale=chance.uniform(0.2, 1),
    )
    said = join(each.audio_float_array for each in voice.synthesize(line, manner))
    return resample(said, voice.config.sample_rate)


def flite(line: str, chance: Random) -> Samples:
    with NamedTemporaryFile(suffix=".wav") as file:
        command = ["flite", "-voice", chance.choice(["awb", "rms", "slt", "kal16"])]
        command += ["--setf", f"duration_stretch={chance.uniform(0.8, 1.3)}"]
        subprocess.run([*command, "-t", line, "-o", file.name], check=True)
        return read_audio(file.name)


class Kokoro:
    """Each line is in a new voice, mixed from two. Those of other languages bring accents."""

    def __init__(self, voices: Path) -> None:
        options = SessionOptions()
        options.intra_op_num_threads = 1
        self._session = InferenceSession(hf_hub_download(_KOKORO, "onnx/model.onnx"), options)
        tokenizer = json.loads(Path(hf_hub_download(_KOKORO, "tokenizer.json")).read_bytes())
        self._tokens, self._phonemizer = tokenizer["model"]["vocab"], EspeakPhonemizer()
        files = sorted(voices.glob("*.bin"))
        self._styles = [np.fromfile(file, np.float32).reshape(-1, 1, 256) for file in files]
        self._shares = [3 if file.name[0] in "ab" else 1 for file in files]  # American, British.

    def __call__(self, line: str, chance: Random) -> Samples:
        sentences = self._phonemizer.phonemize(chance.choice(["en-us", "en-us", "en"]), line)
        ids = [self._tokens[each] for said in sentences for each in said if each in self._tokens]
        first, second = (each[len(ids)] for each in chance.choices(self._styles, self._shares, k=2))
        inputs = {
            "input_ids": [[0, *ids, 0]],
            "style": first + chance.uniform(0, 0.4) * (second - first),
            "speed": np.array([chance.uniform(0.9, 1.2)], np.float32),
        }
        return resample(self._session.run(None, inputs)[0][0], _KOKORO_RATE)
