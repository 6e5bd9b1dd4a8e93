"""A secret that is still being typed when its question closes must not answer the next one."""

from collections.abc import Iterable, Iterator

from facilitator.engine import Move, Seat, refusal
from facilitator.engine.table import Table


class LateWords:
    def __init__(self) -> None:
        self._overtaken: set[Seat] = set()

    def note(self, before: Table, after: Table, mover: Seat | None) -> None:
        """`mover` is the seat that made this change by its own private route, if one did."""
        self._overtaken |= _writing_in_private(before) - _writing_in_private(after)
        self._overtaken -= {mover}

    def screen(self, table: Table, moves: Iterable[Move]) -> Iterator[Move]:
        """Refuses, once, the first words that such a seat would make public."""
        for move in moves:
            if move.text and move.seat in self._overtaken:
                offer = table.agenda().offer(move.seat, move.name)
                if offer and not offer.private:
                    self._overtaken.remove(move.seat)
                    raise refusal("late_words")
            yield move


def _writing_in_private(table: Table) -> set[Seat]:
    questions = table.game_agenda().questions
    return {q.seat for q in questions if any(offer.private and offer.text for offer in q.offers)}
