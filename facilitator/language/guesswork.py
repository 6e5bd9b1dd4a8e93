"""What a player probably meant. A guess is only ever suggested, never acted on."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from facilitator.engine import Offer
from facilitator.language import menu, words
from facilitator.language.menu import Entry
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording

_CLOSE_ENOUGH = 62


def nearest(wording: Wording, said: str, offers: Sequence[Offer]) -> Entry | None:
    entries = [Entry(offer, None) for offer in offers]
    entries += [entry for entry in menu.entries(offers) if entry.pick is not None]
    typed = [entry.typed(wording).removesuffix(menu.OWN_WORDS) for entry in entries]
    best = process.extractOne(
        _comparable(said), [*map(_comparable, typed)], scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH
    )
    return entries[best[2]] if best else None


def slip(wording: Wording, said: str, picks: Picks) -> str | None:
    """The command that a word or two is one keystroke from, as "udno" is from "undo"."""
    verb, *rest = words.phrase(said) or ("",)
    if rest and not (picks.knows(tuple(rest)) or words.is_numeric(tuple(rest))):
        return None
    if len(verb) < 3 or not said[0].islower():
        return None
    close = (
        m for m in wording.script.moves if DamerauLevenshtein.distance(verb, wording.word(m)) == 1
    )
    return next(close, None)


def _comparable(text: str) -> str:
    said = words.phrase(text)
    return " ".join(key if (n := words.number((key,))) is None else str(n) for key in said)
