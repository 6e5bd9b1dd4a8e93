"""From the words that a player used for a choice to the choice itself."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import dropwhile

from facilitator.engine import Offer, Seat, prose
from facilitator.language import words
from facilitator.language.wording import Wording
from facilitator.language.words import Phrase, phrase

_ENDING = re.compile(r"(?<=\w{3})(?:ness|ing|ers?|es?)$|(?<!s)s$")
_name = lru_cache(maxsize=4096)(phrase)
"""The same few names are split again for every line."""


class Picks:
    """All that one seat could be naming: players, their coinages, and its own offers' choices."""

    def __init__(
        self,
        wording: Wording,
        seat: Seat,
        seats: Sequence[Seat],
        labels: Mapping[str, str],
        offers: Sequence[Offer],
    ) -> None:
        self._wording = wording
        self._seat, self._seats = seat, seats
        self._small = wording.script.speech["small_words"]
        self._exact: dict[Phrase, list[str]] = {}
        self._loose: dict[Phrase, list[str]] = {}
        for name in seats:
            self._learn(name, name)
        for label, value in labels.items():
            self._learn(label, value)
        for me in wording.script.speech["myself"]:
            self._loose[_name(me)] = [seat]
        for offer in offers:
            for pick in offer.among:
                if isinstance(pick, str):
                    self._exact.setdefault(_name(pick), []).append(pick)
        self._named = _named_choices(wording)
        self._only_words = {offer.move for offer in offers if offer.text and not offer.among}
        self._unlisted = {offer.move for offer in offers if offer.incidental and not offer.numeric}

    def knows(self, said: Phrase) -> bool:
        return said in self._exact or said in self._loose or said in self._named

    def takes_only_words(self, move: str) -> bool:
        """After such a move, even a list of names is the player's own words."""
        return move in self._only_words

    def is_only_a_count(self, move: str, said: Phrase | None) -> bool:
        """In "name five birds", five is neither a card nor a place in a list."""
        return move in self._unlisted and said is not None and words.is_numeric(said)

    def is_player(self, said: Phrase) -> bool:
        """Whether these words are a player's own name, and not their character's."""
        return any(_name(seat)[: len(said)] == said for seat in self._seats)

    def seat(self, said: Phrase) -> Seat | None:
        """The one seat that goes by these words, as a player or as a character."""
        seats = set(self._loose.get(said, ()))
        return seats.pop() if len(seats) == 1 else None

    def as_my_character(self, said: Phrase) -> Phrase | None:
        """With "my character" in place of the seat's own name, if the words open with that."""
        name = next((n for n in (3, 2, 1) if self.seat(said[:n]) == self._seat), len(said))
        return ("my", "character", *said[name:]) if said[name:] else None

    @property
    def words(self) -> list[str]:
        return [word for name in self._exact for word in name]

    def is_seat(self, said: Phrase) -> bool:
        return said in self._loose

    def named(self, said: Phrase, offer: Offer) -> int | str | None:
        """The one choice on offer that goes by these words."""
        if offer.numeric:
            return words.number(said)
        choices = self._wording.script.moves[offer.move].choices
        called = [value for value, names in choices.items() if said in map(_name, names)]
        literal = [str(value) for value in offer.among if _name(str(value)) == said]
        for values in (called, literal, self._exact.get(said, []), self._loose.get(said, [])):
            if len(fitting := {value for value in values if value in offer.among}) == 1:
                return fitting.pop()
        return None

    def loosely(self, said: Phrase, offer: Offer) -> int | str | None:
        """Also with another ending, or by a word that no other choice has: "hiking", "eight"."""
        if self.knows(said) and (pick := self.named(said, offer)) is not None:
            return pick
        if offer.numeric or any(pick in self._seats for pick in offer.among):
            return None
        wanted = _loose(_formal(self._wording, said))
        fitting = [
            pick
            for pick in offer.among
            for listed in [_name(self._wording.choice(offer.move, pick))]
            for name in [_loose(_formal(self._wording, listed))]
            if wanted == name or (said[0] not in self._small and _holds(name, wanted))
        ]
        # "Teo" is "little brother Teo", and "the knocking" is "the sound of knocking".
        if not fitting and said[0] not in self._small:
            ending = (each for name, each in self._exact.items() if name[-len(said) :] == said)
            fitting = list({*offer.among} & {value for each in ending for value in each})
        return fitting[0] if len(fitting) == 1 else None

    def meant(self, said: Phrase, offer: Offer | None) -> int | str:
        """The choice by name or by place. Failing that, what the rules need to say why not."""
        if offer and (pick := self.named(said, offer)) is not None:
            return pick
        place = words.number(said)
        if offer and place and 0 < place <= len(offer.among) and not offer.numeric:
            return offer.among[place - 1]
        known = self._exact.get(said) or self._loose.get(said) or []
        if len(set(known)) == 1:
            return known[0]
        return " ".join(said) if place is None else place

    def _learn(self, label: str, value: str) -> None:
        whole = _name(label)
        if not whole:
            return
        self._exact.setdefault(whole, []).append(value)
        if value in self._seats:
            # "Dr. Vivian Cross" is also Vivian, Vivian Cross and Dr. Cross.
            own = tuple(dropwhile(prose.NOT_A_NAME.__contains__, whole)) or whole
            titled = (*whole[: -len(own)], own[-1])
            for short in {whole, whole[:1], whole[-1:], own, own[:1], titled}:
                for form in (short, (*short[:-1], f"{short[-1]}s")):
                    self._loose.setdefault(form, []).append(value)


@lru_cache(maxsize=4096)
def _loose(said: Phrase) -> Phrase:
    spelt = (words.spelt(int(key)) if key.isdecimal() and len(key) < 3 else key for key in said)
    return tuple(_ENDING.sub("", key) for key in spelt)


@lru_cache(maxsize=4096)
def _formal(wording: Wording, said: Phrase) -> Phrase:
    """ "Granny" is whoever was put forward as "grandmother", or as "nan"."""
    pairs = [entry.split(" = ") for entry in wording.script.speech["familiar_names"]]
    formal = {each: name for familiar, name in pairs for each in familiar.split()}
    return tuple(formal.get(key, key) for key in said)


def _holds(name: Phrase, part: Phrase) -> bool:
    return any(name[start : start + len(part)] == part for start in range(len(name)))


@cache
def _named_choices(wording: Wording) -> set[Phrase]:
    choices = (names for move in wording.script.moves.values() for names in move.choices.values())
    return {phrase(name) for names in choices for name in names}
