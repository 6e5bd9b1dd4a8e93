"""A price or a bid whose figure is in doubt: "2-3", "it floods - 2", "one of the best, so 3"."""

import re
from dataclasses import replace

from facilitator.engine import Move, Offer, refusal
from facilitator.language import choosing
from facilitator.language.acting import doubt
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import NO

_RANGE = re.compile(r"(?<![\w-])\d(?:[-–/]| to )\d(?!\w)")
_AFTER_A_DASH = re.compile(r"\w [-–—] (?=\d)")


def check(now: Moment, said: str, move: Move) -> None:
    """Raises a question or a refusal, unless the figure that was read is surely the one meant."""
    offer, english = now.offer(move.name), everyday_for(now.wording)
    if not (offer and now.answers(move)):
        return
    found = english.split(said)
    if now.is_asked("matching") and move.pick in (None, offer.presumed):
        _check_a_match(now, found, offer)
    if not (offer.text and isinstance(move.pick, int)):
        return
    figures, refund = choosing.numbers(found), replace(move, pick=-move.pick)
    if (
        move.pick > 0
        and now.allows(refund)
        and figures
        and _is_a_refund(now, found[: figures[0].start])
    ):
        raise doubt(refund)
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
            raise doubt(refund)


def _check_a_match(now: Moment, found: Words, offer: Offer) -> None:
    """ "I'll raise you one" is more than a bid of 1."""
    english = everyday_for(now.wording)
    outbids = any(english.phrases("outbidding").within(found)) and not english.is_negative(found)
    if outbids and isinstance(offer.presumed, int):
        higher = Move(now.seat, offer.move, offer.presumed + 1)
        raise doubt(higher) if now.allows(higher) else refusal("not_understood", asked=True)


def _is_a_refund(now: Moment, lead: Words) -> bool:
    """By the words just before its figure: "drawback, 1", "add 2 to the pool"."""
    english = everyday_for(now.wording)
    end = len(lead) - (keys(lead[-1:]) == ("us",))
    denied = english.is_negative(lead) or NO in keys(lead)
    return bool(english.phrases("hinting_at_a_refund").closing(lead[:end])) and not denied
