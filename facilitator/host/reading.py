"""Reading a line against a table, to act on it or only to see what it would do."""

from collections.abc import Iterator
from dataclasses import dataclass

from facilitator.engine import Move, Seat, refusal
from facilitator.engine.draft import Draft
from facilitator.engine.table import Table
from facilitator.host import enquiries
from facilitator.language.wording import wording_for

LONGEST_LINE = 4096


@dataclass(frozen=True)
class Rehearsal:
    seat: Seat
    words: str
    moves: tuple[Move, ...] = ()
    """Empty if it was not understood. If the line is not `allowed`, the last is refused."""
    allowed: bool = False


def read(draft: Draft, seat: Seat, said: str, *, aloud: bool) -> Iterator[Move]:
    """Each move is read only once the one before it has been made."""
    if len(said) > LONGEST_LINE:
        raise refusal("too_long", most=LONGEST_LINE)
    if not said.strip():
        raise refusal("not_understood", move=None, pick=None, asked=True)
    # Its libraries take a tenth of a second to load, and the first prompt need not wait for them.
    from facilitator.language.reader import Reader

    reader = Reader(wording_for(draft.game), draft, seat, enquiries.offers(draft, seat), aloud)
    return reader.moves(said.strip())


def rehearse(table: Table, seat: Seat, said: str, *, aloud: bool = False) -> Rehearsal:
    draft = Draft(table, table.snapshot.running_since or 0)
    harmless, moves = {offer.move for offer in enquiries.offers(table, seat)}, []
    try:
        for move in read(draft, seat, said, aloud=aloud):
            moves.append(move)
            if move.name not in harmless:
                draft.make(move, sure=False)
    except Exception:  # A refusal, or a bug. The room explains either when it hears the line.
        return Rehearsal(seat, said, tuple(moves))
    return Rehearsal(seat, said, tuple(moves), allowed=True)
