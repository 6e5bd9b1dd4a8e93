"""Offers as single choices, each with a line that is sure to be accepted."""

from collections.abc import Iterable
from dataclasses import dataclass

from facilitator.engine import Offer
from facilitator.language.wording import Wording
from facilitator.language.words import phrase

OWN_WORDS = "{text}"
_LONGEST_QUOTED_PICK = 4


@dataclass(frozen=True)
class Entry:
    offer: Offer
    pick: int | str | None

    def typed(self, wording: Wording) -> str:
        """The slash keeps a player's own words from being read as anything else."""
        parts = [wording.word(self.offer.move)]
        if self.pick is not None:
            parts.append(self.pick_in_words(wording))
        return f"/{' '.join(parts)} {OWN_WORDS}" if self.offer.text else " ".join(parts)

    def pick_in_words(self, wording: Wording) -> str:
        """The pick by name, or by its place if the name would not survive being typed back."""
        assert self.pick is not None
        names = [wording.choice(self.offer.move, pick) for pick in self.offer.among]
        place = list(self.offer.picks).index(self.pick)
        said = phrase(names[place])
        unique = [phrase(name) for name in names].count(said) == 1
        safe = not set(names[place]) & set("/{}\n\r") and 0 < len(said) <= _LONGEST_QUOTED_PICK
        return names[place] if self.offer.numeric or (unique and safe) else str(place + 1)


def entries(offers: Iterable[Offer]) -> list[Entry]:
    return [Entry(offer, pick) for offer in offers for pick in offer.picks]
