"""Whether a line says yes or no.

This goes by the words themselves. To an encoder, "that is true" and "that is not true" are nearly
the same sentence.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from facilitator.language.everyday import Everyday, Words, everyday_for, keys, worded
from facilitator.language.wording import Wording

_SIGNS = {"👍": "yes", "👌": "yes", "✅": "yes", "✔": "yes", "💯": "yes", "🎯": "yes"}
_SIGNS |= {"👎": "no", "❌": "no", "🚫": "no", "🙅": "no", "🤷": "maybe"}
_KINDS = ("unsure", "affirming", "denying", "true", "false", "emphatic", "hedges", "negators")
_SIDES = frozenset(("affirming", "denying", "true", "false"))
_POINTING = frozenset((word,) for word in ("the", "that", "her", "his", "their", "your", "my"))
_LONGEST = 30


class Verdict(Enum):
    YES = auto()
    NO = auto()
    UNSURE = auto()
    BOTH = auto()


class Weighed(NamedTuple):
    verdict: Verdict
    plain: bool
    """Nothing else in the line could change its sense."""
    bare: bool = False
    """It says nothing else."""


def verdict(wording: Wording, said: str, *, bare: bool = False) -> Verdict | None:
    """Only what the line says plainly. A `bare` one says nothing else."""
    english = everyday_for(wording)
    found = english.split(said)
    if bare and "other" in _kinds(english, said, worded(found)):
        return None
    weighed = weigh(wording, said, found)
    return weighed.verdict if weighed and weighed.plain else None


def weigh(wording: Wording, said: str, found: Words) -> Weighed | None:
    english = everyday_for(wording)
    found = worded([word._replace(key=_SIGNS.get(word.key[0], word.key)) for word in found])
    if len(found) > _LONGEST:
        return None
    # In "no, I mean yes", only what follows the second thought counts.
    marks = english.phrases("second_thoughts").within(found)
    # The last word of "actually no" is the answer, unless another follows.
    starts = [0, *(start for _, end in marks for start in (end - 1, end) if start < len(found))]
    return next(filter(None, (_weigh(english, said, found[s:]) for s in reversed(starts))), None)


def _weigh(english: Everyday, said: str, found: Words) -> Weighed | None:
    kinds = list(_kinds(english, said, found))
    said_so = set(_polarities(kinds)) or ({Verdict.YES} if "emphatic" in kinds else set())
    if Verdict.UNSURE in said_so or (not said_so and "hedges" in kinds):
        return Weighed(Verdict.UNSURE, plain="other" not in kinds)
    if len(said_so) != 1:
        # "Nah, she's good on her own" only seems to say both.
        outright = {"affirming", "denying"} <= set(kinds) or "other" not in kinds
        return Weighed(Verdict.BOTH, plain=outright) if said_so else None
    (answer,) = said_so
    # "Yes, she is his twin" has answered before it goes on. "No cheating" has not.
    first, second, *_ = (*(kind for kind in kinds if kind != "filler"), "pause", "pause")
    answered = first in ("affirming", "denying") and second != "other"
    answered |= first in ("true", "false") and second == "pause"
    qualified = answer is Verdict.YES and ("hedges" in kinds or "but" in keys(found))
    # "It is not" is a no. "I did not get that" is not.
    if not _SIDES.intersection(kinds):
        usual = english.phrases("in_a_bare_answer", "emphatic", "negators", "fillers", "tails")
        qualified |= sum(end - start for start, end in usual.within(found)) < len(found)
    asks = english.is_question(found) or said.rstrip().endswith("?")
    bare = "other" not in kinds
    return Weighed(answer, (answered or bare) and not (qualified or asks), bare)


def _kinds(english: Everyday, said: str, found: Words) -> Iterator[str]:
    """What part each word or phrase plays, with a pause wherever a clause ends."""
    at = 0
    while at < len(found):
        rest = found[at:]
        length, kind = max(
            ((english.phrases(kind).opening(rest), kind) for kind in _KINDS), key=lambda m: m[0]
        )
        # "Say the guess again" is no "guess again".
        if not length or (kind == "denying" and length > 1 and keys(found[:at][-1:]) in _POINTING):
            length, kind = 1, _neutral_kind(english, rest[0].key)
        yield kind
        at += length
        if at < len(found) and said[found[at - 1].end : found[at].start].strip():
            yield "pause"


def _neutral_kind(english: Everyday, key: str) -> str:
    if key == "but":
        return "pause"
    if (key,) in english.phrases("knowing"):
        return "knowing"
    if (key,) in english.phrases("fillers", "tails"):
        return "filler"
    return (
        "small" if key in english.small_words or (key,) in english.phrases("replies") else "other"
    )


def _polarities(kinds: list[str]) -> Iterator[Verdict]:
    """A negator turns over the next word that takes a side. With none, it says no by itself."""
    negated = False
    for at, kind in enumerate((*kinds, "pause")):
        no_idea = kinds[max(at - 2, 0) : at] == ["denying", "other"]  # "No earthly idea".
        if kind == "unsure" or (kind == "knowing" and (negated or no_idea)):
            yield Verdict.UNSURE
        elif kind in ("true", "false"):
            yield Verdict.YES if (kind == "true") != negated else Verdict.NO
        elif kind in ("affirming", "denying", "pause"):
            yield from [Verdict.NO] if negated or kind == "denying" else []
            yield from [Verdict.YES] if kind == "affirming" else []
        else:
            negated |= kind == "negators"
            continue
        negated = False
