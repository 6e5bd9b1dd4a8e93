"""Why a move is not on offer, from public facts alone."""

from facilitator.engine import Line, Move, Offer, Question, line
from facilitator.games.serpentine import flow, rewards
from facilitator.games.serpentine.phases import Phase
from facilitator.games.serpentine.signals import FIST, HEART
from facilitator.games.serpentine.state import Tale


def why_not(tale: Tale, move: Move) -> Line | None:
    state, items = tale.state, list(flow.agenda(tale))
    offers = [o for item in items for o in (item.offers if isinstance(item, Question) else [item])]
    takers = [offer.seat for offer in offers if offer.move == move.name]
    if move.seat in takers:
        return None
    if move.seat not in state.order:
        return line("newcomer_waits", seat=move.seat)
    if takers:
        return line("not_your_move", move=move.name, seats=takers, girl=state.girl)
    if move.name == "original" and tale.venue.remote:
        return line("not_in_one_room")
    if move.name == "homeward" and state.homeward_asked and not state.ending:
        return line("homeward_asked")
    if move.name == "withdraw" and state.phase is Phase.CONVERSATION:
        return line("no_withdrawing")
    if move.name == "peek" and state.phase is Phase.REWARD and state.points < rewards.PEEK_PRICE:
        return line("too_dear", price=rewards.PEEK_PRICE, points=state.points)
    if move.name == "pass" and (signals := _signals(offers, move)):
        return line("signal_to_pass", signals=signals)
    questions = (item for item in items if isinstance(item, Question) and item.seat == move.seat)
    if worded := next((o for asked in questions for o in asked.offers if o.text), None):
        return line("looks_like_a_command", wanted=worded.move)
    return None


def _signals(offers: list[Offer], move: Move) -> list[str]:
    return [o.move for o in offers if o.seat == move.seat and o.move in (HEART, FIST)]
