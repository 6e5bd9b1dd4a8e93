"""How nearly some words are others, by their letters: mishearings and slips of the finger."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from facilitator.language import words
from facilitator.language.wording import Wording

CLOSE = 82
_MARGIN = 6
_SHORTEST_SLIP, _LONGEST_WITH_ONE_SLIP = 3, 5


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


def respelt(word: str, *vocabularies: Sequence[str]) -> str | None:
    """The first word that is one keystroke away. Two letters changing places are the likeliest."""
    if len(word) < _SHORTEST_SLIP or not word.isalpha():
        return None
    near = [
        each
        for known in vocabularies
        for each, _, _ in process.extract_iter(word, known, scorer=OSA.distance, score_cutoff=1)
    ]
    return min(near, key=lambda each: sorted(each) != sorted(word), default=None)


def misspelling(word: str, among: Sequence[str]) -> str | None:
    """The one of these that starts alike and is a keystroke or two away, but not the same."""
    most = 1 + (len(word) > _LONGEST_WITH_ONE_SLIP)
    alike = [each for each in among if each[0].casefold() == word[0].casefold()]
    near = process.extractOne(
        word, alike, scorer=OSA.distance, processor=str.casefold, score_cutoff=most
    )
    return near[0] if near and near[1] and len(word) >= _SHORTEST_SLIP else None


def slipped_command(wording: Wording, said: str) -> str | None:
    """A slash command that was missed by one keystroke, as in "Rex preens. /calim vain"."""
    moves = {wording.word(move): move for move in reversed(wording.script.moves)}
    verbs = (verb for verb in re.findall(r"\s/([a-z]+)", said) if verb not in moves)
    slips = (respelt(verb, list(moves)) for verb in verbs)
    return next((moves[word] for word in slips if word), None)
