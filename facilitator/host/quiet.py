"""Quiet hours: the part of each day that a table's clock does not count."""

from collections.abc import Iterator

from facilitator.engine import Options

_HOUR, _DAY = 3600, 24 * 3600


def seconds_between(options: Options, start: float, end: float) -> float:
    """How much of a stretch of wall time is quiet."""
    total = 0.0
    for dusk, dawn in _nights(options, start):
        if dusk >= end:
            break
        total += min(dawn, end) - dusk
    return total


def postponed(options: Options, start: float, due: float) -> float:
    """When a wait from `start` to `due` ends, given that it stands still every night."""
    for dusk, dawn in _nights(options, start):
        if dusk >= due:
            break
        due += dawn - dusk
    return due


def _nights(options: Options, start: float) -> Iterator[tuple[float, float]]:
    """Every quiet stretch from `start` on, without end."""
    length = (options.quiet_until - options.quiet_from) % 24 * _HOUR
    if not (options.quiet_from and length):
        return
    dusk = start // _DAY * _DAY - 3 * _DAY + (options.quiet_from - options.utc_offset) * _HOUR
    while True:
        if dusk + length > start:
            yield max(dusk, start), dusk + length
        dusk += _DAY
