"""Randomness that is saved with the game, so that neither undo nor a restart rerolls."""

from random import Random

from pydantic import BaseModel


class Chance(BaseModel):
    seed: str
    draws: dict[str, int] = {}

    def fresh(self, purpose: str) -> Random:
        """New randomness. Purposes are independent, so a private draw moves no public one."""
        self.draws[purpose] = self.draws.get(purpose, 0) + 1
        return self.fixed(f"{purpose}:{self.draws[purpose]}")

    def dice(self, count: int) -> list[int]:
        chance = self.fresh("dice")
        return [chance.randint(1, 6) for _ in range(count)]

    def fixed(self, purpose: str) -> Random:
        """Randomness that is the same every time this table asks for it."""
        return Random(f"{self.seed}:{purpose}")
