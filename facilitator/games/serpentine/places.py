"""The Maze as a list of choices, so that nobody needs coordinates or a map."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from math import atan2, pi
from typing import Any

from facilitator.engine import Line, Move, Offer, Seat, Text, line
from facilitator.games.serpentine import friends
from facilitator.games.serpentine.grid import ENTRANCE, Cell, Face, Tile
from facilitator.games.serpentine.state import SerpentineState, Tale
from facilitator.games.serpentine.stock import names

_READ_OUT = 6


class Places:
    """Some cells, nearest first. Each is named by its compass direction from the Girl."""

    def __init__(
        self, state: SerpentineState, cells: Iterable[Cell], costs: Mapping[Cell, int] | None = None
    ) -> None:
        self._state = state
        self._costs = costs or {}
        self._routes = routes = state.maze.routes()
        here = state.maze.here

        # What she can reach comes first, so that an exit has one name and number in every list.
        def rank(cell: Cell) -> tuple[bool, int, int, int, int]:
            cost = self._costs.get(cell, 0)
            return cell not in routes, cost, _distance(here, cell), -cell[1], cell[0]

        seen: Counter[str] = Counter()
        self.cells: dict[str, Cell] = {}
        for cell in sorted(cells, key=rank):
            direction = bearing(here, cell)
            seen[direction] += 1
            self.cells[names.way(direction, seen[direction])] = cell

    def offer(
        self,
        seat: Seat,
        name: str,
        rule: Callable[[Tale, Move, Cell], None],
        text: Text | None = None,
    ) -> Offer:
        def at_the_cell(tale: Tale, move: Move) -> None:
            rule(tale, move, self.cells[move.choice])

        return Offer(seat, name, at_the_cell, among=list(self.cells), text=text)

    def line(self, purpose: str, *, whole: bool = False, **more: Any) -> Line:
        """A question that lists the nearest of them. Every exit is always listed."""
        most = len(self.cells) if whole or purpose == "go" else _READ_OUT
        here = landmark(self._state, self._state.maze.tile(self._state.maze.here))
        facts = {"places": self.facts(most), "count": len(self.cells), "here": here}
        return line("places", purpose=purpose, **facts, **more)

    def facts(self, most: int | None = None) -> list[dict[str, Any]]:
        state, maze = self._state, self._state.maze
        tiles, routes = {tile.at: tile for tile in maze.tiles}, self._routes
        facts = []
        for way, cell in list(self.cells.items())[:most]:
            tile, route = tiles.get(cell), routes.get(cell, [])
            hops = pairwise([*route, cell])
            beside = [tiles[c] for c in maze.neighbours(cell) if c in tiles and tiles[c].shown]
            near = None if _distance(maze.here, cell) < 2 else next(iter(beside), None)
            facts.append(
                {
                    "way": way,
                    "steps": len(route) or _distance(maze.here, cell),
                    "landmark": tile and landmark(state, tile),
                    "omen": tile.note if tile and tile.face is Face.HIDDEN else None,
                    "hidden": tile is not None and tile.face is Face.HIDDEN,
                    "near": near and landmark(state, near),
                    "door": any(_distance(a, b) > 1 for a, b in hops),
                    "cut_off": tile is not None and cell not in routes,
                    "cost": self._costs.get(cell),
                }
            )
        return facts


def bearing(start: Cell, end: Cell) -> str:
    if start == end:
        return names.HERE
    eighths = round(atan2(end[0] - start[0], end[1] - start[1]) / (pi / 4))
    return names.COMPASS[eighths % len(names.COMPASS)]


def landmark(state: SerpentineState, tile: Tile) -> str:
    """What the table calls a card, from nothing but what it has seen."""
    card = tile.shown
    if tile.note and tile.face is not Face.HIDDEN:
        return names.MARKED.format(note=tile.note)
    if card and card.rank in state.denizens:
        return names.HAUNT.format(name=friends.name(state, card.rank), card=card.name)
    if tile.at == ENTRANCE:
        return names.ENTRANCE
    return names.THE_CARD.format(card=card.name) if card else names.FACES[tile.face]


def _distance(start: Cell, end: Cell) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])
