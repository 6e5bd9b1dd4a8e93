"""What `facilitator.language.meaning` computes, in a form that can be trained."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, normalize, pad
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel

from facilitator.language.learnt import STEP
from scripts.learning.batches import Line
from scripts.learning.low_rank import HAS_BFLOAT16, make_tunable, tuning

_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH, _RANK = 384, 96
_TOKEN_DROPOUT, _FEATURE_DROPOUT = 0.15, 0.2
# Unit vectors are stretched, so that small steps in the weights are enough.
_LINE_SCALE = 20
_WORD_SCALES = torch.tensor([10] * _WIDTH + [3, 3])
_OWN_SHARE = 0.3
"""How freely one kind's weights for words depart from those that all kinds share."""
_SMALLEST_WEIGHT = 2


class Scores(NamedTuple):
    """Each is the logarithm of the odds, with a row for each line."""

    by_encoder: Tensor
    by_features: Tensor
    kinds: Tensor
    runs: Tensor
    """Only for the lines whose kind can hold a player's own words."""
    kept: Tensor


class Trust(NamedTuple):
    """What each score must be multiplied by, to be no surer than it proves to be."""

    encoder: float
    features: float
    runs: float


class Network(nn.Module):
    def __init__(self, kinds: list[str], worded: list[str], features: list[str]) -> None:
        super().__init__()
        self._kinds, self._worded = kinds, worded
        self._places = {feature: place for place, feature in enumerate(features)}
        # On a CPU, the default attention and dropout in every layer would double the time.
        self.encoder = BertModel.from_pretrained(
            _ENCODER,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_dropout_prob=0,
            attention_probs_dropout_prob=0,
        ).requires_grad_(False)
        self.encoder.embeddings.dropout.p = _TOKEN_DROPOUT
        make_tunable(self.encoder, _RANK)
        self.dense = nn.Linear(_WIDTH, len(kinds))
        self.sparse = nn.EmbeddingBag(len(features), len(kinds), mode="sum", sparse=True)
        nn.init.zeros_(self.sparse.weight)
        self.sparse_bias = nn.Parameter(torch.zeros(len(kinds)))
        self.shared_run = nn.Parameter(torch.zeros(len(_WORD_SCALES), 3))
        self.own_run = nn.Parameter(torch.zeros(len(worded), len(_WORD_SCALES), 3))

    def forward(self, batch: Sequence[Line]) -> Scores:
        tokens = _padded(line.tokens for line in batch)
        types = _padded(line.token_types for line in batch)
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            encoded = self.encoder(tokens, attention_mask=tokens > 0, token_type_ids=types)
        vectors = encoded.last_hidden_state.float()
        whole = normalize((vectors * (tokens > 0)[..., None]).sum(1))
        return Scores(
            self.dense(_LINE_SCALE * whole),
            self._by_features(batch),
            torch.tensor([self._kinds.index(line.kind) for line in batch]),
            *self._runs(batch, vectors),
        )

    def _by_features(self, batch: Sequence[Line]) -> Tensor:
        known = self._places
        places = [sorted(known[each] for each in line.features if each in known) for line in batch]
        flat = torch.tensor([place for each in places for place in each])
        offsets = torch.tensor([0, *accumulate(map(len, places[:-1]))])
        weights = dropout(torch.ones(len(flat)), _FEATURE_DROPOUT, self.training)
        return self.sparse(flat, offsets, weights) + self.sparse_bias

    def _runs(self, batch: Sequence[Line], vectors: Tensor) -> tuple[Tensor, Tensor]:
        """A score for every first and last word, and then one for keeping no word at all."""
        rows = [at for at, line in enumerate(batch) if line.kind in self._worded]
        if not rows:
            return torch.zeros(0, 1), torch.zeros(0, dtype=torch.long)
        lines, length = [batch[at] for at in rows], vectors.shape[1]
        tokens = _padded(
            np.pad(line.tokens_of_words, [(0, 0), (0, length - len(line.tokens))]) for line in lines
        )
        seen = _padded(line.features_of_words for line in lines)
        words = torch.cat([normalize(tokens @ vectors[rows], dim=-1), seen], -1)
        weights = self._run_weights()[[self._worded.index(line.kind) for line in lines]]
        starts, ends, inside = (words @ weights).unbind(-1)
        so_far, most = inside.cumsum(1), words.shape[1]
        runs = (starts + inside - so_far)[:, :, None] + (ends + so_far)[:, None, :]
        possible = torch.ones(most, most).triu().bool() & seen[:, None, :, -1].bool()
        kept = [line.kept[0] * most + line.kept[1] if line.kept else most * most for line in lines]
        return pad(runs.masked_fill(~possible, -1e4).flatten(1), (0, 1)), torch.tensor(kept)

    def _run_weights(self) -> Tensor:
        return (self.shared_run + _OWN_SHARE * self.own_run) * _WORD_SCALES[:, None]

    @torch.no_grad()
    def saved(self, trust: Trust) -> dict[str, Any]:
        """As `facilitator.language.learnt` reads it."""
        steps = (trust.features * self.sparse.weight / STEP).round().clip(-127, 127).char()
        steps[steps.abs() < _SMALLEST_WEIGHT] = 0
        used = steps.any(1)
        features = "\n".join(each for each, kept in zip(self._places, used, strict=True) if kept)
        weights = {
            "kind_dense": trust.encoder * _LINE_SCALE * self.dense.weight.T,
            "kind_bias": trust.encoder * self.dense.bias + trust.features * self.sparse_bias,
            "run": trust.runs * self._run_weights(),
            **tuning(self.encoder),
        }
        return {
            "kinds": self._kinds,
            "worded": self._worded,
            "kind_sparse": steps[used].numpy(),
            "kind_features": np.frombuffer(features.encode(), np.uint8),
            **{name: each.detach().half().numpy() for name, each in weights.items()},
        }


def _padded(rows: Iterable[Any]) -> Tensor:
    return pad_sequence([torch.as_tensor(row) for row in rows], batch_first=True)
