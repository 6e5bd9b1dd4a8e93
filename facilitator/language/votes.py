"""A seat's answer to a motion or to "are you sure?", asked on top of the game's own question."""

from facilitator.engine import Move
from facilitator.engine.moves import CANCEL, CONFIRM
from facilitator.language import outside_play, yes_no
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader
from facilitator.language.sense import EncoderSource, meaning_of
from facilitator.language.talk_kinds import NO, OWN_WORDS, YES, Talk
from facilitator.language.words import Phrase
from facilitator.language.yes_no import Verdict

_ANSWERS = {Verdict.YES: CONFIRM, Verdict.NO: CANCEL, Verdict.BOTH: Talk.YES_AND_NO}
_MOST_DOUBT = 0.1


def vote(now: Moment, said: str) -> Move | None:
    """Only a line that is nothing else: "No, says Rex" is story, and "right" judges a guess."""
    meant = {move.name for move in Reader(now).offered(said)}
    if said.endswith("?") or meant & {offer.move for offer in now.asked} - {CANCEL}:
        return None
    speech = now.wording.script.speech
    english = everyday_for(now.wording)
    words = keys(english.split(said))
    if _names_a_character(now, words):
        return None
    plain = ["no" if word in speech["against_a_motion"] else word for word in words]
    rest = " ".join(word for word in plain if word not in speech["about_a_motion"])
    verdict = yes_no.verdict(now.wording, rest, bare=True)
    return Move(now.seat, _ANSWERS[verdict]) if verdict in _ANSWERS else None


def loose_answer(now: Moment, said: str, encoder: EncoderSource) -> Move | None:
    """ "Yep, roll the credits". Its first words and its meaning must agree, as it may be final."""
    waiting = now.draft.snapshot.follow_ups.get(now.seat)
    own = now.confirming and waiting is not None and not waiting.guessed
    # If the game is asking for a choice too, "yes, she is" may be meant for that.
    if not (own or (now.voting and (now.wanted or not now.asked))):
        return None
    english = everyday_for(now.wording)
    found = english.split(said)
    agrees = bool(english.phrases("affirming", "emphatic", "true").opening(found))
    objects = bool(english.phrases("denying", "objecting").opening(found))
    if agrees == objects or said.endswith("?") or _names_a_character(now, keys(found)):
        return None
    if outside_play.is_chatter(now.wording, said):  # "Good job" only begins like a yes.
        return None
    if (meaning := meaning_of(said, encoder)) is None:
        return None
    unlike = (*OWN_WORDS, Talk.UNSURE, Talk.YES_AND_NO, *((NO, CANCEL) if agrees else (YES,)))
    doubt = sum(meaning.chance(kind, among=list(meaning.scores)) for kind in unlike)
    qualified = english.is_negative(found) or not {"but", NO}.isdisjoint(keys(found)[1:])
    if doubt > _MOST_DOUBT or (agrees and qualified):
        return None
    return Move(now.seat, CONFIRM if agrees else CANCEL)


def _names_a_character(now: Moment, said: Phrase) -> bool:
    addressing = everyday_for(now.wording).phrases("addressing")
    names = [(word,) for word in said if (word,) not in addressing]
    return any(now.picks.is_seat(name) and not now.picks.is_player(name) for name in names)
