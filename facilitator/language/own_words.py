"""Telling a command from a player's own words, when those are what the referee is waiting for.

Only a whole line can be a command, and without a slash it brings no words of its own. So "Pass the
salt, says Rex" is story, and so is anything in quotes.
"""

import re
from collections.abc import Sequence

from facilitator.engine import Move, Offer, Text, refusal
from facilitator.language import words
from facilitator.language.clauses import QUOTES, Clause, Clauses, Reading
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording

_LABELLED = re.compile(r"(\w+):\s*(\S.*)", re.DOTALL)
_DEFINED = re.compile(r"[\w'’-]+(?: [\w'’-]+){0,2}:(?!\d)")
_LONGEST_LIST_WITHOUT_COMMAS = 3


class OwnWords:
    def __init__(
        self, wording: Wording, picks: Picks, wanted: Offer, asked: Sequence[Offer]
    ) -> None:
        self._wording = wording
        self._picks = picks
        self._wanted = wanted
        self._asked = {offer.move for offer in asked}
        # These may be named in front of their words. A secret is kept whole, whatever it says.
        self._nameable = {o.move for o in asked if o.text and not o.among and not wanted.private}

    def commands(self, said: str, clauses: Clauses, table_moves: set[str]) -> list[Clause]:
        """The commands that a line is made of, or nothing if it is the player's own words."""
        if labelled := _LABELLED.fullmatch(said):
            for reading in clauses.slashed(f"/{labelled[1]}")[0]:
                if reading.move == self._wanted.move or self._may_bring_words(reading):
                    return [[Reading(reading.move, text=labelled[2], natural=True)]]
        found = [] if said.startswith(QUOTES) else clauses.plain(said)
        found = [[r for r in each if self._counts(r, said, table_moves)] for each in found]
        return found if all(found) else []

    def costly_command(self, said: str, clause: Clause) -> str | None:
        """The command that a short answer could be mistaken for: "Skip" is a name too."""
        move = clause[0].move
        lone_word = self._wanted.text is Text.LABEL and len(words.phrase(said)) == 1
        plainly_meant = words.phrase(said) == (self._wording.word(move),) and not said.istitle()
        costly = move in self._wording.script.speech["costly"]
        return move if costly and lone_word and not plainly_meant else None

    def _counts(self, reading: Reading, said: str, table_moves: set[str]) -> bool:
        if self._wanted.text is Text.SPEECH and not said[0].islower():
            return self._counts_in_a_dialogue(reading, said)
        if reading.text is not None:
            aimed = reading.pick is not None and said[0].islower() and not self._wanted.private
            return aimed or self._may_bring_words(reading)
        # "Dolores is away" is about a character. "Ben is away" is about a player.
        about_a_player = reading.pick is None or self._picks.is_player(reading.pick)
        return about_a_player or reading.move not in table_moves

    def _counts_in_a_dialogue(self, reading: Reading, said: str) -> bool:
        """So that "Wait!" and "That's all." are lines, while "Done." and "Undo" are not."""
        if self._wording.script.moves[reading.move].unmistakable:
            return True
        if reading.text is not None:
            return reading.move in self._nameable
        punctuated = not said[-1].isalnum()
        by_name = words.phrase(said) == words.phrase(self._wording.word(reading.move))
        if punctuated:
            return by_name and reading.move in self._asked
        return by_name or reading.pick is not None

    def _may_bring_words(self, reading: Reading) -> bool:
        """What looks like a secret is taken as one, and so is never published as story."""
        secret = self._wording.script.moves[reading.move].secret and not self._wanted.private
        return secret or reading.move in self._nameable


def written(wording: Wording, offer: Offer, text: str) -> list[Move]:
    """A list may stand for several moves: "vain, rich and cruel", "Baker: bread, Hiker: walks"."""
    parts = [text]
    listlike = "," in text or ";" in text or len(text.split()) <= _LONGEST_LIST_WITHOUT_COMMAS
    if offer.several > 1 and _DEFINED.match(text):
        parts = re.split(
            wording.script.speech["next_definition"][0] + f"(?={_DEFINED.pattern})", text
        )
    elif offer.several > 1 and listlike and ":" not in text:
        separator = wording.script.speech["list_separator"][0]
        parts = [part for part in re.split(separator, text, flags=re.IGNORECASE) if part] or parts
    if len(parts) > offer.several:
        raise refusal("too_many", most=offer.several, given=len(parts))
    return [Move(offer.seat, offer.move, text=part) for part in parts]
