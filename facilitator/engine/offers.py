"""Who may do what now. Buttons, menus, speech grammars and test players all start here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self, TypeAlias

from facilitator.engine.events import EVERYONE, Audience, Event, Kind, Line
from facilitator.engine.in_advance import InAdvance
from facilitator.engine.moves import Move
from facilitator.engine.seats import Seat

Rule: TypeAlias = Callable[[Any, Move], None]
"""Carries out a move. A game's rules are given its `Play`; the table's are given the draft."""

SAY = "say"
"""The move that is nothing but story."""
QUOTE = "quote"
"""The fact that holds the public words which a question is about. None if they were told aloud."""


def unskippable(play: object, move: Move) -> None:
    """The `silence` of a question with no harmless default. The table pauses instead."""


class Text(Enum):
    LABEL = auto()
    """A few words that the game keeps, such as a name."""
    NOTE = auto()
    """Longer words that the game keeps, such as a goal or a secret."""
    STORY = auto()
    """Words for the other players. They may be told aloud instead of written."""
    SPEECH = auto()
    """Story in a character's mouth, where "Wait!" and "Help!" are lines and not commands."""

    @property
    def told(self) -> bool:
        return self in (Text.STORY, Text.SPEECH)

    @property
    def longest(self) -> int:
        return 200 if self is Text.LABEL else 4000


@dataclass(frozen=True)
class Offer:
    seat: Seat
    move: str
    rule: Rule = field(compare=False, repr=False)
    among: Sequence[int] | Sequence[str] = ()
    """What the move picks from, if anything: a range of numbers, seats or labels."""
    text: Text | None = None
    naming: bool = False
    """Its text is a name or a title."""
    private: bool = False
    """The table must not see what was said."""
    grave: bool = False
    """Hard to take back, so it is confirmed when it may have been misheard."""
    incidental: bool = False
    """Open all game and seldom wanted, so it is listed with the table's commands."""
    warning: Line | None = None
    """What it would cost. This is said first, and the move is then always confirmed."""
    presumed: int | str | None = None
    """The pick that is meant when none is given."""
    several: int = 1
    """How many of these moves one list, of words or of numbers, may stand for."""
    talk: Rule | None = field(default=None, compare=False, repr=False)
    """Players talk in character until it is taken. This keeps what is overheard meanwhile."""
    leads_to: Callable[[Any, Move], InAdvance] | None = field(
        default=None, compare=False, repr=False
    )
    """The private question that follows this private move, for a seat to answer early."""
    pairs_with: str | None = None
    """The private pick that comes next, from the rest of this list. By ear, both come at once.

    They are not confirmed, so the game must say them back and allow them to be changed.
    """
    hint: Line | None = None
    """The seat's story seems to call for this move, which this line points out."""

    @property
    def numeric(self) -> bool:
        return bool(self.among) and isinstance(self.among[0], int)

    @property
    def picks(self) -> Sequence[int | str | None]:
        """One entry for each distinct way to take the offer."""
        return self.among or [None]


@dataclass(frozen=True)
class Question:
    """The referee is waiting for a seat to take one of these offers."""

    seat: Seat
    line: Line
    offers: Sequence[Offer]
    silence: Rule = field(compare=False, repr=False)
    """What happens if the seat is skipped."""
    to: Audience = EVERYONE

    @property
    def talk(self) -> Rule | None:
        return next((offer.talk for offer in self.offers if offer.talk), None)

    def wanted(self) -> Offer | None:
        """The offer that bare words answer: plain `say` if it is there, else the first to fit."""
        fitting = [offer for offer in self.offers if offer.text and not offer.among]
        return min(fitting, key=lambda offer: offer.move != SAY, default=None)

    def story(self) -> Offer | None:
        """The offer that story alone would answer, if there is one."""
        wanted = self.wanted()
        return wanted if wanted and wanted.text and wanted.text.told else None

    def event(self, seats: Sequence[Seat] = ()) -> Event:
        """The question as asked of its own seat, or of several seats at once."""
        asked = {"seat": self.seat, "seats": list(seats or [self.seat])}
        worded = replace(self.line, facts={**self.line.facts, **asked})
        return Event(worded, self.to, Kind.QUESTION)


@dataclass(frozen=True)
class Agenda:
    """The open questions, most pressing first, and the moves that are merely allowed."""

    questions: tuple[Question, ...] = ()
    allowed: tuple[Offer, ...] = ()

    @classmethod
    def of(cls, items: Iterable[Question | Offer]) -> Self:
        listed = list(items)
        return cls(
            tuple(item for item in listed if isinstance(item, Question)),
            tuple(item for item in listed if isinstance(item, Offer)),
        )

    @property
    def offers(self) -> list[Offer]:
        return [*(offer for asked in self.questions for offer in asked.offers), *self.allowed]

    @property
    def hinted(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.hint]

    @property
    def asked(self) -> list[Seat]:
        return list(dict.fromkeys(question.seat for question in self.questions))

    def question(self, seat: Seat) -> Question | None:
        return next((question for question in self.questions if question.seat == seat), None)

    def asked_since(self, earlier: Iterable[Question]) -> list[Question]:
        """The questions that are new, or now put to another audience."""
        known = [(question.seat, question.line, question.to) for question in earlier]
        return [q for q in self.questions if (q.seat, q.line, q.to) not in known]

    def offers_to(self, seat: Seat) -> list[Offer]:
        return [offer for offer in self.offers if offer.seat == seat]

    def offer(self, seat: Seat, move: str) -> Offer | None:
        return next((offer for offer in self.offers_to(seat) if offer.move == move), None)

    def keeping(self, seat: Seat) -> Self:
        """Only what is open to one seat."""
        return self.of(item for item in self.items() if item.seat == seat)

    def items(self) -> list[Question | Offer]:
        return [*self.questions, *self.allowed]


def asking(questions: Sequence[Question]) -> list[Event]:
    """Questions as events. The same public question to several seats is asked once."""
    events = []
    for question in questions:
        alike = [q.seat for q in questions if (q.line, q.to) == (question.line, question.to)]
        if question.seat == alike[0]:
            events.append(question.event(alike))
    return events
