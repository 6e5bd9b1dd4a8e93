"""One running table: the path that every move takes.

Every method runs to its end without waiting on a channel, so moves are taken strictly in turn.
Channels collect their letters afterwards, and a slow one holds up nobody else.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import astuple, replace

from facilitator.engine import (
    EVERYONE,
    Event,
    Kind,
    Move,
    Refusal,
    Seat,
    commands,
    line,
    only,
    refusal,
)
from facilitator.engine.draft import Draft
from facilitator.engine.offers import SAY, asking
from facilitator.engine.table import Table
from facilitator.faults import Fault, log_bug
from facilitator.host import enquiries, keepsakes, meaning_model, recollection, remembered
from facilitator.host.enquiries import Enquiries
from facilitator.host.late_words import LateWords
from facilitator.host.reading import read
from facilitator.host.routes import Reach, Route, venue_with
from facilitator.host.routing import Answer, Source, lasting
from facilitator.host.situation import situation
from facilitator.host.timing import Timing
from facilitator.language.delivery import Delivery
from facilitator.language.wording import Manner, wording_for
from facilitator.language.words import well_formed
from facilitator.store import Change, Letter, Store

_JOURNALLED = (Kind.NEWS, Kind.STORY, Kind.ECHO)


class Room(Timing):
    def __init__(
        self,
        table_id: str,
        table: Table,
        store: Store,
        clock: Callable[[], float],
        *,
        letters: Sequence[Letter] | None,
    ) -> None:
        """`letters` is None for a table that has never been saved."""
        super().__init__(table_id, table, store, letters or (), clock)
        self.wording = wording_for(table.game)
        self._saved = letters is not None
        self._last_said = store.last_said(table_id) if self._saved else []
        self._last_reply: dict[tuple[Seat, Route], list[Event]] = {}
        self._late_words = LateWords()
        self._said_limited = False

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Goes round a transaction of the caller's. If that fails, the room is as it was."""
        kept = self.table, self._routes, self._outbox.copy()
        said = self._last_said, dict(self._last_reply), deepcopy(self._late_words)
        try:
            yield
        except Exception:
            self.table, self._routes, self._outbox = kept
            self._last_said, self._last_reply, self._late_words = said
            raise

    # Coming in

    def hear(
        self,
        seat: Seat,
        said: str,
        origin: Route,
        *,
        sure: bool = True,
        about: str | None = None,
        pick: int | str | None = None,
    ) -> Answer:
        """Act on a line from a seat: all of it, or none. A transcribed line is not `sure`.

        A line typed in a move's own field is `about` that move, whose `pick` may be chosen already.
        """
        delivery = Delivery(origin.aloud, origin.shared_input, about, pick)
        source = Source(well_formed(seat), origin, sure=sure and not origin.aloud)

        def moves(draft: Draft) -> Iterator[Move]:
            found = read(draft, source.seat, said, delivery)
            unseen = origin.reach is Reach.PERSONAL
            return self._late_words.screen(draft, found) if unseen else iter(found)

        return self._attempt(source, moves)

    def tap(self, move: Move, origin: Route) -> Answer:
        """Make a move that was chosen from the offers."""
        move = Move(*(well_formed(it) if isinstance(it, str) else it for it in astuple(move)))
        return self._attempt(Source(move.seat, origin, False), lambda _: [move])

    def tell_story(self, told: Move, rest: Sequence[Move], origin: Route) -> Answer:
        """Story that was written down, and the commands that ended it, as one message."""

        def moves(draft: Draft) -> Iterator[Move]:
            yield replace(told, text=well_formed(told.words))
            # Once it has its words, a game may need no "done".
            yield from (m for m in rest if m.name != "done" or draft.agenda().offer(m.seat, m.name))

        return self._attempt(Source(told.seat, origin, False), moves)

    def overhear(self, seat: Seat, said: str, origin: Route) -> None:
        """Keep talk in character, if that is what the seat's question is waiting through."""
        question = self.table.agenda().question(seat)
        if question and question.talk:
            draft, repeatable = self._draft(), (self._last_said, self._last_reply)
            draft.run(question.talk, draft.play, Move(seat, SAY, text=well_formed(said)))
            self._commit(draft, Source(seat, origin, sure=False))
            self._last_said, self._last_reply = repeatable

    def admit(self, route: Route) -> Answer:
        """Seat a player together with their private route."""
        assert route.seat is not None
        move = Move(route.seat, "join")
        # The game must know from the start that the newcomer can keep a secret.
        self.table = self.table.at(venue_with(self._venue, [*self.routes, route]))
        try:
            return self._attempt(Source(move.seat, route, True), lambda _: [move])
        finally:
            self.table = self.table.at(venue_with(self._venue, self.routes))

    def set_up(self, moves: Iterable[Move], routes: Sequence[Route]) -> None:
        """Save a new table after its first moves, whose `Refusal` is the caller's to report."""
        self.routes = list(routes)
        draft = self._draft()
        for move in moves:
            draft.announcer.events.clear()
            draft.make(move)
        self._commit(draft)

    def change_option(self, name: str, value: str) -> None:
        """For a host, who may have no seat. The `Refusal` is the caller's to report."""
        draft = self._draft()
        commands.change_option(draft, name, value)
        self._commit(draft)

    def link(self, new: Route) -> None:
        """Add a route, in place of any that has its address or its seat."""
        ousted = [r for r in self.routes if r.address == new.address or r.box == new.box]
        asked = self.table.agenda().questions
        self._reroute([*(each for each in self.routes if each not in ousted), new])
        self._reply(
            asking([q for q in self.table.agenda().asked_since(asked) if q.seat != new.seat])
        )
        if new.seat and remembered.restore(self._store, draft := self._draft(), new.seat, [new]):
            self._commit(draft)
        if new.seat and (question := self.table.agenda().question(new.seat)):
            self._reply([replace(question.event(), to=only(new.seat))])

    # The clock

    def tick(self) -> None:
        """Act on any clock that has run out."""
        if self.seconds_to_alarm() == 0:
            self.save_clock()

    def save_clock(self) -> None:
        if self.table.ticking:
            self._commit(self._draft())

    def restart_clock(self, stopped_at: float) -> None:
        """Count the time up to an outage, and none of the outage itself."""
        if self.table.ticking:
            self._commit(self._draft(counting_until=stopped_at))

    # Going out

    def take_reasons(self, refused: Answer) -> str:
        """For a channel that gives a refusal on the spot, and not as a letter."""
        self.delivered(refused.reasons)
        return " ".join(self.wording.render(each.event.line, Manner()) for each in refused.reasons)

    def story(self) -> list[Event]:
        return self._store.story(self.id)

    def keepsake(self) -> keepsakes.Documents:
        return keepsakes.documents(self.id, self.table, self._store)

    def catch_up(self) -> None:
        """Tell a resumed table what is at stake and who is next."""
        table = self._draft()
        lines = [*table.game.status(table.play)] if table.begun else []
        lines += recollection.so_far(table, self.story())
        told = [Event(each, EVERYONE, Kind.REPLY) for each in (*lines, *situation(table))]
        self._reply([*told, *asking(table.agenda().questions)])

    # The one path that every move takes

    def _attempt(self, source: Source, moves: Callable[[Draft], Iterable[Move]]) -> Answer:
        draft = self._draft()
        draft.shared_input = source.origin.shared_input
        asked = self._enquiries(draft, source.seat, source.origin)
        moved = private = exposed = False
        public_words: list[str] = []
        try:
            for move in moves(draft):
                if asked.answer(move):
                    continue
                offer = draft.agenda().offer(move.seat, move.name)
                private |= offer is not None and offer.private
                exposed |= offer is None and self._is_secret(move)
                if private and source.origin.reach is Reach.SHARED:
                    raise refusal("said_in_public")
                draft.make(move, sure=source.sure)
                moved = True
                public_words += [move.text] if move.text and not private else []
            if draft.undone is not None and public_words:
                draft.reply(source.seat, line("corrected_to", words=", ".join(public_words)))
            if moved:
                self._welcome(draft)
                self._commit(draft, source)
                return Answer(ok=True, private=private)
        except Refusal as refused:
            reasons = self._turn_down(refused, source, partly_made=moved)
            return Answer(False, private or exposed or refused.exposed, reasons)
        except Fault:
            raise
        except Exception as bug:
            log_bug(bug)
            return Answer(
                False, private, self._turn_down(refusal("bug"), source, partly_made=False)
            )
        self._last_reply[source.seat, source.origin] = _repeatable(draft.announcer.events)
        self._reply(draft.announcer.events, source)
        return Answer(ok=True)

    def _welcome(self, draft: Draft) -> None:
        """Whoever has just joined or come back hears where the story has got to."""
        arrivals = [seat for seat in draft.present if seat not in self.table.present]
        for seat in arrivals if self.table.begun else ():
            for said in recollection.so_far(draft, self.story()):
                draft.reply(seat, said)

    def _turn_down(self, refused: Refusal, source: Source, *, partly_made: bool) -> list[Letter]:
        """Say why, or else ask whether a likely move was meant."""
        undoing = refused.proposed is not None and refused.proposed.name == "undo"
        if partly_made and not (refused.instead or undoing):
            # The rest of the message rests on its first moves, and those are not kept.
            refused.advice, refused.kept = line("none_taken"), None
            if refused.proposed:
                refused.reason, refused.proposed = line("not_understood", asked=True), None
        if refused.proposed:
            try:
                self._propose(refused, refused.proposed, source)
                return []
            except Refusal as unfit:
                refused = unfit
        # In a chat, the notice at the start was seen only by whoever runs the bot.
        if refused.reason.key == "not_understood" and self._venue.remote and not self._said_limited:
            self._said_limited = True
            refused.advice = refused.advice if meaning_model.encoder() else line("set_phrases_only")
        reasons = self._reply(enquiries.explain(self.table, source.seat, refused), source)
        if refused.kept:
            draft = self._draft()
            draft.keep(refused.kept)
            self._commit(draft, source)
        return reasons

    def _propose(self, doubt: Refusal, move: Move, source: Source) -> None:
        draft = self._draft()
        offers = (draft.agenda().offer(m.seat, m.name) for m in (move, doubt.otherwise or move))
        doubt.exposed |= any(offer and offer.private for offer in offers)
        if doubt.exposed and source.origin.reach is Reach.SHARED:
            raise refusal("said_in_public")
        try:
            draft.propose(move, doubt.otherwise, doubt.instead)
        except Refusal as unfit:
            unfit.secret |= doubt.exposed
            raise
        if doubt.advice:
            draft.reply(move.seat, doubt.advice)
        self._commit(draft, source)

    def _is_secret(self, move: Move) -> bool:
        """Such a move gives something away even when it is not on offer."""
        wording = self.wording.script.moves.get(move.name)
        return wording is not None and wording.secret

    def _enquiries(self, draft: Draft, seat: Seat, origin: Route) -> Enquiries:
        answers = draft.announcer.events
        shared = origin.shared_input
        last = self._last_reply.get((seat, origin)) or self._last_said
        return Enquiries(draft, self.wording, seat, shared, self.story, last, answers)

    def _commit(self, draft: Draft, source: Source | None = None) -> None:
        """Save first. Only a move that is safely stored changes the table or is told."""
        arriving = [source.origin] if source and source.origin.reach is Reach.PERSONAL else []
        routes = list(dict.fromkeys([*self.routes, *arriving]))
        remembered.exchange(self._store, self.table, draft, routes)
        if source and arriving:
            draft.follow_up_on_device(source.seat)
        draft.ring()
        outcome = draft.finish()
        routes = [each for each in routes if each.seat in (None, *outcome.table.seats)]
        remembered.keep_lessons(self._store, self.table, outcome.table, routes)
        letters = self._address(outcome.events, routes, source)
        letters += self._address(keepsakes.notices(self.table, outcome), routes)
        change = Change(
            before=self.table if self._saved else None,
            after=outcome.table,
            journal=[event for event in outcome.events if event.kind in _JOURNALLED],
            letters=letters,
            undone=outcome.undone,
            routes=None if self._saved and routes == self.routes else lasting(routes),
        )
        self._store.save(self.id, change, self._clock())
        self._saved = True
        self._late_words.note(self.table, outcome.table, arriving[0].seat if arriving else None)
        self.table, self.routes = outcome.table, routes
        self._outbox.add_saved(letters)
        # What one seat is told in private is no news to the rest, and must not change their repeat.
        said = [
            e
            for e in _repeatable(outcome.events)
            if e.to.seats is None or e.to.secret or not arriving
        ]
        if any(not event.to.secret for event in said):
            self._last_said, self._last_reply = said, {}
        self.on_change()


def _repeatable(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.kind in (*_JOURNALLED, Kind.REPLY)]
