"""An answer that only points at what the question suggested: "the second one", "yeah, that"."""

from facilitator.engine import Move, Offer, refusal
from facilitator.language import choosing, puzzle_answers
from facilitator.language.acting import doubt
from facilitator.language.everyday import Everyday, Words, everyday_for, keys
from facilitator.language.moment import Moment


def pointed_at(now: Moment, wanted: Offer, said: str) -> Move | None:
    """Where the line does not say which it means, the player is asked about the first."""
    english, listed = everyday_for(now.wording), now.suggestions or []
    titled = said.istitle() and " " in said  # "The First One" is a name.
    possible = now.suggestions is not None or now.wants_few_words
    if titled or not possible or puzzle_answers.is_asked_for(now):
        return None
    asks = english.is_question(english.split(said))
    for core in english.cores(english.split(said)):
        core = core[english.phrases("before_an_answer").opening(core[:-1]) :]
        if keys(core) in english.phrases("pointing_by_place"):
            place = choosing.ordinals(core)[0].value
            if not listed[place:]:
                raise refusal("your_own_then")
            taken = Move(now.seat, wanted.move, text=listed[place])
            if not listed[1:]:  # With only one to point at, "the last one" may be a title.
                raise doubt(taken, Move(now.seat, wanted.move, text=said))
            return taken
        if wanted.naming and keys(core) in english.phrases("ones_own_name") and not asks:
            return Move(now.seat, wanted.move, text=now.seat)
        if described := _described(english, listed, core):
            return Move(now.seat, wanted.move, text=described)
        vague = keys(core) in english.phrases("pointing", "agreeing_to_a_suggestion")
        if listed and vague:
            raise doubt(Move(now.seat, wanted.move, text=listed[0]))
        if listed and keys(core) in english.phrases("wanting_none"):
            raise refusal("your_own_then")
        if english.phrases("ruling_one_out").opening(core) and "," not in said:
            raise doubt(Move(now.seat, wanted.move, text=said))
    return None


def _described(english: Everyday, listed: list[str], core: Words) -> str | None:
    """ "The ferns one", or all the words of a suggestion with "the" before them."""
    match keys(core):
        case ("the", *described, "one") if described:
            fitting = [s for s in listed if {*described} <= {*keys(english.split(s))}]
        case ("the", *described) if described[1:]:
            fitting = [s for s in listed if (*described,) == keys(english.split(s))]
        case _:
            return None
    return fitting[0] if len(fitting) == 1 else None
