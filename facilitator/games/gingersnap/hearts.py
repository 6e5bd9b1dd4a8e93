"""Open hearts: the house rule for a table that cannot keep cards secret."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, line
from facilitator.engine.offers import unskippable
from facilitator.games.gingersnap.state import Romance


def must_ask(play: Romance) -> bool:
    if play.state.open_hearts:
        return bool(_yet_to_agree(play))
    return not all(map(play.has_privacy, play.present))


def close_if_possible(play: Romance) -> None:
    """Hearts that were opened for want of privacy close again, if it has come before the deal."""
    state = play.state
    if state.hearts_opened_by and all(map(play.has_privacy, play.present)):
        state.open_hearts, state.hearts_opened_by = False, []
        play.record(EVERYONE, "hearts_closed")


def agenda(play: Romance) -> Iterator[Question]:
    """Nothing else is open until the table agrees. Silence is not agreement."""
    dealt = bool(play.state.cast)
    for seat in _yet_to_agree(play) or play.present:
        answer = Offer(seat, "open", _agree, grave=dealt)
        yield Question(seat, line("ask_open_hearts", dealt=dealt), [answer], silence=unskippable)


def _yet_to_agree(play: Romance) -> list[Seat]:
    """Before the deal, one player can answer for all. After it, each has cards to give up."""
    state = play.state
    if state.open_hearts:
        return [seat for seat in play.present if seat in state.unopened]
    return [s for s in play.present if s in state.cast and s not in state.hearts_opened_by]


def _agree(play: Romance, move: Move) -> None:
    state = play.state
    state.hearts_opened_by.append(move.seat)
    if state.open_hearts:
        state.unopened.remove(move.seat)
        play.record(EVERYONE, "hearts_open")
    elif not _yet_to_agree(play):
        state.open_hearts = True
        state.unopened = [seat for seat in state.cast if seat not in state.hearts_opened_by]
        play.record(EVERYONE, "hearts_open")
