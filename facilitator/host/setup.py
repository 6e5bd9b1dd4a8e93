"""All that comes before the first move: which game, who plays, and by what rules."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Protocol

from facilitator.engine import Line, Move, Refusal, Venue, fold, line
from facilitator.engine.draft import Draft
from facilitator.engine.game import AnyGame
from facilitator.engine.table import Table
from facilitator.host.host import Host, catalogue, game_named
from facilitator.host.needs import Need
from facilitator.host.room import Room
from facilitator.host.routes import IN_THE_ROOM, Route
from facilitator.language.wording import wording_for
from facilitator.store import Summary

_SAVED_GAMES_OFFERED = 3


@dataclass(frozen=True)
class Plan:
    """What is to be played. Whatever is left out is asked for."""

    game: str | None = None
    players: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    seed: int | None = None
    table: str | None = None
    """A saved game, in place of all the above."""
    transcribe: bool | None = None
    """Whether spoken story is written down. With None, the table is asked."""
    needs: tuple[Need, ...] = ()
    guided: bool = True
    """The players have no command line at hand, so saved games and house rules are offered."""
    hosted: bool = False
    """Someone at a shared screen chooses each game, and says when it starts."""


class Dialogue(Protocol):
    """How a channel puts the questions of set-up. Each waits for as long as its answer takes."""

    async def greet(self) -> None: ...
    async def agree(self, question: Line) -> bool: ...
    async def game(self) -> str: ...
    async def players(self, game: AnyGame) -> tuple[str, ...]: ...
    async def house_rules(self, game: AnyGame, plan: Plan) -> Plan: ...


async def carried_on(plan: Plan, host: Host, agree: Callable[[Line], Awaitable[bool]]) -> Plan:
    """A command that is run again after a stop most likely means the game that it began."""
    if plan.table or not (plan.guided and (plan.game or plan.players)):
        return plan
    saved = next((each for each in unfinished(host) if _could_be(plan, each)), None)
    if saved and await agree(_about(saved, "ask_to_carry_on")):
        return replace(plan, table=saved.id)
    return plan


async def completed(plan: Plan, host: Host, dialogue: Dialogue) -> Plan:
    if plan.table is not None or (plan.game and plan.players):
        return plan
    await dialogue.greet()
    if not (plan.game or plan.players) and (table := await _saved_game(host, dialogue)):
        return replace(plan, table=table)
    game = game_named(plan.game or await dialogue.game())
    seated = game.fewest <= len(plan.players) <= (game.most or len(plan.players))
    players = plan.players if seated else await dialogue.players(game)
    plan = replace(plan, game=game.name, players=players)
    return await dialogue.house_rules(game, plan) if plan.guided else plan


def next_wished_for(said: str, ended: Table) -> Plan | None:
    """What "play again" or "another game" asks for. Those who are still here keep their seats."""
    from facilitator.language import outside_play  # Slow to import, so after the first prompt.

    wording, players = wording_for(None), tuple(ended.present)
    if outside_play.says(wording, said, "same_again"):
        return Plan(ended.game.name, players if len(players) >= ended.game.fewest else ())
    return Plan(players=players) if outside_play.says(wording, said, "another_game") else None


def why_not_seated(game: AnyGame, names: Sequence[str]) -> Line | None:
    """The reason, if the game would refuse one of these names."""
    lobby = Draft(Table.new(game, game.options_type(), "", Venue()), 0)
    try:
        for name in names:
            lobby.make(Move(name, "join"))
    except Refusal as refused:
        return refused.reason
    return None


def create(
    plan: Plan,
    host: Host,
    venue: Venue,
    routes: Sequence[Route],
    *,
    start: bool,
    after: Table | None,
) -> Room:
    assert plan.game is not None
    with host.store.atomically():
        room = host.create(
            plan.game,
            venue,
            routes,
            players=plan.players,
            options=plan.options,
            seed=plan.seed,
            start=start,
            after=after,
        )
        room.save_memo(IN_THE_ROOM.address, "")  # It is played here, even once chats are linked.
    if not room.table.begun:  # The names have only just been given.
        room.delivered(room.letters(IN_THE_ROOM.box))
    return room


async def _saved_game(host: Host, dialogue: Dialogue) -> str | None:
    saved = list(islice(unfinished(host), _SAVED_GAMES_OFFERED))
    if not saved or not await dialogue.agree(line("speaker_carry_on")):
        return None
    for each in saved:
        if len(saved) == 1 or await dialogue.agree(_about(each, "ask_saved_game")):
            return each.id
    return None


def _about(saved: Summary, key: str) -> Line:
    return line(key, title=catalogue()[saved.game].title, seats=saved.seats)


def _could_be(plan: Plan, saved: Summary) -> bool:
    """Others may have joined it since."""
    named = {fold(name.removeprefix("@")) for name in plan.players}
    same_game = plan.game is None or game_named(plan.game).name == saved.game
    return same_game and named <= set(map(fold, saved.seats))


def unfinished(host: Host) -> Iterator[Summary]:
    """The latest first."""
    games = catalogue()
    return (
        each
        for each in host.store.summaries()
        if not each.over and each.game in games and each.seats
        if not _belongs_to_a_chat(each.id, host)
    )


def _belongs_to_a_chat(table_id: str, host: Host) -> bool:
    saved = host.store.load(table_id)
    return bool(saved and saved.routes) and host.store.memo(table_id, IN_THE_ROOM.address) is None
