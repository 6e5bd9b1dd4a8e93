"""A player's story as words, so that a game can notice whom it names and what it says."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from facilitator.engine.seats import Seat, fold

Words: TypeAlias = Sequence[str]

OWNS = "'s"
_WORD = re.compile(r"n't\b|'s\b|[^\W_]+?(?=n't\b)|[^\W_]+|[,;:.!?()—]")
_QUOTED = re.compile(r'["“][^"“”]*["”]')
_ENDING = re.compile(r"(?<=\w{3})(?:i?ness|i?ly|ing|ie[sd]|e[sd]|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(\w)\1$")


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


DETERMINERS = word_set("a an the his her their my your our its some that this another every")
NEGATIONS = word_set("not n't never no nobody nothing without hardly cannot")
NOT_A_NAME = DETERMINERS | word_set(
    """mr mrs ms miss dr doctor sir lady lord count countess baron baroness duke duchess father
    mother sister brother aunt uncle captain judge professor old young big little van von der de
    la le of and jr junior senior"""
)


@dataclass(frozen=True)
class Mention:
    seat: Seat
    start: int
    end: int


def words_of(text: str) -> list[str]:
    """Folded words and punctuation. An ending such as "'s" or "n't" is a word of its own."""
    return _WORD.findall(fold(text).replace("’", "'"))


def unquoted(text: str) -> str:
    """Without what anyone is quoted as saying."""
    return _QUOTED.sub(" , ", text)


def stem(word: str) -> str:
    """The same for "shove", "shoves" and "shoving", and for "greedy" and "greedily"."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))


def stem_set(listed: str) -> frozenset[str]:
    return frozenset(map(stem, listed.split()))


def mentions(words: Words, names: Mapping[Seat, str]) -> list[Mention]:
    """Where characters are named: in full, or by a part of the name that nobody shares."""
    forms = _forms(names)
    found: list[Mention] = []
    for at in range(len(words)):
        # "The will" and "a rose" are not Will and Rose.
        if (found and at < found[-1].end) or (at and words[at - 1] in ("a", "an", "the", "his")):
            continue
        if form := max(
            (f for f in forms if tuple(words[at : at + len(f)]) == f), key=len, default=()
        ):
            found.append(Mention(forms[form], at, at + len(form)))
    return found


def _forms(names: Mapping[Seat, str]) -> dict[tuple[str, ...], Seat]:
    whole = {seat: tuple(words_of(name)) for seat, name in names.items()}
    bearers = Counter(part for name in whole.values() for part in set(name))
    parts: dict[tuple[str, ...], Seat] = {
        (part,): seat
        for seat, name in whole.items()
        for part in name
        if bearers[part] == 1 and part.isalpha() and part[1:] and part not in NOT_A_NAME
    }
    namesakes = Counter(whole.values())
    return parts | {name: seat for seat, name in whole.items() if name and namesakes[name] == 1}
