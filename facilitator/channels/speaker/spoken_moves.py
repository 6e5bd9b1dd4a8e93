"""Making the moves that were spoken, at a table that other channels may have moved meanwhile."""

from collections.abc import Sequence

from facilitator.engine import Move
from facilitator.host import Room, tickets
from facilitator.host.routes import IN_THE_ROOM


class SpokenMoves:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._heard_at = room.table.snapshot.revision
        """The table's revision when the utterance in hand began."""

    @property
    def behind(self) -> bool:
        return self._heard_at != self._room.table.snapshot.revision

    def catch_up(self) -> None:
        """Whatever is said from now on is about the table as it stands."""
        self._heard_at = self._room.table.snapshot.revision

    def are_stale(self, moves: Sequence[Move]) -> bool:
        """Another channel has moved since the words began, and they would answer something else."""
        return any(tickets.fresh_since(self._room.table, m) > self._heard_at for m in moves)

    def make(self, moves: Sequence[Move]) -> bool:
        return all(self._room.tap(move, IN_THE_ROOM).ok for move in moves)
