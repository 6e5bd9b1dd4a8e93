"""What happens to whatever a leaver was in the middle of."""

from facilitator.engine import Move, Seat
from facilitator.games.soap import (
    casting,
    contest,
    dialogue,
    disputes,
    flow,
    guesses,
    rights,
    series,
)
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import Show


def leave(show: Show, seat: Seat) -> None:
    soap = show.state
    flow.forget_turn_of(show, seat)
    _release(show, seat)
    between_episodes = (Phase.CASTING, Phase.INTERMISSION, Phase.OVER)
    if soap.phase not in between_episodes and len(rights.living(show)) < 2:
        flow.close_early(show, "cast_too_small")


def _release(show: Show, seat: Seat) -> None:
    soap, gone = show.state, Move(seat, "away")
    match soap.phase:
        case Phase.CASTING:
            casting.roll_if_ready(show)
        case Phase.OPENING | Phase.SENTENCE | Phase.SCENE:
            flow.take_scene(show)
            flow.move_on(show)
        case Phase.CONTEST if seat in (
            contest.current(show).author,
            contest.current(show).defender,
        ):
            contest.forfeit(show, seat)
        case Phase.REWORDING if seat == contest.current(show).defender:
            contest.leave_harmless(show, gone)
        case Phase.INVITATION if seat in (soap.addressee, flow.last_scene(show).author):
            dialogue.drop_invitation(show)
        case Phase.DIALOGUE | Phase.AUCTION | Phase.WIND_DOWN:
            dialogue.leave(show, seat)
        case Phase.GUESS if seat == soap.addressee:
            guesses.withdraw(show, gone)
        case Phase.DISPUTE:
            disputes.count_if_complete(show)
        case Phase.CLIFFHANGER if seat == soap.opener:
            series.call(show, seat)
