"""A line that makes little sense now may be about the move just made: "hm, actually I'll yield".

It is read against the moment before that move. The player is always asked, since "sorry, yes" may
have been said to a friend.
"""

from functools import cached_property

from facilitator.engine import Move, Refusal
from facilitator.language import choosing, likeness, literal
from facilitator.language.acting import UNDO, doubt
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.loose_answers import LooseAnswers, plainly
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse, Reader
from facilitator.language.sense import EncoderSource
from facilitator.language.talk_kinds import NO, Talk

_LONGEST, _LONGEST_NEW_ANSWER = 14, 3
_SAYS_LITTLE = (Talk.THINKING, Talk.CHATTER, Talk.YES_AND_NO, "wait")


class Regrets:
    def __init__(self, now: Moment, said: str, encoder: EncoderSource) -> None:
        self._now, self._said, self._encoder = now, said, encoder
        self._english = everyday_for(now.wording)
        self._found = self._english.split(said)

    def are_possible(self) -> bool:
        now, last = self._now, self._now.last_move
        if not (last and last.name and now.may_correct) or now.follow_up or now.delivery.field:
            return False
        written_as_story = now.wanted and not now.wants_few_words and self._said[0].isupper()
        if len(self._found) > _LONGEST or (written_as_story and self._said[-1] in ".!?"):
            return False
        return self._thinks_again() or NO in keys(self._found[:2])

    def in_place_of(self, outcome: Parse | Refusal) -> Parse | None:
        """The correction that the line asks for, unless it was well understood as it stood."""
        if isinstance(outcome, Refusal):
            proposed = outcome.proposed
            if outcome.exposed or (proposed and proposed.pick and self._plays_on(proposed)):
                return None
            return self._correction(kept=outcome.otherwise or self._own_words(proposed))
        moves = Reader(self._now).first_moves(outcome)
        if outcome.correction:  # A likeness may have kept the wrong words of it.
            fits = not outcome.guessed or self._exactly(outcome.correction)
            return None if fits else self._with_another_move(outcome.doubt or self._asking(None))
        if moves and not (self._is_doubtful(moves[0]) or self._says_more_than_no(moves[0])):
            return None
        return self._correction(kept=self._own_words(moves[0] if moves else None))

    def too_late(self, parse: Parse) -> Move | None:
        """The move of "actually I'd rather build", when the card is drawn and this is one more."""
        english, now = self._english, self._now
        unseen = now.last_move and not now.last_move.name and now.last_move.seat == now.seat
        if (now.last_move and not unseen) or not self._thinks_again():
            return None
        regrets = english.phrases("thinking_again").opening(self._found)
        prefers = (
            (regrets and any(english.phrases("preferring").within(self._found)))
            or english.phrases("withdrawing").opening(self._found)
            or (unseen and self._found[0].key == "actually")
        )
        match Reader(now).first_moves(parse):
            case [move] if now.answers(move) and move.text is None:
                unexplained = self._says_more_than_no(move) and not english.is_negative(self._found)
                risky = self._found[0].key == "actually" and move.pick and now.is_final(move)
                return move if prefers or unexplained or risky else None
        return None

    def _correction(self, kept: Move | None) -> Parse | None:
        asking = self._asking(kept)
        if other := self._with_another_move(asking):
            return other
        if words := self._last_answer_reworded():
            return Parse(correction=words, doubt=asking, guessed=True)
        if self._takes_it_back():
            raise asking
        return None

    def _asking(self, kept: Move | None) -> Refusal:
        """A "no" makes `kept`, which takes the line as the player's own words."""
        return doubt(Move(self._now.seat, UNDO), kept)

    def _with_another_move(self, asking: Refusal) -> Parse | None:
        """If the line answers the last question in another way."""
        then, last = self._then, self._now.last_move
        if last and then.wanted:
            return self._with_other_words(last, asking)
        # A mere "no" may be the start of an answer to the question in hand.
        if last is None or (self._now.question and not self._thinks_again()):
            return None
        for part in self._endings():
            words = self._said[part[0].start :]
            end = len(part) - self._english.phrases("after_a_correction").closing(part[1:])
            words = self._said[part[0].start : part[end - 1].end] if part[end:] else words
            exact = self._exactly(words)
            # Where own words are wanted, some likeness could be found in any line.
            regretful = self._english.phrases("thinking_again").opening(self._found)
            loosely = not exact and (
                not self._now.wanted or (regretful and NO in keys(self._found))
            )
            sense = LooseAnswers(then, words, self._encoder).sense() if loosely else None
            move = next(iter(sense.moves if sense else exact), None)
            if move and (then.offer(move.name) in then.asked or move.name == last.name):
                same = (move.name, move.pick) == (last.name, last.pick)
                return None if same else Parse(correction=words, doubt=asking, guessed=True)
        return None

    def _with_other_words(self, last: Move, asking: Refusal) -> Parse | None:
        """ "No wait, the snag is a kite" names the last move, and gives it new words."""
        for part in self._endings():
            words = self._said[part[0].start :]
            again = next(iter(Reader(self._then).offered(words)), None)
            if again and again.name == last.name and again.text not in (None, last.text):
                return Parse(correction=words, doubt=asking, guessed=True)
        return None

    def _exactly(self, words: str) -> list[Move]:
        last = self._now.last_move
        repicked = last and literal.with_pick(self._then, last, words)
        return [repicked] if repicked else plainly(self._then, words)

    @cached_property
    def _then(self) -> Moment:
        return self._now.before_the_last_move()

    def _thinks_again(self) -> bool:
        return any(self._english.phrases("thinking_again", "taking_back").within(self._found))

    def _last_answer_reworded(self) -> str | None:
        """ "No, half sister", straight after "sister"."""
        last, answers = self._now.last_move, self._now.last_answers
        if len(answers) != 1 or (last and last.seat != self._now.seat):
            return None
        old = likeness.sound(answers[0])
        for part in self._endings():
            part = part[: len(part) - self._english.phrases("after_a_correction").closing(part)]
            if 0 < len(part) <= _LONGEST_NEW_ANSWER:
                words = self._said[part[0].start : part[-1].end]
                new = likeness.sound(words)
                if new != old and (old in new or likeness.nearest(new, [old])):
                    return words
        return None

    def _takes_it_back(self) -> bool:
        english, last = self._english, self._now.last_move
        if last is None or last.seat != self._now.seat:
            return False
        openings = (english.without_fillers(part) for part in english.clauses(self._found))
        return any(map(english.phrases("taking_back").opening, openings))

    def _endings(self) -> list[Words]:
        """The line after its opening regrets, and then its last clause alone."""
        english, found, start = self._english, self._found, 0
        opening = english.phrases("thinking_again", "taking_back", "fillers", "withdrawing_a_pick")
        while 0 < (length := opening.opening(found[start:])) < len(found) - start:
            start += length
        rest = found[start:]
        # The "no" of "actually no, she is at work" may be the new answer.
        starts = [start - 1] if keys(found[:start][-1:]) == (NO,) else []
        return [rest, *(found[at:] for at in starts), *english.clauses(rest)[1:][-1:]]

    def _says_more_than_no(self, move: Move) -> bool:
        """ "No, climbing, sorry" opens like a refusal of the challenge that was just chosen."""
        said = keys(self._found)
        if NO not in said[:2] or choosing.is_padding(self._english, said):
            return False
        return self._now.answers(move) and move.name in self._now.wording.script.speech["declining"]

    def _is_doubtful(self, move: Move) -> bool:
        if self._own_words(move) or move.name in _SAYS_LITTLE or not self._now.allows(move):
            return True
        return self._now.answers(move) and not self._plays_on(move)

    def _plays_on(self, move: Move) -> bool:
        """ "Hang on, I'd rather build" is no second move, although it could be made as one."""
        preferring = any(self._english.phrases("preferring").within(self._found))
        last, english = self._now.last_move, self._english
        again = last is not None and last.name == move.name and isinstance(move.pick, str)
        preferring |= again and bool(english.phrases("realising").opening(self._found))
        return move.name != UNDO and not (preferring and self._now.answers(move))

    def _own_words(self, move: Move | None) -> Move | None:
        wanted = self._now.wanted
        return move if move and move.text and wanted and move.name == wanted.move else None
