"""Ready-made words for an offer, so that nobody has to type or dictate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Stock:
    """Which words would suit. They come from public facts and the seat's own."""

    topic: str | None = None
    """A list in the `stock` section of the game's wording."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    words: Sequence[str] = ()
    """Words that the game has to hand, as well as the topic's or in its place."""
    barred: Sequence[str] = ()
    """Words that the rules would refuse."""
    whole: bool = False
    """Only one of them may be right, so all are shown, and not just a handful."""
