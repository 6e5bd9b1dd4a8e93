"""The Maze and the Girl's sheet as a picture. It is drawn from what the table has seen."""

from collections.abc import Iterator
from itertools import zip_longest
from math import cos, pi, sin

from facilitator.engine import Line, line
from facilitator.engine.pictures import Box, Label, Picture, Point, Polygon, Shape, Stroke
from facilitator.games.serpentine import emblems, friends, views
from facilitator.games.serpentine.cards import Archetype, Card, Standing
from facilitator.games.serpentine.deck import CIRCLES, LAST_CIRCLE
from facilitator.games.serpentine.grid import BESIDE, ENTRANCE, Cell, Face, Tile, beyond_the_border
from facilitator.games.serpentine.state import SerpentineState, Tale, Won
from facilitator.games.serpentine.stock import names

_NIGHT, _PANEL, _LINE = "#141226", "#1f1c38", "#3a3560"
_FOREST, _DUSK, _PATH = "#1d3a38", "#3a2545", "#8c7a54"
_PAPER, _INK, _RED, _BACK = "#f7f0de", "#23203a", "#c2374a", "#34307a"
_GOLD, _DIM, _DOOR, _JADE = "#f2c45a", "#a39fc4", "#6fd6e8", "#6fcf97"
_STANDINGS = {Standing.NEMESIS: _RED, Standing.FOE: "#e8956f", Standing.NEUTRAL: _DIM}
_CIRCLES = {Won.FACE_UP: _GOLD, Won.FAILED: _RED, Won.BLIND: _DIM}

_CELL, _CARD = (136, 156), (84, 112)
_MARGIN, _HEADER, _FOOTER, _SIDE = 28, 104, 48, 300
_FEWEST_COLUMNS, _FEWEST_ROWS = 5, 4


def picture(tale: Tale) -> Picture | None:
    state = tale.state
    if not state.maze.tiles:
        return None
    plan = _Plan(state)
    width, height = plan.width + _SIDE + 3 * _MARGIN, plan.height + _HEADER + _FOOTER
    caption = views.whereabouts(state)
    shapes = (
        Label((width / 2, 38), line("picture_title"), 38, _GOLD),
        Label((width / 2, 78), caption, 18, _DIM, width - 2 * _MARGIN),
        Label((width / 2, height - _FOOTER / 2), line("picture_key"), 15, _DIM),
        *plan.shapes(),
        *_sheet(state, plan.width + 2 * _MARGIN, plan.height),
    )
    ways = views.exits(state).line("exits", whole=True)
    return Picture(
        (width, height), _NIGHT, shapes, Line("picture_caption", {**caption.facts, **ways.facts})
    )


class _Plan:
    """The cards, on as much of the table as they need."""

    def __init__(self, state: SerpentineState) -> None:
        self._state = state
        xs, ys = zip(*(tile.at for tile in state.maze.tiles), strict=True)
        self._columns, self._rows = _span(xs, _FEWEST_COLUMNS), _span(ys, _FEWEST_ROWS)
        self.width, self.height = len(self._columns) * _CELL[0], len(self._rows) * _CELL[1]

    def shapes(self) -> Iterator[Shape]:
        maze = self._state.maze
        yield from self._terrain()
        cards = maze.cards()
        for cell in cards:
            for other in BESIDE[cell]:
                if other in cards and cell < other:
                    yield Stroke((self._centre(cell), self._centre(other)), _PATH, 22)
        for tile in maze.tiles:
            yield from self._tile(tile)
        for number, door in enumerate(maze.doors):
            yield from self._door(*door, lane=number % 4)
        for number, cell in enumerate(views.exits(self._state).cells.values(), 1):
            x, y = self._centre(cell)
            corner = (x + _CARD[0] / 2 - 4, y - _CARD[1] / 2 + 4)
            yield _disc(corner, 16, _GOLD, _NIGHT)
            yield Label(corner, str(number), 19, _INK)
        for tile in maze.tiles:
            yield from self._caption(tile)
        x, y = self._centre(maze.here)
        badge = (x - _CARD[0] / 2 - 2, y + _CARD[1] / 2 - 34)
        yield _disc(badge, 23, _NIGHT, _GOLD)
        yield from emblems.girl(badge, 17, _GOLD)

    def _centre(self, cell: Cell) -> Point:
        column, row = cell[0] - self._columns[0], self._rows[-1] - cell[1]
        return _MARGIN + (column + 0.5) * _CELL[0], _HEADER + (row + 0.5) * _CELL[1] - 4

    def _terrain(self) -> Iterator[Shape]:
        yield Box((_MARGIN, _HEADER), (self.width, self.height), _PANEL, radius=18)
        for cell in ((x, y) for x in self._columns for y in self._rows):
            x, y = self._centre(cell)
            beyond = beyond_the_border(cell)
            yield _box((x, y + 4), (_CELL[0] - 4, _CELL[1] - 4), _DUSK if beyond else _FOREST, 14)
            if all(tile.at != cell for tile in self._state.maze.tiles):
                drift = (cell[0] * 7 + cell[1] * 13) % 5 - 2
                at = (x + drift * 9, y - drift * 7)
                yield from emblems.thicket(at, 24, "#4a3157" if beyond else "#274b46")
        north = (_MARGIN + 26, _HEADER + 44)
        yield Polygon(
            (
                (north[0], north[1] - 32),
                (north[0] - 7, north[1] - 13),
                (north[0] + 7, north[1] - 13),
            ),
            _DIM,
        )
        yield Label(north, line("picture_north"), 16, _DIM)

    def _tile(self, tile: Tile) -> Iterator[Shape]:
        x, y = centre = self._centre(tile.at)
        lying = (_CARD[1], _CARD[0])
        if tile.face is Face.GAP:
            yield Polygon(emblems.star(centre, 52, 34, 9), "#07060f")
            return
        size = _CARD if tile.face in (Face.HIDDEN, Face.UP) else lying
        yield _box((x + 3, y + 5), size, "#0d0c1a", 10)
        if tile.at == self._state.maze.here:
            yield _box(centre, (size[0] + 12, size[1] + 12), _GOLD, 15)
        if tile.shown:
            yield from _face(centre, tile.shown)
        elif tile.face is Face.HIDDEN:
            yield _box(centre, size, _BACK, 10, _PAPER)
            yield from emblems.labyrinth(centre, 38, "#9f98e6")
        else:
            yield _box(centre, size, _PATH, 10, "#b8a577")
            for step in (-30, 0, 30):
                yield _disc((x + step, y + (8 if step else -8)), 9, "#b8a577")

    def _caption(self, tile: Tile) -> Iterator[Shape]:
        state, (x, y) = self._state, self._centre(tile.at)
        words: Line | str | None = tile.note
        if not words and tile.shown and tile.shown.rank in state.denizens:
            words = friends.name(state, tile.shown.rank)
        if not words and tile.at == ENTRANCE:
            words = line("picture_entrance")
        if words:
            centre = (x, y + _CARD[1] / 2 + 10)
            yield _box(centre, (_CELL[0] - 8, 22), _NIGHT, 11)
            yield Label(centre, words, 13, _PAPER, _CELL[0] - 18)

    def _door(self, one: Cell, other: Cell, lane: int) -> Iterator[Shape]:
        """A dotted arc between the two cards' corners."""
        (ax, ay), (bx, by) = (
            (x + _CARD[0] / 2, y + _CARD[1] / 2 - 20 - 16 * lane)
            for x, y in map(self._centre, (one, other))
        )
        dots = round(abs(complex(bx - ax, by - ay)) / 13)
        for dot in range(dots + 1):
            along = (1 - cos(pi * dot / dots)) / 8 + 0.75 * dot / dots
            bow = 0.1 * sin(pi * along)
            at = (
                ax + (bx - ax) * along - (by - ay) * bow,
                ay + (by - ay) * along + (bx - ax) * bow,
            )
            yield _disc(at, 8, _DOOR, _NIGHT) if dot in (0, dots) else _disc(at, 3, _DOOR)


def _span(places: tuple[int, ...], fewest: int) -> range:
    spare = max(fewest - (max(places) - min(places) + 1), 0)
    return range(min(places) - spare // 2, max(places) + spare - spare // 2 + 1)


def _face(centre: Point, card: Card) -> Iterator[Shape]:
    x, y = centre
    colour = _RED if card.red else _INK
    yield _box(centre, _CARD, _PAPER, 10)
    if card.rank:
        yield Label((x, y - 26), names.INDEXES.get(card.rank, str(card.rank)), 38, colour)
        yield from emblems.suit((x, y + 19), 20, card.suit, colour)
    else:
        yield Polygon(emblems.star(centre, 32, 13, 5), colour)


def _sheet(state: SerpentineState, left: float, height: float) -> Iterator[Shape]:
    middle, room = left + _SIDE / 2, _SIDE - 32
    yield Box((left, _HEADER), (_SIDE, height), _PANEL, radius=18)

    def heading(y: float, words: Line) -> Iterator[Shape]:
        yield Label((middle, y), words, 17, _GOLD, room)
        yield Stroke(((left + 20, y + 17), (left + _SIDE - 20, y + 17)), _LINE, 2)

    top = _HEADER + 28
    yield from heading(top, line("picture_circles", circles=len(state.slots), last=LAST_CIRCLE))
    for row, archetype in enumerate(Archetype):
        y = top + 44 + 34 * row
        step = state.ending and state.ending.track[archetype].word
        yield Label(
            (left + 100, y), line("picture_slot", slot=archetype.value, step=step), 16, _PAPER, 176
        )
        ticks = [each.how for each in state.slots if each.circle is archetype]
        for place, how in zip_longest(range(CIRCLES), ticks):
            yield from _circle((left + 208 + 30 * place, y), how)
    top += 190
    yield from heading(top, line("picture_denizens"))
    for row, rank in enumerate(sorted(state.denizens)):
        colour = _STANDINGS.get(state.denizens[rank].standing, _JADE)
        words = line("picture_denizen", **friends.billing(state, rank))
        yield Label((middle, top + 40 + 27 * row), words, 16, colour, room)
    top += 160
    yield from heading(top, line("picture_motifs"))
    for row in range(0, len(state.motifs), 2):
        words = line("picture_list", items=state.motifs[row : row + 2])
        yield Label((middle, top + 38 + 12 * row), words, 15, _PAPER, room)
    top += 150
    yield from heading(top, line("picture_cards", deck=len(state.deck), hand=len(state.hand)))
    pitch = min(40, (room - 36) / max(len(state.hand) - 1, 1))
    for place, card in enumerate(state.hand):
        x, colour = middle + pitch * (place - (len(state.hand) - 1) / 2), _RED if card.red else _INK
        yield _box((x, top + 56), (36, 52), _PAPER, 5, _PANEL)
        yield Label((x, top + 45), names.INDEXES.get(card.rank, str(card.rank)), 17, colour)
        yield from emblems.suit((x, top + 66), 8, card.suit, colour)


def _circle(centre: Point, how: Won | None) -> Iterator[Shape]:
    """Each kind has a mark as well as a colour."""
    yield _disc(centre, 12, how and _CIRCLES[how], _CIRCLES[how] if how else _LINE)
    if how is Won.FACE_UP:
        yield Polygon(emblems.star(centre, 9, 4, 5), _INK)
    elif how is Won.FAILED:
        yield from emblems.cross(centre, 4.5, _PAPER)
    elif how is Won.BLIND:
        yield Label(centre, "?", 17, _INK)


def _box(
    centre: Point, size: Point, fill: str | None, radius: float, outline: str | None = None
) -> Box:
    return Box((centre[0] - size[0] / 2, centre[1] - size[1] / 2), size, fill, outline, 2, radius)


def _disc(centre: Point, radius: float, fill: str | None, outline: str | None = None) -> Box:
    return _box(centre, (2 * radius, 2 * radius), fill, radius, outline)
