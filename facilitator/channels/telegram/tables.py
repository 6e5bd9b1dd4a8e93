"""The bot's running tables, found by id or by chat."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.channels.telegram import chats
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.courier import Courier
from facilitator.faults import Fault, log_bug
from facilitator.host import Host, Room
from facilitator.host.alarms import Alarms

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, host: Host, courier: Courier) -> None:
        self._host = host
        self._courier = courier
        self._alarms = Alarms(self._ring)
        self._rooms: dict[str, Room] = {}

    def create(self, chat: Chat, game: str, options: list[str]) -> Room:
        room = self._host.create(game, chats.VENUE, [chat.route()], options=options)
        self._rooms[room.id] = room
        return room

    def get(self, table_id: str) -> Room | None:
        """A table, if it is one of the bot's."""
        if table_id not in self._rooms and self._host.store.has(table_id):
            room = self._host.open(table_id, chats.VENUE, None)
            if chats.group_of(room):
                self._rooms[table_id] = room
        return self._rooms.get(table_id)

    def at(self, chat: Chat) -> list[Room]:
        """The unfinished tables with a route to this chat or, failing those, the latest."""
        known = self._host.store.summaries(chat.address)
        chosen = [table for table in known if not table.over] or known[:1]
        return [room for table in chosen if (room := self.get(table.id))]

    def in_group(self, chat: Chat) -> Room | None:
        """A group plays one game at a time: its latest."""
        known = self._host.store.summaries(chat.address)
        return self.get(known[0].id) if known else None

    def retire(self, room: Room) -> None:
        """A newer game takes this one's place in its group."""
        room.withdraw_routes()
        self._forget(room.id)

    @contextmanager
    def using(self, room: Room) -> Iterator[Room]:
        """Whatever happens at a table is followed by its letters and its next deadline."""
        try:
            yield room
        except Fault:
            self._forget(room.id)  # the store may know better, so read it afresh
            raise
        self._courier.wake(room)
        self._alarms.set(room)

    def pick_up_where_left_off(self) -> None:
        for table_id in self._host.store.unfinished_business(chats.PREFIX):
            try:
                if room := self.get(table_id):
                    self._ring(room)
            except Fault as fault:
                log.error("%s", fault)

    def save_clocks(self) -> None:
        for room in self._rooms.values():
            self._alarms.clear(room.id)
            if room.seconds_to_alarm() is not None:
                room.save_clock()

    def _ring(self, room: Room) -> None:
        try:
            with self.using(room):
                room.tick()
        except Exception as bug:
            log_bug(bug)

    def _forget(self, table_id: str) -> None:
        self._alarms.clear(table_id)
        self._rooms.pop(table_id, None)
