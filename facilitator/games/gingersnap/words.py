"""Ready-made words for each of the game's questions. None depends on anyone's cards."""

from facilitator.engine import Line, Offer, Stock
from facilitator.games.gingersnap import people, qualities, stock
from facilitator.games.gingersnap.state import Romance

_LISTS = {"ask_space": stock.SPACES, "ask_tie": stock.TIES, "ask_profile": stock.PROFILES}


def ready_made(play: Romance, offer: Offer, asked: Line | None) -> Stock:
    state = play.state
    match offer.move:
        case "quality":
            unused = qualities.unused_stock(play)
            return Stock(words=[f"{label}: {stock.QUALITIES[label]}" for label in unused])
        case "define":
            return Stock("meaning")
        case "name" | "rename":
            return Stock(words=stock.NAMES, barred=[each.name for each in state.cast.values()])
        case "snag":
            return Stock(words=stock.SNAGS)
    topic = offer.move if offer.move == "enter" or asked is None else asked.key
    if topic in _LISTS:
        return Stock(words=_LISTS[topic])
    if topic in ("say", "ask_snag", "ask_date_line"):
        topic = "date_line" if state.scene and state.scene.date else "scene_line"
    # A tale names those that it is about. Otherwise it is whoever shares the scene.
    (name,) = people.names(play, offer.seat)
    company = people.names(play, *(state.scene.cast if state.scene else people.ready(play)))
    named = asked.facts.get("names", []) if asked else []
    others = [each for each in named if each != name] or [each for each in company if each != name]
    return Stock(topic, {"name": name, "others": others, "names": named})
