"""What a player does, and why they may not."""

from dataclasses import dataclass
from typing import Any

from facilitator.engine.events import Line
from facilitator.engine.seats import Seat

CONFIRM, CANCEL = "confirm", "cancel"
ALTOGETHER = "altogether"
"""As the pick of a cancel: words that a plain no would keep as an answer go too."""
"""The answers to the table's own yes-or-no questions."""
LIMIT = "limit"
"""Keeps a topic out of the story. Whoever makes it is never named."""


@dataclass(frozen=True)
class Move:
    seat: Seat
    name: str
    pick: int | str | None = None
    text: str | None = None
    """The player's own words, exactly as written. None if they were told aloud."""

    # A rule runs only for a move that fits its offer, so these cannot fail there.

    @property
    def number(self) -> int:
        assert isinstance(self.pick, int)
        return self.pick

    @property
    def choice(self) -> str:
        assert isinstance(self.pick, str)
        return self.pick

    @property
    def words(self) -> str:
        assert self.text is not None
        return self.text


class Refusal(Exception):
    """A move that is not allowed. This is the player's mistake; any other exception is ours."""

    def __init__(self, reason: Line, *, secret: bool = False) -> None:
        super().__init__(reason.key)
        self.reason = reason
        self.secret = secret
        """The reason would tell the table something private."""
        self.advice: Line | None = None
        self.exposed = False
        """The refused line held a secret, so it should not stay where others can read it."""
        self.kept: Move | None = None
        """The good half of a move that takes a number and words. It need not be given again."""
        self.proposed: Move | None = None
        """What was probably meant. The player is asked, and nothing is done until they agree."""
        self.instead: Move | None = None
        """If that is an undo, the move to make after it."""
        self.otherwise: Move | None = None
        """The move to make if they say no: the line as their own words."""


def refusal(key: str, /, **facts: Any) -> Refusal:
    return Refusal(Line(key, facts))
