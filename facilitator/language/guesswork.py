"""What a player probably meant. A guess is only ever suggested, never acted on."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from facilitator.engine import Offer, Text
from facilitator.language import menu, words
from facilitator.language.menu import Entry
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording

_CLOSE_ENOUGH = 72


def nearest(wording: Wording, said: str, offers: Sequence[Offer]) -> Entry | None:
    entries = [Entry(offer, None) for offer in offers]
    entries += [entry for entry in menu.entries(offers) if entry.pick is not None]
    typed = [entry.typed(wording).removesuffix(menu.OWN_WORDS) for entry in entries]
    best = process.extractOne(
        _comparable(said), [*map(_comparable, typed)], scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH
    )
    return entries[best[2]] if best else None


def slip(wording: Wording, said: str, picks: Picks, wanted: Offer) -> str | None:
    """A command that was missed by one keystroke, as in "udno" or "Rex preens. /calim vain"."""
    verb, *rest = words.phrase(said) or ("",)
    alone = not rest or picks.knows(tuple(rest)) or words.is_numeric(tuple(rest))
    verbs = [verb] if alone and said[0].islower() and wanted.text is Text.STORY else []
    verbs += re.findall(r"\s/([a-z]+)", said)
    close = (
        move
        for verb in verbs
        for move in wording.script.moves
        if len(verb) > 2 and DamerauLevenshtein.distance(verb, wording.word(move)) == 1
    )
    return next(close, None)


def _comparable(text: str) -> str:
    said = words.phrase(text)
    return " ".join(key if (n := words.number((key,))) is None else str(n) for key in said)
