"""The rest of an answer, sent as a new message: "revenge", and then "on his brother"."""

from facilitator.engine import Move, Offer
from facilitator.language.acting import UNDO, doubt
from facilitator.language.everyday import everyday_for
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse

_LONGEST = 5


def parse(now: Moment, wanted: Offer, said: str) -> Parse | None:
    """The player is always asked, since the words may as well answer the question in hand."""
    english, last = everyday_for(now.wording), now.last_move
    found = english.split(said)
    if not (last and last.seat == now.seat and said[0].islower()):
        return None
    if last.text and isinstance(last.pick, int):
        earlier, openings = f"{last.pick}, {last.text}", "going_on_with_a_reason"
    elif len(now.last_answers) == 1 and last.name != wanted.move and len(found) <= _LONGEST:
        earlier, openings = now.last_answers[0], "going_on_with_an_answer"
    else:
        return None
    if english.clauses(found)[1:] or not english.phrases(openings).opening(found[:-1]):
        return None
    if now.has_just_given_a_name:  # "In love" is the first trait, and no part of the name.
        return None
    kept = Move(now.seat, wanted.move, now.delivery.pick, said)
    if wanted.private:  # They may be the secret, and must not be put beside a public answer.
        raise doubt(kept)
    return Parse(correction=f"{earlier} {said}", doubt=doubt(Move(now.seat, UNDO), kept))
