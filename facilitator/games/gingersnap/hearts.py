"""Open hearts: the house rule for a table that cannot keep cards secret."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, line
from facilitator.games.gingersnap import closing
from facilitator.games.gingersnap.state import Romance


def must_ask(play: Romance) -> bool:
    return not play.state.open_hearts and not all(map(play.has_privacy, play.present))


def agenda(play: Romance) -> Iterator[Question]:
    """Nothing else is open until the table agrees. Silence is not agreement: it ends the game."""
    dealt = bool(play.state.cast)
    for seat in _yet_to_agree(play) or play.present:
        answer = Offer(seat, "open", _agree, grave=dealt)
        yield Question(seat, line("ask_open_hearts", dealt=dealt), [answer], silence=_stop)


def _yet_to_agree(play: Romance) -> list[Seat]:
    """Before the deal, one player can answer for all. After it, each has cards to give up."""
    state = play.state
    return [s for s in play.present if s in state.cast and s not in state.hearts_opened_by]


def _agree(play: Romance, move: Move) -> None:
    play.state.hearts_opened_by.append(move.seat)
    if not _yet_to_agree(play):
        play.state.open_hearts = True
        play.record(EVERYONE, "hearts_open")


def _stop(play: Romance, move: Move) -> None:
    closing.end(play)
