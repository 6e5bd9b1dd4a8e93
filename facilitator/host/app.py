"""The application: one event loop, the table that is played here, and the channels that reach it.

A table's methods never wait, so the loop takes moves strictly in turn, and there is no lock.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from facilitator.engine import Line, Move, Venue, line
from facilitator.faults import Fault, log_bug
from facilitator.host import needs, setup
from facilitator.host.captions import Captions
from facilitator.host.changes import Changes
from facilitator.host.claims import Claims
from facilitator.host.host import Host
from facilitator.host.room import Room
from facilitator.host.routes import IN_THE_ROOM, Route
from facilitator.host.screen import Screen
from facilitator.host.setup import Dialogue, Plan
from facilitator.host.supervisor import Supervisor
from facilitator.host.timekeeper import Timekeeper
from facilitator.language.wording import worded


@dataclass(frozen=True)
class Invitation:
    """How a player links their seat."""

    said: Line
    printed: Line
    """Shown on the screen, above the QR code."""
    url: str


class Channel(ABC):
    """A medium. It turns what players do into words or taps, and letters into what they get."""

    name: str
    prefix: str | None = None
    """What its routes' addresses begin with, if it links seats. None serves the whole room."""
    venue = Venue(privacy=False)
    routes: Sequence[Route] = ()
    """Those that it has at every table."""
    owns_screen = False
    """It writes on this machine's screen, so captions are kept off it."""

    @abstractmethod
    async def serve(self, app: "App") -> None:
        """Await `app.ready(self)` once it can be reached. If it returns, the program ends."""

    def invitation(self) -> Invitation | None:
        return None

    def caption(self, text: str | None) -> None:  # noqa: B027  Most have no use for them.
        """The room is being told this. None takes down all that came before."""

    def in_touch(self) -> bool:
        """False while it is running, but cannot reach its players."""
        return True

    def is_mid_line(self) -> bool:
        """Someone is speaking or typing, and no clock may cut in."""
        return False


@dataclass
class Poll:
    """A yes or no that is needed before there is a table. Any screen may give it."""

    question: str
    agreed: bool | None = None


class App:
    claims: Claims
    captions: Captions
    """These two belong to the room, and come with it."""

    def __init__(
        self,
        host: Host,
        channels: Sequence[Channel],
        plan: Plan | None = None,
        screen: Screen | None = None,
    ) -> None:
        """With no plan, no table is played here, and channels open their own."""
        self.host, self.channels, self.plan = host, channels, plan
        self.screen = screen or Screen()
        self.changes = Changes(self._keep_up)
        self.room: Room | None = None
        """None until the first game is chosen. A finished game stays until the next."""
        self.poll: Poll | None = None
        self._open_ended = plan is not None and not (plan.game or plan.table)
        self.in_play = self._opening = False
        self._setting_up = asyncio.Lock()
        self._timekeeper = Timekeeper(self.changes.notify)
        self._supervisor = Supervisor()
        self._started: set[Channel] = set()
        self._running: set[Channel] = set()

    # Running the channels

    async def run(self) -> None:
        work = [
            self._supervisor.keep_running(partial(each.serve, self), partial(self._failed, each))
            for each in self.channels
        ]
        await self._supervisor.run(work, self._put_away)

    def stop(self) -> None:
        self._supervisor.stop()

    @property
    def stopping(self) -> bool:
        return self._supervisor.stopping

    @property
    def failed(self) -> bool:
        return self._supervisor.failed

    async def ready(self, channel: Channel) -> None:
        """Returns once every channel has started, so that a fault leaves no empty game behind."""
        if channel in self._started:
            self._report(line("channel_back", name=channel.name))
        self._started.add(channel)
        self._running.add(channel)
        self.changes.notify()
        await self.changes.until(lambda: len(self._started) == len(self.channels))
        chosen = self.plan and not self.plan.hosted
        if chosen and self.room is None and all(each.prefix for each in self.channels):
            await self.table()  # Nobody in the room can be asked anything.
            self.show_codes()

    def _failed(self, channel: Channel, error: Exception) -> bool:
        """Whether to restart it. At the start, someone is at the keyboard to mend the fault."""
        if channel not in self._started or len(self.channels) == 1:
            return False
        if not isinstance(error, Fault):
            log_bug(error)
        if channel in self._running:
            self._running.remove(channel)
            self.screen.say(str(error) if isinstance(error, Fault) else "")
            self._report(line("channel_stopped", name=channel.name))
        return True

    def _report(self, said: Line) -> None:
        self.changes.notify()
        if self.room is None:
            self.screen.say(worded(said.key, **said.facts))
            return
        with suppress(Fault):  # The database may be what has failed.
            self.room.announce(said.key, **said.facts)

    # One game after another

    async def table(self, dialogue: Dialogue | None = None) -> Room | None:
        """The game in play, set up first if there is none. None once the table wants no more."""
        async with self._setting_up:
            if not self.in_play and (plan := await self._next_plan(dialogue)):
                try:
                    await self._open(plan)
                except Fault as fault:  # No restart would mend the plan.
                    self._supervisor.stop(fault)
                    raise
        return self.room if self.in_play else None

    async def change_table(self, plan: Plan) -> None:
        """Put away the game in play, if there is one, and open this. A `Fault` changes nothing."""
        async with self._setting_up:
            if self.room:
                self.room.save_clock()
            await self._open(plan)

    def sit_at(self, room: Room) -> None:
        self.room, self.in_play, room.on_change = room, True, self.changes.notify
        self.claims = Claims(room, self._serves)
        self.captions = Captions(room, self.caption, self.show)

    def finish_game(self) -> None:
        self.in_play = False

    async def _next_plan(self, dialogue: Dialogue | None) -> Plan | None:
        plan = self.plan
        if plan is None or dialogue is None or self.stopping:
            return None if self.room else plan
        if self.room is None:
            plan = await setup.carried_on(plan, self.host, partial(self._polled, dialogue))
        elif self._open_ended and await dialogue.agree(line("speaker_another")):
            plan = Plan(players=tuple(self.room.table.present))
        else:
            self.stop()
            return None
        return await setup.completed(plan, self.host, dialogue)

    async def _polled(self, dialogue: Dialogue, question: Line) -> bool:
        self.poll = poll = Poll(worded(question.key, **question.facts))
        self.changes.notify()
        try:
            said = await self.changes.only_while(
                lambda: poll.agreed is None, dialogue.agree(question)
            )
        finally:
            self.poll = None
            self.changes.notify()
        return bool(poll.agreed or said)

    async def _open(self, plan: Plan) -> None:
        venues = [each.venue for each in self.channels]
        venue = Venue(
            aloud=any(each.aloud for each in venues),
            privacy=any(each.privacy for each in venues),
            timed=all(each.timed for each in venues),
        )
        routes = [] if all(each.owns_screen for each in self.channels) else [IN_THE_ROOM]
        routes += [route for each in self.channels for route in each.routes]
        if plan.table is not None:
            room = self.host.open(plan.table, venue, None)
            room.routes = [*routes, *filter(self._serves, room.routes)]
        else:
            earlier = filter(self._serves, self.room.routes if self.room else ())
            routes += [each for each in earlier if each.seat in (None, *plan.players)]
            # Seats are linked before anything is dealt.
            start, last = not self.links_seats, self.room.table if self.room else None
            room = setup.create(plan, self.host, venue, routes, start=start, after=last)
        if plan.hosted and self.room:
            self.caption(None)
        self.plan = plan
        self.sit_at(room)
        needs.meet(plan.needs, room, self.host.store)
        self._opening = True
        try:
            self.changes.notify()
            await self.changes.next()  # Channels settle in before anything is said.
        finally:
            self._opening = False
        if plan.table or not plan.players:
            room.catch_up()
        self.changes.notify()

    def _put_away(self) -> None:
        if self.room and not self.room.table.over:
            self.room.save_clock()
            self.tell_afar(line("speaker_stopped"))

    # What channels share

    @property
    def links_seats(self) -> bool:
        return any(each.prefix for each in self.channels)

    def invitations(self) -> list[Invitation]:
        running = (each for each in self.channels if each in self._running)
        return [invitation for each in running if (invitation := each.invitation())]

    def show_codes(self) -> None:
        for invitation in self.invitations():
            self.screen.say(worded(invitation.printed.key, **invitation.printed.facts))
            self.screen.show_qr_code(invitation.url)

    def caption(self, text: str | None) -> None:
        self.show(text)
        for channel in self._running:
            channel.caption(text)

    def show(self, text: str | None) -> None:
        """A caption for this machine's screen alone."""
        if not any(each.owns_screen for each in self.channels):
            self.screen.clear() if text is None else self.screen.say(text)

    def tell_afar(self, said: Line) -> None:
        """News of this machine, for those who have neither its voice nor its captions."""
        for route in filter(self._serves, self.room.routes if self.room else ()):
            if self.room and route.gets_all_public_play:
                self.room.tell(route, said)

    def _serves(self, route: Route) -> bool:
        return any(each.prefix and route.address.startswith(each.prefix) for each in self.channels)

    # After every change

    def _keep_up(self) -> None:
        if self.room is None or self._opening or self.stopping:
            return None
        try:
            self._start_once_all_are_linked(self.room)
            self._keep_time(self.room)
            if IN_THE_ROOM in self.room.routes:
                self.captions.keep_up()
        except Fault as fault:
            if len(self.channels) == 1:
                return self._supervisor.stop(fault)
            self.screen.say(str(fault))
            self._timekeeper.try_again_later(self.room)

    def _keep_time(self, room: Room) -> None:
        up = [each for each in self._running if each.in_touch()]
        self._timekeeper.keep_time(
            room,
            up=[each.prefix for each in up],
            down=[each.prefix for each in self.channels if each not in up],
            mid_line=any(each.is_mid_line() for each in self._running),
        )

    def _start_once_all_are_linked(self, room: Room) -> None:
        """In a lobby that was opened with no names, more players may be on their way."""
        table, plan = room.table, self.plan
        named = plan and (plan.players or plan.table) and not plan.hosted
        linked = len(table.seats) >= table.game.fewest and set(table.seats) <= table.venue.linked
        if named and linked and not table.begun:
            room.tap(Move(table.seats[0], "start"), room.routes[0])
