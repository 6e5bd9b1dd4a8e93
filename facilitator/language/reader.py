"""Deciding what a player meant: a command, a bare answer, or their own words.

A command that is on offer wins, then a bare answer, then text. When the referee is waiting for
a player's own words, only a whole line can be a command, and a command never brings words of
its own without a slash. So "Pass the salt, says Rex" is story, and so is anything in quotes.
"""

import re
from collections.abc import Iterator, Sequence

from facilitator.engine import Move, Offer, Refusal, Seat, Text, line
from facilitator.engine import commands as table_commands
from facilitator.engine.draft import Draft
from facilitator.language import guesswork, menu, words
from facilitator.language.clauses import Clause, Clauses, Reading, text_after
from facilitator.language.phrasebook import LONGEST_PICK
from facilitator.language.picks import Picks
from facilitator.language.wording import Wording

DONE, PICK = "done", "pick"
_QUOTES = tuple("\"“”'‘«„")
_DASH = re.compile(r"^[-–—:,]\s+")
_LABELLED = re.compile(r"(\w+):\s*(\S.*)", re.DOTALL)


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
        head, trailing = self._clauses.trailing(said)
        if trailing and self._keeps_whole(head):
            head, trailing = said, []
        first, clauses = self._opening(head)
        clauses += trailing
        if not first and (story := self._story_implied_by(clauses[0])):
            first = [story]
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
        self._game_offers = agenda.offers_to(self._seat)
        standing = table_commands.offers(self._draft, self._seat)
        self._offers = [*self._game_offers, *standing, *self._enquiries]

    def _keeps_whole(self, head: str) -> bool:
        """Only story can end in commands. A secret with a slash in it is all secret."""
        offer = self._wanted
        if head.startswith("/"):
            taken = self._on_offer(self._clauses.slashed(head))
            offer = next((o for o in self._offers if taken and o.move == taken[0].name), None)
        return offer is not None and offer.text in (Text.LABEL, Text.NOTE)

    def _opening(self, said: str) -> tuple[list[Move], list[Clause]]:
        """The start of a line: moves that are settled already, or commands still to be fitted."""
        if said.startswith("/"):
            if clause := self._clauses.slashed(said):
                return [], [clause]
            raise self._not_understood(said)
        # A figure before the words changes the number that they were asked for.
        renumbered = said.lstrip("-−–+ ")[:1].isdigit() and any(o.numeric for o in self._asked)
        if self._wanted and not renumbered:
            return self._while_words_are_wanted(said, self._wanted)
        said = self._plain_yes_or_no(said)
        clauses = self._clauses.plain(said)
        if not any(map(self._on_offer, clauses)) and (answer := self._bare_answer(said)):
            return [answer], []
        # Names alone, as in "Ben and Cy", are the answer with its command word left out.
        picking = [self._wording.word(o.move) for o in self._asked if o.among and not o.numeric]
        if clauses := clauses or [
            c for w in picking[:1] for c in self._clauses.plain(f"{w} {said}")
        ]:
            return [], clauses
        raise self._not_understood(said)

    def _plain_yes_or_no(self, said: str) -> str:
        speech, spelt = self._wording.script.speech, " ".join(words.phrase(said))
        return next((answer for answer in ("yes", "no") if spelt in speech[answer]), said)

    def _while_words_are_wanted(self, said: str, wanted: Offer) -> tuple[list[Move], list[Clause]]:
        if labelled := _LABELLED.fullmatch(said):
            for offer in self._answered_in_words(wanted):
                if labelled[1].lower() == self._wording.word(offer.move):
                    return self._written(offer, labelled[2]), []
        clauses = [] if said.startswith(_QUOTES) else self._clauses.plain(said)
        if wanted.text is Text.SPEECH and not (said[0].islower() or said[-1].isalnum()):
            # Written like a line of dialogue, so only the dialogue's own moves can be meant.
            own = [offer.move for offer in self._asked]
            clauses = [c for c in clauses if len(clauses) == 1 and c[0].move in own]
        clauses = [[r for r in clause if self._counts(r, wanted)] for clause in clauses]
        if clauses and all(clauses):
            if not any(map(self._on_offer, clauses)):
                raise self._mistaken_for_words(clauses[0], wanted)
            return [], clauses
        if wanted.text is Text.STORY and (
            meant := guesswork.slip(self._wording, said, self._picks)
        ):
            raise Refusal(line("slip", move=meant, wanted=wanted.move))
        return self._written(wanted, said), []

    def _answered_in_words(self, wanted: Offer) -> list[Offer]:
        """The offers that may be named in front of their words. A secret has no alternatives."""
        return [wanted] if wanted.private else [o for o in self._asked if o.text and not o.among]

    def _counts(self, reading: Reading, wanted: Offer) -> bool:
        asked_for = any(offer.move == reading.move for offer in self._answered_in_words(wanted))
        sure = self._wording.script.moves[reading.move].unmistakable and not wanted.private
        return reading.text is None or asked_for or sure

    def _written(self, offer: Offer, text: str) -> list[Move]:
        """A list may stand for several moves: "vain, rich and cruel"."""
        parts = [text]
        if offer.several > 1 and ":" not in text:
            separator = self._wording.script.speech["list_separator"][0]
            parts = [part for part in re.split(separator, text) if part] or parts
        if len(parts) > offer.several:
            raise Refusal(line("too_many", most=offer.several, given=len(parts)))
        return [Move(self._seat, offer.move, text=part) for part in parts]

    def _bare_answer(self, said: str) -> Move | None:
        found = words.split(said)
        keys = tuple(word.key for word in found)
        for offer in self._asked:
            lengths = range(min(len(keys), LONGEST_PICK), 0, -1) if offer.text else [len(keys)]
            for length in lengths if offer.among and keys else ():
                head = keys[:length]
                counted = offer.numeric and words.is_numeric(head)
                if counted or self._picks.named(head, offer) is not None:
                    rest = text_after(said, found[length - 1]) if offer.text else None
                    text = _DASH.sub("", rest or "") or None
                    return Move(self._seat, offer.move, self._picks.meant(head, offer), text)
        return self._by_place(keys)

    def _by_place(self, said: words.Phrase) -> Move | None:
        """A number answers with itself if a number was asked for, else with that menu entry."""
        if not words.is_numeric(said):
            return None
        if numeric := next((offer for offer in self._asked if offer.numeric), None):
            return Move(self._seat, numeric.move, self._picks.meant(said, numeric))
        entries, place = menu.entries(self._asked), words.number(said)
        if place is None or not 0 < place <= len(entries):
            return None
        return Move(self._seat, entries[place - 1].offer.move, entries[place - 1].pick)

    def _on_offer(self, clause: Clause) -> list[Move]:
        fitting = [(r, offer) for r in clause for offer in self._offers if _fits(r, offer)]
        if not fitting:
            places = (r.pick for r in clause if r.move == PICK and r.pick)
            return list(filter(None, map(self._by_place, places)))[:1]
        # Of equally good readings, take the one that answers the question.
        best = [pair for pair in fitting if pair[0].text == fitting[0][0].text]
        reading, offer = min(best, key=lambda pair: self._offers.index(pair[1]))
        if reading.pick is None and offer.among and reading.text and not offer.text:
            return [Move(self._seat, offer.move, " ".join(words.phrase(reading.text)))]
        text = reading.text if offer.text else None
        if text and reading.natural and offer.several > 1:
            return self._written(offer, text)
        pick = None if reading.pick is None else self._picks.meant(reading.pick, offer)
        return [Move(self._seat, offer.move, pick, text)]

    def _story_implied_by(self, clause: Clause) -> Move | None:
        """Story told aloud is never heard. Whatever its teller says next shows it was told."""
        told = self._story and not self._on_offer(clause)
        return Move(self._seat, self._story.move) if self._story and told else None

    def _doomed(self, clause: Clause) -> Move:
        """The likeliest reading of a command that is not on offer, for the table to refuse."""
        if clause[0].move == PICK:
            raise Refusal(line("no_such_option"))
        moves = [
            Move(self._seat, r.move, None if r.pick is None else self._picks.meant(r.pick, None))
            for r in clause
        ]
        if any(offer.move == moves[0].name for offer in self._offers):
            raise Refusal(line("takes_nothing", move=moves[0].name))
        offered = {offer.move for offer in self._draft.agenda().offers if not offer.private}
        return next((move for move in moves if move.name in offered), moves[0])

    def _mistaken_for_words(self, clause: Clause, wanted: Offer) -> Refusal:
        if wanted.private:
            return Refusal(line("looks_like_a_command", wanted=wanted.move))
        return Refusal(self._draft.why_not(self._doomed(clause)))

    def _not_understood(self, said: str) -> Refusal:
        # Any guess at a private answer would give that answer away.
        private = any(offer.private for offer in self._asked)
        public = [offer for offer in self._offers if not offer.private]
        nearest = None if private else guesswork.nearest(self._wording, said, public)
        if nearest is None and not self._asked and self._draft.begun and not self._draft.running:
            return Refusal(self._draft.why_not(Move(self._seat, "")))
        return Refusal(
            line(
                "not_understood",
                move=nearest and nearest.offer.move,
                pick=nearest and nearest.pick,
                asked=bool(self._asked),
            )
        )


def _fits(reading: Reading, offer: Offer) -> bool:
    """Whether a command has the shape of an offer. Unknown words may be a pick gone wrong."""
    has_words = bool(reading.text and words.split(reading.text))
    room_for_words = offer.text is not None or (bool(offer.among) and reading.pick is None)
    return (
        reading.move == offer.move
        and (reading.pick is None or bool(offer.among))
        and (room_for_words or not has_words)
    )
