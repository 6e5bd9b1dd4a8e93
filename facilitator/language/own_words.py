"""Telling a command from a player's own words, when those are what the referee is waiting for.

Only a whole line can be a command, and without a slash it brings no words of its own. So "Pass the
salt, says Rex" is story, and so is anything in quotes.
"""

import re

from facilitator.engine import Move, Offer, Text, line, refusal
from facilitator.engine.moves import LIMIT
from facilitator.language import lists, words
from facilitator.language.clauses import QUOTES, Clause, Clauses, Reading
from facilitator.language.moment import Moment
from facilitator.language.wording import Wording

_PLEASE = re.compile(r",? +(?:please|pls|plz)$")
_LONGEST_ABBREVIATION = len("Jr.")


class OwnWords:
    def __init__(self, now: Moment, wanted: Offer) -> None:
        self._now, self._wording, self._wanted = now, now.wording, wanted
        self._asked = {offer.move for offer in now.asked}
        # These may be named in front of their words. A secret is kept whole, whatever it says.
        named = (o for o in now.asked if o.text and not o.among and not wanted.private)
        self._nameable = {offer.move for offer in named}

    def commands(self, said: str, clauses: Clauses) -> list[Clause]:
        """The commands that a line is made of, or nothing if it is the player's own words."""
        if said.startswith(QUOTES):
            return []
        if labelled := [each for each in clauses.labelled(said) if self._may_be_a_label(each)]:
            return [labelled]
        found = [[r for r in each if self._counts(r, said)] for each in clauses.plain(said)]
        return found if all(found) else []

    def costly_command(self, said: str, clause: Clause) -> str | None:
        """The command that a short answer could be mistaken for: "Skip" is a name too."""
        move = clause[0].move
        lone_word = self._wanted.text is Text.LABEL and len(words.phrase(said)) == 1
        plainly_meant = words.phrase(said) == (self._wording.word(move),) and not said.istitle()
        costly = move in self._wording.script.speech["costly"]
        return move if costly and lone_word and not plainly_meant else None

    def _may_be_a_label(self, reading: Reading) -> bool:
        if reading.move == self._wanted.move or self._may_bring_words(reading):
            return True
        offers = () if self._wanted.private else self._now.game_offers
        return any(offer.move == reading.move and offer.text for offer in offers)

    def _counts(self, reading: Reading, said: str) -> bool:
        if self._wanted.text is Text.SPEECH and not said[0].islower():
            return self._counts_in_a_dialogue(reading, said)
        if reading.text is not None:
            if self._only_argues(reading):
                return False
            typed = said[0].islower() or self._wording.script.moves[reading.move].unmistakable
            aimed = reading.pick is not None and typed and not self._wanted.private
            return aimed or self._may_bring_words(reading)
        offer = self._now.offer(reading.move)
        # "I leave." and "I give up." are a character's doing, unless the game asked for them.
        narrated = words.phrase(said)[0] == "i" and not self._now.wants_few_words
        if narrated and (offer in self._now.standing or (offer is None and said.endswith("."))):
            costly = reading.move in self._wording.script.speech["costly"]
            return offer is not None and reading.pick is None and not costly
        # "Dolores is away" is about a character. "Ben is away" is about a player.
        about_a_player = reading.pick is None or self._now.picks.is_player(reading.pick)
        return about_a_player or offer not in self._now.standing

    def _only_argues(self, reading: Reading) -> bool:
        """ "It costs 2 because wigs are rare" defends a cost that is set already."""
        closed = self._now.offer(reading.move) is None and not self._now.wants_few_words
        return closed and reading.natural and words.is_numeric(reading.pick or ())

    def _counts_in_a_dialogue(self, reading: Reading, said: str) -> bool:
        """So that "Wait!" and "That's all." are lines, while "Done." and "Undo" are not."""
        if self._wording.script.moves[reading.move].unmistakable:
            return True
        if reading.text is not None:
            return reading.move in self._nameable
        punctuated = not said[-1].isalnum()
        names = (self._wording.word(reading.move), self._wording.spoken(reading.move))
        by_name = words.phrase(said) in map(words.phrase, names)
        if punctuated:
            return by_name and reading.move in self._asked
        return by_name or reading.pick is not None

    def _may_bring_words(self, reading: Reading) -> bool:
        """A secret, a new name or a topic to keep out is never published as its sender's story."""
        secret = self._wording.script.moves[reading.move].secret
        offer = self._now.offer(reading.move)
        aside = offer is not None and offer.incidental and bool(offer.text) and not offer.among
        apart = (secret or aside) and not self._wanted.private
        return apart or reading.move in (*self._nameable, LIMIT)


def written(wording: Wording, offer: Offer, text: str, *, whole: bool = False) -> list[Move]:
    """A list may stand for several moves: "vain, rich and cruel", "Baker: bread, Hiker: walks"."""
    if offer.incidental:  # "Can I change my name to Jules, please?"
        text = _PLEASE.sub("", text.rstrip("?"))
    if offer.naming and offer.text is Text.LABEL and text.count(".") == 1:
        text = text.removesuffix(".") if len(text.split()[-1]) > _LONGEST_ABBREVIATION else text
    listed = offer.several > 1 or wording.script.moves[offer.move].listed
    parts = lists.items(wording, text, offer.several) if listed and not whole else [text]
    if listed and not whole and not parts[1:] and lists.run_together(wording, text):
        doubt = refusal("did_you_mean")
        doubt.proposed = Move(offer.seat, offer.move, text=text)
        doubt.advice = line("one_or_several", most=offer.several)
        raise doubt
    if len(parts) > offer.several:
        raise refusal("too_many", most=offer.several, given=len(parts))
    return [Move(offer.seat, offer.move, text=part) for part in parts]
