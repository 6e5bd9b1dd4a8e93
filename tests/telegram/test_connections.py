"""The bot's HTTP client, against a server that only notes what it is asked."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from telegram.error import NetworkError, TimedOut

from facilitator.channels.telegram.connections import Connections
from tests.telegram.transport import TOKEN

PATH = f"/bot{TOKEN}/getMe"
FINE = '200 OK\r\nContent-Length: 16\r\n\r\n{"result": true}'


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@asynccontextmanager
async def server(answer):
    """Yields its address, and the list of what it has been asked for."""
    asked = []

    async def serve(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).split()[1].decode())
        writer.write(f"HTTP/1.1 {answer}".encode())
        await reader.read()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listening:
        yield f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}", asked


async def call(root, **how):
    async with Connections(root) as connections:
        return await connections.post(root + PATH, **how)


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "ALL_PROXY"])
def test_a_proxy_is_used_unless_the_server_is_exempt(monkeypatch, variable):
    async def check():
        async with server(FINE) as (root, direct), server(FINE) as (proxy, relayed):
            monkeypatch.setenv(variable, proxy.removeprefix("http://"))
            assert await call(root)
            assert (direct, relayed) == ([], [root + PATH])
            monkeypatch.setenv("NO_PROXY", "127.0.0.1")
            assert await call(root)
            assert (direct, relayed) == ([PATH], [root + PATH])

    asyncio.run(check())


def test_the_token_is_not_carried_through_a_redirect():
    async def check():
        async with server(FINE) as (elsewhere, asked):
            moved = f"307 Moved\r\nLocation: {elsewhere}{PATH}\r\nContent-Length: 0\r\n\r\n"
            async with server(moved) as (root, _):
                with pytest.raises(NetworkError):
                    await call(root)
            assert asked == []

    asyncio.run(check())


@pytest.mark.parametrize(
    ("answer", "error"), [("200", TimedOut), ("nonsense\r\n\r\n", NetworkError)]
)
def test_a_silent_or_garbled_answer_is_an_error_that_does_not_quote_the_token(answer, error):
    async def check():
        async with server(answer) as (root, _):
            with pytest.raises(error) as raised:
                await call(root, read_timeout=0.05 if error is TimedOut else 60)
        assert type(raised.value) is error
        assert TOKEN not in str(raised.value)

    asyncio.run(check())
