"""A second message that only hints at putting the first one right: "or Grubble", "hiker, sorry".

It would do as an answer to the next question too, so the player is always asked.
"""

from typing import NamedTuple

from facilitator.engine import Move, Refusal
from facilitator.language import choosing, likeness, substitutions
from facilitator.language.acting import UNDO, doubt
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.loose_answers import plainly
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import NO

_LONGEST, _LONGEST_NEW, _MOST_ADDED = 8, 3, 2


class Amendment(NamedTuple):
    new: str
    asking: Refusal


class _Parts(NamedTuple):
    """A line, cut round the words that would take the last answer's place."""

    lead: Words
    new: str
    tail: Words


def hinted_at(now: Moment, said: str) -> Amendment | None:
    last = now.last_move
    if not (last and last.seat == now.seat) or now.follow_up or now.delivery.field:
        return None
    if (parts := _parts(now, said)) is None:
        return None
    if last.text and last.pick is None:
        amends = _rewords(now, last, said, parts)
    else:
        hinted = parts.tail or _offers_another(now, parts) or _thinks_again(now, parts)
        amends = bool(hinted) and _is_another_pick(now, last, parts.new)
    kept = Move(now.seat, now.wanted.move, text=said) if now.wanted and last.name else None
    return Amendment(parts.new, doubt(Move(now.seat, UNDO), kept)) if amends else None


def _parts(now: Moment, said: str) -> _Parts | None:
    english = everyday_for(now.wording)
    found = english.split(said)
    found = found[: len(found) - english.phrases("laughs", "laughing_at_a_slip").closing(found[1:])]
    if not 0 < len(found) <= _LONGEST or now.is_in_character(said):
        return None
    start = _lead_in(now, found)
    end = len(found) - english.phrases("after_an_amendment").closing(found[start + 1 :])
    if end - start > _LONGEST_NEW or english.clauses(found[start:end])[1:]:
        return None
    return _Parts(found[:start], said[found[start].start : found[end - 1].end], found[end:])


def _offers_another(now: Moment, parts: _Parts) -> bool:
    return any(everyday_for(now.wording).phrases("offering_another").within(parts.lead))


def _thinks_again(now: Moment, parts: _Parts) -> bool:
    signs = everyday_for(now.wording).phrases("thinking_again", "withdrawing_a_pick")
    return any(signs.within(parts.lead))


def _rewords(now: Moment, last: Move, said: str, parts: _Parts) -> bool:
    lead, new, tail = parts
    rethought = _thinks_again(now, parts)
    # With no comma, the "sorry" of "never sorry" is part of the answer.
    regretted = bool(tail) and (tail[0].after_a_pause or new.istitle())
    unnamed = now.wanted is not None and not now.wanted.naming
    another_name = (rethought or "maybe" in keys(lead)) and new.istitle() and unnamed
    hinted = (
        _offers_another(now, parts) or regretted or (another_name and now.has_just_given_a_name)
    )
    if not ((hinted or _resembles(now, last, new, led=bool(lead))) and _fits(now, said, new)):
        return False
    if now.wanted and now.wanted.private and not (hinted or rethought):
        # A secret is often like its goal, and must not be offered in the goal's place.
        raise doubt(Move(now.seat, now.wanted.move, text=said))
    return True


def _lead_in(now: Moment, found: Words) -> int:
    """How many words come before the new ones. The "no" of "no hikers" is one of those."""
    leading, at = everyday_for(now.wording).phrases("before_an_amendment"), 0
    while length := leading.opening(found[at:-1]):
        if found[at].key == NO and not found[at + 1].after_a_pause:
            break
        at += length
    return at


def _is_another_pick(now: Moment, last: Move, new: str) -> bool:
    then, found = now.before_the_last_move(), everyday_for(now.wording).split(new)
    for offer in then.asked:
        if offer.among and not offer.text and last.name in (offer.move, ""):
            mentions = Literal(then, new).picks(found, offer)
            if len(mentions) == 1 and {*choosing.besides(found, mentions)} <= {"the", "a"}:
                return mentions[0].value != last.pick
    return False


def _resembles(now: Moment, last: Move, new: str, *, led: bool) -> bool:
    """ "Blake Carrington" after "Blake", "well, ex lawyer", or "vineyard" after "the vinyard".

    A goal or a secret often holds the last answer too, as "stole the baby" holds "the baby".
    """
    english = everyday_for(now.wording)
    old, words = keys(english.split(last.words)), keys(english.split(new))
    if {*old} < {*words} and len(words) - len(old) <= _MOST_ADDED:
        fuller = new.istitle() if now.has_just_given_a_name else led
        return fuller and english.small_words.isdisjoint({*words} - {*old})
    next_item = now.wanted is not None and now.wanted.move == last.name and not now.wanted.naming
    if next_item or (now.has_just_given_a_name and not new.istitle()):
        return False  # "Biker" may follow "Baker", and "cruel" may follow "Cruella".
    respelt = substitutions.within_the_last_words(now, new) != new
    near = likeness.misspelling(new, [last.words])
    return old != words and (respelt or near is not None)


def _fits(now: Moment, said: str, new: str) -> bool:
    """Whether the words could be a short answer, and are neither talk nor a command."""
    english = everyday_for(now.wording)
    words = keys(english.split(new))
    if now.last_answers[1:] or not now.before_the_last_move().wants_few_words:
        return False
    idle = english.small_words.issuperset(words) or now.picks.knows(words)
    return not (idle or plainly(now, said) or plainly(now, new))
