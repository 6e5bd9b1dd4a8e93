"""How nearly a transcript is one of the phrases that were expected."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from facilitator.language import words

CLOSE = 82
_MARGIN = 6


def sound(text: str) -> str:
    """The words alone, with figures spelt out."""
    said = words.phrase(text)
    return " ".join(key if (n := words.number((key,))) is None else words.spelt(n) for key in said)


def likeness(one: str, other: str) -> float:
    """From 0 to 100."""
    return fuzz.ratio(sound(one), sound(other))


def ranked(said: str, expected: Sequence[str]) -> list[str]:
    """The phrases that this could be, likest first. A number is never taken for another."""
    numbers = {key for key in sound(said).split() if words.is_numeric((key,))}
    possible = [each for each in expected if numbers <= set(sound(each).split())]
    found = process.extract(said, possible, scorer=fuzz.ratio, processor=sound, limit=None)
    return [each for each, _, _ in found]


def nearest(said: str, expected: Sequence[str]) -> str | None:
    """The phrase that this is a slight mishearing of, if only one is that close."""
    best = ranked(said, expected)[:2]
    first, second, *_ = [*(likeness(said, each) for each in best), 0, 0]
    return best[0] if first >= CLOSE and first - second >= _MARGIN else None
