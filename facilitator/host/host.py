"""Making new tables and opening saved ones."""

import json
import secrets
import time
from collections.abc import Callable, Sequence

from facilitator.engine import Move, Refusal, Venue, fold
from facilitator.engine.game import AnyGame
from facilitator.engine.snapshot import FORMAT
from facilitator.engine.table import Table
from facilitator.faults import Fault
from facilitator.games import GAMES
from facilitator.host import next_game
from facilitator.host.room import Room
from facilitator.host.routes import Reach, Route
from facilitator.language.wording import Manner, Script, wording_for
from facilitator.language.words import well_formed
from facilitator.store import Saved, Store
from facilitator.store.damage import reading

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 4


def catalogue() -> dict[str, Script]:
    """Each game's name, with its title and blurb."""
    return {name: wording_for(game).script for name, game in GAMES.items()}


def game_named(name: str) -> AnyGame:
    plain = "".join(filter(str.isalnum, fold(name)))
    if plain not in GAMES:
        raise Fault(f"There is no game called {name!r}. The games are: {', '.join(GAMES)}.")
    return GAMES[plain]


class Host:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self._clock = clock

    def create(
        self,
        game_name: str,
        venue: Venue,
        routes: Sequence[Route],
        *,
        players: Sequence[str] = (),
        options: Sequence[str] = (),
        seed: int | None = None,
        start: bool = True,
        after: Table | None = None,
    ) -> Room:
        """A new table: a lobby, unless it has players and is to `start`. Options are NAME=VALUE.

        If it comes `after` another, it keeps that one's settings and its topics to avoid.
        """
        game = game_named(game_name)
        try:
            chosen = next_game.options(after, game, others_given=bool(options))
            for option in options:
                name, _, value = option.partition("=")
                chosen = chosen.changed(name, value or "on")
            chance = secrets.token_hex(16) if seed is None else str(seed)
            table = Table.new(game, chosen, chance, venue, after.snapshot.limits if after else ())
            room = Room(self._unused_id(), table, self.store, self._clock, letters=None)
            names = [" ".join(well_formed(name).split()).removeprefix("@") for name in players]
            moves = [Move(name, "join") for name in names]
            room.set_up([*moves, Move(names[0], "start")] if names and start else moves, routes)
        except Refusal as refused:
            raise Fault(wording_for(game).render(refused.reason, Manner())) from None
        return room

    def open(
        self,
        table_id: str | None,
        venue: Venue,
        routes: Sequence[Route] | None,
        *,
        clock_ran: bool = False,
    ) -> Room:
        """A saved table, or the latest. With no routes given, it gets back its lasting ones.

        The time since its last move is left off its clock, unless `clock_ran`.
        """
        table_id = self.latest() if table_id is None else table_id.strip().lower()
        saved = self.store.load(table_id)
        if saved is None:
            raise Fault(f"There is no table {table_id!r}. 'facilitator tables' lists them.")
        table = _table_in(saved, table_id, venue)
        table = table if clock_ran else table.resumed(self._clock())
        room = Room(table_id, table, self.store, self._clock, letters=saved.letters)
        room.routes = list(routes or ()) or [
            Route(
                each.address, Reach.PERSONAL if each.seat else Reach.SHARED, each.seat, lasting=True
            )
            for each in saved.routes
        ]
        return room

    def verify(self, table_id: str) -> None:
        """Raises a `Fault` unless all of a saved table can be read."""
        self.open(table_id, Venue(), None)
        self.store.journal(table_id)

    def latest(self) -> str:
        if summaries := self.store.summaries():
            return summaries[0].id
        raise Fault("There is no saved game. Start one with 'facilitator play'.")

    def _unused_id(self) -> str:
        while True:
            table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
            if not self.store.has(table_id):
                return table_id


def _table_in(saved: Saved, table_id: str, venue: Venue) -> Table:
    with reading(table_id):
        if saved.game not in GAMES or json.loads(saved.snapshot)["format"] > FORMAT:
            raise Fault(f"Table {table_id} was saved by a newer Facilitator. Upgrade to open it.")
        table = Table.load(GAMES[saved.game], saved.snapshot, saved.history, venue)
        for past in saved.history:  # or an undo would be the first to find the damage
            table.snapshot.position.model_validate_json(past.position)
        return table
