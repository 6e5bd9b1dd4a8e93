"""What happens when the episode's clock runs out."""

from facilitator.engine import EVERYONE, Seat
from facilitator.games.soap import clock, dialogue, flow, series, wind_down
from facilitator.games.soap.phases import ON_AIR, TURNS, Phase
from facilitator.games.soap.state import Show


def alarm(show: Show) -> float | None:
    end = clock.ends_at(show)
    if end is None or show.state.phase not in ON_AIR:
        return None
    if not clock.time_called(show):
        return clock.when(show, end)
    return clock.when(show, end + clock.OVERRUN) if clock.needs_cliffhanger(show) else None


def ring(show: Show) -> None:
    soap = show.state
    if clock.time_called(show):
        series.freeze(show)
        soap.dialogue = soap.addressee = None
        flow.overrun(show, _active(show))
        return
    soap.episode.time_called_at = show.options.minutes
    if clock.needs_cliffhanger(show):
        show.say(EVERYONE, "cliffhangers_open")
        return
    show.say(EVERYONE, "time_up", seat=_active(show))
    if soap.phase not in TURNS:
        soap.episode.next_turn = None
    if soap.phase is Phase.INVITATION:
        dialogue.drop_invitation(show)
    elif soap.phase is Phase.DIALOGUE:
        wind_down.begin(show)


def _active(show: Show) -> Seat:
    turn = show.state.episode.next_turn
    if show.state.phase in TURNS and turn:
        return turn.seat
    author = flow.last_scene(show).author
    return author if author in show.present else flow.upcoming(show).seat
