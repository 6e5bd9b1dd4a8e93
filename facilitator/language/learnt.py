"""The weights that `scripts/learn_examples.py` learns from the example sentences."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float32]

WEIGHTS = files("facilitator.language") / "meaning.npz"
STEP = 1 / 16
"""A feature's weight is saved as a whole number of these."""


class Learnt:
    def __init__(self) -> None:
        with WEIGHTS.open("rb") as file, np.load(file) as saved:
            self.digest = str(saved["digest"])
            self.kinds: list[str] = saved["kinds"].tolist()
            self.worded: list[str] = saved["worded"].tolist()
            """The kinds that can hold a player's own words."""
            self._dense: Vector = saved["kind_dense"].astype(np.float32)
            self._bias: Vector = saved["kind_bias"].astype(np.float32)
            self._sparse: NDArray[np.int8] = saved["kind_sparse"]
            self._run: Vector = saved["run"].astype(np.float32)
            known = saved["kind_features"].tobytes().decode().split("\n")
        self._places = {feature: place for place, feature in enumerate(known)}

    def kind_scores(self, line: Vector, features: Iterable[str]) -> Vector:
        """For each kind, the logarithm of its odds."""
        places = [self._places[each] for each in features if each in self._places]
        scores: Vector = line @ self._dense + STEP * self._sparse[places].sum(0) + self._bias
        return scores

    def word_scores(self, kind: str, words: Vector) -> Vector:
        """For each word: that the player's own words start there, end there, and include it."""
        scores: Vector = words @ self._run[self.worded.index(kind)]
        return scores


learnt = cache(Learnt)
