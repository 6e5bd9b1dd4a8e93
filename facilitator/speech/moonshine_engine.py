"""Recognition with Moonshine, whose work follows the length of the sound.

It writes down what it hears, and then searches for the expected phrases in the same sound. So
"Parish" comes with "perish" as an alternative, and "Good grief" comes with none.
"""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from facilitator.faults import Fault
from facilitator.speech.activity import is_a_voice
from facilitator.speech.audio import RATE, Samples
from facilitator.speech.moonshine_model import END, Decoding, MoonshineModel
from facilitator.speech.transcript import MOST_DOUBT, SLIGHT_DOUBT, Alternative, Phrases, letters
from facilitator.speech.whole_utterances import (
    WholeUtterances,
    is_long_enough,
    most_tokens,
    without_loop,
)

_COMMAND = round(3.5 * RATE)  # Anything longer is mostly story.
_BARE_ANSWER = re.compile(r"(\w+,? )?(yes|no|\d)\W*", re.IGNORECASE)
_BEAM = 5
_FAR_BEHIND = 3.0  # A reading that trails a whole phrase by this much is given up.
_MARKS = frozenset(",.?!-'▁")
_WORD_START = "▁"


class _Word(NamedTuple):
    """A place in the transcript from which a search can set out."""

    odds: float
    decoding: Decoding


class _Reading(NamedTuple):
    odds: float
    letters: str
    marked: bool
    """Its last token was punctuation, so the next may not be."""
    row: int = 0
    token: int = END


class MoonshineRecogniser(WholeUtterances):
    name = "moonshine"

    def __init__(self, folder: Path) -> None:
        try:
            self._model = MoonshineModel(folder)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # Neither library raises anything narrower.
            raise Fault(
                f"The Moonshine model in {folder} is damaged. Delete that folder, then try again."
            ) from error
        self._letters = {
            token: letters(piece)
            for piece, token in self._tokenizer.get_vocab().items()
            if piece in _MARKS or piece.removeprefix(_WORD_START).isalnum()
        }

    def _read(self, audio: Samples, phrases: Phrases) -> tuple[str, list[Alternative]]:
        """Tuning helps it to hear the game's own words, and makes it worse at all others."""
        brief = self._model.is_tuned and phrases.whole and len(audio) <= _COMMAND
        if not (brief and is_a_voice(audio)):
            return self._read_as(audio, phrases, for_commands=False)
        text, found = self._read_as(audio, phrases, for_commands=True)
        if any(each.doubt <= SLIGHT_DOUBT for each in found):
            return text, found
        if found:
            plain = self._transcribe(audio, for_commands=False)[0]
            kept = [each for each in found if _is_as_long(each, plain, phrases)]
        else:
            plain, kept = self._read_as(audio, phrases, for_commands=False)
        # These answer most questions, so one is believed only if both ways allow it.
        possible = letters(plain) in map(letters, [text, *(each.text for each in found)])
        return (plain, kept) if possible or not _BARE_ANSWER.fullmatch(plain) else (text, found)

    def _read_as(
        self, audio: Samples, phrases: Phrases, *, for_commands: bool
    ) -> tuple[str, list[Alternative]]:
        text, odds, places = self._transcribe(audio, for_commands=for_commands)
        words, alternatives = text.split()[: len(places)], []
        for start in phrases.starts(words):
            lead, said = " ".join(words[:start]), letters("".join(words[start:]))
            if said in phrases.whole:
                found = {phrases.whole[said]: odds}
            else:
                found = self._search(places[start], said, phrases, odds - MOST_DOUBT)
            alternatives += [Alternative(lead, each, odds - found[each]) for each in found]
            if said in phrases.whole:
                break
        return text, alternatives

    def _transcribe(self, audio: Samples, *, for_commands: bool) -> tuple[str, float, list[_Word]]:
        """The likeliest token at each step, their log probability, and where each word began."""
        decoding = self._model.begin(audio, for_commands=for_commands)
        decoding.odds[0, END] = -np.inf  # It is apt to give up on a single word.
        tokens: list[int] = []
        odds, words = 0.0, []
        for _ in range(most_tokens(audio)):
            token = int(decoding.odds[0].argmax())
            if not tokens or (self._tokenizer.id_to_token(token) or "").startswith(_WORD_START):
                words.append(_Word(odds, decoding))
            odds += float(decoding.odds[0, token])
            if token == END:
                break
            tokens.append(token)
            decoding = self._model.extend(decoding, [0], [token])
        # It learnt from books, and from speech that was cut in mid-sentence.
        text = without_loop(self._tokenizer.decode(tokens).replace('"', ""))
        return text.strip("'").rstrip(",;:-"), odds, words

    def _search(self, start: _Word, said: str, phrases: Phrases, least: float) -> dict[str, float]:
        """A beam search among the phrases, however the model would spell and punctuate them."""
        found: dict[str, float] = {}
        decoding, beam = start.decoding, [_Reading(start.odds, "", marked=True)]
        while True:
            longer: list[_Reading] = []
            for row, reading in enumerate(beam):
                odds = reading.odds + decoding.odds[row]
                phrase = phrases.whole.get(reading.letters)
                likelier = phrase and odds[END] > found.get(phrase, least)
                if phrase and likelier and is_long_enough(reading.letters, said, phrases):
                    found[phrase] = float(odds[END])
                for token in np.flatnonzero(odds > least).tolist():
                    more = self._letters.get(token)
                    fits = more is not None and reading.letters + more in phrases.openings
                    if fits and (more or not reading.marked):
                        spelt = f"{reading.letters}{more}"
                        longer.append(_Reading(float(odds[token]), spelt, not more, row, token))
            least = max([least, *(odds - _FAR_BEHIND for odds in found.values())])
            longer = [each for each in longer if each.odds > least]
            distinct = {(each.letters, each.marked): each for each in sorted(longer)}
            if not (beam := sorted(distinct.values(), reverse=True)[:_BEAM]):
                return found
            rows, tokens = [each.row for each in beam], [each.token for each in beam]
            decoding = self._model.extend(decoding, rows, tokens)


def _is_as_long(reading: Alternative, said: str, phrases: Phrases) -> bool:
    return is_long_enough(letters(reading.text), letters(said), phrases)
