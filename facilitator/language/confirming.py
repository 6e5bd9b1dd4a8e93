"""A player's reply when their own move awaits a yes or a no."""

from facilitator.engine import Move
from facilitator.engine.moves import CANCEL, CONFIRM
from facilitator.language import yes_no
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import YES, Talk
from facilitator.language.yes_no import Verdict

_ANSWERS = {Verdict.YES: CONFIRM, Verdict.NO: CANCEL, Verdict.BOTH: Talk.YES_AND_NO}


def answer(now: Moment, said: str) -> Move | None:
    """None if the line is about something else."""
    doubted = now.draft.snapshot.follow_ups[now.seat].move
    verdict = yes_no.verdict(now.wording, said)
    if verdict and not _says_more(now, said, doubted):
        return Move(now.seat, _ANSWERS.get(verdict, Talk.UNSURE))
    if _agrees(now, said, doubted):
        return Move(now.seat, CONFIRM)
    return Move(now.seat, CANCEL) if _forbids(now, said, doubted) else None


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
