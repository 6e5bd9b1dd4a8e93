"""A line that names a move without making it: "keep the four", "hoping for a 6", "ok, later"."""

from dataclasses import replace

from facilitator.engine import Move, Offer, refusal
from facilitator.engine.moves import CONFIRM
from facilitator.language import choosing
from facilitator.language.acting import doubt
from facilitator.language.everyday import Words, everyday_for
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment


def check(now: Moment, said: str, move: Move) -> None:
    """Raises a question or a refusal, unless the line asks for the move that was read in it."""
    offer, speech = now.offer(move.name), now.wording.script.speech
    if offer is None or move.text or not now.commits(move):
        return
    english = everyday_for(now.wording)
    found = english.split(said)
    puts_it_off = any(english.phrases("putting_off").within(found))
    counts = any(english.phrases("not_yet_a_number").within(found)) and choosing.numbers(found)
    if move.name == CONFIRM and puts_it_off:
        raise refusal("now_or_not")
    if not now.answers(move):
        if counts and now.question and move.pick is not None and offer in now.standing:
            raise refusal("not_understood", asked=True)  # "So I need 2" is no second setting.
        return
    if move.name in speech["moves_against_a_pick"] and _spares(now, said, offer, move):
        match [pick for pick in offer.among if pick != move.pick]:
            case [other]:
                raise doubt(replace(move, pick=other))
        raise refusal("not_understood", asked=True)
    if move.name in speech["declining"]:
        return
    reported = move.name in speech["reports"] and (said.endswith("?") or _is_anothers(now, found))
    if (counts and isinstance(move.pick, int)) or reported or puts_it_off:
        raise doubt(move)


def _spares(now: Moment, said: str, offer: Offer, move: Move) -> bool:
    english = everyday_for(now.wording)
    found = english.split(said)
    for pick, start, end in Literal(now, said).picks(found, offer):
        before = english.clauses(found[: start + 1])[-1][:-1]
        kept = english.phrases("sparing").closing(before) and not english.is_negative(before)
        if pick == move.pick and (kept or english.phrases("sparing_after").opening(found[end:])):
            return True
    return False


def _is_anothers(now: Moment, found: Words) -> bool:
    return any(each.value != now.seat for each in choosing.mentioned(found[:2], now.picks.seat))
