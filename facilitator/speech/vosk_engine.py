"""Recognition with Vosk, held to a grammar of the expected phrases."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import vosk

from facilitator.faults import Fault
from facilitator.speech.audio import RATE, Samples, pcm16

UNKNOWN = "[unk]"
"""Stands in the result for speech that is outside the grammar."""


class VoskRecogniser:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise Fault(
                f"The Vosk model in {folder} is damaged. Delete that folder, then try again."
            ) from error
        # Vosk prefers a ready-made graph where there is one, and such a graph takes no grammar.
        self.dictates = (folder / "graph" / "HCLG.fst").exists()

    def knows(self, word: str) -> bool:
        words = _words(word)
        return bool(words) and all(map(self._has, words))

    def hear(self, audio: Samples, phrases: Sequence[str]) -> str:
        # A new recogniser takes a millisecond, and SetGrammar is missing on macOS.
        grammar = self.grammar(phrases)
        if grammar and not self.dictates:
            # Vosk's JSON reader does not decode \u escapes.
            listed = json.dumps(grammar, ensure_ascii=False)
            recogniser = vosk.KaldiRecognizer(self._model, RATE, listed)
        else:
            recogniser = vosk.KaldiRecognizer(self._model, RATE)
        recogniser.AcceptWaveform(pcm16(audio))
        words = json.loads(recogniser.FinalResult())["text"].split()
        return "" if set(words) == {UNKNOWN} else " ".join(words)

    def grammar(self, phrases: Sequence[str]) -> list[str]:
        """The phrases as the model spells them, without the words that it lacks."""
        spelled = (" ".join(filter(self._has, _words(phrase))) for phrase in phrases)
        grammar = list(dict.fromkeys(filter(None, spelled)))
        return [*grammar, UNKNOWN] if grammar and self._has(UNKNOWN) else grammar

    def _has(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _words(phrase: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", phrase.lower().replace("’", "'"))
