"""Answers to a word puzzle, which are odd words in an odd order, and must not be tidied."""

from itertools import takewhile

from facilitator.language import words
from facilitator.language.moment import Moment

_FEWEST = 2


def is_asked_for(now: Moment) -> bool:
    return now.asked_key in now.wording.script.speech["puzzles"]


def closing_words(now: Moment, said: str) -> str | None:
    """The words from the puzzle's list that end a line, as in "I think it was ladder, peanut"."""
    facts = now.question.line.facts if now.question else {}
    listed, found = {*facts.get("choices", ()), *facts.get("given", ())}, words.split(said)
    count = len(list(takewhile(lambda word: word.key in listed, reversed(found))))
    if found and count == len(found):
        return said
    return said[found[-count].start : found[-1].end] if count >= _FEWEST else None
