"""Tunes Moonshine's encoder to short words in noisy rooms, and saves the weights that play uses.

    pip install -c scripts/constraints.txt torch transformers
    python -m scripts.learn_speech KOKORO_VOICES CACHE

It needs the program `flite`. KOKORO_VOICES is the folder `voices` of the Kokoro model, and CACHE is
a folder in which to keep the synthesised speech.
"""

import argparse
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from numpy.random import Generator
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from facilitator.speech.models import MOONSHINE, MOONSHINE_PATH
from facilitator.speech.moonshine_model import END, START
from facilitator.speech.moonshine_tuning import WEIGHTS
from scripts.learning.low_rank import HAS_BFLOAT16, make_tunable, tuning
from scripts.speech_learning import rooms, speakers
from scripts.speech_learning.network import moonshine
from scripts.speech_learning.recordings import Recording, recorded

_RANK, _PASSES, _SIZE = 16, 4, 16
_RATE, _DECAY, _WARM_UP = 6e-4, 0.05, 60
_IGNORED = -100


def batches(
    recordings: Sequence[Recording], tokenizer: Tokenizer, chance: Generator
) -> Iterator[tuple[Tensor, Tensor]]:
    """The sounds of one batch are of much the same length, so that little is padding."""
    others = [each.sound for each in recordings]
    said = [(rooms.retold(sound, chance), line) for line, sound in recordings]
    said.sort(key=lambda each: len(each[0]))
    for start in chance.permutation(range(0, len(said), _SIZE)):
        sounds, lines = zip(*said[start : start + _SIZE], strict=True)
        length = ceil(len(sounds[-1]) / 1024) * 1024  # Each new shape costs time.
        padded = (np.pad(sound, (length - len(sound), 0)) for sound in sounds)
        heard = np.stack([rooms.heard(sound, others, chance) for sound in padded])
        tokens = (tokenizer.encode(line, add_special_tokens=False).ids for line in lines)
        wanted = [torch.tensor([START, *each, END]) for each in tokens]
        yield torch.tensor(heard), pad_sequence(wanted, True, _IGNORED)


def loss(model: nn.Module, sounds: Tensor, tokens: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        states = model.model(sounds, decoder_input_ids=tokens[:, :-1].clamp(0)).last_hidden_state
        wanted = tokens[:, 1:] != _IGNORED
        return cross_entropy(model.proj_out(states[wanted]).float(), tokens[:, 1:][wanted])


def learn(recordings: Sequence[Recording]) -> Iterator[dict[str, np.ndarray]]:
    """The weights, after each pass."""
    torch.manual_seed(0)
    folder, chance = MOONSHINE.ensure(), np.random.default_rng(0)
    repository, revision = MOONSHINE_PATH.split("/resolve/")
    decoder = hf_hub_download(repository, "onnx/decoder_model_merged.onnx", revision=revision)
    model = moonshine(folder / "encoder.onnx", Path(decoder))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    for layer in model.modules():
        if HAS_BFLOAT16 and isinstance(layer, nn.Linear):
            layer.bfloat16()
    make_tunable(model.model.encoder, _RANK)
    tunable = [each for each in model.parameters() if each.requires_grad]
    steps = _PASSES * ceil(len(recordings) / _SIZE)
    adam = torch.optim.AdamW(tunable, _RATE, weight_decay=_DECAY, fused=True)
    rate = torch.optim.lr_scheduler.LambdaLR(adam, lambda n: min(n / _WARM_UP, 1 - n / steps))
    for done in range(1, _PASSES + 1):
        losses = []
        for batch in batches(recordings, tokenizer, chance):
            (lost := loss(model, *batch)).backward()
            nn.utils.clip_grad_norm_(tunable, 1)
            adam.step()
            rate.step()
            adam.zero_grad()
            losses.append(lost.item())
        print(f"Pass {done} of {_PASSES}: a loss of {np.mean(losses):.3f} a token.", flush=True)
        yield {name: each.detach().half().numpy() for name, each in tuning(model).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kokoro_voices", type=Path)
    parser.add_argument("cache", type=Path)
    arguments = parser.parse_args()
    cache, kokoro = arguments.cache, speakers.Kokoro(arguments.kokoro_voices)
    recordings = [
        *recorded(cache / "kokoro", 800, kokoro) * 2,  # These voices are the most varied.
        *recorded(cache / "piper", 4000, speakers.piper),
        *recorded(cache / "flite", 2000, speakers.flite),
    ]
    for weights in learn(recordings):
        np.savez_compressed(str(WEIGHTS), **weights)


if __name__ == "__main__":
    main()
