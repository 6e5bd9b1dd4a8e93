"""Whether new words can take the place of the last move, and whether to ask first."""

from facilitator.engine import Move, refusal
from facilitator.language import lists, substitutions
from facilitator.language.acting import UNDO, doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment

_SHORTEST_SENTENCE = 3


def move_to_replace(now: Moment, new: str) -> Move:
    """Raises a refusal if there is none, or if these words cannot stand for all of it."""
    last = now.last_move
    if last is None:
        raise refusal("nothing_to_correct")
    if not now.may_correct:
        raise refusal("others_have_moved")
    english = everyday_for(now.wording)
    if english.phrases("striking").opening(english.split(new)):
        raise doubt(Move(now.seat, UNDO))
    if now.last_answers[1:] and not lists.items(now.wording, new, len(now.last_answers))[1:]:
        raise refusal("correct_which", answers=now.last_answers, words=new)
    if last.name and last.pick is None and substitutions.names_wrong_words(now, new):
        raise refusal("correct_it_whole")
    return last


def check(then: Moment, last: Move, move: Move) -> None:
    """`then` is the moment before the last move."""
    told = then.wanted and then.wanted.move == move.name and _wants_story(then)
    was_as_short = last.text and len(last.text.split()) < _SHORTEST_SENTENCE
    if told and move.text and len(move.text.split()) < _SHORTEST_SENTENCE and not was_as_short:
        raise refusal("correct_it_whole")
    if then.changes_nothing(move):
        raise refusal("not_understood", asked=True)


def is_risky(then: Moment, last: Move, move: Move, *, guessed: bool) -> bool:
    """A remark could take the place of a sentence, or turn a bid into its opposite."""
    if guessed and (_wants_story(then) or last.name not in ("", move.name)):
        return True
    if not (_wants_story(then) and last.text and move.text):
        return False
    # "I meant he does it at night" explains a sentence, and is no new one.
    english = everyday_for(then.wording)
    old, new = ({*keys(english.split(m.words))} - english.small_words for m in (last, move))
    return len(old) >= _SHORTEST_SENTENCE and old.isdisjoint(new)


def _wants_story(now: Moment) -> bool:
    text = now.wanted and now.wanted.text
    return bool(text and text.told) and not now.wants_few_words
