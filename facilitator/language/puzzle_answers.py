"""Answers to a word puzzle, which are odd words in an odd order, and must not be tidied."""

from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from facilitator.language import words
from facilitator.language.everyday import everyday_for
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import ANSWER

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning

_FEWEST = 2
_LIKELY = 0.6


def is_asked_for(now: Moment) -> bool:
    return now.asked_key in now.wording.script.speech["puzzles"]


def listed_words(now: Moment, said: str) -> str | None:
    """The puzzle's own words, in "I think it was ladder, peanut" or "ladder then peanut"."""
    facts = now.question.line.facts if now.question else {}
    listed, found = {*facts.get("choices", ()), *facts.get("given", ())}, words.split(said)
    count = len(list(takewhile(lambda word: word.key in listed, reversed(found))))
    if found and count == len(found):
        return said
    if count >= _FEWEST:
        return said[found[-count].start : found[-1].end]
    between = everyday_for(now.wording).phrases("in_order")
    given = [word.key for word in found if word.key in listed]
    ordered = all(word.key in listed or (word.key,) in between for word in found)
    return " ".join(given) if ordered and len(given) >= _FEWEST else None


def one_word(now: Moment, text: str, said: str, meaning: "Meaning") -> str | None:
    """The "echo" of "my word is echo". A chain, as in "egg, goat", is whole."""
    found = everyday_for(now.wording).split(said)
    start, end, chance = meaning.kept(ANSWER)[0]
    word = said[start:end]
    chained = all(one.key[-1] == other.key[0] for one, other in pairwise(found))
    return word if chance >= _LIKELY and word.isalpha() and word != text and not chained else None
