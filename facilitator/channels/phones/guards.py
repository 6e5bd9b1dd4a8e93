"""What every connection and request must get past, and what every response carries."""

import asyncio
import logging
import socket
from collections.abc import Iterable
from http import HTTPStatus
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from facilitator.channels.phones.words import Denied, say
from facilitator.faults import Fault, log_bug

LARGEST_REQUEST = 32 * 1024
MOST_CONNECTIONS = 128
MOST_FROM_ONE_DEVICE = 32

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "Facilitator",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_REASONS = {
    HTTPStatus.NOT_FOUND: "phone_no_such_page",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "phone_too_large",
}


def runner(routes: Iterable[web.RouteDef]) -> web.AppRunner:
    app = web.Application(middlewares=[_guarded], client_max_size=LARGEST_REQUEST)
    app.add_routes(routes)
    # aiohttp quotes a request that it cannot parse, and that could hold a token or a secret.
    silent = logging.Logger(__name__, logging.CRITICAL + 1)
    return web.AppRunner(
        app,
        logger=silent,
        access_log=None,
        auto_decompress=False,
        handler_cancellation=True,
        shutdown_timeout=0.05,
    )


class Door:
    """Bounds connections by closing the oldest: a phone that sleeps leaves dead ones behind."""

    def __init__(self, server: web.Server) -> None:
        self._server = server
        self._peers: dict[asyncio.Transport, str] = {}

    def caller(self) -> asyncio.Protocol:
        return _Caller(self)

    def admit(self, transport: asyncio.Transport) -> None:
        peer = (transport.get_extra_info("peername") or [""])[0]
        self._peers = {each: at for each, at in self._peers.items() if not each.is_closing()}
        own = [each for each, at in self._peers.items() if at == peer]
        if len(own) >= MOST_FROM_ONE_DEVICE:
            own[0].abort()
        elif len(self._peers) >= MOST_CONNECTIONS:
            next(iter(self._peers)).abort()
        self._peers[transport] = peer
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)


class _Caller(asyncio.Protocol):
    def __init__(self, door: Door) -> None:
        self._door = door

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._door.admit(transport)


@web.middleware
async def _guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    response: web.StreamResponse
    try:
        _check_source(request)
        response = await handler(request)
    except Denied as denied:
        response = _plain(denied.status, denied.words)
    except web.HTTPException as error:
        reason = _REASONS.get(HTTPStatus(error.status), "phone_malformed")
        response = _plain(error.status, say(reason))
    except Fault as fault:
        response = _plain(HTTPStatus.SERVICE_UNAVAILABLE, str(fault))
    except ConnectionError:
        response = _plain(HTTPStatus.BAD_REQUEST, say("phone_malformed"))
    except Exception as bug:
        log_bug(bug)
        response = _plain(HTTPStatus.INTERNAL_SERVER_ERROR, say("bug"))
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _plain(status: int, words: str) -> web.Response:
    return web.Response(status=status, text=words)


def _check_source(request: web.Request) -> None:
    host = request.headers.get("Host", "").lower()
    if not _is_this_machine(host.partition(":")[0]):
        raise Denied(HTTPStatus.MISDIRECTED_REQUEST, "phone_foreign_host")
    foreign = request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}"
    elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    followed_a_link = request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign or (elsewhere and not followed_a_link):
        raise Denied(HTTPStatus.FORBIDDEN, "phone_cross_site")


def _is_this_machine(name: str) -> bool:
    """Any other name could be a web site that has pointed itself here."""
    try:
        ip_address(name)
    except ValueError:
        own = socket.gethostname().lower().partition(".")[0]
        return name in ("localhost", own, f"{own}.local")
    return True
