"""One running table, with its routes and its undelivered letters.

Every method runs to its end without waiting on a channel, so moves are taken strictly in turn.
Channels collect their letters afterwards, and a slow one holds up nobody else.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from facilitator.engine import (
    EVERYONE,
    Event,
    Kind,
    Line,
    Move,
    Offer,
    Refusal,
    Seat,
    line,
    refusal,
)
from facilitator.engine.draft import Draft
from facilitator.engine.offers import asking
from facilitator.engine.table import Table
from facilitator.faults import Fault, log_bug
from facilitator.host import enquiries, quiet
from facilitator.host.enquiries import Enquiries
from facilitator.host.outbox import Outbox
from facilitator.host.routes import Reach, Route, route
from facilitator.language.reader import Reader
from facilitator.language.wording import wording_for
from facilitator.store import Change, Letter, SavedRoute, Store

LONGEST_LINE = 4096
_JOURNALLED = (Kind.NEWS, Kind.STORY, Kind.ECHO)


@dataclass(frozen=True)
class Answer:
    ok: bool
    private: bool = False
    """The line held a private move, so it should not stay where others can read it."""


@dataclass(frozen=True)
class _Source:
    seat: Seat
    origin: Route
    sure: bool


class Room:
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
        self.id = table_id
        self.table = table
        self.wording = wording_for(table.game)
        self.routes: list[Route] = []
        self._store = store
        self._clock = clock
        self._saved = letters is not None
        self._outbox = Outbox(table_id, store, letters or ())
        self._last_said = store.last_said(table_id) if self._saved else []
        self._last_reply: dict[Seat, list[Event]] = {}

    # Coming in

    def hear(self, seat: Seat, said: str, origin: Route, *, sure: bool = True) -> Answer:
        """Act on a line from a seat: all of it, or none. A transcribed line is not `sure`."""
        source = _Source(seat, origin, sure=sure and not origin.aloud)
        return self._attempt(source, lambda draft, desk: self._read(said, draft, desk, origin))

    def preview(self, seat: Seat, said: str, origin: Route) -> Move | None:
        """The first move that a line would be read as, whether or not it is allowed."""
        draft = self._draft()
        try:
            return next(self._read(said, draft, self._desk(draft, seat, origin), origin))
        except Refusal:
            return None

    def offers_after_story(self, seat: Seat) -> list[Offer]:
        """What would be open to a seat once the story that it is telling aloud is told."""
        draft = self._draft()
        question = draft.agenda().question(seat)
        story = question and question.story()
        if not story or not draft.play.speaks(seat):
            return []
        draft.make(Move(seat, story.move))
        return draft.agenda().offers_to(seat)

    def tap(self, move: Move, origin: Route) -> Answer:
        """Make a move that was chosen from the offers."""
        return self._attempt(_Source(move.seat, origin, False), lambda *_: [move])

    def admit(self, route: Route) -> Answer:
        """Seat a player together with their private route."""
        assert route.seat is not None
        move = Move(route.seat, "join")
        return self._attempt(_Source(move.seat, route, True), lambda *_: [move])

    def set_up(self, moves: Iterable[Move], routes: Sequence[Route]) -> None:
        """Save a new table after its first moves, whose `Refusal` is the caller's to report."""
        draft = self._draft()
        for move in moves:
            draft.announcer.events.clear()
            draft.make(move)
        self.routes = list(routes)
        self._commit(draft)

    def withdraw_routes(self) -> None:
        """Keep the game, but let no channel lead to it any more."""
        self._store.reroute(self.id, [])
        self.routes = []

    def readdress(self, old: str, new: str) -> None:
        """An outlet has moved, and its waiting letters go with it."""
        routes = [replace(r, address=new) if r.address == old else r for r in self.routes]
        with self._store.atomically():
            self._store.reroute(self.id, _lasting(routes))
            self._outbox.forward(old, new)
        self.routes = routes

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

    def discount(self, seconds: float) -> None:
        """Leave time that the referee itself took off the players' clock."""
        if (since := self.table.snapshot.running_since) is not None:
            self.table = self.table.resumed(min(since + seconds, self._clock()))

    def seconds_to_alarm(self) -> float | None:
        due, since = self.table.due(), self.table.snapshot.running_since
        if due is None or since is None:
            return None
        return max(0, quiet.postponed(self.table.options, since, due) - self._clock())

    @property
    def in_quiet_hours(self) -> bool:
        now = self._clock()
        return quiet.seconds_between(self.table.options, now, now + 1) > 0

    # Going out

    def letters(self, address: str) -> list[Letter]:
        return self._outbox.waiting(address)

    def delivered(self, letters: Sequence[Letter]) -> None:
        self._outbox.remove(letters)

    def catch_up(self) -> None:
        """Tell a resumed table what is at stake and who is next."""
        table = self._draft()
        lines = [*table.game.status(table.play)] if table.begun else []
        told = [Event(each, EVERYONE, Kind.REPLY) for each in (*lines, *enquiries.situation(table))]
        self._reply([*told, *asking(table.agenda().questions)])

    def ask_again(self) -> None:
        self._reply(asking(self.table.agenda().questions))

    def announce(self, key: str, /, **facts: object) -> None:
        """Tell the table something about its channels. It is not part of the game."""
        self._reply([Event(line(key, **facts), EVERYONE, Kind.REPLY)])

    def tell(self, to: Route, said: Line, kind: Kind = Kind.REPLY) -> list[Letter]:
        """The same, by one route alone."""
        letters = self._outbox.numbered([(to.box, Event(said, EVERYONE, kind))])
        self._outbox.post(letters, durable=to.lasting)
        return letters

    # The one path that every move takes

    def _read(self, said: str, draft: Draft, desk: Enquiries, origin: Route) -> Iterator[Move]:
        if len(said) > LONGEST_LINE:
            raise refusal("too_long", most=LONGEST_LINE)
        if not said.strip():
            raise refusal("not_understood", move=None, pick=None, asked=True)
        reader = Reader(self.wording, draft, desk.seat, desk.offers(), origin.aloud)
        return reader.moves(said.strip())

    def _attempt(
        self, source: _Source, read: Callable[[Draft, Enquiries], Iterable[Move]]
    ) -> Answer:
        draft = self._draft()
        desk = self._desk(draft, source.seat, source.origin)
        moved = private = exposed = False
        try:
            for move in read(draft, desk):
                if desk.answer(move):
                    continue
                offer = draft.agenda().offer(move.seat, move.name)
                private |= offer is not None and offer.private
                exposed |= offer is None and self._is_secret(move)
                if private and source.origin.reach is Reach.SHARED:
                    raise refusal("said_in_public")
                draft.make(move, sure=source.sure)
                moved = True
            if moved:
                self._commit(draft, source)
                return Answer(ok=True, private=private)
        except Refusal as refused:
            self._reply(enquiries.explain(self.table, source.seat, refused), source)
            if refused.kept:
                draft = self._draft()
                draft.keep(refused.kept)
                self._commit(draft, source)
            return Answer(ok=False, private=private or exposed or refused.exposed)
        except Fault:
            raise
        except Exception as bug:
            log_bug(bug)
            self._reply(enquiries.explain(self.table, source.seat, refusal("bug")), source)
            return Answer(ok=False, private=private)
        self._last_reply[source.seat] = _repeatable(draft.announcer.events)
        self._reply(draft.announcer.events, source)
        return Answer(ok=True)

    def _is_secret(self, move: Move) -> bool:
        """Such a move gives something away even when it is not on offer."""
        wording = self.wording.script.moves.get(move.name)
        return wording is not None and wording.secret

    def _draft(self, counting_until: float | None = None) -> Draft:
        """A working copy whose clock has caught up, but for quiet hours."""
        table, now = self.table, self._clock()
        if (since := table.snapshot.running_since) is not None:
            until = now if counting_until is None else max(since, counting_until)
            if left_off := now - until + quiet.seconds_between(table.options, since, until):
                table = table.resumed(since + left_off)
        return Draft(table, now)

    def _reply(self, events: Iterable[Event], source: _Source | None = None) -> None:
        letters = self._address(events, self.routes, source)
        self._outbox.post(letters, durable=any(each.lasting for each in self.routes))

    def _desk(self, draft: Draft, seat: Seat, origin: Route) -> Enquiries:
        story = partial(self._store.story, self.id)
        answers = draft.announcer.events
        shared = origin.shared_input
        last = self._last_reply.get(seat) or self._last_said
        return Enquiries(draft, self.wording, seat, shared, story, last, answers)

    def _commit(self, draft: Draft, source: _Source | None = None) -> None:
        """Save first. Only a move that is safely stored changes the table or is told."""
        draft.ring()
        outcome = draft.finish()
        arriving = [source.origin] if source and source.origin.reach is Reach.PERSONAL else []
        routes = list(dict.fromkeys([*self.routes, *arriving]))
        routes = [each for each in routes if each.seat in (None, *outcome.table.seats)]
        letters = self._address(outcome.events, routes, source)
        change = Change(
            before=self.table if self._saved else None,
            after=outcome.table,
            journal=[event for event in outcome.events if event.kind in _JOURNALLED],
            letters=letters,
            undone=outcome.undone,
            routes=None if self._saved and routes == self.routes else _lasting(routes),
        )
        self._store.save(self.id, change, self._clock())
        self._saved = True
        self.table, self.routes = outcome.table, routes
        self._outbox.add_saved(letters)
        # A secret shown to one seat is no news to the rest, and must not change their repeat.
        if any(not event.to.secret for event in _repeatable(outcome.events)):
            self._last_said, self._last_reply = _repeatable(outcome.events), {}

    def _address(
        self, events: Iterable[Event], routes: Sequence[Route], source: _Source | None = None
    ) -> list[Letter]:
        origin, mover = (source.origin, source.seat) if source else (None, None)
        return self._outbox.numbered(
            each for event in events for each in route(event, routes, origin, mover)
        )


def _lasting(routes: Iterable[Route]) -> list[SavedRoute]:
    return [SavedRoute(each.address, each.seat) for each in routes if each.lasting]


def _repeatable(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.kind in (*_JOURNALLED, Kind.REPLY)]
