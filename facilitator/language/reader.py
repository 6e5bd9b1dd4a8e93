"""Deciding what a player meant: a command on offer, else a bare answer, else their own words."""

from collections.abc import Iterator, Sequence

from facilitator.engine import Move, Offer, Refusal, Seat, Text, line, refusal
from facilitator.engine import commands as table_commands
from facilitator.engine.draft import Draft
from facilitator.language import guesswork, words
from facilitator.language.answers import Answers
from facilitator.language.clauses import Clause, Clauses, Reading, text_after
from facilitator.language.own_words import OwnWords, written
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording

DONE, PICK = "done", "pick"


class Reader:
    """Reads one line from one seat. Make each move before taking the next: offers change."""

    def __init__(
        self, wording: Wording, draft: Draft, seat: Seat, enquiries: Sequence[Offer], aloud: bool
    ) -> None:
        self._wording = wording
        self._draft = draft
        self._seat = seat
        self._enquiries = enquiries
        self._aloud = aloud
        self._look()
        labels = draft.game.labels(draft.play) if draft.begun else {}
        self._picks = Picks(wording, seat, draft.seats, labels, self._offers)
        self._clauses = Clauses(wording, self._picks)

    def moves(self, said: str) -> Iterator[Move]:
        head, trailing = self._without_trailing_commands(words.well_formed(said))
        first, clauses = self._opening(head)
        clauses += trailing
        # Story told aloud is never heard. Whatever its teller says next shows that it was told.
        if not first and self._story and not self._on_offer(clauses[0]):
            first = [Move(self._seat, self._story.move)]
        made = bool(first)
        yield from first
        while clauses:
            self._look()
            # "Bid 2 against Ben" names its steps in the wrong order, so take whichever fits.
            clause = next((each for each in clauses if self._on_offer(each)), clauses[0])
            clauses.remove(clause)
            if moves := self._on_offer(clause):
                yield from moves
            elif not (made and any(reading.move == DONE for reading in clause)):
                yield self._doomed(clause)
            made = True

    def _look(self) -> None:
        agenda = self._draft.agenda()
        question = agenda.question(self._seat)
        self._asked = list(question.offers) if question else []
        # Overheard speech is never taken down as a player's own words.
        self._wanted = question.wanted() if question and not self._aloud else None
        self._story = question.story() if question and self._aloud else None
        self._standing = list(table_commands.offers(self._draft, self._seat))
        self._offers = [*agenda.offers_to(self._seat), *self._standing, *self._enquiries]

    @property
    def _answers(self) -> Answers:
        return Answers(self._wording, self._picks, self._asked)

    def _without_trailing_commands(self, said: str) -> tuple[str, list[Clause]]:
        """Words after a slash command are kept whole, and so is a secret."""
        head, trailing = self._clauses.trailing(said)
        offer = self._wanted
        if head.startswith("/"):
            taken = self._on_offer(self._clauses.slashed(head)[0])
            if not taken or taken[0].text is None:
                return head, trailing
            offer = next(offer for offer in self._offers if offer.move == taken[0].name)
        elif offer is None or not offer.private:
            return head, trailing
        moves = self._wording.script.moves
        if not offer.private and any(moves[each[0].move].secret for each in trailing):
            refused = refusal("secret_within")
            refused.exposed = True
            raise refused
        return said, []

    def _opening(self, said: str) -> tuple[list[Move], list[Clause]]:
        """The start of a line: moves that are settled already, or commands still to be fitted."""
        if said.startswith("/"):
            if all(clauses := self._clauses.slashed(said)):
                return [], clauses
            raise self._not_understood(said)
        if self._wanted and not self._answers.gives_a_new_number(said):
            return self._while_words_are_wanted(said, self._wanted)
        for attempt in self._ways_to_take(said):
            clauses = self._clauses.plain(attempt)
            if not any(map(self._on_offer, clauses)) and (answer := self._answers.bare(attempt)):
                return [answer], []
            if clauses:
                return [], clauses
        raise self._not_understood(said)

    def _ways_to_take(self, said: str) -> Iterator[str]:
        found, speech = words.split(said), self._wording.script.speech
        keys = [word.key for word in found]
        yield next((plain for plain in ("yes", "no") if " ".join(keys) in speech[plain]), said)
        # Names alone, as in "Ben and Cy", are the answer with its command word left out.
        listable = (o for o in self._asked if o.among and (o.several > 1 or not o.numeric))
        if (picking := next(listable, None)) and not set(keys) <= set(speech["courtesies"]):
            yield f"{self._wording.word(picking.move)} {said}"
        # "Yes, she is", "yes I roll". Overheard, that could as well be chatter.
        if keys[1:] and keys[0] in ("yes", "no") and not self._aloud:
            rest = text_after(said, found[0]) or ""
            yield keys[0] if said[found[0].end] == "," else rest

    def _while_words_are_wanted(self, said: str, wanted: Offer) -> tuple[list[Move], list[Clause]]:
        own_words = OwnWords(self._wording, self._picks, wanted, self._asked)
        clauses = own_words.commands(said, self._clauses, {o.move for o in self._standing})
        if any(map(self._on_offer, clauses)):
            if move := own_words.costly_command(said, clauses[0]):
                doubt = line("command_or_answer", move=move, wanted=wanted.move)
                raise Refusal(doubt, secret=wanted.private)
            return [], clauses
        # "Max" is a name, unless there is a maximum to bid.
        named = wanted.text is Text.LABEL and said.istitle() and len(said.split()) == 1
        if clauses and not named:
            raise self._mistaken_for_words(clauses[0], wanted)
        if not wanted.private and (
            meant := guesswork.slip(self._wording, said, self._picks, wanted)
        ):
            raise refusal("slip", move=meant, wanted=wanted.move)
        return written(self._wording, wanted, said), []

    def _on_offer(self, clause: Clause) -> list[Move]:
        fitting = [(r, offer) for r in clause for offer in self._offers if _fits(r, offer)]
        if not fitting:
            places = (r.pick for r in clause if r.move == PICK and r.pick)
            return list(filter(None, map(self._answers.by_place, places)))[:1]
        # Of equally good readings, take the one that answers the question.
        best = [pair for pair in fitting if pair[0].text == fitting[0][0].text]
        reading, offer = min(best, key=lambda pair: self._offers.index(pair[1]))
        if reading.pick is None and offer.among and reading.text and not offer.text:
            return [
                Move(self._seat, offer.move, self._picks.meant(words.phrase(reading.text), offer))
            ]
        text = reading.text if offer.text else None
        if text and reading.natural and offer.several > 1:
            return written(self._wording, offer, text)
        text = self._answers.reason(text) if reading.natural and offer.numeric else text
        pick = None if reading.pick is None else self._picks.meant(reading.pick, offer)
        return [Move(self._seat, offer.move, pick, text)]

    def _doomed(self, clause: Clause) -> Move:
        """The likeliest reading of a command that is not on offer, for the table to refuse."""
        if clause[0].move == PICK:
            raise refusal("no_such_option")
        moves = [
            Move(self._seat, r.move, None if r.pick is None else self._picks.meant(r.pick, None))
            for r in clause
        ]
        if any(offer.move == moves[0].name for offer in self._offers):
            raise refusal("takes_nothing", move=moves[0].name)
        offered = {offer.move for offer in self._draft.agenda().offers if not offer.private}
        return next((move for move in moves if move.name in offered), moves[0])

    def _mistaken_for_words(self, clause: Clause, wanted: Offer) -> Refusal:
        escape = line("looks_like_a_command", wanted=wanted.move)
        if wanted.private:
            return Refusal(escape)
        refused = Refusal(self._draft.why_not(self._doomed(clause)))
        refused.exposed = any(self._wording.script.moves[r.move].secret for r in clause)
        refused.advice = escape if refused.reason.key == "not_now" else None
        return refused

    def _not_understood(self, said: str) -> Refusal:
        # Any guess at a private answer would give that answer away.
        private = any(offer.private for offer in self._asked)
        public = [offer for offer in self._offers if not offer.private]
        nearest = None if private else guesswork.nearest(self._wording, said, public)
        if nearest is None and not self._asked and self._draft.begun and not self._draft.running:
            return Refusal(self._draft.why_not(Move(self._seat, "")))
        move, pick = (nearest.offer.move, nearest.pick) if nearest else (None, None)
        return refusal("not_understood", move=move, pick=pick, asked=bool(self._asked))


def _fits(reading: Reading, offer: Offer) -> bool:
    """Whether a command has the shape of an offer. Unknown words may be a pick gone wrong."""
    if reading.move != offer.move or (reading.pick is not None and not offer.among):
        return False
    room_for_words = offer.text is not None or (bool(offer.among) and reading.pick is None)
    return room_for_words or not words.phrase(reading.text or "")
