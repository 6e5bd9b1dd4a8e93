"""Putting the players' order of age right, since it decides who plays the Girl."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer
from facilitator.games.serpentine import roles
from facilitator.games.serpentine.phases import PART_1, Phase
from facilitator.games.serpentine.state import Tale
from facilitator.games.serpentine.world import Prompt


def offers(tale: Tale) -> Iterator[Offer]:
    """Anyone may until she takes her first step, and a newcomer until she takes her next."""
    state, seats = tale.state, roles.players(tale)
    choosing_a_way = state.phase is Phase.MAZE and state.journey.heading is None
    if not (choosing_a_way or state.phase in PART_1) or Prompt.ORDER in state.world.todo:
        return
    for seat in seats:
        others = [other for other in state.order if other != seat]
        if not state.turned:
            yield Offer(seat, "girl", _put_first, among=seats, incidental=True)
            yield Offer(seat, "younger", _take_place, among=others, incidental=True)
        elif seat in state.newcomers:
            yield Offer(seat, "younger", _take_place, among=others)


def _put_first(tale: Tale, move: Move) -> None:
    order = tale.state.order
    order.insert(0, order.pop(order.index(move.choice)))
    _announce(tale)


def _take_place(tale: Tale, move: Move) -> None:
    state = tale.state
    state.newcomers = [seat for seat in state.newcomers if seat != move.seat]
    if state.order.index(move.seat) > (place := state.order.index(move.choice)):
        state.order.remove(move.seat)
        state.order.insert(place, move.seat)
    _announce(tale)


def _announce(tale: Tale) -> None:
    state = tale.state
    if not state.turned:
        state.girl = roles.players(tale)[0]
    girl = None if state.turned else state.girl
    tale.say(EVERYONE, "age_order", order=list(state.order), girl=girl)
