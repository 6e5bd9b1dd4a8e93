"""Ready-made words for each of the game's questions."""

from facilitator.engine import Offer, Stock
from facilitator.games.chargen import sheet, stock, turns
from facilitator.games.chargen.phases import Phase
from facilitator.games.chargen.state import Round


def ready_made(play: Round, offer: Offer) -> Stock:
    state = play.state
    if offer.move == "cost":
        struck = state.struck and state.struck.reason
        return Stock("reason", barred=[struck] if struck else [])
    if offer.move == "rename":
        return Stock(words=stock.TITLES["character"])
    if offer.move == "quality":
        if unused := turns.unused_stock(play):
            return Stock(words=unused)
        return Stock("numbered_quality", {"number": len(state.sheet) + 1})
    if state.phase is Phase.CHALLENGE:
        return Stock("explanation")
    return Stock(words=sheet.stock_titles(play))
