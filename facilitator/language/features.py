"""What can be seen of a line without the encoder, which is blind to capitals and emoji."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from facilitator.language import words
from facilitator.language.asked_for import AskedFor
from facilitator.language.everyday import Everyday, Words
from facilitator.language.learnt import Vector

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer

_EDGE = "|"
_STEM = 4
_NEGATED_WORDS = 4
_LENGTHS = (1, 2, 3, 5, 8, 12)


def of_line(english: Everyday, said: str, found: Words) -> set[str]:
    plain = _plain(found)
    core = _plain(english.without_fillers(found))
    return {
        *plain,
        *(f"{key[:_STEM]}-" for key in plain),
        *map(" ".join, pairwise([_EDGE, *plain, _EDGE])),
        *_negated(english, plain),
        f"<opens> {core[0]}",
        f"<opens> {' '.join(core[:2])}",
        f"<closes> {core[-1]}",
        f"<asks> {english.is_question(found)}",
        f"<ends> {said[-1] if said[-1] in '.?!' else ''}",
        f"<capitals> {any(_is_capital(said, found, at) for at in range(len(found)))}",
        f"<words> {sum(len(plain) > length for length in _LENGTHS)}",
    }


def of_words(said: str, found: Words) -> Vector:
    """Whether each has a capital, which the encoder cannot see, and a 1 for the bias."""
    return np.array([(_is_capital(said, found, at), 1) for at in range(len(found))], np.float32)


def tokenised(
    tokenizer: "Tokenizer", said: str, asked_for: AskedFor | None
) -> tuple["Encoding", list[int]]:
    """With where each token starts in the line, or -1 if it is no part of it."""
    tokens = tokenizer.encode(said, asked_for and asked_for.in_brief())
    places = zip(tokens.sequence_ids, tokens.offsets, strict=True)
    return tokens, [start if sequence == 0 else -1 for sequence, (start, _) in places]


def tokens_of_words(found: Words, starts: Sequence[int]) -> Vector:
    """A row for each word, with a 1 for each of the encoder's tokens that starts in it."""
    return np.array([[w.start <= start < w.end for start in starts] for w in found], np.float32)


def _plain(found: Words) -> list[str]:
    return [
        "#" if word.key != "one" and words.is_numeric((word.key,)) else word.key for word in found
    ]


def _negated(english: Everyday, plain: list[str]) -> Iterator[str]:
    for at, key in enumerate(plain):
        if (key,) in english.phrases("negators"):
            yield from (f"<not> {later[:_STEM]}" for later in plain[at + 1 :][:_NEGATED_WORDS])


def _is_capital(said: str, found: Words, at: int) -> bool:
    return at > 0 and found[at].key != "i" and said[found[at].start].isupper()
