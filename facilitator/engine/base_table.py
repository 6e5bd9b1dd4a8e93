"""What can be read from a table's snapshot and its game, without the table's own commands."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from facilitator.engine.access import LONGER, USUAL, Access
from facilitator.engine.game import AnyGame
from facilitator.engine.offers import Agenda, Offer
from facilitator.engine.options import Options
from facilitator.engine.play import Announcer, AnyPlay, Play, SharedClock
from facilitator.engine.seats import Seat, Venue
from facilitator.engine.snapshot import AnySnapshot, Past

LOBBY = "lobby"


class BaseTable:
    def __init__(
        self, game: AnyGame, snapshot: AnySnapshot, history: Sequence[Past], venue: Venue
    ) -> None:
        self.game = game
        self.snapshot = snapshot
        self.history = list(history)
        self.venue = replace(venue, timed=venue.timed and not snapshot.untimed)
        self.announcer = Announcer(snapshot.heard, snapshot.unheeded)
        self._agenda: Agenda | None = None

    def dump(self) -> str:
        return self.snapshot.model_dump_json()

    @property
    def seats(self) -> list[Seat]:
        return self.snapshot.seats

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.snapshot.position.away]

    @property
    def options(self) -> Options:
        options: Options = self.snapshot.options
        return options

    @property
    def begun(self) -> bool:
        return self.snapshot.position.state is not None

    @property
    def phase(self) -> str:
        state = self.snapshot.position.state
        return LOBBY if state is None else str(state.phase)

    @property
    def over(self) -> bool:
        return self.phase == self.game.phases.last

    @property
    def full(self) -> bool:
        return len(self.seats) == self.game.most

    @property
    def short_handed(self) -> bool:
        needed = 1 if self.phase in self.game.lone_phases else self.game.quorum
        return self.begun and not self.over and len(self.present) < needed

    @property
    def running(self) -> bool:
        return self.begun and not (self.over or self.snapshot.paused or self.short_handed)

    @property
    def ticking(self) -> bool:
        return self.running and self.venue.timed

    @property
    def slowness(self) -> float:
        return LONGER if any(self.access(seat).unhurried for seat in self.snapshot.waits) else 1

    @property
    def play(self) -> AnyPlay:
        position = self.snapshot.position
        assert position.state is not None
        return Play(
            position.state,
            self.options,
            self.present,
            position.elapsed,
            position.chance,
            self.venue,
            self.snapshot.access,
            self.game.phases,
            self.announcer,
            SharedClock(position.elapsed - position.spared, self.slowness),
            self.game.name,
            self.snapshot.limits,
        )

    def access(self, seat: Seat) -> Access:
        return self.snapshot.access.get(seat, USUAL)

    def choices(self, offer: Offer) -> list[int] | list[str]:
        """An offer's picks, as they are listed for its player."""
        if offer.numeric:
            return list(map(int, offer.among))
        names = self.game.listed_as(self.play) if self.begun else {}
        return [names.get(pick, pick) for pick in map(str, offer.among)]

    def board(self) -> dict[str, Any]:
        return self.game.board(self.play) if self.begun else {}

    def game_agenda(self) -> Agenda:
        """The game's own moves that are open now."""
        if self._agenda is None:
            self._agenda = self._ask_game()
        return self._agenda

    def _ask_game(self) -> Agenda:
        if not self.begun or self.over or self.short_handed:
            return Agenda()
        agenda = Agenda.of(self.game.agenda(self.play))
        if self.snapshot.floor:
            return agenda.keeping(self.snapshot.floor)
        return Agenda() if self.snapshot.paused else agenda

    def alarm(self) -> float | None:
        """When the next clock runs out, in seconds of play."""
        if not self.ticking:
            return None
        times = [self.game.alarm(self.play), *map(self.patience_ends, self.snapshot.waits)]
        return min((time for time in times if time is not None and time < inf), default=None)

    def patience_ends(self, seat: Seat) -> float | None:
        """When a silent seat is next nudged or skipped, if the table has deadlines."""
        wait = self.snapshot.waits.get(seat)
        if wait is None or not self.options.nudge_after:
            return None
        if wait.nudged is None:
            return wait.since + self.access(seat).allowance(self.options.nudge_after)
        return wait.nudged + self.grace(seat) if self.options.deadline else None

    def grace(self, seat: Seat) -> float:
        return self.access(seat).allowance(self.options.grace)

    def due(self) -> float | None:
        """The wall time of the next alarm."""
        alarm, since = self.alarm(), self.snapshot.running_since
        if alarm is None or since is None:
            return None
        return since + alarm - self.snapshot.position.elapsed
