"""People go on telling the story while a move is wanted, and some games have room for that."""

from facilitator.engine import Move, refusal
from facilitator.engine.offers import SAY
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse
from facilitator.language.sense import EncoderSource, meaning_of
from facilitator.language.talk_kinds import SPEECH, STORY

_FEWEST_WORDS = 4
_LIKELY = 0.7


def parse(now: Moment, said: str, encoder: EncoderSource) -> Parse | None:
    """For a line that makes no move. None if it is no story either."""
    if now.delivery.aloud or not now.draft.running or len(said.split()) < _FEWEST_WORDS:
        return None
    narrated = _narrates(now, said)
    if not (_is_about_someone(now, said) or _is_like_story(said, encoder)):
        return None
    offer = now.offer(SAY)
    if offer is None or offer.private:
        raise refusal("not_understood", asked=bool(now.asked), story=True)
    told = Move(now.seat, SAY, text=said)
    if not (narrated and now.asked) or any(each.private for each in now.asked):
        raise doubt(told)
    return Parse([told], guessed=True)


def _narrates(now: Moment, said: str) -> bool:
    """A finished sentence about a character, as "Tea is ready." is not."""
    return said[0].isupper() and said.endswith((".", "!")) and _is_about_someone(now, said)


def _is_about_someone(now: Moment, said: str) -> bool:
    english = everyday_for(now.wording)
    found = english.split(said)
    first = keys(found[:1])
    named = now.picks.knows(first) and not now.picks.is_player(first)
    about_someone = named or english.phrases("narrating").opening(found) > 0
    return about_someone and not any(english.phrases("addressing", "about_the_game").within(found))


def _is_like_story(said: str, encoder: EncoderSource) -> bool:
    if (meaning := meaning_of(said, encoder)) is None:
        return False
    kinds = list(meaning.scores)
    return sum(meaning.chance(kind, kinds) for kind in (STORY, SPEECH)) >= _LIKELY
