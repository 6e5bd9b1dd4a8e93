"""Answers that leave out the command: "2", "Ben", "-1, she is watched"."""

import re
from collections.abc import Sequence

from facilitator.engine import Move, Offer
from facilitator.language import choosing, menu, talk, words
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys, worded
from facilitator.language.phrasebook import LONGEST_PICK
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording
from facilitator.language.words import Phrase, Word

_SEPARATOR = re.compile(r"^[-–—:,]\s+")
_FIGURE_FIRST = re.compile(r"[-−–+]? ?\d+(?P<mark>[,:;]| [-–—])?\s+(?P<word>\w+)")
_FIGURE_LAST = re.compile(r"(?P<text>\D.*?)[,:;]\s+(?P<figure>[-−–+]?\d+)[.!]?", re.DOTALL)


class Answers:
    def __init__(self, wording: Wording, picks: Picks, asked: Sequence[Offer]) -> None:
        self._wording = wording
        self._speech = wording.script.speech
        self._english = everyday_for(wording)
        self._picks = picks
        self._asked = asked

    def bare(self, said: str) -> Move | None:
        for offer in self._asked:
            if offer.among and (move := self._naming_a_pick(said, offer)):
                return move
        return self.by_place(words.phrase(said))

    def by_place(self, said: Phrase) -> Move | None:
        """A number answers with itself if a number was asked for, else with that menu entry."""
        if not words.is_numeric(said):
            return None
        if numeric := next((offer for offer in self._asked if offer.numeric), None):
            return Move(numeric.seat, numeric.move, self._picks.meant(said, numeric))
        entries, place = menu.entries(self._asked), words.number(said)
        if place is None or not 0 < place <= len(entries):
            return None
        offer = entries[place - 1].offer
        return Move(offer.seat, offer.move, entries[place - 1].pick)

    def gives_a_new_number(self, said: str) -> bool:
        """Asked for the words that go with a number: "3, because…" does, "3 moons rise" not."""
        figure = _FIGURE_FIRST.match(said)
        set_apart = figure and (figure["mark"] or figure["word"].lower() in self._speech["because"])
        return bool(set_apart) and any(offer.numeric for offer in self._asked)

    def reason(self, text: str | None) -> str | None:
        """The words after a number, less its unit. "Because" alone gives no reason."""
        found = words.split(text or "")
        if text and found and found[0].key in self._speech["units"]:
            return self.reason(text_after(text, found[0]))
        said = self._english.split(text or "")
        if text and (noise := self._noise_before(said)):
            return self.reason(text[said[noise].start :])
        idling = self._english.phrases("tails", "refunding", "naming_a_number", "after_a_number")
        if text and (slang := self._says_because_loosely(text, said)):
            return self.reason(text_after(text, said[slang - 1]))
        asking = self._english.phrases("after_a_reason").closing(said[1:])
        if text and asking and said[-asking].after_a_pause:
            return self.reason(text[: said[-asking - 1].end])
        padding = idling.opening(said)
        because = self._english.phrases("because").opening(said[padding:])
        set_apart = padding if because or any(w.after_a_pause for w in said[padding:][:1]) else 0
        if text and (
            skipped := set_apart or self._english.phrases("before_a_reason").opening(said)
        ):
            return self.reason(text_after(text, said[skipped - 1]))  # "2 I guess, since…"
        filling = self._english.phrases("tails", "fillers", "noises", "instead_of_a_reason")
        if sum(end - start for start, end in filling.within(said)) == len(said):
            return None
        idle = {*self._speech["because"], *self._speech["joiners"]}
        return None if all(word.key in idle for word in found) else text

    def after_a_pick(self, offer: Offer, text: str) -> str | None:
        """The player's own words, if any. "Guess Ben's secret too" has not said what that is."""
        if offer.numeric:
            return self.reason(text)
        idle = frozenset((*self._speech["kinds_of_secret"], "as", "well", "again", "next"))
        said = keys(self._english.split(text))
        return None if said and choosing.is_padding(self._english, said, idle) else text

    def _says_because_loosely(self, text: str, said: Words) -> int:
        """The length of an opening "bcs" or "I reckon", which would read badly on the sheet."""
        slang = keys(said[:1]) == ("because",) and not text.lower().startswith(("because", "cause"))
        return int(slang) or self._english.phrases("hedging_a_reason").opening(said[:-2])

    def _noise_before(self, said: Words) -> int:
        """The length of its opening laugh. An emoji with no "because" may stand for a word."""
        english = self._english
        signs = next((at for at, word in enumerate(said) if worded([word])), 0)
        if laughs := english.phrases("laughs").opening(said[signs:-1]):
            return signs + laughs
        return signs if english.phrases("because").opening(said[signs:]) else 0

    def starts_a_reason(self, said: str, number: Word) -> bool:
        """In "3 it is rare", the number is an answer. In "3 hives" and "3 seems high", not."""
        after = said[number.end :]
        first = self._english.split(after)[:1]
        if not first:
            return True
        if self._english.phrases("weighing_a_number").opening(first):
            return False
        set_apart = after[: first[0].start].strip() or after[first[0].start].isupper()
        if first[0].key in choosing.TIME and not set_apart:  # "One sec".
            return False
        several = (words.number((number.key,)) or 0) > 1
        counts = several and first[0].key.endswith("s") and not set_apart
        known = self._english.phrases("because", "units", "opening_a_reason")
        return not counts or bool(known.opening(first))

    def _gives_it_back(self, said: str, number: Word) -> bool:
        """ "2 tokens back, since…" is minus 2, and "2, back pain is rare" is not."""
        found = [word for word in self._english.split(said) if word.start >= number.end]
        rest = found[self._english.phrases("units").opening(found) :]
        return bool(self._english.phrases("refunding").opening(rest)) and not rest[0].after_a_pause

    def _naming_a_pick(self, said: str, offer: Offer) -> Move | None:
        last = _FIGURE_LAST.fullmatch(said) if offer.numeric and offer.text else None
        if last and not talk.is_chatter(self._wording, self._english.split(last["text"])):
            pick = self._picks.meant(words.phrase(last["figure"]), offer)
            idle = self._english.small_words.issuperset(keys(self._english.split(last["text"])))
            return Move(offer.seat, offer.move, pick, None if idle else last["text"])
        found = words.split(said)
        for length in range(min(len(found), LONGEST_PICK), 0, -1):
            head = tuple(word.key for word in found[:length])
            counted = offer.numeric and words.is_numeric(head)
            if not counted and self._picks.named(head, offer) is None:
                continue
            if counted and offer.text and not self.starts_a_reason(said, found[length - 1]):
                return None
            if counted and self._gives_it_back(said, found[length - 1]):
                return None
            rest: str | None = _SEPARATOR.sub("", text_after(said, found[length - 1]) or "")
            rest = self.reason(rest) if counted else rest
            if offer.text or not words.split(rest or ""):
                text = rest if offer.text and rest else None
                return Move(offer.seat, offer.move, self._picks.meant(head, offer), text)
        return None
