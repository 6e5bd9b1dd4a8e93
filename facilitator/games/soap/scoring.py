"""The end of an episode, and of a series."""

from collections import Counter
from collections.abc import Mapping

from facilitator.engine import EVERYONE, Seat
from facilitator.games.soap import clock
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import Show, SoapState


def leaders(scores: Mapping[Seat, int]) -> list[Seat]:
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def episodes_won(soap: SoapState) -> Counter[Seat]:
    return Counter(seat for scores in soap.chart for seat in leaders(scores))


def close_episode(show: Show) -> None:
    """Score the episode. A series then waits for its next one."""
    if not clock.needs_cliffhanger(show):
        close_series(show)
        return
    _score(show)
    show.say(EVERYONE, "chart", wins=dict(episodes_won(show.state)))
    show.go("adjourn")


def close_series(show: Show) -> None:
    soap = show.state
    if soap.phase not in (Phase.CASTING, Phase.INTERMISSION):
        _score(show)
    if show.options.serial and soap.chart:
        wins = episodes_won(soap)
        show.record(EVERYONE, "series_won", winners=leaders(wins), wins=dict(wins))
    soap.contest = None
    show.say(EVERYONE, "the_end")
    show.go("end")


def _score(show: Show) -> None:
    soap = show.state
    # An interrupted dialogue pays nothing, and bids not yet settled stay with their owners.
    soap.dialogue = soap.dispute = soap.addressee = None
    scores = {seat: character.tokens for seat, character in soap.cast.items() if character.name}
    soap.chart.append(scores)
    number = soap.episode.number if show.options.serial else None
    show.record(EVERYONE, "scores", scores=scores, winners=leaders(scores), episode=number)
