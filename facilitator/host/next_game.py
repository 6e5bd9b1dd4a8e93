"""What the players take with them from one game to the next."""

from collections.abc import Collection

from facilitator.engine import Options, Seat
from facilitator.engine.game import AnyGame
from facilitator.engine.table import Table

_SUITING_ANY_GAME = {"speed", "quiet_from", "quiet_until", "time_zone"}


def seats(last: Table, game: AnyGame, gone: Collection[Seat] = ()) -> tuple[Seat, ...]:
    """Everyone who is still here, unless the game has too few seats, and they must choose."""
    here = tuple(seat for seat in last.present if seat not in gone)
    return here if len(here) <= (game.most or len(here)) else ()


def options(last: Table | None, game: AnyGame, *, others_given: bool) -> Options:
    """A game that is played again keeps its house rules, unless it is given others."""
    if last and last.begun and last.game.name == game.name and not others_given:
        return last.options
    kept = last.options.model_dump(include=_SUITING_ANY_GAME) if last else {}
    fresh: Options = game.options_type(**kept)
    return fresh
