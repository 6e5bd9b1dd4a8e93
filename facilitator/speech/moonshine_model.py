"""Moonshine's two networks: one encodes a sound, and the other weighs each next token."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions

from facilitator.speech.audio import Samples
from facilitator.speech.moonshine_tuning import TUNING, tuned

START, END = 1, 2
_PARTS = ("encoder", "decoder")

Tensor = NDArray[np.float32]


@dataclass(frozen=True)
class Decoding:
    """Some readings of one sound, all of the same length, with a row for each."""

    odds: Tensor
    """The log probability of each token that could come next."""
    encoded: Tensor
    cache: dict[str, Tensor]


class MoonshineModel:
    def __init__(self, folder: Path) -> None:
        options = SessionOptions()
        options.intra_op_num_threads = 2
        # Idle threads would spin, and the voice wants the cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Or the decoder's largest table would be converted to floats anew for every token.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        # By way of a file, since a session that is given bytes keeps a copy of them.
        with TemporaryDirectory() as scratch:
            networks = [tuned(folder / f"{part}.onnx", Path(scratch)) for part in _PARTS]
            self._encoder, self._decoder = (InferenceSession(each, options) for each in networks)
        self.is_tuned = any(each.name == TUNING for each in self._encoder.get_inputs())
        self._empty = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith("past_key_values")
        }

    def begin(self, audio: Samples, *, for_commands: bool) -> Decoding:
        inputs = {"input_values": audio[np.newaxis]}
        inputs |= {TUNING: np.array(for_commands, np.float32)} if self.is_tuned else {}
        (encoded,) = self._encoder.run(None, inputs)
        return self._decode([START], encoded, self._empty, cached=False)

    def extend(self, so_far: Decoding, rows: Sequence[int], tokens: Sequence[int]) -> Decoding:
        """Each of these rows, with one more token. What it knows of the sound is shared."""
        of_sound = {name: each for name, each in so_far.cache.items() if ".encoder." in name}
        of_words = {n: each[list(rows)] for n, each in so_far.cache.items() if n not in of_sound}
        after = self._decode(tokens, so_far.encoded, of_sound | of_words, cached=True)
        return Decoding(after.odds, so_far.encoded, after.cache | of_sound)

    def _decode(
        self, tokens: Sequence[int], encoded: Tensor, cache: dict[str, Tensor], *, cached: bool
    ) -> Decoding:
        inputs = {
            "input_ids": np.array(tokens, np.int64)[:, np.newaxis],
            "encoder_hidden_states": encoded,
            "use_cache_branch": np.array([cached]),
        }
        logits, *present = self._decoder.run(None, inputs | cache)
        logits = logits[:, -1] - logits.max(axis=-1)
        odds = logits - np.log(np.exp(logits).sum(axis=-1, keepdims=True))
        return Decoding(odds, encoded, dict(zip(self._empty, present, strict=True)))
