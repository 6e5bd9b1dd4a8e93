"""A table's time: when its clock stands still, and when a deadline falls. Nothing here is saved."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from facilitator.engine.draft import Draft
from facilitator.engine.table import Table
from facilitator.host import quiet
from facilitator.host.routing import Routing
from facilitator.store import Letter, Store


class Timing(Routing):
    def __init__(
        self,
        table_id: str,
        table: Table,
        store: Store,
        letters: Sequence[Letter],
        clock: Callable[[], float],
    ) -> None:
        super().__init__(table_id, table, store, letters)
        self._clock = clock
        self._holds: set[object] = set()
        self._held_at: float | None = None

    def hold_clock(self, reason: object, *, held: bool) -> None:
        """The clock stands still for as long as there is any reason to hold it."""
        (self._holds.add if held else self._holds.discard)(reason)
        if self._holds and self._held_at is None:
            self._held_at = self._clock()
            if self.table.ticking:
                self.on_change()
        elif not self._holds and self._held_at is not None:
            held_at, self._held_at = self._held_at, None
            if (since := self.table.snapshot.running_since) is not None:
                self.table = self.table.resumed(since + self._clock() - max(since, held_at))
                self.on_change()

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """The referee's own time counts against no player."""
        self.hold_clock(reason := object(), held=True)
        try:
            yield
        finally:
            self.hold_clock(reason, held=False)

    def seconds_to_alarm(self) -> float | None:
        due, since = self.table.due(), self.table.snapshot.running_since
        if due is None or since is None or self._holds:
            return None
        return max(0, quiet.postponed(self.table.options, since, due) - self._clock())

    def runs_out(self, due: float) -> tuple[float | None, float]:
        """For a time on the clock of play: its wall time, and the seconds left at the last move.

        While the clock stands still there is no wall time, and the seconds are those left now.
        """
        snapshot = self.table.snapshot
        left, since = due - snapshot.position.elapsed, snapshot.running_since
        if since is None:
            return None, left
        if self._held_at is not None:
            return None, left - max(0, self._held_at - since)
        return quiet.postponed(self.table.options, since, since + left), left

    @property
    def in_quiet_hours(self) -> bool:
        now = self._clock()
        return quiet.seconds_between(self.table.options, now, now + 1) > 0

    def _draft(self, counting_until: float | None = None) -> Draft:
        """A working copy whose clock has caught up, but for holds and quiet hours."""
        table, now = self.table, self._clock()
        counting_until = self._held_at if counting_until is None else counting_until
        if (since := table.snapshot.running_since) is not None:
            until = now if counting_until is None else max(since, counting_until)
            if left_off := now - until + quiet.seconds_between(table.options, since, until):
                table = table.resumed(since + left_off)
        return Draft(table, now)
