"""A line of story with a move beside it: "Thanks for the map! Heart.", "no idea, I'll refuse"."""

import re

from facilitator.engine import Move, Offer
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.loose_answers import plainly
from facilitator.language.moment import Moment
from facilitator.language.reader import DONE

_LAST_SENTENCE = re.compile(r"(?P<story>.*\w.*[.!?…][\"”]?) +(?P<word>\w+)[.!]?", re.DOTALL)
_SPOKEN = re.compile(r'[A-Z].*!|[A-Z].*\byou\b.*|["“].*["”]', re.DOTALL)
_I_WILL = ("i", "will")
_LONGEST = 200


def line_and_signal(now: Moment, said: str) -> tuple[str, Move] | None:
    """ "That hurt her. Fist." is neither: it only gives a reason."""
    parts = _LAST_SENTENCE.fullmatch(said) if len(said) <= _LONGEST else None
    if not (parts and _SPOKEN.fullmatch(parts["story"]) and " " in parts["story"]):
        return None
    signals = (move for move in now.wording.script.speech["after_a_line"] if now.offer(move))
    named = (move for move in signals if now.wording.word(move) == parts["word"].lower())
    return next(((parts["story"], Move(now.seat, move)) for move in named), None)


def check(now: Moment, wanted: Offer, said: str) -> None:
    """Raises a question if the line may be giving up its turn."""
    if now.wants_few_words or wanted.private or len(said) > _LONGEST:
        return
    if move := _giving_up(now, said, _LAST_SENTENCE.fullmatch(said)):
        raise doubt(move, Move(now.seat, wanted.move, now.delivery.pick, said))


def _giving_up(now: Moment, said: str, parts: re.Match[str] | None) -> Move | None:
    english = everyday_for(now.wording)
    found = english.split(said)
    intent = english.phrases("settling_on").opening(found)
    excused = intent and english.phrases("before_an_excuse").opening(found[intent + 1 :])
    words, finished = keys(found), said.endswith((".", "!", "?"))
    if words[-3:-1] == _I_WILL and found[:-3] and not (finished or now.is_a_free_dialogue):
        verb = words[-1]
    elif excused and not finished:
        verb = words[intent]
    elif parts and not now.is_in_character(said):
        verb = parts["word"].lower()
    else:
        return None
    moves = (move for move in plainly(now, verb) if now.wording.word(move.name) == verb)
    declining = {*now.wording.script.speech["declining"]} - {DONE}  # "A deal? Done." is a line.
    return next((move for move in moves if now.answers(move) and move.name in declining), None)
