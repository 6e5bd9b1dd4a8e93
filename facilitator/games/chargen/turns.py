"""Naming a quality and pricing it."""

from collections.abc import Iterator

from facilitator.engine import (
    EVERYONE,
    Move,
    Offer,
    Question,
    Seat,
    Text,
    line,
    refusal,
    round_from,
    same_label,
)
from facilitator.games.chargen import sheet
from facilitator.games.chargen.state import POOL, Entry, Price, Quality, Round
from facilitator.games.chargen.stock import QUALITIES

DEAREST = 3
LAST_REFUND = 20


def legal_costs(play: Round, *, again: bool = False) -> list[int]:
    """`again` gives those that the last quality on the sheet could have had."""
    state, options = play.state, play.options
    pool = state.sheet[-1].price.pool_before if again else state.pool
    refunds_open = options.no_limit or len(state.sheet) - again < LAST_REFUND
    refund = min(DEAREST, POOL - pool) if refunds_open else 0
    dearest = DEAREST if options.last_splurge else min(DEAREST, pool)
    return [*range(1, dearest + 1), *range(-1, -refund - 1, -1)]


def mover(play: Round) -> Seat | None:
    """The next in the loop who is here and has not passed. Nobody prices their own quality."""
    state = play.state
    barred = [*state.passed, *([state.unpriced.namer] if state.unpriced else [])]
    loop = round_from(state.order, state.turn)
    return next((seat for seat in loop if seat in play.present and seat not in barred), None)


def agenda(play: Round) -> Iterator[Question]:
    state, seat = play.state, mover(play)
    assert seat is not None
    if state.unpriced:
        costs = legal_costs(play)
        answers = [Offer(seat, "cost", _price, among=costs, text=Text.STORY)]
        about = {"quote": state.unpriced.name, "namer": state.unpriced.namer}
        asked = line("ask_cost", most=max(costs), least=min(costs), **about)
    else:
        answers = [Offer(seat, "quality", _name, text=Text.STORY)]
        if len(state.sheet) < len(QUALITIES):
            answers.append(Offer(seat, "stock", _name_from_stock))
        asked = line("ask_quality", first=not state.sheet)
    yield Question(seat, asked, [*answers, Offer(seat, "pass", _pass)], silence=_pass)


def settle_the_turn(play: Round) -> None:
    """Fix whose move it is, so that someone who comes back does not take it from them."""
    if len(play.present) < 2:
        play.state.passed = []
    elif seat := mover(play):
        play.state.turn = seat
    else:
        sheet.close(play)


def carry_on(play: Round) -> None:
    """A price stands."""
    if play.state.pool:
        play.go("name")
        settle_the_turn(play)
    else:
        play.state.titles = [play.state.name] if play.state.name else []
        play.go("complete")


def restock(play: Round) -> bool:
    """Swap a quality that the referee supplied, if it is not priced yet."""
    quality = play.state.unpriced
    if not (quality and quality.from_stock and unused_stock(play)) or play.state.struck:
        return False
    quality.name = play.chance.fresh("stock").choice(play.within_limits(unused_stock(play)))
    play.record(EVERYONE, "stock_quality", seat=quality.namer, name=quality.name)
    return True


def _is_taken(play: Round, name: str) -> bool:
    state = play.state
    named = [*(entry.quality for entry in state.sheet), *filter(None, [state.unpriced])]
    return any(same_label(name, quality.name) for quality in named if quality.name)


def unused_stock(play: Round) -> list[str]:
    return [name for name in QUALITIES if not _is_taken(play, name)]


def _name(play: Round, move: Move) -> None:
    if move.text and _is_taken(play, move.text):
        raise refusal("quality_repeated")
    play.quote(EVERYONE, "quality", seat=move.seat, name=move.text)
    _ask_for_a_price(play, Quality(name=move.text, namer=move.seat))


def _name_from_stock(play: Round, move: Move) -> None:
    name = play.chance.fresh("stock").choice(play.within_limits(unused_stock(play)))
    play.record(EVERYONE, "stock_quality", seat=move.seat, name=name)
    _ask_for_a_price(play, Quality(name=name, namer=move.seat, from_stock=True))


def _ask_for_a_price(play: Round, quality: Quality) -> None:
    state = play.state
    state.unpriced, state.passed = quality, []
    state.open_to_challenge, state.challenge = False, None
    play.go("price")
    settle_the_turn(play)
    play.teach("teach_pricing")
    if min(legal_costs(play)) < 0:
        play.teach("teach_refunds")
    elif len(state.sheet) == LAST_REFUND and not play.options.no_limit:
        play.say(EVERYONE, "refunds_over", count=LAST_REFUND)


def _price(play: Round, move: Move) -> None:
    state, struck = play.state, play.state.struck
    assert state.unpriced is not None
    same_reason = struck and move.text and same_label(move.text, struck.reason or "")
    if struck and same_reason and move.number == struck.cost:
        raise refusal("price_repeated")
    price = Price(cost=move.number, reason=move.text, pricer=move.seat, pool_before=state.pool)
    state.sheet.append(Entry(quality=state.unpriced, price=price))
    state.open_to_challenge = struck is None
    state.unpriced, state.struck, state.passed = None, None, []
    play.quote(EVERYONE, "reason", seat=move.seat, reason=move.text)
    pay(play, price)


def pay(play: Round, price: Price) -> None:
    state = play.state
    state.pool = max(0, price.pool_before - price.cost)
    play.record(EVERYONE, "priced", cost=price.cost, pool=state.pool)
    if len(state.sheet) > 2:
        play.teach("teach_challenging")
    if not state.pool:
        play.record(EVERYONE, "complete", aloud=sheet.told_aloud(play))
        sheet.read_out(play)
    carry_on(play)


def _pass(play: Round, move: Move) -> None:
    play.state.passed.append(move.seat)
    play.say(EVERYONE, "passed", seat=move.seat)
    settle_the_turn(play)
