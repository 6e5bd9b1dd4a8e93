"""A remark about a choice that does not make it: "truth is too personal", "thanks, Snick"."""

from facilitator.engine import Move
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.loose_answers import plainly
from facilitator.language.moment import Moment


def is_one(now: Moment, said: str, move: Move) -> bool:
    """Whether a line that was read as this move may be only a remark."""
    found = everyday_for(now.wording).split(said)
    return _is_dismay(now, said, found, move) or _is_about_its_pick(now, said, found, move)


def _is_dismay(now: Moment, said: str, found: Words, move: Move) -> bool:
    """The "no" of "oh no, not wasps" refuses nothing. "Oh no, I pass" has its own word for that."""
    english = everyday_for(now.wording)
    start = english.phrases("laughs").opening(found)
    end = start + english.phrases("exclaiming").opening(found[start:])
    if end == start or now.confirming or not now.answers(move):
        return False
    rest = said[found[end].start :] if found[end:] else ""
    polite = english.phrases("declining_politely").opening(found[end:])
    return not (polite or (rest and move in plainly(now, rest)))


def _is_about_its_pick(now: Moment, said: str, found: Words, move: Move) -> bool:
    english, offer = everyday_for(now.wording), now.offer(move.name)
    if offer is None or not isinstance(move.pick, str) or offer not in now.game_offers:
        return False
    mentions = [each for each in Literal(now, said).picks(found, offer) if each.value == move.pick]
    if not mentions:
        return False
    if any(english.phrases("asking_the_table").within(found)):
        return True
    speech = now.wording.script.speech
    if move.name in (*speech["negative_moves"], *speech["moves_against_a_pick"], *speech["final"]):
        return False
    place = found[mentions[-1].start]
    clause = next(each for each in english.clauses(found) if place in each)
    addressed = english.phrases("before_a_remark").closing(found[: mentions[-1].start])
    complains = any(english.phrases("complaining").within(clause))
    concludes = not {"so", "but"}.isdisjoint(keys(clause))  # "I'm bad at stories so truth".
    return (bool(addressed) and not place.after_a_pause) or (complains and not concludes)
