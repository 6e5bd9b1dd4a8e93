"""Deadlines, for a channel that runs many tables on one event loop."""

import asyncio
from collections.abc import Callable

from facilitator.host.room import Room


class Alarms:
    def __init__(self, ring: Callable[[Room], None]) -> None:
        self._ring = ring
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def set(self, room: Room) -> None:
        """Replace a table's timer with one for its next deadline, if it has one."""
        self.clear(room.id)
        if (seconds := room.seconds_to_alarm()) is not None:
            self._timers[room.id] = asyncio.get_running_loop().call_later(seconds, self._ring, room)

    def clear(self, table_id: str) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
