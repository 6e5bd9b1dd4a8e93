"""Loose lines in which every word is accounted for: "ok, I'll pass then", "not Ben, Cy"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from facilitator.engine import Move, Offer, Text
from facilitator.engine.moves import LIMIT
from facilitator.language import choosing, short_answers, talk, words
from facilitator.language.answers import Answers
from facilitator.language.choosing import Mention
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.reader import without_that
from facilitator.language.sayings import ME, PICK, TEXT, Intent, sayings_for
from facilitator.language.talk_kinds import TALK, Talk
from facilitator.language.words import Phrase

LONGEST = 24
"""In words. A longer line is a player's own, unless it starts with a saying."""
_LONGEST_OPENING = 10
_LONGEST_PAIR = 18


class Literal:
    def __init__(self, now: Moment, said: str) -> None:
        self._now, self._said = now, said
        self._english = everyday_for(now.wording)
        self._sayings = sayings_for(now.wording)

    def sayings(self, found: Words) -> Iterator[Move]:
        """The moves and talk of which the line, less its padding, is a saying."""
        if len(found) <= LONGEST:
            for core in self._english.cores(found):
                for slotted, pick in self._slotted(core):
                    moves = (self.move(each, pick) for each in self._sayings.meaning(slotted))
                    yield from self._asked_first(filter(None, moves))
            if term := talk.term_asked_about(self._now.wording, self._said, found):
                yield Move(self._now.seat, Talk.TERM, term)
            yield from self._recollection(found)
            if self._now.wanted and talk.asks_permission(self._now.wording, found):
                yield Move(self._now.seat, Talk.ALLOWED)

    def _recollection(self, found: Words) -> Iterator[Move]:
        now = self._now
        subject = now.draft.begun and talk.subject_asked_about(now.wording, self._said, found)
        if subject:
            offer = now.offer("lookup")
            pick = offer and now.picks.loosely(words.phrase(subject), offer)
            yield Move(now.seat, "lookup", pick) if pick else Move(now.seat, Talk.RECALL, subject)

    def sayings_in_pairs(self, found: Words) -> Iterator[Move]:
        """Talk and then more, as in "no idea, you pick". The second half is what is meant."""
        for cut in range(1, len(found) if len(found) <= _LONGEST_PAIR else 0):
            if first := next(self.sayings(found[:cut]), None):
                second = next(self.sayings(found[cut:]), None)
                if cut == len(found) - 1 and found[cut].key in self._english.small_words:
                    continue
                asks = self._english.is_question(found) and not found[cut].after_a_pause
                if second and asks and not self._now.changes_nothing(second):
                    continue  # "What's the point of a door?", or "can I see an example first?"
                if second and (first.name == second.name or self._now.changes_nothing(first)):
                    waits = second.name == Talk.THINKING and first.name != Talk.CHATTER
                    yield first if waits or second.name == Talk.CHATTER else second

    def sayings_with_words(self, found: Words) -> Iterator[Move]:
        """Those that go on with the player's own words, as "I think Rex's secret is" does."""
        for start in dict.fromkeys(found.index(core[0]) for core in self._english.cores(found)):
            for end in range(min(start + _LONGEST_OPENING, len(found) - 1), start, -1):
                text = text_after(self._said, found[end - 1])
                for slotted, pick in self._slotted(found[start:end]) if text else ():
                    intents = self._sayings.meaning((*slotted, TEXT))
                    moves = (self.move(each, pick, text) for each in intents)
                    yield from self._asked_first(filter(None, moves))

    def move(self, intent: Intent, named: Phrase | None, text: str | None = None) -> Move | None:
        """The move that a saying stands for, if it is open and takes what was named."""
        now = self._now
        intent = replace(intent, pick=now.seat) if intent.pick == ME else intent
        if not self.is_open(intent):
            return None
        offer = now.offer(intent.move)
        if offer is None:
            seat = named and now.picks.seat(named)
            about_a_seat = intent.move == Talk.STANDING and seat
            asked = self._said if intent.move == Talk.STANDING else None
            fits = about_a_seat or intent.question or not named
            return Move(now.seat, intent.move, about_a_seat or None, asked) if fits else None
        if text and now.picks.is_only_a_count(offer.move, named):
            return None
        pick: int | str | None = intent.pick
        if named and offer.incidental and not offer.among:  # "Rename Rex" is for Rex's player.
            named = None if now.picks.seat(named) == now.seat else named
        if named and (pick := self._pick(named, offer)) is None:
            return None
        if text and offer.move == LIMIT:
            text = re.sub(now.wording.script.speech["after_a_topic"][0], "", text)
        if text and offer.text is Text.LABEL:
            text = short_answers.without_its_tail(now, offer, text) or text
        if text and offer.among:
            text = self._answers.after_a_pick(offer, text)
        return Move(now.seat, offer.move, pick, text and without_that(text))

    def is_open(self, intent: Intent) -> bool:
        question, offer = self._now.question, self._now.offer(intent.move)
        if intent.question and not (question and question.line.key == intent.question):
            return False
        if offer is None:
            return intent.move in TALK
        return intent.pick in (None, *offer.among) and not self._now.is_pointless(offer)

    def picks(self, found: Words, offer: Offer) -> list[Mention[int | str]]:
        """Where the line names one of an offer's choices, by name, by number or by place."""
        now = self._now
        if offer.numeric:
            return list(map(Mention._make, self._numbers(found, offer)))
        named = choosing.mentioned(found, lambda said: now.picks.loosely(said, offer))
        named = [each for each in named if not choosing.is_an_amount(found, each)]
        if offer in now.asked:  # Among cards, "number 2" is the second, and not the Two.
            named = [each for each in named if not choosing.is_a_place(found, each, offer.among)]
        # "Me" and "no" are in many a line that picks nothing, or that picks something else.
        small = self._english.small_words
        proper = [
            each for each in named if not small.issuperset(keys(found[each.start : each.end]))
        ]
        listed: list[int | str] = list(offer.among)
        return proper or (choosing.by_place(found, listed) if offer in now.asked else []) or named

    def _numbers(self, found: Words, offer: Offer) -> list[Mention[int]]:
        among = [pick for pick in offer.among if isinstance(pick, int)]
        if numbers := choosing.numbers(found):
            if any(self._english.phrases("raising_by").within(found)):
                standing = min(among) - (not self._now.is_asked("matching"))
                return [each._replace(value=standing + each.value) for each in numbers]
            refund = min(among) < 0 and any(self._english.phrases("refunding").within(found))
            return [each._replace(value=-abs(each.value)) if refund else each for each in numbers]
        if offer not in self._now.asked:  # "The second fact" is fact 2.
            return [m._replace(value=m.value + 1) for m in choosing.ordinals(found) if m.value >= 0]
        ends = {"the_most": max(among), "the_least": min(among)}
        phrases = self._english.phrases
        return [Mention(ends[end], *at) for end in ends for at in phrases(end).within(found)]

    def choice(self, found: Words) -> tuple[list[Move], bool] | None:
        """The answer that a line picks out, and whether all its other words are padding."""
        fitting = [self._choice(found, offer) for offer in self._now.asked if offer.among]
        choices = [each for each in fitting if each]
        plain = [each for each in choices if each[1]]
        if len(plain or choices) > 1:  # Such as a number to stop and a number to continue.
            return (plain or choices)[0][0], False
        return next(iter(plain or choices), None)

    def _choice(self, found: Words, offer: Offer) -> tuple[list[Move], bool] | None:
        mentions = self.picks(found, offer)
        if offer.text and mentions:
            return self._choice_with_words(found, offer, mentions)
        wanted = [each.value for each in choosing.affirmed(self._english, found, mentions)]
        listed = self._now.wording.script.moves[offer.move].listed and "or" not in keys(found)
        others: set[int | str] = {*offer.among}
        others -= {each.value for each in mentions}
        if mentions and not wanted and listed and "everyone" in keys(found):  # "Everyone but Ben".
            return [Move(offer.seat, offer.move, p) for p in offer.among if p in others], True
        if mentions and not wanted and len(others) == 1:  # "Not west", where there are two ways.
            return [Move(offer.seat, offer.move, others.pop())], False
        if not wanted or (len(set(wanted)) > 1 and not listed):
            return None
        # A reason may follow a choice, and has no bearing on it.
        because = self._english.phrases("because").within(found[mentions[-1].end :])
        end = next((mentions[-1].end + start for start, _ in because), len(found))
        plain = self._is_padding(choosing.besides(found[:end], mentions), offer)
        plain &= keys(found[mentions[-1].end : end][-1:]) != ("no",)  # "Sorry Jo, it's a no."
        if self._may_be_an_amount(found, mentions[-1], offer):
            return None
        return [
            Move(offer.seat, offer.move, pick) for pick in wanted[: None if listed else 1]
        ], plain

    def _may_be_an_amount(self, found: Words, mention: Mention[int | str], offer: Offer) -> bool:
        """In a vote on a cost, "2 is fine" is about the cost, and not the second choice."""
        named = any(self._english.phrases("naming_a_place").within(found))
        counted = words.is_numeric(keys(found[mention.start : mention.end]))
        return counted and self._now.is_asked("about_an_amount") and not (offer.numeric or named)

    def _choice_with_words(
        self, found: Words, offer: Offer, mentions: list[Mention[int | str]]
    ) -> tuple[list[Move], bool] | None:
        """The words may follow the choice or lead up to it: "it is rare, so 3"."""
        first, last = mentions[0], mentions[-1]
        if not choosing.affirmed(self._english, found, [first]):  # "Not 3, just 1 because…"
            rest = found[first.end :]
            return self._choice(rest, offer) if first is not last else None
        if self._is_padding(keys(found[: first.start]), offer) and first.end < len(found):
            after = text_after(self._said, found[first.end - 1])
            if keys(found[first.end :])[0] == "or":  # "2 or 3, let's say 2, since…"
                settled = mentions[2:] and self._choice(found[mentions[1].end :], offer)
                return (settled[0], False) if settled else None
            move = Move(offer.seat, offer.move, first.value, self._answers.reason(after))
            return [move], self._answers.starts_a_reason(self._said, found[first.end - 1])
        before = found[: last.start]
        while length := self._english.phrases("before_a_number").closing(before):
            before, concluding = before[:-length], before[-length].key
            if concluding == "so":  # What comes before it is all reason: "few can do it, so 3".
                break
        reasoned = not self._is_padding(keys(before), offer)
        text = (
            self._said[self._english.without_fillers(before)[0].start : before[-1].end]
            if reasoned
            else None
        )
        plain = self._is_padding(keys(found[last.end :]), offer)
        plain &= len(before) < last.start or not reasoned
        return [Move(offer.seat, offer.move, last.value, text)], plain

    def _is_padding(self, said: Phrase, offer: Offer) -> bool:
        own = self._sayings.words_of(offer.move) | {self._now.wording.word(offer.move)}
        return choosing.is_padding(self._english, said, own)

    def _slotted(self, found: Words) -> Iterator[tuple[Phrase, Phrase | None]]:
        """The words as they are, then with a slot in place of each thing that they name."""
        said, picks = keys(found), self._now.picks
        if in_general := picks.as_my_character(said):
            yield from self._with_slots(in_general)
        yield from self._with_slots(said)

    def _with_slots(self, said: Phrase) -> Iterator[tuple[Phrase, Phrase | None]]:
        picks = self._now.picks
        yield said, None
        for start in range(len(said)):
            for end in range(min(start + 4, len(said)), start, -1):
                if said[start - 1 : end] in self._english.phrases("no_number"):
                    continue
                if picks.knows(named := said[start:end]) or words.is_numeric(named):
                    yield (*said[:start], PICK, *said[end:]), named

    def _pick(self, named: Phrase, offer: Offer) -> int | str | None:
        if not offer.among:
            return None
        pick = self._now.picks.loosely(named, offer) or self._now.picks.meant(named, offer)
        return pick if pick in offer.among or (offer.numeric and words.is_numeric(named)) else None

    def _asked_first(self, moves: Iterator[Move]) -> list[Move]:
        order = [offer.move for offer in self._now.offers]
        return sorted(moves, key=lambda move: [*order, move.name].index(move.name))

    @property
    def _answers(self) -> Answers:
        return Answers(self._now.wording, self._now.picks, self._now.asked)


def with_pick(now: Moment, move: Move, said: str) -> Move | None:
    """The same move with another pick, if that is all that these words give."""
    offer, english = now.offer(move.name), everyday_for(now.wording)
    if offer is None or not offer.among:
        return None
    found = english.split(said)
    mentions = Literal(now, said).picks(found, offer)
    wanted = {each.value for each in choosing.affirmed(english, found, mentions)}
    if len(wanted) == 1 and choosing.is_padding(english, choosing.besides(found, mentions)):
        return replace(move, pick=wanted.pop())
    return None
