"""The rest of an answer, sent as a new message: "revenge", and then "on his brother"."""

from facilitator.engine import Move, Offer
from facilitator.language.acting import UNDO, doubt
from facilitator.language.everyday import Words, everyday_for
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse

_LONGEST, _LONGEST_ITEM = 6, 2


def parse(now: Moment, wanted: Offer, said: str) -> Parse | None:
    """The player is always asked, since the words may as well answer the question in hand."""
    english, last = everyday_for(now.wording), now.last_move
    found = english.split(said)
    if not (last and last.text and last.seat == now.seat and said[0].islower()):
        return None
    kept = Move(now.seat, wanted.move, now.delivery.pick, said)
    if now.last_answers[1:]:
        if last.name != wanted.move and _is_one_more_item(now, found):
            raise doubt(kept)
        return None
    if isinstance(last.pick, int):
        earlier, openings = f"{last.pick}, {last.text}", "going_on_with_a_reason"
    elif len(found) <= _LONGEST and last.pick is None:
        earlier, openings = last.text, "going_on_with_an_answer"
    else:
        return None
    more = ["going_on_with_a_note"] if wanted.private else []
    if english.clauses(found)[1:] or not english.phrases(openings, *more).opening(found[:-1]):
        return None
    if last.pick is None and not _may_run_on(now, found):
        return None
    if wanted.private:  # They may be the secret, and must not be put beside a public answer.
        raise doubt(kept)
    return Parse(correction=f"{earlier} {said}", doubt=doubt(Move(now.seat, UNDO), kept))


def _is_one_more_item(now: Moment, found: Words) -> bool:
    """ "Oh and lazy", when the list is full."""
    english = everyday_for(now.wording)
    marks = english.phrases("one_more_item").opening(found)
    marks += english.phrases("one_more_item_after").closing(found)
    return marks > 0 and 0 < len(found) - marks <= _LONGEST_ITEM


def _may_run_on(now: Moment, found: Words) -> bool:
    """ "In love" is no more of a name or of a trait, and "in the park" may well open a scene."""
    then = now.before_the_last_move()
    if not then.wants_few_words or then.asked_key == now.asked_key or now.has_just_given_a_name:
        return False
    return bool(now.last_answers) or len(found) <= _LONGEST_ITEM
