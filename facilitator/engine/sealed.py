"""Choices that several seats make unseen and that are revealed together."""

from collections.abc import Iterator

from pydantic import BaseModel

from facilitator.engine.events import Line, aside
from facilitator.engine.moves import Move
from facilitator.engine.offers import Offer, Question, Rule
from facilitator.engine.play import AnyPlay
from facilitator.engine.seats import Seat

UPHOLD, OVERTURN, ABSTAIN = "uphold", "overturn", "abstain"


class Sealed(BaseModel):
    seats: list[Seat]
    choices: dict[Seat, str | None] = {}
    """None is an abstention."""

    def awaited(self, play: AnyPlay) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.choices and seat in play.present]

    def seal(self, seat: Seat, choice: str | None) -> None:
        self.choices[seat] = choice

    def reveal(self, play: AnyPlay) -> dict[Seat, str | None]:
        """The choices in seat order, since the order of arrival could betray them."""
        play.bar_undo()
        return {seat: self.choices.get(seat) for seat in self.seats}


class Vote(Sealed):
    """A claim stands unless a strict majority overturns it."""

    def questions(self, play: AnyPlay, matter: Line, cast: Rule) -> Iterator[Question]:
        for seat in self.awaited(play):
            ballot = Offer(
                seat,
                "vote",
                cast,
                among=(UPHOLD, OVERTURN, ABSTAIN),
                private=play.has_privacy(seat),
            )
            yield Question(seat, matter, [ballot], silence=cast, to=aside(seat))

    def cast(self, play: AnyPlay, move: Move) -> None:
        self.seal(move.seat, None if move.pick in (None, ABSTAIN) else move.choice)
        play.acknowledge(move.seat, "vote_sealed")

    def overturns(self, play: AnyPlay, *, abstaining_upholds: bool = False) -> bool:
        ballots = list(self.reveal(play).values())
        overturning = ballots.count(OVERTURN)
        upholding = len(ballots) - overturning if abstaining_upholds else ballots.count(UPHOLD)
        return overturning > upholding
