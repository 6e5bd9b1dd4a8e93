"""Everyday English: its short forms, and the words that pad a line without changing its sense."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TypeAlias

from facilitator.language import words
from facilitator.language.phrasebook import expand
from facilitator.language.wording import Wording
from facilitator.language.words import Phrase, Word

Words: TypeAlias = Sequence[Word]

_STRETCHED = re.compile(r"(.)\1+")
_NO_ONE = ("no", "one")
_ROUGHLY = re.compile(r"(\d+)ish")
_LAUGH = re.compile(r"a?(?:h[aeh]){2,}[ah]?|lo+(?:l+o*)+|lmf?ao+")
_EMOJI = r"[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]"
_SIGN = re.compile(rf"{_EMOJI}+")
_EMOJI_AT_ENDS = re.compile(
    rf"^(?:{_EMOJI}|\s)+|(?<!{_EMOJI})(?<!\s)(?:{_EMOJI}|\s+[:;]-?[()DPp](?!\w)|\s)+$"
)
_MOST_PADDING = 6
_MOST_FILLERS = 20
"""At either end. A line of a thousand would hold up every other table."""


class Phrases:
    """A set of short phrases, to be looked for within a line."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._phrases = frozenset(phrases)
        self.words = sorted({key for phrase in self._phrases for key in phrase})
        self._longest = max(map(len, self._phrases), default=0)
        self._firsts = frozenset(phrase[0] for phrase in self._phrases if phrase)

    def __contains__(self, said: object) -> bool:
        return said in self._phrases

    def opening(self, found: Words) -> int:
        """The length of the longest of them that these words start with, or 0."""
        if not found or found[0].key not in self._firsts:
            return 0
        head = keys(found[: self._longest])
        return next((n for n in range(len(head), 0, -1) if head[:n] in self._phrases), 0)

    def closing(self, found: Words) -> int:
        tail = keys(found[-self._longest :])
        return next((n for n in range(len(tail), 0, -1) if tail[-n:] in self._phrases), 0)

    def within(self, found: Words) -> Iterator[tuple[int, int]]:
        """Where each starts and ends."""
        start = 0
        while start < len(found):
            if length := self.opening(found[start : start + self._longest]):
                yield start, start + length
            start += length or 1


class Everyday:
    def __init__(self, wording: Wording) -> None:
        self._speech = wording.script.speech
        pairs = (entry.split(" = ") for entry in self._speech["short_forms"])
        self._in_full = {short: full.split() for shorts, full in pairs for short in shorts.split()}
        stretchable = (*self._speech["stretchable"], *(k for k in self._in_full if len(k) > 2))
        self._unstretched = {_STRETCHED.sub(r"\1", each): each for each in stretchable}
        self.phrases: Callable[..., Phrases] = cache(self._phrases)
        self._split = lru_cache(maxsize=4)(self._in_full_forms)
        self.small_words = frozenset(self._speech["small_words"])

    def split(self, text: str) -> list[Word]:
        """Words in their full forms: "dunno" gives "do", "not" and "know", all at one place."""
        return list(self._split(text))

    def _in_full_forms(self, text: str) -> list[Word]:
        signs = [Word(sign[0][0], *sign.span()) for sign in _SIGN.finditer(text)]
        found = words.split(_SIGN.sub(lambda sign: " " * len(sign[0]), text) if signs else text)
        ends = [0, *(word.end for word in found)]
        in_full = [
            Word(key, word.start, word.end, not at and bool(text[end : word.start].strip()))
            for word, end in zip(found, ends, strict=False)
            for at, key in enumerate(self.full(word.key))
        ]
        return sorted([*in_full, *signs], key=lambda word: word.start)

    def full(self, key: str) -> list[str]:
        if roughly := _ROUGHLY.fullmatch(key):
            return [roughly[1], "ish"]
        if _LAUGH.fullmatch(key):
            return ["lol"]
        if key not in self._in_full and (key[-2:] == key[-1] * 2 or _has_a_triple(key)):
            key = self._unstretched.get(_STRETCHED.sub(r"\1", key), key)
        return self._in_full.get(key, [key])

    def cores(self, found: Words) -> list[Words]:
        """The line with ever more padding gone: "ok, I'll pass then" comes down to "pass"."""
        heads, tails = self.phrases("fillers", "weak_fillers", "intents"), self.phrases("tails")
        found = worded(found) or found
        starts, ends = [0], [len(found)]
        while len(starts) <= _MOST_PADDING and (length := heads.opening(found[starts[-1] :])):
            # "I have to go" is "have to go" before it is "go".
            subject = length > 1 and found[starts[-1]].key in ("i", "we")
            starts += [starts[-1] + 1] * subject + [starts[-1] + length]
        while len(ends) <= _MOST_PADDING and (length := tails.closing(found[: ends[-1]])):
            ends.append(ends[-1] - length)
        return [found[start:end] for start in starts for end in ends if start < end]

    def without_fillers(self, found: Words) -> Words:
        """Unlike a core, this keeps "I" and "can you", which say who is to act."""
        heads, tails = self.phrases("fillers", "weak_fillers"), self.phrases("tails")
        found = worded(found) or found
        for _ in range(_MOST_FILLERS):
            if not 0 < (length := heads.opening(found)) < len(found) or keys(found[:2]) == _NO_ONE:
                break
            found = found[length:]
        for _ in range(_MOST_FILLERS):
            if not 0 < (length := tails.closing(found)) < len(found):
                break
            found = found[:-length]
        return found

    def clauses(self, found: Words) -> list[Words]:
        starts = [at for at, word in enumerate(found) if word.after_a_pause or not at]
        return [found[start:end] for start, end in pairwise([*starts, len(found)])]

    def is_question(self, found: Words) -> bool:
        """By its first words, since many people type no question mark."""
        return bool(self.phrases("asking").opening(self.without_fillers(found)))

    def wants_to_know(self, found: Words) -> bool:
        """ "Why pass?" does. "Can I pass?" and "how about Rex?" may be asking for something."""
        core = self.without_fillers(found)
        return self.is_question(found) and bool(self.phrases("question_words").opening(core))

    def is_negative(self, found: Words) -> bool:
        return any(self.phrases("negators").within(found))

    def _phrases(self, *names: str) -> Phrases:
        templates = (template for name in names for template in self._speech[name])
        return Phrases(keys(self.split(each)) for t in templates for each in expand(t))


@cache
def everyday_for(wording: Wording) -> Everyday:
    return Everyday(wording)


def keys(found: Words) -> Phrase:
    return tuple(word.key for word in found)


def worded(found: Words) -> Words:
    """Without emoji."""
    return [word for word in found if any(map(str.isalnum, word.key))]


def without_emoji(said: str) -> str:
    """Only those at either end go. One in the middle may stand for a word."""
    return _EMOJI_AT_ENDS.sub("", said)


def _has_a_triple(key: str) -> bool:
    return any(len(run[0]) > 2 for run in _STRETCHED.finditer(key))
