"""What the host does on the shared screen: choosing a game, its house rules, and who sits."""

from collections.abc import Iterator
from functools import cache
from http import HTTPStatus
from itertools import islice

from facilitator.channels.phones import actions
from facilitator.channels.phones.board_view import look_of
from facilitator.channels.phones.seat_view import View, claim_view
from facilitator.channels.phones.words import Denied, typed
from facilitator.engine import Move, Options, Refusal
from facilitator.host import Room, catalogue, next_game, setup
from facilitator.host.app import App
from facilitator.host.host import game_named
from facilitator.host.routes import IN_THE_ROOM
from facilitator.host.setup import Plan
from facilitator.language.wording import worded

_SAVED_GAMES_SHOWN = 4
_RULES_OF_ANY_TABLE = ("lessons", "deadline")


class Hosting:
    def __init__(self, app: App, *, can_listen: bool) -> None:
        self._app = app
        self._can_listen = can_listen
        self._saved: tuple[Room | None, list[View]] | None = None

    def view(self) -> View:
        room = self._app.room
        claims = self._app.claims.waiting if room else []
        return {
            "games": _games(),
            "saved": self._saved_games(),
            "rules": [*_rules(room)] if room else [],
            "claims": [claim_view(each, None) for each in claims],
            "can_listen": self._can_listen,
        }

    async def act(self, action: actions.OfTheHost) -> list[str]:
        """Returns the reasons, if it is refused."""
        match action:
            case actions.Open(game=name):
                last = self._app.room
                staying = next_game.seats(last.table, game_named(name)) if last else ()
                await self._open(Plan(name, staying, hosted=True))
            case actions.CarryOn(table=table):
                if not any(each["id"] == table for each in self._saved_games()):
                    raise Denied(HTTPStatus.CONFLICT, "stale")
                await self._open(Plan(table=table, hosted=True))
            case _ if self._app.room is None:
                raise Denied(HTTPStatus.CONFLICT, "page_no_game")
            case _:
                try:
                    self._at_the_table(self._app.room, action)
                except Refusal as refused:
                    return [typed(self._app.room.wording, refused.reason)]
        return []

    def _at_the_table(self, room: Room, action: actions.OfTheHost) -> None:
        table = room.table
        match action:
            case actions.SetRule(name=name, value=value):
                room.change_option(name, value)
            case actions.LetIn(claim=name) if claim := self._app.claims.named(name):
                self._app.claims.settle(claim, agreed=action.agreed)
            case actions.Start() if table.seats and not table.begun:
                room.tap(Move(table.seats[0], "start"), IN_THE_ROOM)
            case actions.Unseat(seat=seat) if seat in table.seats and not table.begun:
                room.tap(Move(seat, "away", seat), IN_THE_ROOM)
            case _:
                raise Denied(HTTPStatus.CONFLICT, "stale")

    async def _open(self, plan: Plan) -> None:
        last = self._app.room
        await self._app.change_table(plan)
        if last and not last.table.begun:  # A lobby that was passed over is no game to keep.
            self._app.host.store.forget(last.id)
        self._saved = None
        self._app.changes.notify()

    def _saved_games(self) -> list[View]:
        """Read from the database only once for each table."""
        room = self._app.room
        if self._saved is None or self._saved[0] is not room:
            others = (g for g in setup.unfinished(self._app.host) if not (room and g.id == room.id))
            saved = [
                {
                    "id": each.id,
                    "game": each.game,
                    "title": catalogue()[each.game].title,
                    "seats": each.seats,
                    "played_at": each.played_at,
                }
                for each in islice(others, _SAVED_GAMES_SHOWN)
            ]
            self._saved = room, saved
        return self._saved[1]


@cache
def _games() -> list[View]:
    return [
        {
            "name": name,
            "title": script.title,
            "blurb": script.blurb,
            "players": worded("phone_player_count", fewest=game.fewest, most=game.most),
            "length": script.length,
            "look": look_of(name),
        }
        for name, script in catalogue().items()
        if (game := game_named(name))
    ]


def _rules(room: Room) -> Iterator[View]:
    """The game's own come first. Once it has begun, only those that may still change."""
    options = room.table.options
    own = [name for name in type(options).model_fields if name not in Options.model_fields]
    for name in (*own, *_RULES_OF_ANY_TABLE):
        if not room.table.begun or name in options.LIVE:
            about = room.wording.script.options[name]
            yield {"name": name, "about": about, "value": getattr(options, name)}
