"""Reading a line against a table, to act on it or only to see what it would do."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from facilitator.engine import Move, Offer, Refusal, Seat, refusal
from facilitator.engine.draft import Draft
from facilitator.engine.table import Table
from facilitator.host import enquiries, meaning_model
from facilitator.language.delivery import Delivery
from facilitator.language.talk_kinds import TALK
from facilitator.language.wording import wording_for

if TYPE_CHECKING:
    from facilitator.language.understanding import Understanding

LONGEST_LINE = 4096


@dataclass(frozen=True)
class Rehearsal:
    seat: Seat
    words: str
    moves: tuple[Move, ...] = ()
    """Empty if it was not understood. If the line is not `allowed`, the last is refused."""
    allowed: bool = False
    guessed: bool = False
    """The moves rest on a likeness, and not on the words themselves."""


def read(draft: Draft, seat: Seat, said: str, delivery: Delivery) -> "Understanding":
    """Each move is read only once the one before it has been made."""
    if len(said) > LONGEST_LINE:
        raise refusal("too_long", most=LONGEST_LINE)
    if not said.strip():
        raise refusal("not_understood", asked=True)
    # Its libraries take a tenth of a second to load, and the first prompt need not wait for them.
    from facilitator.language.moment import Moment
    from facilitator.language.understanding import Understanding

    def look(seat: Seat) -> Moment:
        return Moment(wording_for(draft.game), draft, seat, enquiries.offers(draft, seat), delivery)

    return Understanding(look, seat, said.strip(), meaning_model.encoder)


def as_a_set_phrase(table: Table, seat: Seat, said: str) -> Move | None:
    """The move on offer for which spoken words are an exact phrasing."""
    from facilitator.language.moment import Moment
    from facilitator.language.reader import Reader

    draft = Draft(table, table.snapshot.running_since or 0)
    now = Moment(wording_for(table.game), draft, seat, [], Delivery(aloud=True, shared_input=True))
    try:
        return next(iter(Reader(now).offered(said)), None)
    except Refusal:
        return None


def offers_after_story(table: Table, seat: Seat) -> list[Offer]:
    """What would be open to a seat once the story that it is telling aloud is told."""
    question = table.agenda().question(seat)
    story = question and question.story()
    if not story or not table.play.speaks(seat):
        return []
    draft = Draft(table, table.snapshot.running_since or 0)
    draft.make(Move(seat, story.move))
    return draft.agenda().offers_to(seat)


def rehearse(table: Table, seat: Seat, said: str, *, aloud: bool = False) -> Rehearsal:
    draft = Draft(table, table.snapshot.running_since or 0)
    harmless, moves = {*TALK, *(offer.move for offer in enquiries.offers(table, seat))}, []
    guessed = False
    try:
        understanding = read(draft, seat, said, Delivery(aloud, shared_input=aloud))
        for move in understanding:
            moves.append(move)
            guessed = understanding.guessed
            if move.name not in harmless:
                draft.make(move, sure=False)
    except Refusal as refused:
        # A number that is too high is explained, so that no other is guessed in its place.
        if (meant := refused.proposed) and (isinstance(meant.pick, int) or _fits(draft, meant)):
            return Rehearsal(seat, said, (meant,), guessed=True)
        return Rehearsal(seat, said, tuple(moves), guessed=guessed)
    except Exception:  # A bug, which the room reports when it hears the line.
        return Rehearsal(seat, said, tuple(moves))
    return Rehearsal(seat, said, tuple(moves), allowed=True, guessed=guessed)


def _fits(draft: Draft, move: Move) -> bool:
    try:
        draft.propose(move, None)
    except Refusal:
        return False
    return True
