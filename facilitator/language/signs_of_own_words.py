"""How far the moment, and the way in which a line is written, favour its being own words."""

from functools import cached_property
from math import log2

from facilitator.engine import Text
from facilitator.language.everyday import Words, everyday_for, keys, worded
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import ANSWER, SPEECH, STORY
from facilitator.language.words import phrase

# These are added to the logarithm of a kind's odds.
ASKED, OUT_OF_PLACE = 1.5, -2.0
_NARRATED = 2.0
_UNADDRESSED, _UNADDRESSED_IN_CAPITALS, _EACH_UNADDRESSED_WORD = 0.5, 4.0, 0.15
_LONE_WORD = 1.5
_NAMES_A_CHARACTER, _NAMES_A_PLAYER, _ABOUT_A_PLAYER = 1.0, -2.5, -2.5
_FITS_ITS_QUESTION, _WHILE_CONFIRMING = 1.5, -4.0
_NO_STATEMENT, _ABOUT_THE_GAME, _OTHERWORLDLY = -1.5, -1.5, -2.0
_EACH_DOUBLING, _USUAL_LENGTH = 1.5, 7
"""Story runs to more words than talk does."""


class SignsOfOwnWords:
    def __init__(self, now: Moment, said: str, found: Words, *, names_a_move: bool) -> None:
        self._now, self._said, self._found = now, said, found
        self._names_a_move = names_a_move
        self._english = everyday_for(now.wording)
        self._wants_to_know = self._english.wants_to_know(found)
        self._is_about_the_game = any(
            self._english.phrases("about_the_game", "about_this_game").within(found)
        )

    def favour(self, name: str) -> float:
        """For story, speech or a short answer."""
        now, narrated = self._now, _NARRATED * self._signs_of_narration * (name == STORY)
        if now.wanted is None:
            return OUT_OF_PLACE / 2 + narrated + self._for_addressing_nobody() * (not now.question)
        if now.wants_a_thought:
            fitting = True
        elif now.wants_few_words:
            fitting = name == ANSWER or (name != SPEECH and now.wanted.text is not Text.LABEL)
        else:
            fitting = name != ANSWER and (name != SPEECH or now.wanted.text is Text.SPEECH)
        more = ASKED if fitting else OUT_OF_PLACE
        if not now.wants_few_words:
            doublings = log2(len(self._found) / _USUAL_LENGTH)
            if self._is_finished():
                doublings = max(doublings, 0)
            elif self._is_puzzled():
                doublings = min(doublings, 0)  # A puzzled player may run on as well.
            more += _EACH_DOUBLING * doublings
            more += _NAMES_A_CHARACTER * self._names_a_character()
        if now.asked_key in now.wording.script.speech["wanting_a_question"]:
            return more + (_FITS_ITS_QUESTION if self._asks_yes_or_no() else OUT_OF_PLACE)
        more += _NAMES_A_PLAYER * self._names_a_player()
        more += _NO_STATEMENT * now.is_out_of_place(self._said)
        more += _ABOUT_THE_GAME * (self._is_about_the_game and not now.wants_few_words)
        more += _OTHERWORLDLY * (now.asked_key in now.wording.script.speech["otherworldly"])
        more += _WHILE_CONFIRMING * (now.confirming and self._english.is_question(self._found))
        more += _ABOUT_A_PLAYER * self._asks_about_a_player()
        return more + narrated + self._for_addressing_nobody()

    def _asks_yes_or_no(self) -> bool:
        asks = self._english.is_question(self._found) or self._said.endswith("?")
        opens = keys(self._english.without_fillers(self._found)[:1]) in self._english.phrases(
            "auxiliaries"
        )
        return (asks or opens) and not (self._wants_to_know or self._is_about_the_game)

    @property
    def opens_with_a_character(self) -> bool:
        first, picks = keys(self._found[:1]), self._now.picks
        return picks.is_seat(first) and not (picks.is_player(first) or self._said.endswith("?"))

    @cached_property
    def _signs_of_narration(self) -> int:
        about_one = self._said.endswith(".") and self._is_finished() and self._names_a_character()
        return self._is_finished() + (self.opens_with_a_character or about_one)

    def _is_puzzled(self) -> bool:
        asks = self._said[0].islower() and self._english.is_question(self._found)
        return asks and "you" not in keys(self._found)

    def _is_finished(self) -> bool:
        return self._said[0].isupper() and self._said.endswith((".", "!"))

    def _for_addressing_nobody(self) -> float:
        """No examples cover all that players invent, so a likeness alone must not take "Mab"."""
        english, found = self._english, self._found
        signs = english.phrases("addressing", "about_the_game", "fillers", "noises")
        asks = english.is_question(found) or self._said.endswith("?")
        padded = (
            len(english.without_fillers(found)) < len(worded(found)) and not self._is_finished()
        )
        if asks or padded or self._names_a_move or any(signs.within(found)):
            return 0
        if self._now.wanted is None:
            return _UNADDRESSED_IN_CAPITALS * (self._signs_of_narration > 1)
        if self._said[0].islower() and not self._now.wants_few_words:
            return 0
        written = _UNADDRESSED if self._said[0].islower() else _UNADDRESSED_IN_CAPITALS
        if len(found) == 1 and self._now.wanted.text is not Text.SPEECH:
            written += _LONE_WORD
        return written + _EACH_UNADDRESSED_WORD * len(found)

    def _names_a_character(self) -> bool:
        picks, said = self._now.picks, {*keys(self._found)} - self._english.small_words
        return any(picks.is_seat((key,)) and not picks.is_player((key,)) for key in said)

    def _names_a_player(self) -> bool:
        """Characters know nothing of the players, unless one has a player's name."""
        now = self._now
        labels = now.draft.game.labels(now.draft.play) if now.draft.begun else {}
        coined = {key for label in labels for key in phrase(label)}
        names = {phrase(seat)[:1] for seat in now.draft.seats}
        said = {*keys(self._found)} - coined - self._english.small_words
        return any((key,) in names for key in said)

    def _asks_about_a_player(self) -> bool:
        if not (self._names_a_player() and (self._said[0].islower() or self._said.endswith("?"))):
            return False
        clauses = (self._found[at:] for at in range(len(self._found[:3])))
        opens = (self._found[0].key,) in self._english.phrases("auxiliaries")
        return opens or any(map(self._english.is_question, clauses))
