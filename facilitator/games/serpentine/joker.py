"""A joker: each player picks a hidden card, and all are shown for a moment."""

from collections.abc import Callable, Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, line
from facilitator.games.serpentine import clock, roles
from facilitator.games.serpentine.grid import Cell, Face, Tile
from facilitator.games.serpentine.places import Places
from facilitator.games.serpentine.state import Tale

GLIMPSE_SECONDS = 10


def open_phase(tale: Tale) -> None:
    tale.state.glimpses = {}
    tale.record(EVERYONE, "joker", any=bool(_unseen(tale)))
    if _unseen(tale) and not tale.options.memory_aid:
        tale.teach("teach_memory_aid")


def settle(tale: Tale) -> None:
    state = tale.state
    if state.showing or _picker(tale):
        return
    if state.glimpses:
        _show(tale)
    if not state.showing:
        tale.go("move_on")


def agenda(tale: Tale) -> Iterator[Question]:
    state = tale.state
    if seat := None if state.showing else _picker(tale):
        cards = unseen(tale)
        pick = cards.offer(seat, "place", _pick)
        yield Question(seat, cards.line("glimpse"), [pick], silence=_pick_any)
    else:
        for seat in _still_looking(tale) or [state.girl]:
            ready = Offer(seat, "ready", _look_away)
            yield Question(seat, line("ask_ready"), [ready], silence=_look_away)


def unseen(tale: Tale) -> Places:
    return Places(tale.state, _unseen(tale))


def remembered(tale: Tale) -> dict[str, str]:
    """With the memory aid, each card that was glimpsed and is still hidden, by its way."""
    return _faces(tale, lambda tile: tile.glimpsed) if tale.options.memory_aid else {}


def ring(tale: Tale) -> None:
    clock.hide(tale)
    tale.go("move_on")


def _still_looking(tale: Tale) -> list[Seat]:
    """The Girl looks away for everyone, except for those who need longer than she does."""
    seats = [seat for seat in roles.from_the_girl(tale) if seat not in tale.state.looked_away]
    return tale.unhurried(seats)


def _look_away(tale: Tale, move: Move) -> None:
    tale.state.looked_away.append(move.seat)
    if not _still_looking(tale):
        ring(tale)


def _unseen(tale: Tale) -> list[Cell]:
    hidden = (tile for tile in tale.state.maze.tiles if tile.face is Face.HIDDEN)
    return [t.at for t in hidden if not t.glimpsed and t.at not in tale.state.glimpses.values()]


def _picker(tale: Tale) -> Seat | None:
    seats = (seat for seat in roles.from_the_girl(tale) if seat not in tale.state.glimpses)
    return next(seats, None) if _unseen(tale) else None


def _pick(tale: Tale, move: Move, cell: Cell) -> None:
    tale.state.glimpses[move.seat] = cell


def _pick_any(tale: Tale, move: Move) -> None:
    _pick(tale, move, tale.chance.fresh("silence").choice(_unseen(tale)))


def _show(tale: Tale) -> None:
    picked = tale.state.glimpses.values()
    for cell in picked:
        tale.state.maze.tile(cell).glimpsed = True
    seen = _faces(tale, lambda tile: tile.at in picked)
    clock.show(tale, "joker_shows", seen=seen, seconds=clock.start(tale, GLIMPSE_SECONDS))


def _faces(tale: Tale, wanted: Callable[[Tile], bool]) -> dict[str, str]:
    maze = tale.state.maze
    hidden = Places(tale.state, maze.cells(Face.HIDDEN)).cells
    tiles = {way: maze.tile(cell) for way, cell in hidden.items()}
    return {way: tile.card.name for way, tile in tiles.items() if tile.card and wanted(tile)}
