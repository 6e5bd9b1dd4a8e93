"""Ranking what a line could mean among what its seat may do now."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from facilitator.engine import Move
from facilitator.language import choosing, talk, yes_no
from facilitator.language.candidates import Candidates
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.sense import Certainty, Sense
from facilitator.language.signs_of_own_words import ASKED, OUT_OF_PLACE, SignsOfOwnWords
from facilitator.language.talk_kinds import (
    CORRECTION,
    NO,
    OWN_WORDS,
    YES,
    Talk,
)
from facilitator.language.yes_no import Verdict

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning

# These are added to the logarithm of a kind's odds.
_SAID_SO = 1.5
_NAMES_ITS_PICK = 1.5
_IN_A_CLAUSE = 2.0
_CHATTER_WHEN_ASKED = -1.5
_ONLY_ASKED_ABOUT, _ONLY_ASKED_FOR_ADVICE = -4.0, -8.0
_CLOSED = -3.5
_NEGATED = -5.0
_STANDING_UNASKED = -5.0
_CONSIDERED = 9
"""How far behind the likeliest so far a kind can be, and still be worth a closer look."""


class Likely(NamedTuple):
    move: Move
    chance: float


class Ranking:
    def __init__(self, now: Moment, said: str, meaning: "Meaning", found: Words) -> None:
        from facilitator.language.meaning import chances  # It needs numpy, which is slow to load.

        self._now, self._said, self._found = now, said, found
        self._literal = Literal(now, said)
        self._english = everyday_for(now.wording)
        self._wants_to_know = self._english.wants_to_know(found)
        self._candidates = Candidates(now, said, meaning, found)
        self._core = self._english.without_fillers(found)
        self._wants_advice = keys(self._core[:1]) == ("should",)
        self.own_words = SignsOfOwnWords(now, said, found, names_a_move=bool(self._in_a_clause))
        own_game = f"{now.draft.game.name}:"
        kinds = {k: k.removeprefix(own_game) for k in meaning.scores}
        scores = {k: meaning.scores[k] for k, name in kinds.items() if ":" not in name}
        weighed = {k: self._weigh(k, kinds[k]) for k in scores if k in OWN_WORDS}
        best = max(scores[kind] + more for kind, (_, more) in weighed.items())
        for kind in sorted(scores.keys() - weighed, key=lambda kind: (-scores[kind], kind)):
            if scores[kind] < best - _CONSIDERED:
                break
            weighed[kind] = self._weigh(kind, kinds[kind])
            best = max(best, scores[kind] + weighed[kind][1])
        self._unaided: dict[Move | None, float] = defaultdict(float)
        for kind, chance in zip(scores, chances(scores.values()), strict=True):
            self._unaided[weighed[kind][0] if kind in weighed else None] += chance
        totals: dict[Move | None, float] = defaultdict(float)
        odds = chances(scores[kind] + more for kind, (_, more) in weighed.items())
        for (move, _), chance in zip(weighed.values(), odds, strict=True):
            totals[move] += chance
        self.none = totals.pop(None, 0)
        """The chance that it is the player's own words, or else nothing that is open."""
        self.talk = sum(
            chance for move, chance in totals.items() if move and now.changes_nothing(move)
        )
        ranked = sorted(totals.items(), key=lambda each: -each[1])
        self.moves = [Likely(move, chance) for move, chance in ranked if move]

    def unaided(self, move: Move) -> float:
        """Its chance by likeness alone, with nothing added for what the moment expects."""
        return self._unaided[move]

    def has_a_clear_pick(self, move: Move) -> bool:
        return move.name not in self._candidates.unclear

    def as_talk(self) -> Sense:
        """Its words go with it, so that the answer can allow for having misread them."""
        move = next(each.move for each in self.moves if self._now.changes_nothing(each.move))
        if self._wants_to_know and (term := talk.named_term(self._now.wording, self._found)):
            who = self._english.phrases("asking_who").opening(self._core)
            if move.name == Talk.CHATTER or (who and move.name == Talk.STANDING and not move.pick):
                move = Move(move.seat, Talk.TERM, term)
        return Sense([replace(move, text=self._said)], Certainty.LIKELY)

    def _weigh(self, kind: str, name: str) -> tuple[Move | None, float]:
        """The move that a kind of line would make here, and how far the moment favours it."""
        now = self._now
        if name in OWN_WORDS:
            return None, self.own_words.favour(name)
        move = self._candidates.move(kind, name)
        if move is None:
            return None, _CLOSED * (2 if now.wanted else 1)
        picked = move.pick is not None and " " not in name and name not in (YES, NO)
        expected = now.answers(move) or (move.name == "join" and now.seat not in now.draft.seats)
        more = ASKED * expected + _IN_A_CLAUSE * (move.name in self._in_a_clause)
        more += _SAID_SO * (move == self._by_yes_or_no)
        more += _NAMES_ITS_PICK * (picked and now.offer(move.name) in now.game_offers)
        if self._is_negated(move):
            more += _NEGATED
        if self._wants_to_know and not now.changes_nothing(move):
            more += _ONLY_ASKED_ABOUT
        if self._wants_advice and now.commits(move):
            more += _ONLY_ASKED_FOR_ADVICE
        if move.name == Talk.STANDING and now.wanted and not self._wants_to_know:
            more += OUT_OF_PLACE if self._english.is_question(self._found) else _STANDING_UNASKED
        if move.name in (Talk.CHATTER, Talk.THINKING) and now.question:
            more += 0 if now.wants_few_words else _CHATTER_WHEN_ASKED
        return move, more

    def _is_negated(self, move: Move) -> bool:
        """ "I'm not yielding" is no way to yield, however like one it is."""
        if self._now.changes_nothing(move) or move.name == CORRECTION:
            return False
        stem = self._now.wording.word(move.name).removesuffix("e")
        named = choosing.mentioned(
            self._found, lambda said: (said[1:] == () and said[0].startswith(stem)) or None
        )
        pairs = (keys(self._english.clauses(self._found[: each.end])[-1][-2:]) for each in named)
        if any(pair[0] == "no" for pair in pairs):  # "No rolling for me".
            return True
        return bool(named) and not choosing.affirmed(self._english, self._found, named)

    @cached_property
    def _by_yes_or_no(self) -> Move | None:
        """The answer that the line's yeses or noes stand for, whatever else it says."""
        weighed = yes_no.weigh(self._now.wording, self._said, self._found)
        word = weighed and {Verdict.YES: YES, Verdict.NO: NO}.get(weighed.verdict)
        return self._candidates.saying(word) if word else None

    @cached_property
    def _in_a_clause(self) -> set[str]:
        """What a part of the line says word for word, as in "pass, my brain is fried"."""
        english, found = self._english, self._found
        if self._now.wanted and not (self._now.wants_few_words or self._said[0].islower()):
            return set()
        ends = (part for n in (2, 3, 4) for part in (found[:n], found[-n:]))
        parts = [*english.clauses(found), *([] if english.is_negative(found) else ends)]
        return {move.name for part in parts for move in self._literal.sayings(part)}
