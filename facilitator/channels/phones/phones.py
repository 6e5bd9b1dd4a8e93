"""The page's server, as a companion to the speaker."""

import asyncio
import errno
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import IPv4Address

from facilitator.channels.hub import Hub, Invitation
from facilitator.channels.phones import address, guards
from facilitator.channels.phones.seating import PREFIX
from facilitator.channels.phones.site import Site
from facilitator.engine import line
from facilitator.faults import Fault

PORT = 8642
"""Always the same, so that a phone finds its seat again after a restart."""

_LISTEN = "Give --listen one of its IPv4 addresses, or 0.0.0.0 for all of them."


class Phones:
    prefix = PREFIX

    def __init__(self, host: str = "127.0.0.1", port: int = PORT) -> None:
        """Port 0 takes any that is free."""
        self._host = _checked(host)
        self._port = port
        self._site: Site

    @property
    def url(self) -> str:
        return f"http://{address.reachable(self._host)}:{self._port}/"

    @asynccontextmanager
    async def serving(self, hub: Hub) -> AsyncIterator[None]:
        self._site = Site(hub, lambda: self.url)
        runner = guards.runner(self._site.routes())
        await runner.setup()
        assert runner.server is not None
        try:
            listener = await self._listen(guards.Door(runner.server))
            self._port = listener.sockets[0].getsockname()[1]
            try:
                yield
            finally:
                listener.close()
        finally:
            await runner.cleanup()

    def invitation(self) -> Invitation:
        alone = self.url.startswith("http://127.")
        printed = line("phones_printed", url=self.url, alone=alone)
        return Invitation(line("phones_invitation"), printed, self.url)

    def in_touch(self) -> bool:
        return True

    def refresh(self) -> None:
        self._site.refresh()

    def caption(self, text: str | None) -> None:
        self._site.caption(text)

    async def _listen(self, door: guards.Door) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        try:
            return await loop.create_server(door.caller, self._host, self._port)
        except OverflowError:
            reason = "a port is a number from 0 to 65535"
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise Fault(f"{self._host} is not this machine's address. {_LISTEN}") from None
            taken = error.errno == errno.EADDRINUSE
            reason = "another program is using it" if taken else os.strerror(error.errno or 0)
        raise Fault(
            f"The phones' page cannot be served on port {self._port}: {reason}. "
            "Choose another with --port."
        )


def _checked(host: str) -> str:
    try:
        return str(IPv4Address("127.0.0.1" if host == "localhost" else host))
    except ValueError:
        raise Fault(f"This machine cannot listen on {host!r}. {_LISTEN}") from None
