"""What one seat may do just now, which is all that its words are read against."""

import re
from collections.abc import Sequence

from facilitator.engine import Move, Offer, Refusal, Seat, Text, motions
from facilitator.engine import commands as table_commands
from facilitator.engine.draft import Draft
from facilitator.engine.moves import CANCEL, CONFIRM
from facilitator.engine.snapshot import FollowUp
from facilitator.language.asked_for import AskedFor
from facilitator.language.delivery import Delivery
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.picks import Picks
from facilitator.language.talk_kinds import TALK
from facilitator.language.wording import Wording


class Moment:
    def __init__(
        self,
        wording: Wording,
        draft: Draft,
        seat: Seat,
        enquiries: Sequence[Offer],
        delivery: Delivery,
    ) -> None:
        self.wording, self.draft, self.seat, self.delivery = wording, draft, seat, delivery
        agenda = draft.agenda()
        own = [question for question in agenda.questions if question.seat == seat]
        yes_or_no = own.pop(0) if agenda.offer(seat, CONFIRM) else None
        self.voting = yes_or_no is not None and yes_or_no.line.key == motions.ASK
        """Another seat has put something to the table."""
        self.confirming = yes_or_no is not None and not self.voting
        """The seat's own move awaits a yes or a no."""
        self.question = next(iter(own), None)
        """What any other answer is to."""
        self.asked_key = self.question.line.key if self.question else None
        self.asked = list(self.question.offers) if self.question else []
        self.game_offers = agenda.offers_to(seat)
        self.standing = list(table_commands.offers(draft, seat))
        self.enquiries = list(enquiries)
        self.offers = [*self.game_offers, *self.standing, *enquiries]
        self.wanted = self._wanted()
        self.story = self.question.story() if self.question and delivery.aloud else None
        """The story that is being told aloud."""
        labels = draft.game.labels(draft.play) if draft.begun else {}
        self.picks = Picks(wording, seat, draft.seats, labels, self.offers)

    def offer(self, move: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.move == move), None)

    def allows(self, move: Move) -> bool:
        """Whether its pick, if it has one, is on offer."""
        offer = self.offer(move.name)
        return offer is None or move.pick in (None, *offer.among)

    def answers(self, move: Move) -> bool:
        """Whether it answers a question that has been put to this seat."""
        own = self.confirming and move.name in (CONFIRM, CANCEL)
        return own or self.offer(move.name) in self.asked

    def is_pointless(self, offer: Offer) -> bool:
        """Such a command is open so that it can be explained. No loose line means it."""
        draft = self.draft
        pointless = {
            "resume": not (draft.snapshot.paused or draft.over),
            "back": len(draft.present) == len(draft.seats),
            "join": self.seat in draft.seats and (draft.begun or not self.delivery.shared_input),
        }
        return offer in self.standing and pointless.get(offer.move, False)

    def is_final(self, move: Move) -> bool:
        """Such a move is never made on a likeness alone."""
        if move.name == CONFIRM and (waiting := self.follow_up):
            move = waiting.move
        offer = self.offer(move.name)
        if offer is None:
            return False
        return offer.grave or offer.private or move.name in self.wording.script.speech["final"]

    def is_costly(self, move: Move) -> bool:
        """ "I have to go" may be the player's news, or the character's."""
        return move.name in self.wording.script.speech["costly"]

    def goes_against(self, move: Move, found: Words) -> bool:
        """ "We shouldn't begin yet" is much like "let's begin"."""
        english = everyday_for(self.wording)
        negative = english.is_negative(found) or "no" in keys(found)
        return negative and move.name not in self.wording.script.speech["declining"]

    @property
    def follow_up(self) -> FollowUp | None:
        """The seat's move that lacks a part, or a yes."""
        return self.draft.snapshot.follow_ups.get(self.seat)

    @property
    def last_move(self) -> Move | None:
        """What undo would take back. A private move has no name here."""
        if not self.draft.history:
            return None
        facts = self.draft.history[-1].label.facts
        return Move(facts["seat"], facts["move"] or "", facts["pick"], facts.get("words"))

    @property
    def has_just_given_a_name(self) -> bool:
        last = self.last_move
        if not (last and last.name and last.seat == self.seat):
            return False
        offer = self.before_the_last_move().offer(last.name)
        return offer is not None and offer.naming

    def before_the_last_move(self) -> "Moment":
        """As it was for whoever made that move. It is a copy, so the table does not change."""
        draft, past = Draft(self.draft, self.draft.now), self.draft.history[-1]
        draft.go_back(past)
        return Moment(self.wording, draft, past.label.facts["seat"], self.enquiries, self.delivery)

    def after(self, moves: Sequence[Move]) -> "Moment | None":
        """As it would be once they were made, on a copy. None if they would be refused."""
        draft = Draft(self.draft, self.draft.now)
        try:
            for move in moves:
                draft.make(move)
        except Refusal:
            return None
        return Moment(self.wording, draft, self.seat, self.enquiries, self.delivery)

    @property
    def last_answers(self) -> list[str]:
        """The short answers that undo would take back, if they were public."""
        history = self.draft.history
        return list(history[-1].label.facts.get("answers", ())) if history else []

    @property
    def may_correct(self) -> bool:
        """At one keyboard, the line of whoever has just answered goes to whoever is asked next."""
        last = self.last_move
        shared = self.delivery.shared_input and bool(last and last.name)
        return last is not None and (last.seat == self.seat or shared)

    def is_in_character(self, said: str) -> bool:
        """Where dialogue is wanted, a line that does not begin in lower case is taken for some."""
        return self.wanted is not None and self.wanted.text is Text.SPEECH and not said[0].islower()

    @property
    def is_a_free_dialogue(self) -> bool:
        """Any words at all could be a character's next line."""
        speaking = self.wanted is not None and self.wanted.text is Text.SPEECH
        return speaking and not self.is_asked("wanting_a_statement")

    def is_out_of_place(self, said: str) -> bool:
        """Whether this is a question, where the speech that is wanted is no kind of question."""
        english = everyday_for(self.wording)
        asks = "?" in said or english.is_question(english.split(said))
        return asks and self.asked_key in self.wording.script.speech["wanting_a_statement"]

    def changes_nothing(self, move: Move) -> bool:
        return move.name in TALK or any(offer.move == move.name for offer in self.enquiries)

    def commits(self, move: Move) -> bool:
        """Whether this plays the game. Asking for stock words or for an undo does not."""
        asking = move.name in self.wording.script.speech["requests"]
        return not (asking or self.changes_nothing(move))

    @property
    def wants_few_words(self) -> bool:
        """A name, a goal, or story that is as short as those."""
        if self.wanted and self.wanted.text in (Text.LABEL, Text.NOTE):
            return True
        return self.is_asked("short_answers")

    def is_asked(self, kind: str) -> bool:
        """Whether the wording lists the question, or this variant of it, as one of that kind."""
        listed = self.wording.script.speech[kind]
        variant = self.question.line.variant if self.question else None
        return self.asked_key in listed or f"{self.asked_key} {variant}" in listed

    @property
    def wants_a_thought(self) -> bool:
        """A short answer that is a whole sentence, such as "being cold is ok"."""
        return self.asked_key in self.wording.script.speech["whole_phrases"]

    @property
    def suggestions(self) -> list[str] | None:
        """The answers that the question gives as examples, if it gives any. Empty if they vary."""
        for entry in self.wording.script.speech["suggested"]:
            key, *listed = re.split(" [=/] ", entry)
            if key == self.asked_key and self.wanted in self.asked:
                return listed
        return None

    @property
    def asked_for(self) -> AskedFor | None:
        if not (self.wanted and self.wanted.text and self.asked_key and self.wanted in self.asked):
            return None
        return AskedFor(self.draft.game.name, self.asked_key, self.wanted.text.name.lower())

    def _wanted(self) -> Offer | None:
        """The offer that a player's own words would answer."""
        if self.delivery.aloud:  # Overheard speech is never taken down as a player's own words.
            return None
        field = self.offer(self.delivery.field or "")
        if field and field.text and not (field.numeric and self.delivery.pick is None):
            return field
        return self.question.wanted() if self.question else None
