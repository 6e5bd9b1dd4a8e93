"""Small figures for the picture, drawn as shapes because no font is sure to have them."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin

from facilitator.engine.pictures import Box, Point, Polygon, Shape, Stroke
from facilitator.games.serpentine.cards import Suit

_TURN = [2 * pi * step / 48 for step in range(48)]
_HEART = [
    (sin(t) ** 3, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 16 - 0.12)
    for t in _TURN
]
_STEM = [(0, 0.1), (-0.12, 0.7), (-0.38, 1), (0.38, 1), (0.12, 0.7)]


def _circle(x: float, y: float, radius: float) -> list[Point]:
    return [(x + radius * cos(t), y + radius * sin(t)) for t in _TURN]


_SUITS: dict[Suit, list[list[Point]]] = {
    Suit.HEARTS: [_HEART],
    Suit.DIAMONDS: [[(0, -1), (0.76, 0), (0, 1), (-0.76, 0)]],
    Suit.SPADES: [[(0.9 * x, -0.85 * y - 0.2) for x, y in _HEART], _STEM],
    Suit.CLUBS: [
        *(_circle(x, y, 0.44) for x, y in ((0, -0.55), (-0.5, 0.2), (0.5, 0.2), (0, 0))),
        _STEM,
    ],
}
_GIRL: list[list[Point]] = [
    _circle(0, -0.58, 0.32),
    *(_circle(side * 0.42, -0.7, 0.15) for side in (-1, 1)),
    [(-0.14, -0.24), (0.14, -0.24), (0.52, 0.58), (-0.52, 0.58)],
    *([(x - 0.08, 0.5), (x + 0.08, 0.5), (x + 0.08, 0.95), (x - 0.08, 0.95)] for x in (-0.2, 0.2)),
]
_TREES: list[list[Point]] = [
    [(x, y - size), (x + 0.55 * size, y + 0.8 * size), (x - 0.55 * size, y + 0.8 * size)]
    for x, y, size in ((0, 0, 1), (-0.95, 0.4, 0.7), (0.9, 0.5, 0.6))
]


def box(
    centre: Point, size: Point, fill: str | None, radius: float, outline: str | None = None
) -> Box:
    return Box((centre[0] - size[0] / 2, centre[1] - size[1] / 2), size, fill, outline, 2, radius)


def disc(centre: Point, radius: float, fill: str | None, outline: str | None = None) -> Box:
    return box(centre, (2 * radius, 2 * radius), fill, radius, outline)


def suit(centre: Point, size: float, which: Suit, colour: str) -> Iterator[Shape]:
    return _filled(_SUITS[which], centre, size, colour)


def girl(centre: Point, size: float, colour: str) -> Iterator[Shape]:
    return _filled(_GIRL, centre, size, colour)


def thicket(centre: Point, size: float, colour: str) -> Iterator[Shape]:
    return _filled(_TREES, centre, size, colour)


def labyrinth(centre: Point, size: float, colour: str) -> Iterator[Shape]:
    """One path that winds inwards."""
    turns: list[Point] = []
    for lap in range(3):
        x, y = 0.72 - 0.28 * lap, 1.1 - 0.28 * lap
        turns += [(-x, y + 0.28 * (lap > 0)), (-x, -y), (x, -y), (x, y)]
    yield Stroke(_placed(turns, centre, size), colour, size / 11)


def cross(centre: Point, size: float, colour: str) -> Iterator[Shape]:
    for slope in (-1, 1):
        yield Stroke(_placed([(-1, -slope), (1, slope)], centre, size), colour, size / 1.6)


def star(centre: Point, outer: float, inner: float, points: int) -> tuple[Point, ...]:
    corners = [(n * pi / points, inner if n % 2 else outer) for n in range(2 * points)]
    return _placed(((reach * sin(t), -reach * cos(t)) for t, reach in corners), centre, 1)


def _filled(
    outlines: list[list[Point]], centre: Point, size: float, colour: str
) -> Iterator[Shape]:
    return (Polygon(_placed(outline, centre, size), colour) for outline in outlines)


def _placed(points: Iterable[Point], centre: Point, size: float) -> tuple[Point, ...]:
    return tuple((centre[0] + size * x, centre[1] + size * y) for x, y in points)
