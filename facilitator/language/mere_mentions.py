"""A line that names a move without making it: "keep the four", "hoping for a 6", "ok, later".

Every step of reading can be misled in these ways, so each move is checked here, once.
"""

from dataclasses import replace

from facilitator.engine import Move, Offer, Refusal, refusal
from facilitator.engine.moves import CONFIRM
from facilitator.language import choosing, remarks
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.loose_answers import named_at_the_end, plainly
from facilitator.language.moment import Moment


class MereMentions:
    def __init__(self, now: Moment, said: str) -> None:
        self._now, self._said = now, said
        self._speech, self._english = now.wording.script.speech, everyday_for(now.wording)
        self._found = self._english.split(said)

    def check(self, move: Move) -> None:
        """Raises a question or a refusal, unless the line asks for the move that was read in it."""
        now, offer = self._now, self._now.offer(move.name)
        if offer is None or (now.wanted and offer is now.wanted) or now.changes_nothing(move):
            return
        if move.name == CONFIRM:
            if self._is_not_yet(move) or self._has("holding_back"):
                raise refusal("now_or_not")
        elif move.text:
            if self._is_unsettled(move):
                raise doubt(move, self._as_own_words())
        elif opposite := self.opposite(move):
            raise opposite
        elif self._counts(move) and not now.answers(move):
            raise refusal("not_understood", asked=True)  # "So I need 2" is no second setting.
        elif remarks.is_one(now, self._said, move) or any(
            sign(move)
            for sign in (self._is_not_yet, self._is_for_another, self._counts, self._refuses)
        ):
            raise doubt(move, self._as_own_words())

    def opposite(self, move: Move) -> Refusal | None:
        """What to say if the line is against this move. If one other is left, that is proposed."""
        now, offer = self._now, self._now.offer(move.name)
        if offer is None or not now.answers(move) or move.text or now.wanted:
            return None
        if (settled := self._settled_on()) and settled.name != move.name:
            return doubt(settled)
        if self._spares(offer, move):
            others = [replace(move, pick=pick) for pick in offer.among if pick != move.pick]
        elif self._refuses(move) or self._only_wishes(move):
            others = [Move(now.seat, each.move) for each in now.asked if each is not offer]
        else:
            return None
        return doubt(others[0]) if len(others) == 1 else refusal("not_understood", asked=True)

    def _has(self, *kinds: str) -> bool:
        return any(self._english.phrases(*kinds).within(self._found))

    def _as_own_words(self) -> Move | None:
        now = self._now
        return (
            Move(now.seat, now.wanted.move, now.delivery.pick, self._said) if now.wanted else None
        )

    def _settled_on(self) -> Move | None:
        """The answer in "I'll give in, no I won't, I'll match her"."""
        english, found = self._english, self._found
        intents = list(english.phrases("settling_on").within(found[:-1]))
        if self._has("putting_off") or "think" in keys(found):
            return None
        last = keys(found[intents[-1][1] :]) if intents else ()
        if choosing.is_padding(english, last) or not choosing.is_padding(english, last[1:]):
            return named_at_the_end(self._now, found)
        return next(filter(self._now.answers, plainly(self._now, last[0])), None)

    def _spares(self, offer: Offer, move: Move) -> bool:
        """ "Keep the four", where one card must go. "I can spare the four" gives it up."""
        english, found = self._english, self._found
        if move.pick is None or move.name not in self._speech["moves_against_a_pick"]:
            return False
        if "but" in keys(found):
            return False
        for pick, start, end in Literal(self._now, self._said).picks(found, offer):
            before = english.clauses(found[: start + 1])[-1][:-1]
            given_up = english.is_negative(before) or "can" in keys(before)
            kept = english.phrases("sparing").closing(before) and not given_up
            if pick == move.pick and (
                kept or english.phrases("sparing_after").opening(found[end:])
            ):
                return True
        return False

    def _refuses(self, move: Move) -> bool:
        """ "I won't give in" holds a saying for yielding."""
        literal, found = Literal(self._now, self._said), self._found
        refusals = list(self._english.phrases("refusing_to").within(found[:-1]))
        if move.pick is not None or len(refusals) != 1 or self._has("second_thoughts"):
            return False
        verb, *rest = self._english.clauses(found[refusals[0][1] :])[0]
        if verb.after_a_pause or any(each.name == move.name for each in literal.sayings(found)):
            return False
        stem = verb.key.removesuffix("ing")
        verbs = (verb._replace(key=key) for key in (verb.key, stem, f"{stem}e"))
        ways = ([each, *more] for each in verbs for more in (rest, rest[:1]))
        return any(each.name == move.name for way in ways for each in literal.sayings(way))

    def _only_wishes(self, move: Move) -> bool:
        """ "I'd love to, but I'm working"."""
        core = self._english.without_fillers(self._found)
        if keys(core[:2]) != ("i", "would") or "but" not in keys(core):
            return False
        wish = self._said[core[0].start : core[keys(core).index("but") - 1].end]
        return any(each.name == move.name for each in plainly(self._now, wish))

    def _is_not_yet(self, move: Move) -> bool:
        """ "I'll roll if Ben does", "let's start when Dee gets here". "Next time" does decline."""
        if move.name in self._speech["never_put_off"]:
            return False
        waits = self._english.phrases("waiting_on").within(self._found[:-1])
        if any(self._now.picks.is_seat(keys(self._found[end:][:1])) for _, end in waits):
            return True
        declines = move.name in self._speech["declining"] and self._now.answers(move)
        fillers = self._english.phrases("fillers").opening(self._found[:-1])
        first = next(iter(self._english.clauses(self._found[fillers:])), [])
        later = any(self._english.phrases("putting_off").within(first))
        return self._has("on_a_condition") or (later and not declines)

    def _is_for_another(self, move: Move) -> bool:
        """ "Ben, you should pass", "sorry Ben"."""
        core = self._english.without_fillers(self._found)
        named = next(iter(choosing.mentioned(core[:2], self._now.picks.seat)), None)
        if named is None or named.value == self._now.seat:
            return False
        if named.value == move.pick:
            return keys(self._found[:1]) == ("sorry",) and not self._found[1].after_a_pause
        advises = self._english.phrases("advising").opening(core[named.end :])
        return bool(advises) or move.name in self._speech["reports"]

    def _counts(self, move: Move) -> bool:
        """ "I only have 2 tokens" is no bid, and "just one?" no roll of a die."""
        if move.pick is None or not choosing.numbers(self._found):
            return False
        asks = move.name in self._speech["reports"] and self._said.endswith("?")
        counted = isinstance(move.pick, int) or self._now.offer(move.name) in self._now.standing
        concludes = "so" in keys(self._found[1:])  # "I only have 2, so I bid 2."
        return asks or (counted and self._has("not_yet_a_number") and not concludes)

    def _is_unsettled(self, move: Move) -> bool:
        """ "I guess Ben is cross", "the snag is up to you"."""
        found = self._english.split(move.text or "")
        core = keys(self._english.without_fillers(self._found))
        hedged = core[:2] == ("i", move.name) and core[:2] in self._english.phrases("hedging")
        supposes = hedged and ":" not in self._said
        unsettled = self._english.phrases("unsettled")
        open_ended = unsettled.opening(found) or unsettled.closing(found)
        return bool(open_ended and not isinstance(move.pick, int)) or (
            supposes and not self._has("kinds_of_secret")
        )
