"""While there is no sound, the table's lines are still captioned, so that devices can play on."""

import time

from facilitator.channels.speaker import usher
from facilitator.channels.speaker.conversation import Captions
from facilitator.channels.speaker.kit import Kit
from facilitator.channels.speaker.spoken_floor import SpokenFloor
from facilitator.engine import Kind
from facilitator.host import Room, Route
from facilitator.language.wording import Manner

_POLL = 0.1
_GLIMPSE_SECONDS = 10


class Subtitles:
    def __init__(self, room: Room, route: Route, kit: Kit, captions: Captions) -> None:
        self._room = room
        self._route = route
        self._kit = kit
        self._captions = captions
        self._floor = SpokenFloor(room, route, Manner())

    def run(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            usher.start_if_all_are_linked(self._room, self._route)
            self._floor.tell_news(self._captions.say, self._clear, self._kit.show)
            if not self._room.letters(self._route.box):
                self._floor.ask(self._captions.say)
            self._wait(_POLL)

    def _clear(self) -> None:
        """A glimpse that would have been over once it was heard must stay up to be read."""
        if any(each.event.kind is Kind.FLEETING for each in self._room.letters(self._route.box)):
            self._wait(_GLIMPSE_SECONDS)
        self._captions.clear()

    def _wait(self, seconds: float) -> None:
        """No clock runs, since a seat that has only its voice cannot answer."""
        for _ in range(round(seconds / _POLL)):
            self._room.discount()
            with self._kit.hub.baton.passed():
                time.sleep(_POLL)
