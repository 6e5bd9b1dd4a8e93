"""A price whose figure is in doubt: "2-3", "it floods - 2", "one of the best, so 3"."""

import re
from dataclasses import replace

from facilitator.engine import Move, refusal
from facilitator.language import choosing
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment

_RANGE = re.compile(r"(?<![\w-])\d(?:[-–/]| to )\d(?!\w)")
_AFTER_A_DASH = re.compile(r"\w [-–—] (?=\d)")


def check(now: Moment, said: str, move: Move) -> None:
    """Raises a question or a refusal, unless the figure that was read is surely the one meant."""
    offer, english = now.offer(move.name), everyday_for(now.wording)
    if not (offer and offer.text and isinstance(move.pick, int) and now.answers(move)):
        return
    found = english.split(said)
    figures = choosing.numbers(found)
    ranged = _RANGE.search(said)
    if ranged and choosing.is_padding(english, keys(english.split(said[: ranged.start()]))):
        raise refusal("one_figure")
    if figures[1:] and figures[-1].end == len(found) and figures[-1].value != move.pick:
        before = found[: figures[-1].start]
        if keys(before[-1:]) == ("so",) and figures[-1].value in offer.among:
            raise doubt(replace(move, pick=figures[-1].value, text=said[: before[-2].end]))
    if move.pick < 0 and (dash := _AFTER_A_DASH.search(said)):
        lead = english.split(said[: dash.start() + 1])
        signed = english.phrases("before_a_number", "naming_a_number").closing(lead)
        if not (signed or choosing.numbers(lead)):
            raise doubt(replace(move, pick=-move.pick))
