"""The arithmetic: which dice click, how big a True Love pool is, and what it rolls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from facilitator.engine import Seat
from facilitator.games.gingersnap.state import Character

SIDES = 6


def matches(rolls: Mapping[Seat, int]) -> dict[int, list[Seat]]:
    """Each number that two or more rolled, highest first, with who rolled it."""
    numbers = sorted(set(rolls.values()), reverse=True)
    groups = {number: [seat for seat in rolls if rolls[seat] == number] for number in numbers}
    return {number: seats for number, seats in groups.items() if len(seats) > 1}


def repeated(dice: Sequence[int]) -> set[int]:
    return {die for die in dice if dice.count(die) > 1}


def rating(dice: Sequence[int]) -> int | None:
    """The highest number that shows at least twice."""
    return max(repeated(dice), default=None)


@dataclass(frozen=True)
class Pool:
    clicks: int
    mutual: bool
    makers: int
    breakers: int

    @classmethod
    def of(cls, one: Character, other: Character, *, clicks: int, mutual: bool) -> Self:
        both_ways = ((one, other), (other, one))
        makers = sum(seeker.maker in partner.cards for seeker, partner in both_ways)
        breakers = sum(seeker.breaker in partner.cards for seeker, partner in both_ways)
        return cls(clicks, mutual, makers, breakers)

    @property
    def most(self) -> int:
        """The size that it would have with both Deal Makers met. The table can work this out."""
        return self.clicks + self.mutual + 2

    def size(self, *, quartering: bool = False) -> int:
        """Every die is added before any is taken away."""
        dice = self.clicks + self.mutual + self.makers
        if self.breakers == 2 and not quartering:
            return 0
        return dice >> self.breakers
