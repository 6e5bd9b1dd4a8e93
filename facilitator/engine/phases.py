"""A game's phase flow: one flat `transitions` machine, shared by all its tables."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict
from transitions import Machine


class State(BaseModel):
    """What a game remembers. Each game narrows `phase` to its own enum."""

    model_config = ConfigDict(extra="forbid")

    phase: StrEnum


class Transition(NamedTuple):
    trigger: str
    source: StrEnum
    dest: StrEnum


class PhaseTable:
    """Rows of (trigger, sources, destination). Firing a trigger is the only way a phase changes."""

    def __init__(
        self,
        rows: Iterable[tuple[str, Sequence[StrEnum], StrEnum]],
        *,
        first: StrEnum,
        last: StrEnum,
    ) -> None:
        self.rows = list(rows)
        self.first = first
        self.last = last
        # No model is ever registered: that would reset a loaded game and cost 27 KiB a table.
        self._machine = Machine(
            model=None,
            states=type(first),
            initial=first,
            auto_transitions=False,
            model_attribute="phase",
        )
        for trigger, source, dest in self.transitions():
            self._machine.add_transition(trigger, source, dest)

    def transitions(self) -> list[Transition]:
        return [
            Transition(trigger, source, dest)
            for trigger, sources, dest in self.rows
            for source in sources
        ]

    def fire(self, state: State, trigger: str) -> None:
        self._machine.events[trigger].trigger(state)
