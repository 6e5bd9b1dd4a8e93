"""A last line for each couple and each single. Nobody wins or loses."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Line, Seat, line
from facilitator.games.gingersnap import people, tales
from facilitator.games.gingersnap.state import Couple, Romance, Tale


def begin(play: Romance) -> None:
    state = play.state
    state.scene = state.dispute = None
    state.tales = [Tale(about="last_couple", seats=list(each.pair)) for each in couples(play)]
    state.tales += [Tale(about="last_single", seats=[seat]) for seat in _singles(play)]
    play.go("close")
    settle(play)


def settle(play: Romance) -> None:
    if not tales.pending(play):
        end(play)


def end(play: Romance) -> None:
    for each in standings(play):
        play.record(EVERYONE, each.key, **each.facts)
    play.say(EVERYONE, "the_end", open=play.state.open_hearts or not play.state.cast)
    play.go("end")


def couples(play: Romance) -> list[Couple]:
    return play.state.search.couples if play.state.search else []


def standings(play: Romance) -> Iterator[Line]:
    for couple in couples(play):
        yield line("together", names=people.names(play, *couple.pair), rating=couple.rating)
    if play.state.search and (singles := _singles(play)):
        yield line("single", names=people.names(play, *singles))


def _singles(play: Romance) -> list[Seat]:
    attached = {seat for couple in couples(play) for seat in couple.pair}
    return [s for s in play.state.order if s in play.state.cast and s not in attached]
