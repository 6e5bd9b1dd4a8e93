"""Bidding to stop a dialogue, or to keep it going."""

from collections.abc import Iterator
from math import inf

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, line
from facilitator.games.soap import clock, rights, wind_down
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import Auction, Bid, Respite, Show

QUIET_SECONDS = 15
RESPITE_SECONDS = 30


def current(show: Show) -> Auction:
    auction = wind_down.current(show).auction
    assert auction is not None
    return auction


def opening_offers(show: Show) -> Iterator[Offer]:
    if not in_respite(show):
        for seat in _bidders(show, standing=None):
            yield Offer(seat, "stop", _bid, among=legal_bids(show, seat))


def agenda(show: Show) -> Iterator[Question]:
    auction = current(show)
    standing = _standing(show)
    move = "continue" if standing and standing.stop else "stop"
    least = standing.amount + 1 if standing else 1
    asked = line("ask_auction", move=move, least=least, third_trait_of=auction.third_trait_of)
    for seat in _awaited(show):
        bid = Offer(seat, move, _bid, among=legal_bids(show, seat), presumed=least)
        yield Question(seat, asked, [Offer(seat, "pass", _pass), bid], silence=_pass)


def legal_bids(show: Show, seat: Seat) -> range:
    standing = _standing(show)
    return range(standing.amount + 1 if standing else 1, show.state.cast[seat].tokens + 1)


def in_respite(show: Show) -> bool:
    """A bid to continue buys thirty seconds, or in untimed play one line."""
    dialogue = wind_down.current(show)
    if dialogue.kept_going is None:
        return False
    no_line_since = dialogue.lines == dialogue.kept_going.line
    return clock.dialogue_is_timed(show) or (no_line_since and not show.speaks(dialogue.opener))


def closes_at(show: Show) -> float:
    return current(show).closes_at + clock.extension(show, QUIET_SECONDS, _awaited(show))


def respite_ends(show: Show) -> float:
    dialogue = wind_down.current(show)
    if dialogue.kept_going is None:
        return inf
    return dialogue.kept_going.ends_at + clock.extension(show, RESPITE_SECONDS, dialogue.speakers)


def has_unhurried_rival(show: Show, speaker: Seat) -> bool:
    return bool(set(show.unhurried(_bidders(show, standing=None))) - {speaker})


def open_window(show: Show, speaker: Seat) -> None:
    """Before a third trait counts, wait once for anyone who would stop the dialogue."""
    if not in_respite(show) and set(_bidders(show, standing=None)) - {speaker}:
        _open(show)
        current(show).third_trait_of = speaker
        current(show).passed = [speaker]


def lapse(show: Show, leaver: Seat) -> None:
    auction = current(show)
    auction.bids = [bid for bid in auction.bids if bid.seat != leaver]
    _close_if_all_passed(show)


def close(show: Show) -> None:
    dialogue, auction, winner = wind_down.current(show), current(show), _standing(show)
    dialogue.auction = None
    if winner:
        character = show.state.cast[winner.seat]
        character.tokens -= winner.amount
        facts = {"seat": winner.seat, "price": winner.amount, "has": character.tokens}
        show.record(EVERYONE, "dialogue_stopped" if winner.stop else "dialogue_kept", **facts)
    else:
        show.say(EVERYONE, "no_bids")
    if winner and winner.stop:
        dialogue.cut = show.options.hard_cut
        if dialogue.cut and auction.third_trait_of in dialogue.speakers:
            dialogue.speakers[auction.third_trait_of].traits.pop()
            show.say(EVERYONE, "trait_cut", seat=auction.third_trait_of)
        wind_down.begin(show)
    else:
        if winner:
            ends_at = show.now + RESPITE_SECONDS * show.options.patience
            dialogue.kept_going = Respite(ends_at=ends_at, line=dialogue.lines)
        show.go("talk")
        if clock.time_is_up(show):
            wind_down.begin(show)
    if auction.then_done:
        wind_down.finish(show)


def _standing(show: Show) -> Bid | None:
    auction = wind_down.current(show).auction
    return auction.bids[-1] if auction and auction.bids else None


def _bidders(show: Show, standing: Bid | None) -> list[Seat]:
    """Who can take the other side. A lone speaker cannot bid to stop: they can simply finish."""
    dialogue = wind_down.current(show)
    barred = [standing.seat] if standing else []
    if not (standing and standing.stop) and len(dialogue.speakers) == 1:
        barred.append(dialogue.opener)
    return [seat for seat in rights.in_play(show) if seat not in barred and legal_bids(show, seat)]


def _awaited(show: Show) -> list[Seat]:
    passed = current(show).passed
    return [seat for seat in _bidders(show, _standing(show)) if seat not in passed]


def _open(show: Show) -> None:
    wind_down.current(show).auction = Auction(closes_at=_deadline(show))
    show.go("open_bids")


def _deadline(show: Show) -> float:
    return show.now + QUIET_SECONDS * show.options.patience


def _bid(show: Show, move: Move) -> None:
    if show.state.phase is Phase.DIALOGUE:
        _open(show)
    auction = current(show)
    auction.bids.append(Bid(seat=move.seat, amount=move.number, stop=move.name == "stop"))
    auction.passed, auction.closes_at = [], _deadline(show)
    show.say(EVERYONE, "auction_bid", seat=move.seat, amount=move.number, stop=move.name == "stop")
    show.teach("teach_auction")
    _close_if_all_passed(show)


def _pass(show: Show, move: Move) -> None:
    current(show).passed.append(move.seat)
    show.acknowledge(move.seat, "bid_passed", seat=move.seat)
    _close_if_all_passed(show)


def _close_if_all_passed(show: Show) -> None:
    if not _awaited(show):
        close(show)
