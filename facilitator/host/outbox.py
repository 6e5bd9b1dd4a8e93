"""One table's undelivered letters."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Self

from facilitator.engine import Event
from facilitator.store import Letter, Store


class Outbox:
    def __init__(self, table_id: str, store: Store, saved: Sequence[Letter]) -> None:
        self._table_id = table_id
        self._store = store
        self._letters = list(saved)
        self._stored = {letter.number for letter in saved}
        self._numbers = count(max(self._stored, default=0) + 1)

    def copy(self) -> Self:
        twin = copy(self)
        twin._letters, twin._stored = list(self._letters), set(self._stored)
        return twin

    def numbered(self, addressed: Iterable[tuple[str, Event]]) -> list[Letter]:
        return [Letter(next(self._numbers), address, event) for address, event in addressed]

    def waiting(self, address: str) -> list[Letter]:
        return [letter for letter in self._letters if letter.address == address]

    def post(self, letters: Sequence[Letter], *, durable: bool) -> None:
        """Add letters that came of no move. They are saved if their route outlasts a restart."""
        if durable and letters:
            self._store.post(self._table_id, letters)
            self.add_saved(letters)
        else:
            self._letters += letters

    def add_saved(self, letters: Sequence[Letter]) -> None:
        self._letters += letters
        self._stored |= {letter.number for letter in letters}

    def remove(self, letters: Sequence[Letter]) -> None:
        numbers = {letter.number for letter in letters}
        if stored := [letter for letter in letters if letter.number in self._stored]:
            self._store.delivered(self._table_id, stored)
        self._stored -= numbers
        self._letters = [letter for letter in self._letters if letter.number not in numbers]

    def forward(self, old: str, new: str) -> None:
        letters = self.waiting(old)
        self.remove(letters)
        self.post([replace(letter, address=new) for letter in letters], durable=True)
