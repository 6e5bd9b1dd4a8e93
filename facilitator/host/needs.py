"""Settings given on the command line, for a player who could not ask for them at the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from facilitator.engine import Move, fold
from facilitator.faults import Fault
from facilitator.host import remembered
from facilitator.host.room import Room
from facilitator.host.routes import Reach, Route
from facilitator.language.wording import wording_for
from facilitator.language.words import phrase
from facilitator.store import Store

_UNHEARD = Route("command line", Reach.SCRIPT)


class Need(NamedTuple):
    name: str
    change: str


def parse(arguments: Iterable[str], players: Sequence[str] = ()) -> list[Need]:
    """Each is NAME=SETTING. If the players are known, NAME must be one of them."""
    called = wording_for(None).script.moves["access"].choices
    changes = {phrase(name): change for change, names in called.items() for name in names}
    needs = []
    for argument in arguments:
        name, _, setting = (part.strip() for part in argument.rpartition("="))
        change = changes.get(phrase(setting.replace("-", " ").replace("_", " ")))
        if not name or change is None:
            known = ", ".join(names[0].replace(" ", "-") for names in called.values())
            raise Fault(
                f"--access takes NAME=SETTING, not {argument!r}. The settings are: {known}."
            )
        needs.append(Need(name.removeprefix("@"), change))
    if players:
        _check(needs, [player.removeprefix("@") for player in players])
    return needs


def meet(needs: Sequence[Need], room: Room, store: Store) -> None:
    """In a lobby, a name that is not seated yet gets its settings when it joins."""
    seats = {fold(seat): seat for seat in room.table.seats}
    if room.table.begun:
        _check(needs, room.table.seats)
    origin = _UNHEARD if room.table.venue.aloud else room.routes[0]
    for name, change in needs:
        if seat := seats.get(fold(name)):
            room.tap(Move(seat, "access", change), origin)
            room.delivered(room.letters(_UNHEARD.box))
        else:
            remembered.keep(store, fold(name), remembered.recall(store, fold(name)).changed(change))


def _check(needs: Iterable[Need], players: Sequence[str]) -> None:
    for need in needs:
        if fold(need.name) not in map(fold, players):
            raise Fault(f"--access names {need.name!r}, but the players are: {', '.join(players)}.")
