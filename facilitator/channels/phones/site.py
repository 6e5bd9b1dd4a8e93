"""The HTTP routes."""

from collections.abc import Callable
from dataclasses import asdict
from http import HTTPStatus

from aiohttp import web
from pydantic import ValidationError

from facilitator.channels.phones import files, guards
from facilitator.channels.phones.action_handler import ActionHandler, Receipt
from facilitator.channels.phones.actions import ACTION, Action, Answer, OfTheHost
from facilitator.channels.phones.address import Links
from facilitator.channels.phones.admission import Admission, Visitor
from facilitator.channels.phones.device_settings import DeviceSettings
from facilitator.channels.phones.hosting import Hosting
from facilitator.channels.phones.messages import Messages
from facilitator.channels.phones.seat_view import View
from facilitator.channels.phones.seating import PREFIX, Seating
from facilitator.channels.phones.tab_sound import TabSound
from facilitator.channels.phones.updates import Updates, padded
from facilitator.channels.phones.views import Views
from facilitator.channels.phones.words import Denied
from facilitator.host import Room, Route
from facilitator.host.app import App
from facilitator.host.claims import Claim
from facilitator.host.completion import Completion
from facilitator.host.tickets import SeatTickets
from facilitator.language import keepsake_page

_WORDS_SENT = 2000


class Site:
    def __init__(
        self, app: App, links: Callable[[], Links], admission: Admission, sound: TabSound | None
    ) -> None:
        self._app = app
        self._links = links
        self._admission = admission
        self._messages, tickets = Messages(), SeatTickets()
        self._views = Views(app, self._messages, tickets, admission.code)
        self._settings = DeviceSettings()
        self._handler = ActionHandler(self._messages, tickets, self._settings)
        self._hosting = Hosting(app, can_listen=sound is not None)
        self._sound = sound
        self._updates = Updates(admission, self._view_of)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._page),
            web.get("/tv", self._page),
            web.get("/keepsake", self._keepsake),
            web.get("/page/socket", self._updates.over_a_socket),
            *([web.get("/page/sound", self._sound.over_a_socket)] if self._sound else []),
            web.get("/page/view", self._view),
            web.post("/page/act", self._act),
            web.get("/page/code", self._code),
            web.get("/page/words", self._words),
            web.get("/page/{name}", self._file),
        ]

    def refresh(self) -> None:
        try:
            self._collect()
        finally:
            self._updates.wake()

    def caption(self, text: str | None) -> None:
        self._messages.caption(text)
        self._updates.wake()

    def _collect(self) -> None:
        if room := self._app.room:
            self._settings.keep_up(room)
            self._messages.collect(room, [r for r in room.routes if r.address.startswith(PREFIX)])

    def _seating(self) -> Seating:
        return Seating(self._room(), self._app.claims)

    def _room(self) -> Room:
        if self._app.room is None:
            raise Denied(HTTPStatus.CONFLICT, "page_no_game")
        return self._app.room

    # Who is asking

    def _visitor(self, request: web.Request) -> Visitor:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or None
        code, key = request.cookies.get("code"), request.headers.get("X-Host-Key")
        return self._admission.check(request.remote or "", token, code, key)

    def _holder(self, visitor: Visitor) -> Route | Claim | None:
        return self._seating().holder(visitor.token) if visitor.token and self._app.room else None

    def _has_lost_its_seat(self, visitor: Visitor) -> bool:
        """Until a game is opened, a token cannot be told from a wrong one."""
        return bool(visitor.token and self._app.room and not self._holder(visitor))

    def _admitted(self, request: web.Request) -> Visitor:
        visitor = self._visitor(request)
        if visitor.kept_out and not self._holder(visitor):
            raise Denied(HTTPStatus.FORBIDDEN, visitor.kept_out)
        if self._has_lost_its_seat(visitor):
            raise Denied(HTTPStatus.UNAUTHORIZED, "phone_no_seat")
        return visitor

    def _view_of(self, visitor: Visitor) -> View:
        held = self._holder(visitor)
        if visitor.kept_out and not held:
            return self._views.locked(visitor.kept_out)
        host = self._hosting.view() if visitor.is_host else None
        return self._views.of(held, host=host, lost=self._has_lost_its_seat(visitor))

    # The routes

    async def _view(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        if not visitor.kept_out and self._has_lost_its_seat(visitor):
            raise Denied(HTTPStatus.UNAUTHORIZED, "phone_no_seat")
        return await self._updates.in_one_answer(visitor, request.query.get("after"))

    async def _act(self, request: web.Request) -> web.Response:
        # No other site can send JSON without asking first, and it is never told yes.
        if request.content_type != "application/json":
            raise Denied(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "phone_malformed")
        try:
            action = ACTION.validate_json(await request.read())
        except ValidationError:
            raise Denied(HTTPStatus.BAD_REQUEST, "phone_malformed") from None
        receipt = await self._carry_out(action, self._admitted(request))
        return web.json_response(text=padded(asdict(receipt)))

    async def _carry_out(self, action: Action, visitor: Visitor) -> Receipt:
        if isinstance(action, OfTheHost):
            if not visitor.is_host:
                raise Denied(HTTPStatus.FORBIDDEN, "phone_not_the_host")
            reasons = await self._hosting.act(action)
            return Receipt(not reasons, reasons)
        if isinstance(action, Answer):
            return self._answer(action)
        self._collect()  # so that no earlier letter is taken for the reply
        held = self._holder(visitor)
        receipt = self._handler.act(self._room(), self._seating(), held, action, visitor.device)
        self._app.changes.notify()
        return receipt

    def _answer(self, answer: Answer) -> Receipt:
        if self._app.poll is None or self._app.poll.agreed is not None:
            raise Denied(HTTPStatus.CONFLICT, "stale")
        self._app.poll.agreed = answer.agreed
        self._app.changes.notify()
        return Receipt()

    async def _page(self, request: web.Request) -> web.Response:
        tv, links = request.path == "/tv", self._links()
        if not (guards.is_private(request) or (tv and not links.code)):
            # The browser carries what follows a link's # across by itself.
            root = f"https://{request.host}/" if links.warned else links.root
            secure = {"Location": root + request.path.removeprefix("/")}
            return web.Response(status=HTTPStatus.TEMPORARY_REDIRECT, headers=secure)
        page = files.page(tv=tv, address=links.root, warned=links.warned)
        return web.Response(text=page, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        if (found := files.static().get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(text=found.text, content_type=found.content_type)

    async def _code(self, request: web.Request) -> web.Response:
        self._admitted(request)
        return web.Response(body=files.qr_code(self._links().seat), content_type="image/svg+xml")

    async def _words(self, request: web.Request) -> web.Response:
        """All at once, so that the letters of a secret never leave the phone that spells it."""
        self._admitted(request)
        room = self._room()
        return web.json_response(Completion(room.table, room.story()).of("", _WORDS_SENT))

    async def _keepsake(self, request: web.Request) -> web.Response:
        self._admitted(request)
        keepsake = self._room().keepsake()
        headers = {
            "Content-Security-Policy": keepsake_page.POLICY,
            "Content-Disposition": f'inline; filename="{keepsake.name}.html"',
        }
        large, contrast = (request.query.get(name) == "1" for name in ("large", "contrast"))
        theme = request.query.get("theme")
        html = keepsake_page.adapted(keepsake.html, large=large, contrast=contrast, theme=theme)
        return web.Response(text=html, content_type="text/html", headers=headers)
