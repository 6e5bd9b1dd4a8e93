"""A working copy of a table. Moves are made here, so one that fails leaves no trace."""

from dataclasses import dataclass, replace
from hashlib import blake2s

from facilitator.engine import attendance, commands, follow_ups, motions, moving, prompts
from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.events import Event, Line, line
from facilitator.engine.moves import CANCEL, CONFIRM, LIMIT, Move, Refusal, refusal
from facilitator.engine.offers import Agenda, Offer, asking
from facilitator.engine.seats import Seat
from facilitator.engine.snapshot import Past, Wait
from facilitator.engine.table import Table

UNDO_DEPTH = 30


@dataclass(frozen=True)
class Outcome:
    table: Table
    events: list[Event]
    undone: int | None
    """The revision from which the journal no longer holds, after an undo."""


class Draft(BaseDraft, Table):
    """Whatever reads a `Table` can also read a draft, as it stands after the moves so far."""

    def __init__(self, table: Table, now: float) -> None:
        super().__init__(table, now)
        self._before = table

    def make(self, move: Move, *, sure: bool = True) -> None:
        """Carry out a move, ask for the rest of it, or raise a `Refusal`.

        A move that may have been misheard or mistapped is not `sure`, and is confirmed if grave.
        """
        if move.seat not in self.seats and move.name != "join":
            raise refusal("not_seated")
        if move.name in (CONFIRM, CANCEL) and (answer := self.agenda().offer(move.seat, move.name)):
            self.run(answer.rule, self, move)
            return
        begun = self.snapshot.follow_ups.pop(move.seat, None)
        if begun and begun.revision == self.snapshot.revision and begun.move.name != move.name:
            raise refusal("unfinished_first", move=begun.move.name)
        if begun and begun.otherwise and begun.move.name != move.name and move.text is None:
            doubted = self.game_agenda().offer(move.seat, begun.otherwise.name)
            if doubted and not doubted.private:  # It would show that a secret came from stock.
                self.reply(move.seat, line("not_kept"))
        if begun and (begun.guessed or begun.move.name == move.name):
            self.followed_up.add(move.seat)
        if begun and not begun.complete and begun.move.name == move.name:
            pick = begun.move.pick if move.pick is None else move.pick
            move = replace(move, pick=pick, text=move.text or begun.move.text)
        moving.carry_out(self, move, sure=sure, confirmed=False)

    def follow_up_on_device(self, seat: Seat) -> None:
        """This message came from a seat's own device, so any question about it goes there."""
        begun = self.snapshot.follow_ups.get(seat)
        if begun and begun.revision == self.snapshot.revision:
            begun.on_device = True

    def keep(self, move: Move) -> None:
        """Hold on to half a move, and ask for the rest."""
        self.open_follow_up(move, complete=False)

    def propose(self, move: Move, otherwise: Move | None, instead: Move | None = None) -> None:
        """Ask whether a move was meant. One that does not fit its offer is refused."""
        if move.seat not in self.seats:
            raise refusal("not_seated")
        offer = self.game_agenda().offer(move.seat, move.name)
        offer = offer or commands.offer(self, move.seat, move.name)
        if offer is None:
            raise Refusal(self.why_not(move))
        if offer.move == LIMIT:  # To ask would name the seat.
            raise refusal("meant_a_limit" if move.text else "which_limit")
        if offer.move == "undo" and not (self.history or otherwise):
            raise refusal("nothing_to_correct")
        move = moving.fitted(self, offer, move)
        self.open_follow_up(move, complete=True, guessed=True, otherwise=otherwise, instead=instead)
        self.ask_afresh.add(move.seat)

    def why_not(self, move: Move) -> Line:
        return moving.why_not(self, move)

    def ring(self) -> None:
        """Act on every clock that has run out."""
        # Waits are not followed during a pause, so some may be for questions that have closed.
        self._track_waits()
        while (alarm := self.alarm()) is not None and alarm <= self.snapshot.position.elapsed:
            if alarm == self.game.alarm(self.play):
                self.game.ring(self.play)
            else:
                seat = next(s for s in self.snapshot.waits if self.patience_ends(s) == alarm)
                attendance.lose_patience(self, seat)
            self._agenda = None
            self._track_waits()

    def finish(self) -> Outcome:
        snapshot = self.snapshot
        motions.settle(self, self.movers)
        snapshot.running_since = self.now if self.ticking else None
        if self.announcer.undo_barred:
            self.history = []
        elif self.undo_label:
            past = Past.of(
                snapshot.revision, self.undo_label, self._position_before.model_dump_json()
            )
            self.history = [*self.history, past][-UNDO_DEPTH:]
        self._advise()
        follow_ups.drop_lapsed(self, self._before, self.followed_up, moved=bool(self.movers))
        self._track_waits()
        table = Table(self.game, snapshot, self.history, self.venue)
        table._agenda = self.game_agenda()
        agenda = table.agenda()
        snapshot.opened = {
            key: snapshot.opened.get(key, snapshot.revision) for key in _offer_keys(agenda)
        }
        asked_before = () if self.ask_again else self._before.agenda().questions
        afresh = [agenda.question(seat) for seat in self.ask_afresh]
        new = agenda.asked_since(each for each in asked_before if each not in afresh)
        prompts.brief(self, [question.seat for question in new])
        if not (self.announcer.events or new):
            self._acknowledge()
        return Outcome(table, [*self.announcer.events, *asking(new)], self.undone)

    def _acknowledge(self) -> None:
        """A typed answer that shows nothing until the others are in would be sent again."""
        for seat in self._before.agenda().asked:
            if seat in self.movers and not self.play.speaks(seat):
                self.reply(seat, line("answer_taken"))

    def _advise(self) -> None:
        """A new hint, or else a lesson. One at a time, so that no turn is a lecture."""
        given = [offer.hint for offer in self._before.game_agenda().hinted]
        for offer in self.game_agenda().hinted:
            if offer.hint and offer.hint not in given:
                self.reply(offer.seat, offer.hint)
                return
        for seat, move, lesson in self.announcer.suggestions:
            if self.game_agenda().offer(seat, move):
                self.play.teach(lesson.key, **lesson.facts)
                return

    def _track_waits(self) -> None:
        if not self.running:
            return
        before, waits = self._before.game_agenda(), self.snapshot.waits
        agenda = self.game_agenda()
        fresh = Wait(since=self.snapshot.position.elapsed)

        def still_waiting(seat: Seat) -> bool:
            then, now = before.question(seat), agenda.question(seat)
            same = then is None or now is None or then.line == now.line
            return seat in waits and seat not in self.movers and same

        self.snapshot.waits = {
            seat: waits[seat] if still_waiting(seat) else fresh.model_copy()
            for seat in agenda.asked
        }


def offer_key(agenda: Agenda, offer: Offer) -> str:
    """Names an offer together with the question that it answers."""
    asked = next((q.line for q in agenda.questions if offer in q.offers), None)
    identity = (offer.seat, offer.move, asked and (asked.key, sorted(asked.facts.items())))
    return blake2s(repr(identity).encode(), digest_size=6).hexdigest()


def _offer_keys(agenda: Agenda) -> list[str]:
    return [offer_key(agenda, offer) for offer in agenda.offers]


def open_since(table: Table, offer: Offer) -> int:
    """The revision at which an offer opened. A button drawn earlier than that is stale."""
    return table.snapshot.opened.get(offer_key(table.agenda(), offer), 0)
