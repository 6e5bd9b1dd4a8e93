"""All that a game's rules can see and do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from facilitator.engine import limits
from facilitator.engine.access import USUAL, Access
from facilitator.engine.chance import Chance
from facilitator.engine.events import EVERYONE, STRIKES, Audience, Event, Kind, Line, aside
from facilitator.engine.hints import HINT, Hint, is_due
from facilitator.engine.options import Options
from facilitator.engine.phases import PhaseTable, State
from facilitator.engine.seats import Seat, Venue

StateT = TypeVar("StateT", bound=State)
OptionsT = TypeVar("OptionsT", bound=Options)
_Item = TypeVar("_Item")


@dataclass
class Announcer:
    """Collects the events of one move."""

    heard: dict[str, int]
    """How often the table has heard each line. Private lines are not counted: that would show."""
    unheeded: dict[Seat, dict[str, int]]
    events: list[Event] = field(default_factory=list)
    suggestions: list[tuple[Seat, str, Line]] = field(default_factory=list)
    undo_barred: bool = False

    def say(self, to: Audience, key: str, kind: Kind = Kind.NEWS, /, **facts: Any) -> None:
        variant = self.heard.get(key, 0)
        if not to.secret:
            self.heard[key] = variant + 1
        self.events.append(Event(Line(key, facts, variant), to, kind))


@dataclass(frozen=True)
class SharedClock:
    """For limits on the whole table. It runs slow while a seat that needs time is being asked."""

    now: float = 0
    slowness: float = 1


@dataclass(frozen=True)
class Play(Generic[StateT, OptionsT]):
    state: StateT
    options: OptionsT
    present: list[Seat]
    """The seats that are not away, in joining order."""
    now: float
    """Seconds of play. This clock stands still during pauses and while the program is off."""
    chance: Chance
    venue: Venue
    _access: Mapping[Seat, Access]
    _phases: PhaseTable
    _announcer: Announcer
    shared_clock: SharedClock = field(default_factory=SharedClock)
    _game: str = ""
    _limits: Sequence[str] = ()

    def go(self, trigger: str) -> None:
        self._phases.fire(self.state, trigger)

    def say(self, to: Audience, key: str, /, **facts: Any) -> None:
        self._announcer.say(to, key, **facts)

    def record(self, to: Audience, key: str, /, **facts: Any) -> None:
        """Say something that belongs in the recap."""
        self._announcer.say(to, key, Kind.STORY, **facts)

    def quote(self, to: Audience, key: str, /, **facts: Any) -> None:
        """Pass on a player's own story."""
        self._announcer.say(to, key, Kind.ECHO, **facts)

    def strike(self, key: str, /, **facts: Any) -> None:
        """Say that the latest public quotation is struck, and leave it out of the story."""
        self.record(EVERYONE, key, **facts, **{STRIKES: True})

    def has_just_quoted(self) -> bool:
        """Whether the message in hand has told story already, which a refusal would untell."""
        return any(event.kind is Kind.ECHO for event in self._announcer.events)

    def relay(self, to: Audience, key: str, /, **facts: Any) -> None:
        """Pass on a player's words that must leave no record, such as a real confession."""
        self._announcer.say(to, key, Kind.UNRECORDED, **facts)

    def glimpse(self, to: Audience, key: str, /, **facts: Any) -> None:
        """Show something until `withdraw`, and never again."""
        self._announcer.say(to, key, Kind.FLEETING, **facts)
        self.bar_undo()

    def withdraw(self, to: Audience, key: str, /, **facts: Any) -> None:
        """Take down what this audience was allowed to glimpse, and say so."""
        self._announcer.say(to, key, Kind.WITHDRAWAL, **facts)

    def acknowledge(self, seat: Seat, key: str, /, **facts: Any) -> None:
        """Answer the mover where they spoke. It may be overheard."""
        self._announcer.say(aside(seat), key, Kind.REPLY, **facts)

    def teach(self, key: str, /, **facts: Any) -> None:
        """Explain a rule, the first time that it matters."""
        if self._wants_lesson(key, self.present):
            self.say(EVERYONE, key, **facts)

    def suggest(self, seat: Seat, move: str, key: str, /, **facts: Any) -> None:
        """Teach a move, unless the rest of the player's message takes it or closes it."""
        if self._wants_lesson(key, [seat]):
            self._announcer.suggestions.append((seat, move, Line(key, facts)))

    def hint(self, seat: Seat, move: str, pick: int | str | None, /, **facts: Any) -> Hint | None:
        """A hint for the game to keep, worded as hint_MOVE. None if they are being ignored."""
        occasions = self._announcer.unheeded.setdefault(seat, {})
        occasions[move] = occasions.get(move, 0) + 1
        if not is_due(occasions[move]):
            return None
        key, heard = HINT + move, self._announcer.heard
        heard[key] = heard.get(key, 0) + 1
        said = Line(key, {"seat": seat, "pick": pick, **facts}, heard[key] - 1)
        return Hint(seat=seat, move=move, pick=pick, line=said)

    def _wants_lesson(self, key: str, seats: Iterable[Seat]) -> bool:
        willing = any(self.access(seat).wants_lesson(self._game, key) for seat in seats)
        return willing and self.options.lessons and key not in self._announcer.heard

    def bar_undo(self) -> None:
        """Something hidden has been shown, so nothing up to here can be taken back."""
        self._announcer.undo_barred = True

    def within_limits(self, stock: Sequence[_Item], needed: int = 1) -> Sequence[_Item]:
        """Ready-made material that names no topic to be kept out, so long as enough is left."""
        kept = [each for each in stock if not limits.touched(str(each), self._limits)]
        return kept if len(kept) >= needed else stock

    def speaks(self, seat: Seat) -> bool:
        """Whether this seat tells its story aloud."""
        venue = self.venue
        return venue.aloud and seat not in venue.distant and not self.access(seat).typing

    def has_privacy(self, seat: Seat) -> bool:
        """Whether this seat can be told a secret, and make a pick unseen."""
        return self.venue.earbud or self.writes_privately(seat)

    def writes_privately(self, seat: Seat) -> bool:
        """Whether this seat can also give a secret in its own words."""
        return self.venue.whispers or self.has_a_screen(seat)

    def has_a_screen(self, seat: Seat) -> bool:
        """Whether this seat has privacy without being handed the earbud."""
        return self.venue.privacy or seat in self.venue.linked

    def allowance(self, seconds: float, seats: Iterable[Seat]) -> float:
        """The length of a clock that waits on these seats. It is infinite if one is never timed."""
        return max((self.access(seat).allowance(seconds) for seat in seats), default=seconds)

    def unhurried(self, seats: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in seats if self.access(seat).unhurried]

    def access(self, seat: Seat) -> Access:
        return self._access.get(seat, USUAL)


AnyPlay: TypeAlias = Play[Any, Any]
