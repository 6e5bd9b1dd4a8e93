"""Other ways in which an example might have been typed. None changes what it means."""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random

from facilitator.language.asked_for import AskedFor
from facilitator.language.examples import Example
from facilitator.language.talk_kinds import ANSWER, CORRECTION, SPEECH, STORY, TALK

_OPENINGS = ("ok", "okay", "hmm", "um", "uh", "er", "oh", "ooh", "ah", "well", "so", "alright")
_LAUGHS = ("lol", "haha", "lmao", "hehe", "😂", "😅", ":)")
_LONG_WORD = re.compile(r"[a-z]{4,}")
# How often each change is made.
_OTHER_WORDS, _ALONE, _OPENING, _LAUGH, _SLIP, _OTHER_STYLE = 0.35, 0.2, 0.1, 0.06, 0.15, 0.5
_UNASKED = 0.2
"""A line may also come while a move is wanted, and is then read with no question beside it."""
_ASKED = 0.5
_SAID_AT_ANY_QUESTION = frozenset((*TALK, CORRECTION, "undo", "idea", "help", "repeat", "pause"))
"""If these were only ever seen with no question, they would be forgotten beside one."""


class Variations:
    def __init__(self, examples: Sequence[Example], chance: Random) -> None:
        self._chance = chance
        self._own_words: dict[tuple[str, AskedFor | None], list[str]] = defaultdict(list)
        self._questions = [example.asked_for for example in examples if example.asked_for]
        for example in examples:
            if example.kept:
                own = example.said[slice(*example.kept)]
                self._own_words[example.kind, example.asked_for].append(own)

    def of(self, example: Example) -> Example:
        start, end = example.kept or (0, 0)
        before, own, after = example.said[:start], example.said[start:end], example.said[end:]
        if own and self._by_chance(_OTHER_WORDS):
            own = self._chance.choice(self._own_words[example.kind, example.asked_for])
        if example.kind == ANSWER and self._by_chance(_ALONE):
            before, after = "", ""  # Most answers come bare, and no word of those may be dropped.
        if self._by_chance(_OPENING):
            before = f"{self._chance.choice(_OPENINGS)}{self._chance.choice([' ', ', '])}{before}"
        if example.kind not in (STORY, SPEECH) and self._by_chance(_LAUGH):
            after = f"{after} {self._chance.choice(_LAUGHS)}"
        parts = [self._slipped(p) if self._by_chance(_SLIP) else p for p in (before, own, after)]
        before, own, after = self._restyled(parts) if self._by_chance(_OTHER_STYLE) else parts
        kept = (len(before), len(before + own)) if own else None
        return Example(example.kind, before + own + after, kept, self._question(example))

    def _question(self, example: Example) -> AskedFor | None:
        if example.asked_for:
            return None if self._by_chance(_UNASKED) else example.asked_for
        anywhere = example.kind in _SAID_AT_ANY_QUESTION and self._by_chance(_ASKED)
        return self._chance.choice(self._questions) if anywhere else None

    def _by_chance(self, share: float) -> bool:
        return self._chance.random() < share

    def _slipped(self, text: str) -> str:
        """With a letter dropped, doubled, or changed about with the next."""
        if not (long_words := list(_LONG_WORD.finditer(text))):
            return text
        word = self._chance.choice(long_words)
        at = self._chance.randrange(word.start() + 1, word.end() - 1)
        one, other = text[at : at + 2]
        slip = self._chance.choice([other, one + one + other, other + one])
        return text[:at] + slip + text[at + 2 :]

    def _restyled(self, parts: list[str]) -> list[str]:
        """Capitals and punctuation come and go with the writer, and must not decide the sense."""
        line = "".join(parts)
        if line[0].isupper():
            return [re.sub(r"[.,?!'’]", "", part).lower() for part in parts]
        first = next(at for at, part in enumerate(parts) if part)
        parts[first] = parts[first][0].upper() + parts[first][1:]
        parts[-1] += self._chance.choice(["", "."]) if line[-1].isalnum() else ""
        return parts
