"""Finding the wake word and "pause the game" in a transcript."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from facilitator.faults import Fault
from facilitator.language import words
from facilitator.language.clauses import text_after
from facilitator.language.wording import Manner, wording_for

WAKE = "Referee"

_LIKENESS = 85
_BREAKS = tuple(".!?,…")


@dataclass(frozen=True)
class Call:
    story: str
    """What came before the wake word."""
    command: str
    """What came after it, which may be nothing."""

    @property
    def direct(self) -> bool:
        """The wake word began a sentence, so the caller expects a reply."""
        return not self.story or self.story.endswith(_BREAKS)


class WakeWord:
    def __init__(self, word: str = WAKE) -> None:
        self._keys = words.phrase(word)
        if not any(map(str.isalpha, word)):
            raise Fault(f"{word!r} cannot be the wake word. Give a word, such as {WAKE}.")
        self.word = " ".join(word.split()).capitalize()
        self.manner = Manner(wake=self.word, shared_input=True)
        wording = wording_for(None)
        self.pause = wording.spoken("pause")
        self._determiners = wording.script.speech["determiners"]

    def call(self, heard: str) -> Call | None:
        """The last call in a transcript. "The referee passes" is story, and no call."""
        for first, last in reversed(self._places(heard)):
            story = heard[: first.start].strip()
            before = words.phrase(story)[-1:]
            command = (text_after(heard, last) or "").strip(' ."“”')
            call = Call(story, command if words.phrase(command) else "")
            if call.direct or not set(before) & set(self._determiners):
                return call
        return None

    def pauses(self, heard: str) -> bool:
        return f" {' '.join(words.phrase(self.pause))} " in f" {' '.join(words.phrase(heard))} "

    def alerts(self, text: str) -> bool:
        """Whether it holds the wake word or the pause, however they are used."""
        return bool(self._places(text)) or self.pauses(text)

    def _places(self, text: str) -> list[tuple[words.Word, words.Word]]:
        found, length = words.split(text), len(self._keys)
        runs = (found[start : start + length] for start in range(len(found) - length + 1))
        return [
            (run[0], run[-1])
            for run in runs
            if fuzz.ratio("".join(word.key for word in run), "".join(self._keys)) >= _LIKENESS
        ]
