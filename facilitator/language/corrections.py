"""A line whose own words show that it corrects the move before it: "no, I meant Rex"."""

import re

from facilitator.engine import refusal
from facilitator.language import likeness, substitutions
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.loose_answers import plainly
from facilitator.language.moment import Moment
from facilitator.language.words import is_numeric, phrase

_STARRED = re.compile(r"\*\s?([^*]+)|([^*]+)\*")
_NAMED_AGAIN = re.compile(r"(?i:no|sorry|oops|whoops)[,.!]+ +([A-Z][a-z]+(?: [A-Z][a-z]+){0,2})")
_LONGEST_STARRED, _LONGEST_AFTER_NO_WAIT = 3, 5
_SHORTEST_RESTATED = 3


def replacement(now: Moment, said: str) -> str | None:
    """The new words, if the line corrects the move before it."""
    if restated := _said_again_but_for_a_word(now, said):
        return restated
    if now.is_in_character(said):
        return None
    if starred := _STARRED.fullmatch(said):
        new = (starred[1] or starred[2]).strip()
        if len(new.split()) > _LONGEST_STARRED:
            return None
        if _leaves_too_little(now, new):
            raise refusal("correct_it_whole")
        return new
    found = everyday_for(now.wording).split(said)
    half_made = now.follow_up and not now.follow_up.complete
    if half_made and (opening := everyday_for(now.wording).phrases("rethinking").opening(found)):
        return text_after(said, found[opening - 1])
    return (
        (now.may_correct and substitutions.last_answers_put_right(now, said))
        or _after_i_meant(now, said, found)
        or _after_no_wait(now, said, found)
        or _another_pick(now, said, found)
        or _another_name(now, said)
        or _spelt_again(now, said, found)
        or _named_again_with_a_remark(now, said)
    )


def _said_again_but_for_a_word(now: Moment, said: str) -> str | None:
    """ "I meant you have lovely eyes" is no line of dialogue after "you have lovely eels"."""
    english, last = everyday_for(now.wording), now.last_move
    if not (last and last.text and last.seat == now.seat) or last.pick or now.last_answers[1:]:
        return None
    found, old = english.split(said), keys(english.split(last.text))
    lead, new = found[: -len(old)], found[-len(old) :]
    if len(old) < _SHORTEST_RESTATED or not lead:
        return None
    if sum(word.key != key for word, key in zip(new, old, strict=True)) != 1:
        return None
    signs = english.phrases("correcting", "fillers", "before_a_correction").within(lead)
    meant = english.phrases("correcting").closing(lead) and "meant" in keys(lead)
    whole = sum(end - start for start, end in signs) == len(lead)
    return said[new[0].start :] if meant and whole and lead[-1].end <= new[0].start else None


def _leaves_too_little(now: Moment, starred: str) -> bool:
    """A starred word mends a longer answer. If its place there is unknown, it replaces nothing."""
    last = now.last_move
    if not (last and last.seat == now.seat) or starred.split()[1:] or now.last_answers[1:]:
        return False
    if not last.name:
        return now.before_the_last_move().wanted is not None
    longer = last.pick is None and len((last.text or "").split()) >= _SHORTEST_RESTATED
    return longer and substitutions.within_the_last_words(now, starred) == starred


def _another_pick(now: Moment, said: str, found: Words) -> str | None:
    """ "Oops, Ben actually" is about the pick just made, even if Ben would do for the next."""
    english, last = everyday_for(now.wording), now.last_move
    opening = english.phrases("regretting").opening(found)
    rest = found[opening : len(found) - english.phrases("after_a_correction").closing(found)]
    if not (opening and rest and last and last.seat == now.seat and last.pick is not None):
        return None
    names_one = now.picks.knows(keys(rest)) or is_numeric(keys(rest))
    return said[rest[0].start : rest[-1].end] if names_one else None


def _another_name(now: Moment, said: str) -> str | None:
    """ "Sorry, Jenna", straight after "Jen"."""
    again = _NAMED_AGAIN.fullmatch(said)
    if not (again and now.has_just_given_a_name):
        return None
    secret = now.wanted and now.wanted.private
    return None if secret or now.picks.knows(phrase(again[1])) else again[1]


def _named_again_with_a_remark(now: Moment, said: str) -> str | None:
    """ "Phoebe, I always get that wrong", straight after "Pheobe"."""
    name = said.partition(",")[0]
    if not name.istitle() or name in now.last_answers or (now.wanted and now.wanted.private):
        return None
    respelt = likeness.nearest(name, now.last_answers)
    return name if respelt and now.has_just_given_a_name else None


def _spelt_again(now: Moment, said: str, found: Words) -> str | None:
    """ "Climber, sorry", straight after "Climer"."""
    english, last = everyday_for(now.wording), now.last_move
    if not (last and last.seat == now.seat) or (now.wanted and now.wanted.private):
        return None
    start = english.phrases("regretting", "after_a_correction", "a_typo").opening(found)
    end = len(found) - english.phrases("after_a_correction", "a_typo").closing(found)
    earlier = now.last_answers or [last.text or ""]
    if not 0 < end - start < min(len(found), _LONGEST_STARRED + 1) or earlier[1:]:
        return None
    new = said[found[start].start : found[end - 1].end]
    blamed = any(english.phrases("a_typo").within(found)) and now.last_answers
    return new if blamed or likeness.nearest(new.lower(), [earlier[0].lower()]) else None


def _after_i_meant(now: Moment, said: str, found: Words) -> str | None:
    english, start = everyday_for(now.wording), 0
    openers = english.phrases("fillers", "before_a_correction")
    while skipped := openers.opening(found[start:]):
        start += skipped
    end = start + english.phrases("correcting").opening(found[start:])
    # "I meant to kill him" is a confession, and "I mean it" a threat.
    unfit = keys(found[end:][:1]) in english.phrases("not_correcting")
    a_vote = keys(found[end:]) == ("no",) and not now.wanted
    restates = start and now.may_correct and keys(found[end:][:2]) == ("it", "is")
    if end in (start, len(found)) or (unfit and not (a_vote or restates)):
        return None
    told = now.wanted and not now.wants_few_words
    if keys(found[start:end]) == ("i", "mean") and (told or not start):
        return None  # With no "no" or "sorry" before it, this is only a way to begin.
    return text_after(said, found[end - 1])


def _after_no_wait(now: Moment, said: str, found: Words) -> str | None:
    """Never at a secret question, whose answer would take the place of a public one."""
    opening = everyday_for(now.wording).phrases("withdrawing").opening(found)
    own = now.last_move and now.last_move.seat == now.seat
    if not (own and opening and 0 < len(found) - opening <= _LONGEST_AFTER_NO_WAIT):
        return None
    rest = text_after(said, found[opening - 1])
    if rest is None or (now.wanted and (now.wanted.private or not now.wants_few_words)):
        return None
    meant = plainly(now, said) or plainly(now, rest)
    answers = all(m.pick is not None and now.offer(m.name) in now.asked for m in meant)
    return rest if answers and not everyday_for(now.wording).is_question(found) else None
