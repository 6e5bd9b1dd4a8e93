"""A player's reply when their own move awaits a yes or a no."""

from facilitator.engine import Move, refusal
from facilitator.engine.moves import ALTOGETHER, CANCEL, CONFIRM
from facilitator.language import yes_no
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse
from facilitator.language.talk_kinds import NO, YES, Talk
from facilitator.language.yes_no import Verdict

_ANSWERS = {Verdict.YES: CONFIRM, Verdict.NO: CANCEL, Verdict.BOTH: Talk.YES_AND_NO}


def reply(now: Moment, said: str) -> Parse | None:
    """None if the line is about something else."""
    waiting = now.draft.snapshot.follow_ups[now.seat]
    verdict = yes_no.verdict(now.wording, said)
    if verdict and _could_mean_either(now, said, waiting.move):
        raise refusal("yes_or_no")
    if other := _another_choice(now, said, waiting.move):
        raise doubt(other)
    if verdict is Verdict.NO and waiting.otherwise and not _keeps_its_words(now, said):
        return _without_its_words(now, said, waiting.move, waiting.otherwise)
    if verdict and not _says_more(now, said, waiting.move):
        return Parse([Move(now.seat, _ANSWERS.get(verdict, Talk.UNSURE))])
    if _agrees(now, said, waiting.move):
        return Parse([Move(now.seat, CONFIRM)])
    return Parse([Move(now.seat, CANCEL)]) if _forbids(now, said, waiting.move) else None


def _could_mean_either(now: Moment, said: str, doubted: Move) -> bool:
    """ "That's right", to "Did you mean: wrong?"."""
    english = everyday_for(now.wording)
    agrees = english.phrases("agreeing_or_judging").closing(english.split(said))
    rejects = doubted.name in now.wording.script.speech["judging_wrong"]
    return bool(agrees) and rejects and english.split(said)[0].key != NO


def _another_choice(now: Moment, said: str, doubted: Move) -> Move | None:
    """ "Ok fine, Frankie", to "Did you mean Rowan?". It opens like a yes."""
    english = everyday_for(now.wording)
    found = english.split(said)
    if not english.phrases("affirming").opening(found) or doubted.pick is None:
        return None
    chosen, _ = Literal(now, said).choice(found) or ([], False)
    others = (m for m in chosen if m.name == doubted.name and m.pick not in (doubted.pick, YES, NO))
    return next(others, None)


def _keeps_its_words(now: Moment, said: str) -> bool:
    """A bare no keeps the doubted words. "No, don't show Ana" must not publish them."""
    english = everyday_for(now.wording)
    found = english.split(said)
    if any(english.phrases("keeping_my_words").within(found)) and not english.is_negative(found):
        return True
    dropping = any(english.phrases("dropping_my_words").within(found))
    return not dropping and yes_no.verdict(now.wording, said, bare=True) is not None


def _without_its_words(now: Moment, said: str, doubted: Move, kept: Move) -> Parse:
    """ "No, never mind" drops them, and "no, Rex buys a boat" brings others."""
    english, offer = everyday_for(now.wording), now.offer(doubted.name)
    found, dropped = english.split(said), [Move(now.seat, CANCEL, ALTOGETHER)]
    secret = offer is not None and offer.private and doubted.name != kept.name
    if secret or any(english.phrases("dropping_my_words", "about_my_words").within(found)):
        return Parse(dropped)
    rest = found[1:] if found[0].key == NO else []
    narrates = now.picks.knows(keys(rest[:1])) and not now.wants_few_words
    if rest and (narrates or {*keys(rest)} <= {*keys(english.split(kept.words))}):
        return Parse(dropped, then=said[rest[0].start :])
    raise refusal("yes_or_no")


def _says_more(now: Moment, said: str, doubted: Move) -> bool:
    """ "No, bid 3" answers the game's question in place of the table's."""
    moves = Literal(now, said).sayings(everyday_for(now.wording).split(said))
    return any(
        move.pick is not None or (move.name != doubted.name and now.offer(move.name) in now.asked)
        for move in moves
        if move.name not in (CONFIRM, CANCEL)
    )


def _agrees(now: Moment, said: str, doubted: Move) -> bool:
    """ "Yeah, call it a night", to "End the game?"."""
    found = everyday_for(now.wording).split(said)
    return keys(found[:1]) == (YES,) and doubted in Literal(now, said).sayings(found)


def _forbids(now: Moment, said: str, doubted: Move) -> bool:
    """ "Don't end it, my finger slipped"."""
    forbidding = ("do", "not", now.wording.word(doubted.name), "it")
    english = everyday_for(now.wording)
    return keys(english.without_fillers(english.split(said))[:4]) == forbidding
