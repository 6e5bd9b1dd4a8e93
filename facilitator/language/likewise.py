"""Going along with another player: "me too", "same as Ana"."""

from facilitator.engine import Move, refusal
from facilitator.language import outside_play
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment


def same_move(now: Moment, said: str) -> Move | None:
    """The move that another player has just made in public, if this seat is asked for it too."""
    if now.is_in_character(said) or now.confirming or not _goes_along(now, said):
        return None
    if now.wants_few_words:
        raise refusal("own_answer_wanted")
    last = now.last_move
    offer = last and now.offer(last.name)
    if not (last and offer and last.seat != now.seat and offer in now.asked) or offer.text:
        return None
    move = Move(now.seat, last.name, last.pick)
    return move if now.allows(move) and not now.is_final(move) else None


def _goes_along(now: Moment, said: str) -> bool:
    english = everyday_for(now.wording)
    found = english.without_fillers(english.split(said))
    if length := english.phrases("same_as").opening(found):
        return now.picks.is_player(keys(found[length:]))
    return outside_play.says(now.wording, said, "likewise")
