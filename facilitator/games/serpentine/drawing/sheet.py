"""The Girl's sheet: her circles, the Denizens, the Motifs and her hand."""

from collections.abc import Iterator
from itertools import zip_longest

from facilitator.engine import Line, line
from facilitator.engine.pictures import Box, Label, Point, Polygon, Shape, Stroke
from facilitator.games.serpentine import friends
from facilitator.games.serpentine.cards import Archetype, Standing
from facilitator.games.serpentine.deck import CIRCLES, LAST_CIRCLE
from facilitator.games.serpentine.drawing import emblems, palette
from facilitator.games.serpentine.state import SerpentineState, Won
from facilitator.games.serpentine.stock import names

WIDTH = 300
_STANDINGS = {Standing.NEMESIS: palette.RED, Standing.FOE: "#e8956f", Standing.NEUTRAL: palette.DIM}
_CIRCLES = {Won.FACE_UP: palette.GOLD, Won.FAILED: palette.RED, Won.BLIND: palette.DIM}


def shapes(state: SerpentineState, corner: Point, height: float) -> Iterator[Shape]:
    left, top = corner
    middle, room = left + WIDTH / 2, WIDTH - 32
    yield Box(corner, (WIDTH, height), palette.PANEL, radius=18)

    def heading(y: float, words: Line) -> Iterator[Shape]:
        yield Label((middle, y), words, 17, palette.GOLD, room)
        yield Stroke(((left + 20, y + 17), (left + WIDTH - 20, y + 17)), palette.LINE, 2)

    top += 28
    yield from heading(top, line("picture_circles", circles=len(state.slots), last=LAST_CIRCLE))
    for row, archetype in enumerate(Archetype):
        y = top + 44 + 34 * row
        step = state.ending and state.ending.track[archetype].word
        yield Label(
            (left + 100, y),
            line("picture_slot", slot=archetype.value, step=step),
            16,
            palette.PAPER,
            176,
        )
        ticks = [each.how for each in state.slots if each.circle is archetype]
        for place, how in zip_longest(range(CIRCLES), ticks):
            yield from _circle((left + 208 + 30 * place, y), how)
    top += 190
    yield from heading(top, line("picture_denizens"))
    for row, rank in enumerate(sorted(state.denizens)):
        colour = _STANDINGS.get(state.denizens[rank].standing, palette.JADE)
        words = line("picture_denizen", **friends.billing(state, rank))
        yield Label((middle, top + 40 + 27 * row), words, 16, colour, room)
    top += 160
    yield from heading(top, line("picture_motifs"))
    for row in range(0, len(state.motifs) or 1, 2):
        words = line("picture_list", items=state.motifs[row : row + 2])
        yield Label((middle, top + 38 + 12 * row), words, 15, palette.PAPER, room)
    top += 150
    yield from heading(top, line("picture_cards", deck=len(state.deck), hand=len(state.hand)))
    pitch = min(40, (room - 36) / max(len(state.hand) - 1, 1))
    for place, card in enumerate(state.hand):
        x, colour = (
            middle + pitch * (place - (len(state.hand) - 1) / 2),
            palette.RED if card.red else palette.INK,
        )
        yield emblems.box((x, top + 56), (36, 52), palette.PAPER, 5, palette.PANEL)
        yield Label((x, top + 45), names.INDEXES.get(card.rank, str(card.rank)), 17, colour)
        yield from emblems.suit((x, top + 66), 8, card.suit, colour)


def _circle(centre: Point, how: Won | None) -> Iterator[Shape]:
    """Each kind has a mark as well as a colour."""
    yield emblems.disc(centre, 12, how and _CIRCLES[how], _CIRCLES[how] if how else palette.LINE)
    if how is Won.FACE_UP:
        yield Polygon(emblems.star(centre, 9, 4, 5), palette.INK)
    elif how is Won.FAILED:
        yield from emblems.cross(centre, 4.5, palette.PAPER)
    elif how is Won.BLIND:
        yield Label(centre, "?", 17, palette.INK)
