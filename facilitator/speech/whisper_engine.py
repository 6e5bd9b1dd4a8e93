"""Recognition with Whisper, which hears any words and is prompted with the expected ones."""

import re
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from facilitator.faults import Fault
from facilitator.speech.audio import RATE, Samples

# Whisper was trained on 30 s windows. The base model does as well on 10 s, in a third of the time.
SHORT_WINDOW = 10 * RATE
FULL_WINDOW = 30 * RATE

PROMPT_TOKENS = 160
# Far above the pace of speech, yet it soon stops a decoder that loops or recites its prompt.
TOKENS_A_SECOND = 8
SPARE_TOKENS = 4

# Whisper's own odds that there is no speech: above the first they decide alone, and above the
# second they rule out a transcript whose mean log probability shows it to be a guess.
NO_SPEECH = 0.6
DOUBTFUL = 0.35
GUESS = -1.0

_SENTENCE = re.compile(r"(?<=[.!?])\s+")


class WhisperRecogniser:
    name = "whisper"
    dictates = True

    def __init__(self, folder: Path) -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8")
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise Fault(
                f"The Whisper model in {folder} is damaged. Delete that folder, then try again."
            ) from error
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", "en")
        self._features = FeatureExtractor(self._model.n_mels)

    def knows(self, word: str) -> bool:
        return True

    def hear(self, audio: Samples, phrases: Sequence[str]) -> str:
        prompt = self._prompt(phrases)
        starts = range(0, len(audio), FULL_WINDOW)
        heard = (self._transcribe(audio[start : start + FULL_WINDOW], prompt) for start in starts)
        return " ".join(filter(None, heard))

    def _prompt(self, phrases: Sequence[str]) -> list[int]:
        """The first phrases that fit, as if they had just been said."""
        tokens: list[int] = []
        for phrase in dict.fromkeys(filter(None, phrases)):
            # Whole sentences: lower-case fragments make it repeat itself four times as often.
            sentence = self._tokenizer.encode(f" {phrase[0].upper()}{phrase[1:].rstrip('.')}.")
            if len(tokens) + len(sentence) > PROMPT_TOKENS:
                break
            tokens += sentence
        return [self._tokenizer.sot_prev, *tokens] if tokens else []

    def _transcribe(self, audio: Samples, prompt: list[int]) -> str:
        encoded = self._encode(audio)
        # Asked without the prompt, which would talk it into hearing a command in mere noise.
        no_speech = self._decode(encoded, [], 1).no_speech_prob
        if no_speech > NO_SPEECH:
            return ""
        limit = SPARE_TOKENS + round(TOKENS_A_SECOND * len(audio) / RATE)
        result = self._decode(encoded, prompt, limit)
        if no_speech > DOUBTFUL and result.scores[0] < GUESS:
            return ""
        return without_repeats(self._tokenizer.decode(result.sequences_ids[0]))

    def _encode(self, audio: Samples) -> ctranslate2.StorageView:
        window = SHORT_WINDOW if len(audio) <= SHORT_WINDOW else FULL_WINDOW
        features = self._features(np.pad(audio, (0, window - len(audio))), padding=0)
        batch = np.ascontiguousarray(features[np.newaxis])
        return self._model.encode(ctranslate2.StorageView.from_array(batch))

    def _decode(
        self, encoded: ctranslate2.StorageView, prompt: list[int], limit: int
    ) -> ctranslate2.models.WhisperGenerationResult:
        start = [*prompt, *self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        # CTranslate2 counts the prompt in max_length, and generates at most half of it.
        length = min(limit + max(limit, len(start)), 448)
        return self._model.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=length,
            return_scores=True,
            return_no_speech_prob=True,
        )[0]


def without_repeats(text: str) -> str:
    """Drops each sentence that repeats the one before, and a last one cut off while doing so."""
    kept: list[str] = []
    for sentence in _SENTENCE.split(text.strip()):
        if not (kept and kept[-1].casefold().startswith(sentence.casefold())):
            kept.append(sentence)
    return " ".join(kept)
