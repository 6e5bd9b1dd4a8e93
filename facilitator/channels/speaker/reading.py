"""What a line would do, found out without doing it."""

from dataclasses import dataclass

from facilitator.engine import Move, Seat
from facilitator.engine.draft import Draft
from facilitator.host import Room
from facilitator.host.enquiries import Enquiries
from facilitator.language.reader import Reader


@dataclass(frozen=True)
class Addressed:
    """Words that were meant for the referee."""

    seat: Seat
    words: str
    moves: tuple[Move, ...] = ()
    """Empty if it was not understood. If the line is not `allowed`, the last is refused."""
    allowed: bool = False


def read(room: Room, seat: Seat, words: str) -> Addressed:
    draft = Draft(room.table, room.table.snapshot.running_since or 0)
    desk = Enquiries(draft, room.wording, seat, True, list, [], [])
    moves = []
    try:
        for move in Reader(room.wording, draft, seat, desk.offers(), aloud=True).moves(words):
            moves.append(move)
            if not desk.answer(move):
                draft.make(move, sure=False)
    except Exception:  # A refusal, or a bug. The room explains either when it hears the line.
        return Addressed(seat, words, tuple(moves))
    return Addressed(seat, words, tuple(moves), allowed=True)
