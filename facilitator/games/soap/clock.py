"""How long an episode lasts: minutes on the clock, or counted rounds."""

from math import ceil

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
    episode = show.state.episode
    if round_limit(show) or episode.started is None:
        return None
    return episode.started + episode.stoppage + show.options.minutes * 60


def minutes_left(show: Show) -> int | None:
    end = ends_at(show)
    return None if end is None else max(0, ceil((end - show.now) / 60))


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
    """Typed play in counted rounds is slow play, which counts lines instead."""
    dialogue = show.state.dialogue
    aloud = dialogue is not None and show.speaks(dialogue.opener)
    return show.venue.timed and show.options.patience > 0 and (aloud or not round_limit(show))
