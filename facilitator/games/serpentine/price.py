"""Failure: where the card goes, what the failing player pays, and passing the Girl."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, line
from facilitator.games.serpentine import deck, friends, memory, rewards, roles, stakes
from facilitator.games.serpentine.cards import Archetype
from facilitator.games.serpentine.grid import ENTRANCE
from facilitator.games.serpentine.state import Outcome, Price, Tale, Won


def open_phase(tale: Tale) -> None:
    state, encounter = tale.state, tale.state.facing
    memory.close_meeting(state, Outcome.LOST)
    if not encounter.wandering:
        state.journey.crisis_due = state.maze.here == ENTRANCE
        state.journey.wanderer_due = not state.journey.crisis_due
    if encounter.card.archetype:
        deck.collect(tale, encounter.card, Won.FAILED)
        if not encounter.wandering:
            if state.maze.here != ENTRANCE:
                tale.say(EVERYONE, "gap_opens")
            state.maze.collapse()
    elif encounter.wandering:
        rewards.put_away_wanderer(tale)
    state.encounter = None
    oldest = stakes.must_draw(tale)
    choice_owed = tale.options.eldests_toll or not oldest
    state.price = Price(failer=state.girl, choice_owed=choice_owed, draw_owed=oldest)


def settle(tale: Tale) -> None:
    state = tale.state
    if deck.sheet_is_done(state) or state.girl != state.price.failer:
        tale.go("move_on")
    elif not any(_ways_to_pay(tale)):
        roles.pass_girl(tale)
        tale.go("move_on")
    elif tale.state.deck:
        tale.teach("teach_blind")


def agenda(tale: Tale) -> Iterator[Question]:
    state, offers = tale.state, list(_ways_to_pay(tale))
    asked = line(
        "ask_price",
        slots=deck.slots_with_room(state) if state.deck else [],
        friends=friends.named(state, friends.current(state)) if state.price.choice_owed else [],
        oldest=not state.price.choice_owed,
    )
    yield roles.ask_girl(tale, asked, *offers)


def _ways_to_pay(tale: Tale) -> Iterator[Offer]:
    state, price = tale.state, tale.state.price
    if state.deck and (price.choice_owed or price.draw_owed):
        yield Offer(state.girl, "slot", _draw, among=deck.slots_with_room(state))
    if price.choice_owed and (ranks := friends.current(state)):
        yield Offer(state.girl, "lose", _lose, among=friends.picks(ranks), grave=True)


def _draw(tale: Tale, move: Move) -> None:
    price = tale.state.price
    price.draw_owed = price.draw_owed and price.choice_owed
    price.choice_owed = False
    deck.draw_blind(tale, Archetype(move.choice))


def _lose(tale: Tale, move: Move) -> None:
    tale.state.price.choice_owed = False
    friends.lose(tale, friends.picked(move.choice), sacrificed=False)
