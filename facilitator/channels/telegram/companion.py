"""The bot beside a speaker. It serves the speaker's table, and its own group games as ever."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from telegram.error import TelegramError
from telegram.helpers import create_deep_linked_url

from facilitator.channels.hub import Hub, Invitation
from facilitator.channels.telegram import chats, links, service
from facilitator.channels.telegram.linking import Linking
from facilitator.channels.telegram.office import Office
from facilitator.channels.telegram.polling import Poller
from facilitator.channels.telegram.settings import Settings
from facilitator.channels.telegram.tables import ChatTable
from facilitator.engine import line
from facilitator.faults import Fault, log_bug
from facilitator.host import Host, Reach

_FIRST_POLL_SECONDS = 5
_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class TelegramCompanion:
    prefix = chats.PREFIX

    _hub: Hub
    _office: Office
    _linking: Linking
    _poller: Poller

    def __init__(self, host: Host, token: str, api_url: str | None) -> None:
        self._host = host
        self._token = token
        self._root = service.root_of(api_url)
        # The screen is the table's, and what matters is said aloud.
        self._settings = Settings.from_environment(log_level="error")
        self._polling: asyncio.Task[None] | None = None
        self._last_report = "link_restored"

    @asynccontextmanager
    async def serving(self, hub: Hub) -> AsyncIterator[None]:
        self._hub = hub
        async with AsyncExitStack() as stack:
            with service.explained(self._root):
                running = service.running(self._host, self._token, self._root, self._settings, hub)
                parts = await stack.enter_async_context(running)
                assert parts.linking is not None
                self._office, self._linking, self._poller = (
                    parts.office,
                    parts.linking,
                    parts.poller,
                )
                polling = asyncio.create_task(self._poller.run())
                stack.push_async_callback(self._stop, polling)
                await self._first_poll(polling)
            self._polling = polling
            polling.add_done_callback(self._stopped)
            self._poller.on_change = hub.changed
            yield

    def invitation(self) -> Invitation:
        code, bot = self._linking.code, self._office.wire.bot.username
        facts = {"bot": bot, "digits": None if code.spent else code.digits}
        url = create_deep_linked_url(bot, code.payload)
        return Invitation(line("link_said", **facts), line("link_printed", **facts), url)

    def in_touch(self) -> bool:
        return self._office.listening

    def refresh(self) -> None:
        office, room = self._office, self._hub.room
        if room is None or self._polling is None:
            return
        try:
            table = office.tables.at_speaker
            if table is None or table.room is not room:
                table = office.take_on(room)
            with office.transaction():
                self._linking.seating.tell_outcomes(office.touch(table))
                links.restore(office, table)
                self._linking.consent.tell(table)
            self._report(table, stopped=self._polling.done())
        except Fault as fault:
            log.error("%s", fault)
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._hub.changed)

    def caption(self, text: str | None) -> None:
        """Chats get the table's letters instead, which are worded for typing and are saved."""

    def _report(self, table: ChatTable, *, stopped: bool) -> None:
        cut_off = self._poller.cut_off
        report = "link_stopped" if stopped else "link_cut_off" if cut_off else "link_restored"
        if report != self._last_report:
            game = table.room.table
            afar = [seat for seat in game.present if seat in game.venue.distant]
            # For the room alone: a chat would get it only when it was no longer true.
            for route in table.room.routes:
                if route.reach is Reach.SHARED and route not in chats.routes_of(table.room):
                    table.room.tell(route, line(report, afar=afar))
            self._last_report = report

    async def _first_poll(self, polling: asyncio.Task[None]) -> None:
        """A webhook, or another program with this token, shows only when updates are asked for."""
        answered = asyncio.get_running_loop().create_future()
        self._poller.on_change = lambda: None if answered.done() else answered.set_result(None)
        await asyncio.wait(
            [polling, answered], timeout=_FIRST_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if polling.done():
            polling.result()

    def _stopped(self, polling: asyncio.Task[None]) -> None:
        error = None if polling.cancelled() else polling.exception()
        if isinstance(error, TelegramError):
            log.error("Telegram has stopped (%s).", type(error).__name__)
        elif error:
            log_bug(error)
        self._hub.changed()

    async def _stop(self, polling: asyncio.Task[None]) -> None:
        self.refresh()  # the game's last letters may not have set out yet
        self._polling = None
        polling.cancel()
        await asyncio.gather(polling, return_exceptions=True)
