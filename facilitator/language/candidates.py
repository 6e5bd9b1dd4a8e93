"""The move that each kind of line would make at this moment, with its pick and its words."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from facilitator.engine import Move, Offer, Text
from facilitator.language import choosing, rethinking, talk
from facilitator.language.answers import Answers
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.kept_words import is_a_long_sentence
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader, without_that
from facilitator.language.sayings import Intent
from facilitator.language.talk_kinds import CORRECTION, NO, YES, Talk

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning


class Candidates:
    def __init__(self, now: Moment, said: str, meaning: "Meaning", found: Words) -> None:
        self.unclear: set[str] = set()
        """The moves whose pick the line only implies, or names among others. None is sure."""
        self._now, self._said, self._meaning, self._found = now, said, meaning, found
        self._literal = Literal(now, said)
        self._english = everyday_for(now.wording)
        self.saying = cache(Reader(now).saying)

    def move(self, kind: str, name: str) -> Move | None:
        """`name` is the kind without its game. None if no such move is open."""
        return self._move(kind, name) or self._stand_in(name)

    def _move(self, kind: str, name: str) -> Move | None:
        now, intent = self._now, Intent.keyed(name)
        if name in (YES, NO):
            return self.saying(name)
        if name == CORRECTION:
            correcting = now.may_correct and not self._corrects_itself()
            told = is_a_long_sentence(self._said, self._found)
            return self._correction(kind) if correcting and not told else None
        if not self._literal.is_open(intent):
            return None
        if name == Talk.STANDING:
            seats = (each.value for each in choosing.mentioned(self._found, now.picks.seat))
            return Move(now.seat, name, next((s for s in seats if s != now.seat), None))
        if name == Talk.TERM:
            term = talk.named_term(now.wording, self._found)
            return Move(now.seat, Talk.TERM, term) if term else Move(now.seat, Talk.MEANING)
        move, offer = Move(now.seat, intent.move, intent.pick), now.offer(intent.move)
        if offer is None or intent.pick:
            return move
        if now.wanted and offer.move == now.wanted.move:
            return None
        narrated = now.picks.seat(keys(self._found[:1])) == now.seat and self._found[0].key != "me"
        if narrated and offer.text is Text.STORY and not offer.among:
            return replace(move, text=self._said)  # "Robin turns up with sandwiches" is all story.
        return self._completed(kind, replace(move, text=self._words(kind)), offer)

    def _correction(self, kind: str) -> Move:
        """ "Hang on, 3 was too cheap" is about 3, and does not offer it as the new words."""
        end = self._meaning.kept(kind)[0].end
        after = keys([word for word in self._found if word.start >= end])
        if not choosing.is_padding(self._english, after):
            self.unclear.add(CORRECTION)
        return Move(self._now.seat, CORRECTION, text=self._words(kind))

    def _stand_in(self, name: str) -> Move | None:
        """The answer that goes by another name at this question: to pass a bid is to yield."""
        pairs = (entry.split(" = ") for entry in self._now.wording.script.speech["stand_ins"])
        others = (other for closed, each in pairs if closed == name for other in each.split(", "))
        moves = (self._move(other, other) for other in others)
        return next((move for move in moves if move and self._now.answers(move)), None)

    def _completed(self, kind: str, move: Move, offer: Offer) -> Move | None:
        """With its pick, which is never among the player's own words."""
        start = self._said.find(move.text) if move.text else 0
        found = [w for w in self._found if not start <= w.start < start + len(move.text or "")]
        if not offer.among:
            return move
        if move.text and not offer.numeric:
            answers = Answers(self._now.wording, self._now.picks, self._now.asked)
            move = replace(move, text=answers.after_a_pick(offer, move.text))
        if clause := self._clause_that_picks(kind, found, offer):
            self.unclear.add(offer.move)
            found = list(clause)
        mentions = self._literal.picks(found, offer)
        if offer.move in self._now.wording.script.speech["comparing"]:
            self.unclear.add(offer.move)
            return replace(move, pick=mentions[0].value) if self._in_order(mentions) else None
        standing = choosing.affirmed(self._english, found, mentions)
        # "I can't stand poets" names a Deal Breaker.
        negative = offer.move in self._now.wording.script.speech["negative_moves"]
        picks = {each.value for each in standing or (mentions if negative else [])}
        if not picks and move.seat in offer.among and "i" in keys(found):
            self.unclear.add(offer.move)  # "I'm the baby of the group."
            return replace(move, pick=move.seat)
        if not picks:
            obvious = offer.presumed is not None or len(offer.among) == 1
            return move if obvious or offer not in self._now.asked else None
        return replace(move, pick=picks.pop()) if len(picks) == 1 else None

    def _in_order(self, mentions: list[choosing.Mention[int | str]]) -> bool:
        """A likeness cannot tell which way round a comparison goes."""
        english, found = self._english, self._found
        if len(mentions) != 1 or any(english.phrases("ruling_out").within(found)):
            return False
        return "i" in keys(found[: mentions[0].start]) and not english.is_negative(found)

    def _clause_that_picks(self, kind: str, found: Words, offer: Offer) -> Words | None:
        """In "keep the three, lose the four", the part that is most like this kind of line."""
        english, naming = self._english, {}
        for clause in english.clauses(found):
            mentions = choosing.affirmed(english, clause, self._literal.picks(clause, offer))
            if len(picks := {each.value for each in mentions}) == 1:
                naming[picks.pop()] = clause
        withdrawn = any(english.phrases("second_thoughts", "withdrawing_a_pick").within(found[1:]))
        if len(naming) < 2 or withdrawn or self._now.wording.script.moves[offer.move].listed:
            return None
        parts = {self._meaning.of_part(clause): clause for clause in naming.values()}
        return parts[max(parts, key=lambda part: part.chance(kind, among=list(part.scores)))]

    def _corrects_itself(self) -> bool:
        """ "Date Ben, no wait, Cy" corrects no earlier move."""
        starts = (
            start for start, _ in self._english.phrases("second_thoughts").within(self._found)
        )
        before = self._found[: next(starts, 0)]
        if self._now.wanted and self._now.wanted.private and rethinking.halves(self._said):
            return not choosing.is_padding(self._english, keys(before))
        if self._now.wants_few_words and keys(self._found[len(before) :][:2]) == ("i", "mean"):
            return not choosing.is_padding(self._english, keys(before))
        return any(self._literal.picks(before, offer) for offer in self._now.asked if offer.among)

    def _words(self, kind: str) -> str | None:
        run = self._meaning.kept(kind)[0]
        before = [word for word in self._found if word.start < run.start][-1:]
        # The "Jo's" of "snag, Jo's keys are lost" says whose they are.
        owner = before and before[0].key.endswith("s") and self._now.picks.is_seat(keys(before))
        offer = self._now.offer(kind.rpartition(":")[2])
        start = before[0].start if owner and offer and not offer.among else run.start
        return without_that(self._said[start : run.end]) or None
