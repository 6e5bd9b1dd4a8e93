"""Changing one's mind within a line: "Ben, no wait, Cy"."""

import re
from dataclasses import replace

from facilitator.engine import Move
from facilitator.language import literal, rethinking
from facilitator.language.everyday import Words, everyday_for
from facilitator.language.loose_answers import LooseAnswers, plainly
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader
from facilitator.language.sense import Certainty, EncoderSource, Sense
from facilitator.language.talk_kinds import NO

_FIGURE_WITHDRAWN = re.compile(
    r"(?:not +-?\d+|(?:minus |i was \D{1,15})?-?\d+[,.]* +(?:but )?no"
    r"(?: (?:that|too)[^\d,]{1,20},)?)[,.]* +"
    r"(?:make (?:it|that) +|plus )?(?=-?\d|minus |negative )",
    re.IGNORECASE,
)
_LONGEST, _LONGEST_WITH_A_BARE_NO = 16, 7


def plain_moves(now: Moment, said: str) -> list[Move]:
    """ "Bid 1, actually I yield" and "1, no 2, because bees lie"."""
    if withdrawn := _FIGURE_WITHDRAWN.match(said):
        return plainly(now, said[withdrawn.end() :])
    halves = _halves(now, said)
    if halves is None or not (first := plainly(now, halves[0])):
        return []
    if repicked := literal.with_pick(now, first[0], halves[1]):
        return [repicked]
    second = plainly(now, halves[1])
    return second if second and (second[0].text or not first[0].text) else []


def reworded(now: Moment, said: str) -> list[Move]:
    """ "The snag is rain, no wait, hail". Story that is wanted may change its mind, and stays."""
    halves = rethinking.halves(said)
    match Reader(now).offered(halves[0]) if halves else []:
        case [Move(text=str()) as first] if halves and not isinstance(first.pick, int):
            offer = now.offer(first.name)
            if offer and offer is not now.wanted and not offer.private:
                again = Reader(now).offered(halves[1])
                same = again and again[0].name == first.name
                return again if same else [replace(first, text=halves[1])]
    return []


def between_two_commands(now: Moment, said: str) -> list[Move]:
    """Where own words are wanted, only "heart, no wait, fist" and its like."""
    halves = _halves(now, said)
    first = Reader(now).offered(halves[0]) if halves and not now.wants_few_words else []
    if not first or first[0].text or now.offer(first[0].name) not in now.game_offers:
        return []
    return plain_moves(now, said)


def loose_sense(now: Moment, said: str, encoder: EncoderSource) -> Sense | None:
    """ "Oppose, nah that's mean, I'll help" opens with one answer, and ends with another."""
    english = everyday_for(now.wording)
    found = english.split(said)
    marks = [(at, end) for at, end in english.phrases("second_thoughts").within(found) if at]
    # The last word of "actually no" may itself be the answer. The "no" of "yes, no" is no mark.
    starts = {at for _, end in marks for at in (end - 1, end)}
    turns = english.phrases("turning_round").within(found)
    marks += [(at, end) for at, end in turns if found[at].after_a_pause and end < len(found)]
    if not marks or len(found) > _LONGEST:
        return _after_a_bare_no(now, said, found)
    end, last_clause = max(marks)[1], len(found) - len(english.clauses(found)[-1])
    starts |= {end, max(end, last_clause)}
    first = plainly(now, said[: found[min(marks)[0]].start].strip(" ,.-…"))
    if not (first and now.answers(first[0])) or first[0].text:
        return None
    likely = None
    for start in sorted(starts - {len(found)}, reverse=True):
        sense = LooseAnswers(now, said[found[start].start :], encoder).sense()
        if not (sense and now.answers(sense.moves[0]) and now.commits(sense.moves[0])):
            continue
        if sense.certainty is Certainty.PLAIN:
            return sense
        if sense.moves != first:
            likely = likely or Sense(sense.moves, Certainty.DOUBTFUL)
    return likely


def _after_a_bare_no(now: Moment, said: str, found: Words) -> Sense | None:
    """ "Build no draw" may be a change of mind, or else "build, no draw"."""
    noes = [word for word in found[1:-1] if word.key == NO]
    if len(noes) != 1 or len(found) > _LONGEST_WITH_A_BARE_NO:
        return None
    first, second = (plainly(now, half) for half in (said[: noes[0].start], said[noes[0].end :]))
    if not (first and second and first != second and all(map(now.answers, second))):
        return None
    return None if plainly(now, said) or first[0].text else Sense(second, Certainty.DOUBTFUL)


def _halves(now: Moment, said: str) -> tuple[str, str] | None:
    english = everyday_for(now.wording)
    found = english.split(said)
    marks = list(english.phrases("second_thoughts").within(found))
    while marks:
        start, end = marks.pop()
        while marks and marks[-1][1] == start:
            start = marks.pop()[0]
        if start and end < len(found):
            return said[: found[start].start].strip(" ,.-…"), said[found[end].start :]
    return None
