"""What a table takes home: its story as a document, whatever the format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from facilitator.engine.events import Line
from facilitator.engine.pictures import Picture

Words: TypeAlias = Line | str
"""A line of wording, or players' own text. Neither is ever read as markup."""


@dataclass(frozen=True)
class Heading:
    """It is left out if nothing comes under it."""

    words: Words
    minor: bool = False


@dataclass(frozen=True)
class Prose:
    words: Words


@dataclass(frozen=True)
class Direction:
    """What the rules made happen, set apart from the players' own words."""

    words: Words


@dataclass(frozen=True)
class Speech:
    who: Words
    words: Words
    in_character: bool = False
    """Dialogue, set apart from narration."""


@dataclass(frozen=True)
class Portrait:
    """Someone or something in the story, and a few lines about them."""

    name: Words
    details: Sequence[Words]


@dataclass(frozen=True)
class Listing:
    items: Sequence[Words]


@dataclass(frozen=True)
class Chart:
    """A table. The first cell of each row names it."""

    columns: Sequence[Words]
    rows: Sequence[Sequence[Words | int]]


@dataclass(frozen=True)
class Figure:
    picture: Picture
    description: Sequence[Words]
    """All that the picture shows, for whoever cannot see it."""


Block: TypeAlias = Heading | Prose | Direction | Speech | Portrait | Listing | Chart | Figure


@dataclass(frozen=True)
class Keepsake:
    blocks: Sequence[Block]
    title: Words | None = None
    """The story's own title. With none, it goes by the game's."""
    colour: str = "#3b4a6b"
    """For headings and rules. It must be dark enough to read on white."""


def section(heading: Words, blocks: Iterable[Block]) -> Iterator[Block]:
    yield Heading(heading)
    yield from blocks


def told_secrets(story: Iterable[Line], *keys: str) -> list[Line]:
    """Those that their owners revealed, each once, however often it was told."""
    told = {repr(dict(each.facts)): each for each in story if each.key in keys}
    return list(told.values())
