"""What a line was taken to mean, and how far that can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

from facilitator.engine import Move
from facilitator.language.asked_for import AskedFor

if TYPE_CHECKING:
    from facilitator.language.meaning import Encoder, Meaning

EncoderSource: TypeAlias = Callable[[], "Encoder | None"]
"""It is called only when a line needs the encoder, which is slow to load."""

_LONGEST = 200
"""In characters. A longer line is a player's own words, and would be slow to encode."""


def meaning_of(
    said: str, source: EncoderSource, asked_for: AskedFor | None = None
) -> "Meaning | None":
    if len(said) > _LONGEST or not any(map(str.isalnum, said)) or (encoder := source()) is None:
        return None
    from facilitator.language.meaning import Meaning  # It needs numpy, which is slow to load.

    meaning = Meaning(said, encoder, asked_for)
    return meaning if meaning.found else None


class Certainty(Enum):
    PLAIN = auto()
    """Every word is accounted for."""
    LIKELY = auto()
    """It rests on a likeness of meaning or of spelling."""
    DOUBTFUL = auto()
    """The player must be asked."""


@dataclass(frozen=True)
class Sense:
    moves: list[Move]
    certainty: Certainty = Certainty.PLAIN
