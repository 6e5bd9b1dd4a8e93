"""A channel that has nothing but routes."""

import asyncio
from contextlib import asynccontextmanager

from facilitator.channels.hub import Claim, Invitation
from facilitator.engine import Move, line
from facilitator.host import Reach, Route


class Slates:
    prefix = "slate:"

    def __init__(self):
        self.captions = []

    @asynccontextmanager
    async def serving(self, hub):
        self.hub, self.loop = hub, asyncio.get_running_loop()
        yield

    def invitation(self):
        said = line("typed_aloud", seat="Slates", text="take one.")
        return Invitation(said, said, "http://127.0.0.1/")

    def in_touch(self):
        return True

    def refresh(self):
        pass

    def caption(self, text):
        self.captions.append(text)

    def do(self, action):
        async def on_the_loop():
            return action()

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self.loop).result(60)

    def claim(self, seat, slate=1, **how):
        route = Route(f"slate:{seat}{slate}", Reach.PERSONAL, seat, lasting=True)
        self.do(lambda: self.hub.claim(Claim(route, "a slate", **how)))
        return route

    def tap(self, route, move, pick=None, text=None):
        return self.do(lambda: self.hub.room.tap(Move(route.seat, move, pick, text), route)).ok
