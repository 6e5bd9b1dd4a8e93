"""Who sits at a table, and how they reach it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from facilitator.engine.lettering import outline, printable, tidy, visible, with_plain_letters

Seat: TypeAlias = str
"""A player's own name, which is unique at their table."""

LONGEST_NAME = 40

_MOST_MARKS = 5
"""On one letter. A taller pile spills over the lines around it."""

_PARTICLES = "a|an|and|da|de|del|der|di|du|from|in|la|le|of|the|van|von|who|with"
_INITIAL = re.compile(rf"^\w|(?<=[ -])(?!(?:{_PARTICLES})[ -])\w|(?<=\b[od]['’])\w")

_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    # Latin accents only: in other scripts a mark can be all that tells two words apart.
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)


def fold(text: str) -> str:
    """The form in which two names are compared: no case, accents or unseen characters."""
    plain = unicodedata.normalize("NFKD", tidy(text)).casefold().translate(_PLAIN_LETTERS)
    return " ".join(plain.split())


def as_a_name(text: str) -> str:
    """Typed with no capitals, a name is given them. One that has any is left as it is."""
    return _INITIAL.sub(lambda initial: initial[0].upper(), text) if text.islower() else text


def same_label(one: str, other: str) -> bool:
    """Whether two coinages differ only in case, accents, spacing or punctuation."""
    return _letters(one) == _letters(other)


@lru_cache(maxsize=1024)
def _letters(text: str) -> str:
    return "".join(letter for letter in fold(text) if unicodedata.category(letter)[0] not in "PZ")


def round_from(order: Sequence[Seat], seat: Seat) -> list[Seat]:
    """Once round the table, starting at this seat."""
    place = order.index(seat)
    return [*order[place:], *order[:place]]


def namesake(name: str, seats: Iterable[Seat]) -> Seat | None:
    """The seat that this name could be taken for, by anyone who reads both."""
    own = _looks(name)
    return next((seat for seat in seats if any(map(str.__eq__, own, _looks(seat)))), None)


def _looks(name: str) -> tuple[str, str, str]:
    """Three forms, since no single one can ignore both the case and the shape of a letter."""
    seen = visible(name)
    return fold(seen), fold(with_plain_letters(seen)), outline(seen)


def is_usable_name(name: str) -> bool:
    """Whether a name can be read, typed before a colon and listed between commas."""
    seen = visible(name)
    kinds = [unicodedata.category(letter) for letter in seen]
    piles = (len(list(run)) for mark, run in groupby(kinds, lambda kind: kind[0] == "M") if mark)
    return (
        len(name) <= LONGEST_NAME
        and printable(name) == name
        and not set(unicodedata.normalize("NFKC", name)) & set(":,/、،\n\t")
        and any(kind[0] in "LN" or kind == "So" for kind in kinds)
        and max(piles, default=0) <= _MOST_MARKS
    )


@dataclass(frozen=True)
class Venue:
    """What the channels at a table make possible. It is not saved: a game can change venue."""

    aloud: bool = False
    """Story is told to the room, and the referee does not hear its words."""
    privacy: bool = True
    """A player can give and take a secret unobserved."""
    remote: bool = False
    """Players cannot see each other, so the referee does their nudging."""
    timed: bool = True
    """Clocks can run."""
    earbud: bool = False
    """Any seat can hear a secret and make a sealed pick."""
    whispers: bool = False
    """The earbud has a microphone, so any seat can also give words unheard."""
    linked: frozenset[Seat] = frozenset()
    """Seats with a private route of their own, whatever the rest have."""
    distant: frozenset[Seat] = frozenset()
    """Seats that are not in the room, and so write what the rest tell aloud."""
