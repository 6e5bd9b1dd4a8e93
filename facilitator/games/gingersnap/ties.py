"""Connecting the cast. The first scene does that, unless the table asks for a place or a ring."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, line, round_from
from facilitator.games.gingersnap import flow, people, stock
from facilitator.games.gingersnap.phases import Phase
from facilitator.games.gingersnap.state import Romance, Tie


def are_open(play: Romance) -> bool:
    state = play.state
    begun = state.last_cast is not None or state.turns_taken
    return not begun and state.space is None and state.ties is None


def offers(play: Romance) -> Iterator[Offer]:
    for seat in people.ready(play) if are_open(play) else ():
        yield Offer(seat, "place", _agree_a_space)
        yield Offer(seat, "ring", _start_a_ring)


def take_a_stock_space(play: Romance, move: Move) -> None:
    _keep_space(play, _words(play, move, stock.SPACES))


def agenda(play: Romance) -> Iterator[Question]:
    ties = play.state.ties
    for seat in people.ready(play):
        if ties is None:
            answers = [
                Offer(seat, "say", _share_a_space, text=Text.STORY),
                Offer(seat, "stock", _share_a_space),
                Offer(seat, "ring", _start_a_ring),
            ]
            yield Question(seat, line("ask_space"), answers, silence=_share_a_space)
        elif seat not in ties:
            names = people.names(play, seat, _next_to(play, seat))
            answers = [Offer(seat, "say", _tie, text=Text.STORY), Offer(seat, "stock", _tie)]
            yield Question(seat, line("ask_tie", names=names), answers, silence=_tie)


def _next_to(play: Romance, seat: Seat) -> Seat:
    ring = round_from(people.ready(play), seat)
    return ring[1 % len(ring)]


def _words(play: Romance, move: Move, pool: tuple[str, ...]) -> str | None:
    if move.name == "say":
        return move.text
    return play.chance.fresh("ties").choice(play.within_limits(pool))


def _agree_a_space(play: Romance, move: Move) -> None:
    play.go("connect")


def _keep_space(play: Romance, space: str | None) -> None:
    play.state.space = space or ""  # It was told aloud.
    play.record(EVERYONE, "space", space=space)


def _share_a_space(play: Romance, move: Move) -> None:
    _keep_space(play, _words(play, move, stock.SPACES))
    flow.open_the_story(play)


def _start_a_ring(play: Romance, move: Move) -> None:
    play.state.ties = {}
    if play.state.phase is Phase.FRAMING:
        play.go("connect")


def _tie(play: Romance, move: Move) -> None:
    assert play.state.ties is not None
    tie = Tie(to=_next_to(play, move.seat), how=_words(play, move, stock.TIES))
    play.state.ties[move.seat] = tie
    play.record(EVERYONE, "tie", names=people.names(play, move.seat, tie.to), how=tie.how)
    flow.settle(play)
