"""Delivering saved letters. Each chat has its own task, so one slow chat delays no other."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from datetime import timedelta
from typing import Any

from telegram import Bot, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from facilitator.channels.telegram import buttons, chats, messages
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.messages import Text
from facilitator.faults import log_bug
from facilitator.host import Room, Route

_LONGEST_BACKOFF = 30
_INVITATIONS = {"not_seated", "join_yourself", "bot_join_here", "bot_unreachable", "short_handed"}
_NO_PREVIEWS = LinkPreviewOptions(is_disabled=True)

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy: set[tuple[str, str]] = set()
        self._unreachable: set[tuple[str, str]] = set()
        self.titles: dict[int, str] = {}
        """Group names, for the headings of private messages."""

    def wake(self, room: Room) -> None:
        for route in chats.routes_of(room):
            key = (room.id, route.address)
            if room.letters(route.box) and key not in self._busy:
                self._busy.add(key)
                self.in_background(self._deliver(room, route))

    def note(self, chat: Chat, words: str, markup: InlineKeyboardMarkup | None = None) -> None:
        """Say something that belongs to no table."""
        self.in_background(self._send(chat, Text(words), markup))

    def in_background(self, call: Coroutine[Any, Any, object]) -> None:
        async def guarded() -> None:
            try:
                await call
            except TelegramError as error:
                log.info("Telegram refused a call: %s", type(error).__name__)
            except Exception as bug:
                log_bug(bug)

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self, patience: float) -> None:
        """Finish what is in flight if that is quick. The rest is saved for the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _deliver(self, room: Room, route: Route) -> None:
        key = (room.id, route.address)
        try:
            heading = await self._heading(room) if route.seat else None
            while letters := room.letters(route.box):
                events = [letter.event for letter in letters]
                keys = {event.line.key for event in events}
                markup = buttons.keyboard(
                    room,
                    route.seat,
                    self._bot.username,
                    everything="always_open" in keys,
                    invite=bool(keys & _INVITATIONS),
                )
                texts = messages.compose(room, events, heading)
                for text in texts:
                    await self._send(Chat.at(route), text, markup if text is texts[-1] else None)
                room.delivered(letters)
            self._unreachable.discard(key)
        except TelegramError:
            # The letters wait. A secret never falls back to the group.
            if route.seat and key not in self._unreachable:
                self._unreachable.add(key)
                room.announce("bot_unreachable", seat=route.seat)
                self.wake(room)
            raise
        finally:
            self._busy.discard(key)

    async def _heading(self, room: Room) -> str:
        """It ends in the table's id, by which a reply finds its way back to the right game."""
        group = chats.group_of(room)
        chat = Chat.at(group).id if group else 0
        if group and chat not in self.titles:
            with suppress(TelegramError):
                self.titles[chat] = (await self._bot.get_chat(chat)).title or ""
        parts = [room.wording.script.title, self.titles.get(chat, "")[:60], room.id]
        return " · ".join(filter(None, parts))

    async def _send(self, chat: Chat, text: Text, markup: InlineKeyboardMarkup | None) -> None:
        backoff = 1.0
        while True:
            try:
                await self._bot.send_message(
                    chat.id,
                    text.words,
                    entities=text.entities,
                    message_thread_id=chat.topic,
                    reply_markup=markup,
                    link_preview_options=_NO_PREVIEWS,
                )
                return
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
            except BadRequest:  # a kind of NetworkError, but one that no retry will mend
                raise
            except NetworkError:
                await asyncio.sleep(backoff)
                backoff = min(backoff * 2, _LONGEST_BACKOFF)


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
