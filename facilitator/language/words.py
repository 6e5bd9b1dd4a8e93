"""Splitting a line into comparable words, without losing where each one stood."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from facilitator.engine import fold

Phrase: TypeAlias = tuple[str, ...]

_LETTER = r"[^\s!-/:-@\[-`{-~¡¿«»\u200b\u2010-\u2027\ufeff。、，！？：]"
# A number keeps its sign and its fraction.
_WORD = re.compile(
    rf"(?:^[-−–—] ?|(?<=[^\W\d] )[-−] |(?<![\w.])[-−–]?)\d+(?:[.,]\d+)?(?!\w)"
    rf"|{_LETTER}+(?:['’]{_LETTER}+)*"
)
_EMOJI_STYLES = {"\ufe0e": "", "\ufe0f": ""}
_SPELLING = str.maketrans({"−": "-", "–": "-", "—": "-", " ": "", "'": "", "’": ""} | _EMOJI_STYLES)
_WIDE_SLASH = re.compile(r"(?<!\S)／(?=[A-Za-zＡ-Ｚａ-ｚ])")
_NUMERAL = re.compile(r"-?[0-9]{1,9}")

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Word(NamedTuple):
    key: str
    start: int
    end: int
    after_a_pause: bool = False


def well_formed(text: str) -> str:
    """Half a surrogate pair, as left by cutting an emoji in two, cannot be saved or sent."""
    with suppress(UnicodeEncodeError):  # they may stand for an argument's bytes, in an ASCII locale
        return text.encode(errors="surrogateescape").decode(errors="replace")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def with_plain_slashes(text: str) -> str:
    """Some keyboards give a full-width slash. Only one that starts a command is changed."""
    return _WIDE_SLASH.sub("/", text)


def split(text: str) -> list[Word]:
    return list(_split(text))


@lru_cache(maxsize=4)  # One line is split many times over while it is read.
def _split(text: str) -> tuple[Word, ...]:
    found = (Word(_key(m[0]), *m.span()) for m in _WORD.finditer(text))
    return tuple(word for word in found if word.key)


def phrase(text: str) -> Phrase:
    return tuple(filter(None, map(_key, _WORD.findall(text))))


def _key(word: str) -> str:
    if word.isascii() and word.isalnum():  # nearly every word, at a tenth of the cost
        return word.lower()
    return fold(word).translate(_SPELLING)


def spelt(number: int) -> str:
    """A number in words, where it is small enough to be said in a game."""
    if number < 0:
        return f"minus {spelt(-number)}"
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    if tens - 2 >= len(_TENS):
        return str(number)
    return _TENS[tens - 2] + (f" {_SMALL[units]}" if units else "")


_NUMBERS = {tuple(spelt(number).split()): number for number in range(100)}
_BELOW_ZERO = ("minus", "negative", "neg", "refund")
_OPENING_A_NUMBER = frozenset((*_BELOW_ZERO, *(words[0] for words in _NUMBERS)))


def number(words: Phrase) -> int | None:
    if len(words) > 1 and words[0] in _BELOW_ZERO:
        size = number(words[1:2] if len(words) == 2 else ())
        return None if size is None else -size
    if len(words) == 1 and _NUMERAL.fullmatch(words[0]):
        return int(words[0])
    return _NUMBERS.get(words)


def is_numeric(words: Phrase) -> bool:
    """True of fractions too, so that the rules can explain what is wrong with one."""
    if not words or (words[0].isalpha() and words[0] not in _OPENING_A_NUMBER):
        return False  # nearly every phrase, and this is asked of all in a line
    figure = len(words) == 1 and words[0].lstrip("-").replace(".", "").replace(",", "").isdecimal()
    return figure or number(words) is not None
