"""Challenging a cost. The pricer has the last word, unless it overturns an established fact."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, Vote, line
from facilitator.engine.hints import Hint, hinted
from facilitator.games.chargen import noticing, turns
from facilitator.games.chargen.phases import AFTER_A_PRICE
from facilitator.games.chargen.state import Challenge, Round


def offers(play: Round) -> Iterator[Offer]:
    state = play.state
    if state.phase not in AFTER_A_PRICE or not state.sheet:
        return
    pricer = state.sheet[-1].price.pricer
    if state.open_to_challenge:
        yield from (Offer(seat, "object", _challenge) for seat in play.present if seat != pricer)
    elif state.challenge and state.challenge.challenger in play.present and len(state.sheet) > 1:
        cite = Offer(state.challenge.challenger, "cite", _cite, among=range(1, len(state.sheet)))
        yield from hinted([cite], state.challenge.hint)


def explanation_agenda(play: Round) -> Iterator[Question | Offer]:
    price = play.state.sheet[-1].price
    answer = Offer(price.pricer, "say", explain, text=Text.STORY)
    yield Question(price.pricer, line("ask_explanation", **_disputed(play)), [answer], explain)
    yield Offer(price.pricer, "reprice", _reprice, among=turns.legal_costs(play, again=True))


def vote_agenda(play: Round) -> Iterator[Question]:
    challenge, sheet = play.state.challenge, play.state.sheet
    cited = challenge and challenge.cited
    fact = sheet[cited - 1].price.reason if cited else None
    matter = line("ask_vote", pricer=sheet[-1].price.pricer, fact=fact, **_disputed(play))
    yield from _vote(play).questions(play, matter, _cast)


def explain(play: Round, move: Move) -> None:
    state = play.state
    assert state.challenge is not None
    state.sheet[-1].price.explanation = move.text
    play.quote(EVERYONE, "reason", seat=move.seat, reason=move.text)
    seat, facts = state.challenge.challenger, len(state.sheet) - 1
    hint = state.challenge.hint = _hint_to_cite(play, seat)
    play.say(EVERYONE, "explained", seat=seat, facts=facts, hinted=bool(hint))
    turns.carry_on(play)


def count_if_complete(play: Round) -> None:
    state, vote = play.state, _vote(play)
    if vote.awaited(play):
        return
    state.challenge = None
    if not vote.overturns(play):
        play.record(EVERYONE, "upheld")
        turns.carry_on(play)
        return
    entry = state.sheet.pop()
    state.pool, state.turn, state.passed = entry.price.pool_before, entry.price.pricer, []
    state.unpriced, state.struck = entry.quality, entry.price
    play.record(EVERYONE, "overturned", pool=state.pool)
    play.go("price")
    turns.settle_the_turn(play)


def _hint_to_cite(play: Round, seat: Seat) -> Hint | None:
    """So that the challenger need not look up the fact's number."""
    *facts, reason = (entry.price.reason for entry in play.state.sheet)
    if number := noticing.fact_in_question(reason or "", facts):
        return play.hint(seat, "cite", number, fact=facts[number - 1])
    return None


def _disputed(play: Round) -> dict[str, object]:
    entry = play.state.sheet[-1]
    return {"quote": entry.quality.name, "cost": entry.price.cost, "reason": entry.price.reason}


def _vote(play: Round) -> Vote:
    challenge = play.state.challenge
    assert challenge is not None
    assert challenge.vote is not None
    return challenge.vote


def _challenge(play: Round, move: Move) -> None:
    state = play.state
    state.open_to_challenge, state.challenge = False, Challenge(challenger=move.seat)
    pricer = state.sheet[-1].price.pricer
    play.record(EVERYONE, "challenged", seat=move.seat, pricer=pricer)
    play.go("challenge")
    if pricer not in play.present:
        explain(play, Move(pricer, "away"))


def _reprice(play: Round, move: Move) -> None:
    """The pricer gives way. Their reason stands, so a fact can still be cited against it."""
    price = play.state.sheet[-1].price
    price.cost = move.number
    turns.pay(play, price)


def _cite(play: Round, move: Move) -> None:
    state = play.state
    voters = [seat for seat in play.present if seat != state.sheet[-1].price.pricer]
    state.challenge = Challenge(challenger=move.seat, cited=move.number, vote=Vote(seats=voters))
    fact = state.sheet[move.number - 1].price.reason
    play.record(EVERYONE, "cited", seat=move.seat, number=move.number, fact=fact)
    play.go("cite")


def _cast(play: Round, move: Move) -> None:
    _vote(play).cast(play, move)
    count_if_complete(play)
