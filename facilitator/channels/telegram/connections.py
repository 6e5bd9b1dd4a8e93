"""python-telegram-bot's requests, made with aiohttp. Its own client costs as much as the moves."""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from aiohttp import (
    ClientError,
    ClientSession,
    ClientTimeout,
    DummyCookieJar,
    FormData,
    JsonPayload,
    TCPConnector,
)
from httpx import create_ssl_context
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

SEND_TIMEOUT = 10
"""A send that times out may be repeated, so it is given longer than the library's five seconds."""

_LONGEST_CALL = 120
"""Seconds. It ends an upload that has stalled, which no other time-out would."""
_CONNECTIONS = 16


class Connections(BaseRequest):
    """It follows the same proxies and trusts the same certificates as the library's own client."""

    def __init__(self, root: str) -> None:
        self._session = ClientSession(
            connector=TCPConnector(limit=_CONNECTIONS, ssl=create_ssl_context()),
            headers={"User-Agent": self.USER_AGENT},
            cookie_jar=DummyCookieJar(),
            proxy=_proxy_for(root),
        )

    @property
    def read_timeout(self) -> float:
        return SEND_TIMEOUT

    async def initialize(self) -> None:
        """Connections are opened as they are needed."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_: Any,
        **__: Any,
    ) -> tuple[int, bytes]:
        silence = read_timeout if isinstance(read_timeout, int | float) else SEND_TIMEOUT
        timeout = ClientTimeout(_LONGEST_CALL, sock_connect=SEND_TIMEOUT, sock_read=silence)
        body = request_data and _body(request_data)
        try:
            async with self._session.request(
                method, url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        # aiohttp's errors quote the address, which holds the token.
        except TimeoutError:
            raise TimedOut from None
        except ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _body(request: RequestData) -> JsonPayload | FormData:
    if not request.contains_files:
        return JsonPayload(request.parameters)
    form = FormData(request.json_parameters, quote_fields=False)
    for field, (filename, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=kind)
    return form


def _proxy_for(root: str) -> str | None:
    """Looked up once. Left to itself, aiohttp would do so in a thread for every request."""
    address, proxies = urlsplit(root), getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(address.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
