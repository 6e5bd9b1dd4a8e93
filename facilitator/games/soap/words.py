"""Ready-made words for each of the game's questions, fitted to the speaker's character."""

from facilitator.engine import Line, Offer, Seat, Stock
from facilitator.games.soap import characters, rights, stock
from facilitator.games.soap.state import Part, Show

_PARTS = {
    "name": Part.NAME,
    "rename": Part.NAME,
    "trait": Part.TRAITS,
    "goal": Part.GOAL,
    "link": Part.LINK,
}


def ready_made(show: Show, offer: Offer, asked: Line | None) -> Stock:
    if offer.private:
        return Stock()  # the `stock` move beside it draws from a share that no other seat has
    if offer.move in _PARTS:
        return Stock(words=characters.unused(show, _PARTS[offer.move]))
    if offer.move == "guess":
        return Stock(words=stock.STOCK[Part.SECRET], whole=True)
    assert asked is not None
    return Stock(asked.key.replace("ask_reply", "ask_line"), _facts(show, offer.seat))


def _facts(show: Show, seat: Seat) -> dict[str, object]:
    soap, character = show.state, show.state.cast[seat]
    speaker = soap.dialogue and soap.dialogue.speakers.get(seat)
    unshown = [trait for trait in character.traits if not (speaker and trait in speaker.traits)]
    rivals = [soap.cast[other].name for other in rights.living(show) if other != seat]
    return {
        "name": character.name,
        "traits": unshown or character.traits,
        "goal": None if character.goal_hidden else character.goal,
        "rivals": rivals,
    }
