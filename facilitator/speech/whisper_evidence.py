"""How strongly a sound bears out each of a few sentences, by Whisper's reckoning.

Whisper's odds for a sentence are partly the sound, and partly its habit of expecting everyday
words: it hears "Lisa" for "lethal". What it makes of silence is habit alone, so that is taken off.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

import ctranslate2
import numpy as np
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray

from facilitator.speech.audio import RATE

HABIT = 0.75  # With all of it taken off, any gibberish would beat a real word.

_SAMPLES_A_FRAME = 320
# Scoring is quicker without the rest of the window, and as good if two seconds of its hush remain.
_SPARE_FRAMES = 100
_SCORED_AT_ONCE = 6  # Each needs its own copy of the sound, so more only cost memory.
_ALIGNED_FRAMES = 20  # The alignment itself is not used, so it is kept small.

Frames = NDArray[np.float32]
LogOdds = NDArray[np.float64]
"""One for each token."""


class Evidence:
    def __init__(
        self,
        model: ctranslate2.models.Whisper,
        tokenizer: Tokenizer,
        silence: ctranslate2.StorageView,
    ) -> None:
        """`silence` is a second of it, encoded."""
        self._model = model
        self._start = tokenizer.sot_sequence
        self._silence = _opening(silence, RATE)
        self._habit = lru_cache(maxsize=1024)(self._odds_in_silence)

    def weigh(
        self, sound: ctranslate2.StorageView, samples: int, sentences: Sequence[list[int]]
    ) -> list[float]:
        """Log odds, above 0 where the sound speaks for it. A shared start is left out."""
        columns = zip(*sentences, strict=False)
        shared = len(list(takewhile(lambda tokens: len(set(tokens)) == 1, columns)))
        distinct = list(dict.fromkeys(map(tuple, sentences)))
        heard = self._odds(_opening(sound, samples), [list(each) for each in distinct])
        scores = {
            sentence: float((odds - HABIT * self._habit(sentence))[shared:].sum())
            for sentence, odds in zip(distinct, heard, strict=True)
        }
        return [scores[tuple(sentence)] for sentence in sentences]

    def _odds_in_silence(self, sentence: tuple[int, ...]) -> LogOdds:
        return self._odds(self._silence, [list(sentence)])[0]

    def _odds(self, sound: Frames, sentences: Sequence[list[int]]) -> list[LogOdds]:
        odds = []
        for start in range(0, len(sentences), _SCORED_AT_ONCE):
            batch = list(sentences[start : start + _SCORED_AT_ONCE])
            copies = ctranslate2.StorageView.from_array(np.repeat(sound, len(batch), axis=0))
            results = self._model.align(copies, self._start, batch, num_frames=_ALIGNED_FRAMES)
            odds += [np.log(np.maximum(each.text_token_probs, 1e-30)) for each in results]
        return odds


def _opening(sound: ctranslate2.StorageView, samples: int) -> Frames:
    return np.asarray(sound)[:, : samples // _SAMPLES_A_FRAME + _SPARE_FRAMES].copy()
