"""How long an episode lasts: minutes on the clock, or counted rounds."""

from collections.abc import Iterable
from math import ceil, inf

from facilitator.engine import Seat
from facilitator.games.soap.state import Show

DEFAULT_ROUNDS = 8
WARNING = 5 * 60
OVERRUN = 10 * 60


def round_limit(show: Show) -> int | None:
    """The number of rounds, if the episode is counted and not timed."""
    options = show.options
    if options.rounds or options.slow or not options.minutes or not show.venue.timed:
        return options.rounds or DEFAULT_ROUNDS
    return None


def ends_at(show: Show) -> float | None:
    """On the shared clock."""
    episode = show.state.episode
    if round_limit(show) or episode.started is None:
        return None
    return episode.started + episode.stoppage + show.options.minutes * 60


def minutes_left(show: Show) -> int | None:
    end = ends_at(show)
    return None if end is None else max(0, ceil((end - show.shared_clock.now) / 60))


def when(show: Show, shared_time: float) -> float:
    """When the shared clock will get there, at its present pace."""
    shared = show.shared_clock
    return show.now + (shared_time - shared.now) * shared.slowness


def extension(show: Show, seconds: float, seats: Iterable[Seat]) -> float:
    """What these seats get on top of a dialogue's usual seconds."""
    usual = seconds * show.options.patience
    return show.allowance(usual, seats) - usual


def needs_cliffhanger(show: Show) -> bool:
    return show.options.serial and not show.state.episode.finale


def time_called(show: Show) -> bool:
    called = show.state.episode.time_called_at
    return ends_at(show) is not None and called == show.options.minutes


def time_is_up(show: Show) -> bool:
    """Whether the turn in progress is the last."""
    return time_called(show) and not needs_cliffhanger(show)


def may_call_cliffhanger(show: Show) -> bool:
    due = show.state.episode.cliffhangers_open if round_limit(show) else time_called(show)
    return due and needs_cliffhanger(show)


def overrun_round(limit: int) -> int:
    """The last round of a counted serial: a third over, as forty minutes is to thirty."""
    return limit + ceil(limit / 3)


def dialogue_is_timed(show: Show) -> bool:
    """Typed play in counted rounds is slow play, which counts lines instead.

    So does a dialogue with a speaker who is never timed.
    """
    dialogue = show.state.dialogue
    aloud = dialogue is not None and show.speaks(dialogue.opener)
    if dialogue and show.allowance(1, dialogue.speakers) == inf:
        return False
    return show.venue.timed and show.options.patience > 0 and (aloud or not round_limit(show))
