"""What the Denizens do while she works at a puzzle that the referee has set."""

from collections.abc import Iterator
from dataclasses import replace

from facilitator.engine import EVERYONE, Move, Offer, Text
from facilitator.engine.offers import SAY
from facilitator.games.serpentine import memory, roles, story, supply
from facilitator.games.serpentine.state import Tale


def give_parts(tale: Tale) -> None:
    """One plays whoever bars her way, and the rest play the Maze."""
    if not (judges := roles.judges(tale)):
        return
    state, lead = tale.state, roles.lead(tale)
    tale.say(
        EVERYONE,
        "onlookers_parts",
        lead=lead,
        rest=[seat for seat in judges if seat != lead],
        challenge=state.attempt.challenge.value,
        motif=supply.motif_at_hand(tale),
        **memory.title(state, memory.opponent(state)),
    )


def offers(tale: Tale) -> Iterator[Offer]:
    """Nobody waits for these. Those who speak need no move, since the table hears them."""
    for seat in roles.judges(tale):
        if not tale.speaks(seat):
            yield Offer(seat, "heckle", _heckle, text=Text.SPEECH)


def _heckle(tale: Tale, move: Move) -> None:
    who = None if move.seat == roles.lead(tale) else memory.MAZE
    story.quote(tale, replace(move, name=SAY), who=who)
