"""Staying inside Telegram's limits, chat by chat.

python-telegram-bot's own limiter lets twice a group's quota through in the first minute, and
stops every chat when one is told to wait.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar

# Each is a count and its seconds, with a margin for requests that arrive closer than they left.
ONE_CHAT, ONE_GROUP, OVERALL = (4, 4.2), (20, 62.0), (30, 1.1)
_PRUNE_EVERY = 2000
_T = TypeVar("_T")


class Window:
    """At most so many events in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._times: deque[float] = deque()

    def add(self, now: float) -> None:
        self._times.append(now)

    def used(self, now: float) -> int:
        while self._times and self._times[0] <= now - self._seconds:
            self._times.popleft()
        return len(self._times)

    def delay(self, now: float) -> float:
        """Half may go at once. The rest are spread out, so that no burst ends in a long silence."""
        if (used := self.used(now)) < self._most // 2:
            return 0
        last, opens = self._times[-1], self._times[0] + self._seconds
        return max(0, last + (opens - last) / (self._most - used + 1) - now)


class _Lane:
    def __init__(self, *limits: tuple[int, float]) -> None:
        self.queue = asyncio.Lock()
        self.windows = [Window(*limit) for limit in limits]
        self.held_until = 0.0

    def delay(self) -> float:
        now = time.monotonic()
        return max(self.held_until - now, 0, *(window.delay(now) for window in self.windows))

    async def clear(self) -> None:
        while delay := self.delay():
            await asyncio.sleep(delay)

    def idle(self) -> bool:
        used = any(window.used(time.monotonic()) for window in self.windows)
        return not (used or self.queue.locked() or self.delay())


class Pacer:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._overall = _Lane(OVERALL)
        self._chats: dict[int, _Lane] = {}

    async def turn(self, chat: int) -> None:
        """Wait until a message may go to this chat, and count it."""
        if not self._limited:
            if chat in self._chats:
                await self._chats[chat].clear()
            return
        lane = self._lane(chat)
        async with lane.queue:
            await lane.clear()
            async with self._overall.queue:
                await self._overall.clear()
                for window in (*lane.windows, *self._overall.windows):
                    window.add(time.monotonic())

    def hold(self, chat: int, seconds: float) -> None:
        self._lane(chat).held_until = time.monotonic() + seconds

    def is_busy(self, chat: int) -> bool:
        lane = self._chats.get(chat)
        return lane is not None and (lane.queue.locked() or lane.delay() > 0)

    def _lane(self, chat: int) -> _Lane:
        if chat not in self._chats:
            _prune(self._chats, _Lane.idle)
            limits = [ONE_CHAT, ONE_GROUP] if chat < 0 else [ONE_CHAT]
            self._chats[chat] = _Lane(*limits) if self._limited else _Lane()
        return self._chats[chat]


class Allowance:
    """How much each person may send in a minute."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._people: dict[int, Window] = {}
        self._warned: set[int] = set()

    def spend(self, person: int) -> bool:
        now = time.monotonic()
        if person not in self._people:
            _prune(self._people, lambda window: not window.used(now))
            self._people[person] = Window(self._most, 60)
        if self._people[person].used(now) >= self._most:
            return False
        self._people[person].add(now)
        self._warned.discard(person)
        return True

    def first_refusal(self, person: int) -> bool:
        """A flood gets one answer, or the answers would be a flood too."""
        first = person not in self._warned
        self._warned.add(person)
        return first


def _prune(entries: dict[int, _T], idle: Callable[[_T], bool]) -> None:
    if len(entries) % _PRUNE_EVERY == 0:
        for key in [key for key, entry in entries.items() if idle(entry)]:
            del entries[key]
