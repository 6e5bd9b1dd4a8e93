"""Reading a line that is made of exact phrasings: commands, and answers that leave theirs out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from facilitator.engine import Move, Offer, Refusal, Text, line, refusal
from facilitator.language import likeness, short_answers, words
from facilitator.language.answers import Answers
from facilitator.language.clauses import Clause, Clauses, Reading
from facilitator.language.moment import Moment
from facilitator.language.own_words import OwnWords, written
from facilitator.language.talk_kinds import YES

PICK, DONE = "pick", "done"
_THAT = re.compile(r"^that (?=\S+ \S+ ?\S)")


@dataclass(frozen=True)
class Parse:
    settled: list[Move] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    """Commands that are fitted to the offers one by one, since each move changes those."""
    then: str | None = None
    """Words that answer whatever is asked after the settled moves."""
    correction: str | None = None
    """Words that replace the seat's last move."""
    doubt: Refusal | None = None
    """It is raised in place of making the correction, once that is known to be a move."""
    guessed: bool = False
    """It rests on a likeness, and not on the words themselves."""


class Reader:
    def __init__(self, now: Moment) -> None:
        self._now = now
        self._wording, self._picks = now.wording, now.picks
        self._clauses = Clauses(now.wording, now.picks)
        self._answers = Answers(now.wording, now.picks, now.asked)

    def without_trailing_commands(self, said: str) -> tuple[str, list[Clause]]:
        """Words after a slash command are kept whole, and so is a secret."""
        head, trailing = self._clauses.trailing(said)
        offer = self._now.wanted
        if head.startswith("/"):
            taken = self.on_offer(self._clauses.slashed(head)[0])
            if not taken or taken[0].text is None:
                return head, trailing
            offer = self._now.offer(taken[0].name)
        elif offer is None or not offer.private:
            return head, trailing
        moves = self._wording.script.moves
        if offer and not offer.private and any(moves[each[0].move].secret for each in trailing):
            refused = refusal("secret_within")
            refused.exposed = True
            raise refused
        return said, []

    def slashed(self, said: str) -> Parse | None:
        return Parse([], clauses) if all(clauses := self._clauses.slashed(said)) else None

    def plain(self, said: str) -> Parse | None:
        """A line that is nothing but commands, or a bare answer."""
        for attempt in self._ways_to_take(said):
            clauses = self._clauses.plain(attempt)
            # Asked who is youngest, "me" is the answer, and no request to see one's secrets.
            offered = [move.name for clause in clauses for move in self.on_offer(clause)]
            if offered in ([], ["me"]) and (answer := self._answers.bare(attempt)):
                return Parse([answer])
            if clauses:
                return Parse([], clauses)
        return self._labelled(said)

    def offered(self, said: str) -> list[Move]:
        """The first moves of a plain line, if they are on offer."""
        return self.first_moves(self.plain(said) or Parse())

    def saying(self, word: str) -> Move | None:
        """The move that a bare "yes" or "no" would make."""
        names = [word, "correct"] if word == YES else [word]
        moves = (move for name in names for move in self.offered(name))
        move = next(filter(self._now.allows, moves), None)
        return move or (self._only_choice() if word == YES else None)

    def _only_choice(self) -> Move | None:
        match self._now.asked:
            case [Offer(among=[pick], text=None, private=False) as offer]:
                return Move(offer.seat, offer.move, pick)
        return None

    def first_moves(self, parse: Parse) -> list[Move]:
        return parse.settled or next(filter(None, map(self.on_offer, parse.clauses)), [])

    def goes_astray(self, clauses: list[Clause], first: list[Move]) -> bool:
        """In "overturn, sorry Ana" and "keep the Snag", the rest only looks like more commands."""
        later = [move for clause in clauses[1:] for move in self.on_offer(clause)]
        if not all(map(self._now.allows, later)):
            return True
        closed = [clause for clause in clauses if not self.on_offer(clause)]
        if len(closed) != 1 or any(each.pick or each.move == DONE for each in closed[0]):
            return False
        then = self._now.after(first)
        return then is not None and not Reader(then).on_offer(closed[0])

    def gives_a_new_number(self, said: str) -> bool:
        return self._answers.gives_a_new_number(said)

    def commands_among_words(self, said: str, wanted: Offer) -> list[Clause]:
        """The commands that a line is made of, where a player's own words were expected."""
        now = self._now
        own_words = OwnWords(now, wanted)
        clauses = own_words.commands(said, self._clauses)
        if self._only_look_like_commands(said, clauses):
            return []
        if any(map(self.on_offer, clauses)):
            if move := own_words.costly_command(said, clauses[0]):
                doubt = line("command_or_answer", move=move)
                raise Refusal(doubt, secret=wanted.private)
            return clauses
        # "Max" is a name, unless there is a maximum to bid.
        named = wanted.text is Text.LABEL and said.istitle() and len(said.split()) == 1
        return [] if named else clauses

    def _only_look_like_commands(self, said: str, clauses: list[Clause]) -> bool:
        """In a dialogue, "go away" is not "go" and then "away", and "go back" is no return."""
        now = self._now
        firsts = [self.on_offer(clause)[:1] for clause in clauses]
        offers = [now.offer(move.name) for moves in firsts for move in moves]
        if not offers:
            return False
        if len(clauses) == 1:
            pointless = offers[0] is not None and now.is_pointless(offers[0])
            return pointless and len(words.phrase(said)) > 1 and not now.wants_few_words
        bare = {each[0].move for each in clauses if not (each[0].pick or each[0].text)} - {DONE}
        lacks_its_words = any(offer.text and offer.move in bare for offer in now.asked)
        return lacks_its_words or (clauses[0][0].move in bare and not firsts[0])

    def check_for_a_slip(self, said: str) -> None:
        """A slash command with a wrong letter must not be published as the end of a sentence."""
        if meant := likeness.slipped_command(self._wording, said):
            raise refusal("slip", move=meant)

    def on_offer(self, clause: Clause) -> list[Move]:
        seat, offers = self._now.seat, self._now.offers
        fitting = [(r, offer) for r in clause for offer in offers if _fits(r, offer)]
        if not fitting:
            places = (r.pick for r in clause if r.move == PICK and r.pick)
            return list(filter(None, map(self._answers.by_place, places)))[:1]
        # Of equally good readings, take the one that answers the question.
        best = [pair for pair in fitting if pair[0].text == fitting[0][0].text]
        reading, offer = min(best, key=lambda pair: offers.index(pair[1]))
        if reading.pick is None and offer.among and reading.text and not offer.text:
            return [Move(seat, offer.move, self._picks.meant(words.phrase(reading.text), offer))]
        text = reading.text if offer.text else None
        text = without_that(text) if text and reading.natural else text
        if text and reading.natural and offer.naming:
            text = short_answers.without_its_tail(self._now, offer, text) or text
        if text and reading.natural and not offer.among:
            return written(self._wording, offer, text)
        text = self._answers.after_a_pick(offer, text) if text and reading.natural else text
        pick = None if reading.pick is None else self._picks.meant(reading.pick, offer)
        return [Move(seat, offer.move, pick, text)]

    def doomed(self, clause: Clause) -> Move:
        """The likeliest reading of a command that is not on offer, for the table to refuse."""
        if clause[0].move == PICK:
            raise refusal("no_such_option")
        seat = self._now.seat
        moves = [
            Move(seat, r.move, None if r.pick is None else self._picks.meant(r.pick, None))
            for r in clause
        ]
        if self._now.offer(moves[0].name):
            raise refusal("takes_nothing", move=moves[0].name)
        offered = {offer.move for offer in self._now.draft.agenda().offers if not offer.private}
        return next((move for move in moves if move.name in offered), moves[0])

    def mistaken_for_words(self, clause: Clause, wanted: Offer) -> Refusal:
        escape = line("looks_like_a_command")
        if wanted.private:
            return Refusal(escape)
        refused = Refusal(self._now.draft.why_not(self.doomed(clause)))
        refused.exposed = any(self._wording.script.moves[r.move].secret for r in clause)
        refused.advice = escape if refused.reason.key == "not_now" else None
        return refused

    def _ways_to_take(self, said: str) -> Iterator[str]:
        keys, speech = words.phrase(said), self._wording.script.speech
        yield next((plain for plain in ("yes", "no") if " ".join(keys) in speech[plain]), said)
        # Names alone, as in "Ben and Cy", are the answer with its command word left out.
        listable = (o for o in self._now.asked if o.among and (o.several > 1 or not o.numeric))
        picking = next(listable, None)
        numbered = keys[:1] == ("the",) and words.is_numeric(keys[1:])
        if picking and numbered and not picking.numeric and self._picks.loosely(keys[1:], picking):
            return  # "The two" is a card, and not the second in the list.
        if picking and not set(keys) <= set(speech["courtesies"]):
            yield f"{self._wording.word(picking.move)} {said}"

    def _labelled(self, said: str) -> Parse | None:
        clause = self._clauses.labelled(said)
        return Parse([], [clause]) if clause else None


def without_that(text: str) -> str:
    """As in "the snag is that it rains"."""
    return _THAT.sub("", text)


def _fits(reading: Reading, offer: Offer) -> bool:
    """Whether a command has the shape of an offer. Unknown words may be a pick gone wrong."""
    if reading.move != offer.move or (reading.pick is not None and not offer.among):
        return False
    room_for_words = offer.text is not None or (bool(offer.among) and reading.pick is None)
    return room_for_words or not words.phrase(reading.text or "")
