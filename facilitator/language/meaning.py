"""What a line is likely to mean, and which of its words are the player's own to keep.

Both are linear scores over the encoder's vectors. Nothing here writes a word.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from facilitator.language import features
from facilitator.language.asked_for import AskedFor
from facilitator.language.everyday import Words, everyday_for
from facilitator.language.learnt import Vector, learnt
from facilitator.language.talk_kinds import ANSWER, CORRECTION
from facilitator.language.wording import wording_for


class Encoded(NamedTuple):
    vectors: Vector
    """One for each token."""
    starts: list[int]
    """Where each token starts in the sentence. Those that are no part of it have -1."""


class Encoder(Hashable, Protocol):
    def knows(self, word: str) -> bool:
        """Whether this is an English word, and so no slip of the finger."""

    def encode(self, sentence: str, asked_for: AskedFor | None) -> Encoded: ...


class Kept(NamedTuple):
    start: int
    end: int
    chance: float


class Meaning:
    """One line, which has at least one word."""

    def __init__(self, said: str, encoder: Encoder, asked_for: AskedFor | None = None) -> None:
        self._said, self._english = said, everyday_for(wording_for(None))
        self.found = self._english.split(said)
        self._encoder, self._encoded = encoder, encoder.encode(said, asked_for)

    def of_part(self, part: Words) -> "Meaning":
        return Meaning(self._said[part[0].start : part[-1].end], self._encoder)

    @cached_property
    def scores(self) -> dict[str, float]:
        """For each kind of line, the logarithm of its odds."""
        line = _unit(self._encoded.vectors.mean(axis=0))
        scores = learnt().kind_scores(line, features.of_line(self._english, self._said, self.found))
        return dict(zip(learnt().kinds, scores.tolist(), strict=True))

    def chance(self, kind: str, among: Sequence[str]) -> float:
        return chances(self.scores[each] for each in among)[among.index(kind)]

    def kept(self, kind: str) -> list[Kept]:
        """The runs of words that could be the player's own, likeliest first. One may be empty."""
        if kind not in learnt().worded:
            return [Kept(0, 0, 1)]
        starts, ends, inside = learnt().word_scores(kind, self._word_vectors).T
        before = np.cumsum([0, *inside])
        scores = {} if kind in (ANSWER, CORRECTION) else {(0, 0): 0.0}
        for first in range(len(self.found)):
            for last in range(first, len(self.found)):
                place = self.found[first].start, self.found[last].end
                score = starts[first] + ends[last] + before[last + 1] - before[first]
                scores[place] = max(scores.get(place, -np.inf), score)
        runs = [
            Kept(*place, chance)
            for place, chance in zip(scores, chances(scores.values()), strict=True)
        ]
        return sorted(runs, key=lambda run: -run.chance)

    @cached_property
    def _word_vectors(self) -> Vector:
        tokens = features.tokens_of_words(self.found, self._encoded.starts)
        seen = features.of_words(self._said, self.found)
        return np.hstack([_unit(tokens @ self._encoded.vectors), seen])


def chances(scores: Iterable[float]) -> list[float]:
    odds = np.array(list(scores))
    odds = np.exp(odds - odds.max())
    return list((odds / odds.sum()).tolist())


def _unit(vectors: Vector) -> Vector:
    lengths: Vector = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.maximum(lengths, 1e-9)).astype(np.float32)
