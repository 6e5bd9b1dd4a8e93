"""The Maze as a list of choices, so that nobody needs coordinates or a map."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from math import atan2, pi
from typing import Any

from facilitator.engine import Line, Move, Offer, Seat, Text, line
from facilitator.games.serpentine import memory
from facilitator.games.serpentine.cards import JOKER
from facilitator.games.serpentine.grid import ENTRANCE, Cell, Face, Tile
from facilitator.games.serpentine.state import SerpentineState, Tale
from facilitator.games.serpentine.stock import names

_READ_OUT = 4
_LONGEST_NAME = 6
"""In words. A longer note is cut short where it names its place."""


class Places:
    """Some cells, nearest first. Each is named by its compass direction from the Girl."""

    def __init__(
        self, state: SerpentineState, cells: Iterable[Cell], costs: Mapping[Cell, int] | None = None
    ) -> None:
        self._state = state
        self._costs = costs or {}
        self._tiles = {tile.at: tile for tile in state.maze.tiles}
        self._routes = routes = state.maze.routes()
        here = state.maze.here

        # What she can reach comes first, so that an exit has one name and number in every list.
        def rank(cell: Cell) -> tuple[bool, int, int, int, int]:
            cost = self._costs.get(cell, 0)
            return cell not in routes, cost, distance(here, cell), -cell[1], cell[0]

        seen: Counter[str] = Counter()
        self.cells: dict[str, Cell] = {}
        for cell in sorted(cells, key=rank):
            direction = bearing(here, cell)
            seen[direction] += 1
            self.cells[names.way(direction, seen[direction])] = cell
        self._read_out = _READ_OUT
        if self._tiles.keys().isdisjoint(self.cells.values()):
            unlike = self._unlike()
            self.cells, self._read_out = unlike | self.cells, min(len(unlike), _READ_OUT)

    def _unlike(self) -> dict[str, Cell]:
        """Spaces are much the same choice if they lie one way, or by one landmark at one cost."""
        here = self._state.maze.here
        seen: set[object] = set()
        unlike = {}
        for way, cell in self.cells.items():
            kind = cell if distance(here, cell) == 1 else (self._near(cell), self._costs.get(cell))
            # A "second north" means nothing to whoever has not heard the first.
            if kind not in seen and way == names.way(bearing(here, cell), 1):
                seen.add(kind)
                unlike[way] = cell
        return unlike

    def _near(self, cell: Cell) -> str | None:
        """The landmark by which she would know a place that is not beside her."""
        maze = self._state.maze
        beside = (self._tiles[each] for each in maze.neighbours(cell) if each in self._tiles)
        known = next((tile for tile in beside if _is_a_landmark(tile)), None)
        return landmark(self._state, known) if known and distance(maze.here, cell) > 1 else None

    def labels(self) -> dict[str, str]:
        """Each landmark, with the first of these places that it is told by."""
        labels: dict[str, str] = {}
        for way, cell in self.cells.items():
            tile = self._tiles.get(cell)
            own = landmark(self._state, tile) if tile and _is_a_landmark(tile) else None
            omen = tile.note if tile and tile.face is Face.HIDDEN else None
            for name in filter(None, (omen, own or self._near(cell))):
                labels.setdefault(name.strip('"'), way)
        return labels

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
        most = len(self.cells) if whole or purpose == "go" else self._read_out
        here = landmark(self._state, self._state.maze.tile(self._state.maze.here))
        facts = {"places": self.facts(most), "count": len(self.cells), "here": here}
        return line("places", purpose=purpose, **facts, **more)

    def facts(self, most: int | None = None) -> list[dict[str, Any]]:
        state, maze = self._state, self._state.maze
        tiles, routes = self._tiles, self._routes
        facts = []
        for way, cell in list(self.cells.items())[:most]:
            tile, route = tiles.get(cell), routes.get(cell, [])
            hops = pairwise([*route, cell])
            facts.append(
                {
                    "way": way,
                    "steps": len(route) or distance(maze.here, cell),
                    "landmark": tile and landmark(state, tile),
                    "omen": tile.note if tile and tile.face is Face.HIDDEN else None,
                    "hidden": tile is not None and tile.face is Face.HIDDEN,
                    "near": self._near(cell),
                    "door": any(distance(a, b) > 1 for a, b in hops),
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
    card = tile.met or tile.shown
    if tile.note and tile.face is not Face.HIDDEN:
        long = len(tile.note.split()) > _LONGEST_NAME
        return names.MARKED.format(note=f"{names.in_brief(tile.note)}…" if long else tile.note)
    if hosted := haunt(state, tile):
        return hosted
    if tile.at == ENTRANCE:
        return names.ENTRANCE
    if card and card.rank == JOKER:
        return names.LOOKOUTS[card.red]
    return names.THE_CARD.format(card=card.name) if card else names.FACES[tile.face]


def haunt(state: SerpentineState, tile: Tile) -> str | None:
    """A place that is named after whoever she met there."""
    card = tile.met or tile.shown
    if not (card and (host := _host(state, memory.subject_of(card)))):
        return None
    # A game that was saved before places were named keeps the names that its table knows.
    return names.HAUNT.format(name=host, place=names.HAUNTS[card.suit] if tile.met else card.name)


def caption(state: SerpentineState, tile: Tile) -> str | None:
    """What is written on a place in the picture and on the board, if more than its card says."""
    card = tile.met or tile.shown
    named = card and _is_a_landmark(tile) and _host(state, memory.subject_of(card))
    return tile.note or (landmark(state, tile) if named else None)


def _host(state: SerpentineState, who: str) -> str | None:
    if who == memory.MAZE or who not in memory.people(state):
        return None
    loved = state.world.facts()["loved"]
    return memory.name(state, who) or names.ARCHETYPES[who].format(loved=loved)


def _is_a_landmark(tile: Tile) -> bool:
    return bool(tile.met or tile.shown) and tile.face is not Face.GAP


def distance(start: Cell, end: Cell) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])
