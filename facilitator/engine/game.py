"""The questions that every game answers. A game holds no state: it is handed a `Play`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeAlias

from facilitator.engine.board import Board, Column, Finale, Look, Tag, Tags
from facilitator.engine.events import STRIKES, Line, line
from facilitator.engine.keepsake import Keepsake, Prose, section
from facilitator.engine.moves import Move
from facilitator.engine.offers import Offer, Question
from facilitator.engine.phases import PhaseTable
from facilitator.engine.pictures import Picture
from facilitator.engine.play import OptionsT, Play, StateT
from facilitator.engine.seats import Seat
from facilitator.engine.stock import Stock


class Game(ABC, Generic[StateT, OptionsT]):
    name: str
    package: str
    """The package that holds the game's `wording.yaml`."""
    fewest: int
    most: int | None
    """How many players can start, and how many can sit, if there is a limit."""
    quorum: int = 2
    """With fewer present, the table waits."""
    lone_phases: Collection[str] = ()
    """Phases that need no quorum."""
    pauses_when_idle: bool = False
    """Whether to pause once deadlines have skipped everyone, for a game that would not end."""
    look: Look = Look()
    phases: PhaseTable
    state_type: type[StateT]
    options_type: type[OptionsT]

    # What happens

    @abstractmethod
    def begin(self, play: Play[StateT, OptionsT]) -> None:
        """Fill in a blank state for those present."""

    @abstractmethod
    def agenda(self, play: Play[StateT, OptionsT]) -> Iterable[Question | Offer]:
        """All that is open to present seats. Until the game ends, someone is always asked.

        It must not depend on `play.now`: what changes with time is changed by `ring`.
        """

    @abstractmethod
    def arrive(self, play: Play[StateT, OptionsT], seat: Seat) -> None:
        """A seat has joined or come back. It may be refused."""

    @abstractmethod
    def leave(self, play: Play[StateT, OptionsT], seat: Seat) -> None:
        """A seat has gone, and is no longer in `play.present`."""

    @abstractmethod
    def stop(self, play: Play[StateT, OptionsT]) -> None:
        """The table has agreed to end. Go to the last phase."""

    @abstractmethod
    def idea(self, play: Play[StateT, OptionsT], seat: Seat) -> None:
        """Help a stuck player, from public facts and their own."""

    def swap(self, play: Play[StateT, OptionsT], seat: Seat) -> None:
        """Replace whatever the referee last supplied."""
        self.idea(play, seat)

    def alarm(self, play: Play[StateT, OptionsT]) -> float | None:
        """When `ring` is next due, on the clock of `play.now`."""
        return None

    def ring(self, play: Play[StateT, OptionsT]) -> None:
        """The alarm is due. This must move or clear it."""
        raise NotImplementedError

    # What can be seen

    @abstractmethod
    def board(self, play: Play[StateT, OptionsT]) -> dict[str, Any]:
        """The public state, as JSON values."""

    @abstractmethod
    def status(self, play: Play[StateT, OptionsT]) -> Iterable[Line]:
        """The public state, in words."""

    @abstractmethod
    def stock(self, play: Play[StateT, OptionsT], offer: Offer, asked: Line | None) -> Stock:
        """Ready-made words for an offer that takes some, and that may answer a question.

        There may be none only where a `stock` move is on offer beside it.
        """

    def display(self, play: Play[StateT, OptionsT]) -> Board:
        """The public state, laid out for a screen. Only a `Clock` may depend on the time."""
        return Board([Column([Tags(line("board_status"), [*map(Tag, self.status(play))])])])

    def finale(self, play: Play[StateT, OptionsT]) -> Finale:
        """The result of a game that is over, from public facts."""
        return Finale(line("board_the_end"), [*self.status(play)])

    def picture(self, play: Play[StateT, OptionsT]) -> Picture | None:
        """The public state, drawn, for channels that can show it."""
        return None

    def keepsake(self, play: Play[StateT, OptionsT], story: Sequence[Line]) -> Keepsake:
        """What the table takes home, at any point in the game.

        It is made from public facts and the public `story`, which has any secret that was told.
        """
        return Keepsake([*section(line("keepsake_story"), map(Prose, story))])

    def tells_story(self, told: Line) -> bool:
        """Whether a line's `text` is story that a latecomer should hear."""
        return "text" in told.facts

    def strikes(self, told: Line) -> bool:
        """Whether a line takes earlier words out of the story."""
        return bool(told.facts.get(STRIKES))

    def as_it_stands(self, story: Sequence[Line]) -> Sequence[Line]:
        """The story without words that were struck by other means than `Play.strike`."""
        return story

    def secrets(self, play: Play[StateT, OptionsT], seat: Seat) -> Iterable[Line]:
        """What only this seat knows, worded so that it could also be told to the table."""
        return ()

    def why_not(self, play: Play[StateT, OptionsT], move: Move) -> Line | None:
        """The rule that keeps a move off the agenda, from public facts alone."""
        return None

    def subjects(self, play: Play[StateT, OptionsT]) -> Sequence[str]:
        """Whoever and whatever the table can ask about."""
        return ()

    def look_up(self, play: Play[StateT, OptionsT], subject: str) -> Iterable[Line]:
        """All that the table has made public about one of the `subjects`."""
        return ()

    def labels(self, play: Play[StateT, OptionsT]) -> Mapping[str, str]:
        """Public words that the players coined, each with the pick that it stands for."""
        return {}

    def listed_as(self, play: Play[StateT, OptionsT]) -> Mapping[str, str]:
        """Picks that would mean nothing in a list of choices, each with one of its labels."""
        return {}


AnyGame: TypeAlias = Game[Any, Any]
