"""A picture of the board, as shapes. Units are pixels from the top left; colours are "#rrggbb"."""

from dataclasses import dataclass
from typing import TypeAlias

from facilitator.engine.events import Line

Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Box:
    corner: Point
    size: Point
    fill: str | None = None
    outline: str | None = None
    width: float = 1
    radius: float = 0


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float = 1


@dataclass(frozen=True)
class Label:
    centre: Point
    text: Line | str
    size: float
    colour: str
    room: float | None = None
    """The width that longer text is cut to."""


Shape: TypeAlias = Box | Polygon | Stroke | Label


@dataclass(frozen=True)
class Picture:
    size: tuple[int, int]
    background: str
    shapes: tuple[Shape, ...]
    caption: Line
    """The same facts in words, so that nobody needs to see it."""
