"""What the referee has to say, and to whom."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from facilitator.engine.seats import Seat


@dataclass(frozen=True)
class Line:
    """A key into the wording, with the facts that fill it in. Facts are plain JSON values."""

    key: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    variant: int = 0
    """Chooses among the wordings of a key that has several."""


def line(key: str, /, **facts: Any) -> Line:
    return Line(key, facts)


@dataclass(frozen=True)
class Audience:
    """Everyone, or some seats. What is not secret may be overheard by the rest."""

    seats: tuple[Seat, ...] | None
    secret: bool

    def admits(self, seat: Seat) -> bool:
        return self.seats is None or seat in self.seats


EVERYONE = Audience(None, secret=False)


def only(*seats: Seat) -> Audience:
    """These seats, and nobody else by any route."""
    return Audience(seats, secret=True)


def aside(seat: Seat) -> Audience:
    """One seat, for public facts that would only bore the others."""
    return Audience((seat,), secret=False)


class Kind(StrEnum):
    NEWS = "news"
    STORY = "story"
    """Part of the recap."""
    ECHO = "echo"
    """Story in a player's own words: part of the recap, and not read back to where it was told."""
    QUESTION = "question"
    REPLY = "reply"
    """An answer to one player's enquiry or mistake. It is not journalled."""
    UNRECORDED = "unrecorded"
    """A player's own words that are passed on like an echo, and never kept or repeated."""
    FLEETING = "fleeting"
    """Shown until the next withdrawal, and never kept or repeated."""
    WITHDRAWAL = "withdrawal"
    """Channels take down whatever fleeting events they are still showing."""


@dataclass(frozen=True)
class Event:
    line: Line
    to: Audience
    kind: Kind = Kind.NEWS


FORETOLD = "foretold"
"""The fact that marks a private line as telling a keyboard nothing that its question had not."""
STRIKES = "strikes"
"""The fact that marks a line as striking the quotation before it."""


def public_story(journal: Iterable[Event]) -> list[Line]:
    """What everyone was told, less whatever was struck."""
    story: list[Event] = []
    for event in journal:
        if event.to.seats is None and not event.line.facts.get(STRIKES):
            story.append(event)
        elif event.to.seats is None:
            quoted = [at for at, each in enumerate(story) if each.kind is Kind.ECHO]
            story = [each for at, each in enumerate(story) if at not in quoted[-1:]]
    return [event.line for event in story]
