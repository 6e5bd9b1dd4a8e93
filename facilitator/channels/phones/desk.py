"""Carrying out what a phone asks for."""

from dataclasses import dataclass, field
from http import HTTPStatus

from facilitator.channels.hub import Claim
from facilitator.channels.phones import actions
from facilitator.channels.phones.post import Post
from facilitator.channels.phones.seating import Seating
from facilitator.channels.phones.tickets import Tickets
from facilitator.channels.phones.words import Denied, typed
from facilitator.engine import Move, Refusal
from facilitator.host import Room, Route
from facilitator.language.own_words import written


@dataclass(frozen=True)
class Receipt:
    ok: bool = True
    said: list[str] = field(default_factory=list)
    token: str | None = None


@dataclass(frozen=True)
class Desk:
    post: Post
    seating: Seating
    tickets: Tickets

    def act(
        self, room: Room, held: Route | Claim | None, action: actions.Action, device: str
    ) -> Receipt:
        try:
            if isinstance(action, actions.Sit):
                if held is not None:
                    raise Denied(HTTPStatus.CONFLICT, "phone_has_a_seat")
                return Receipt(token=self.seating.claim(room, action.name, device))
            if isinstance(action, actions.Leave) and held:
                self.seating.leave(room, held)
                return Receipt()
            if isinstance(action, actions.Leave) or not isinstance(held, Route):
                raise Denied(HTTPStatus.FORBIDDEN, "phone_no_seat")
            return self._as_a_seat(room, held, action, device)
        except Refusal as refused:
            return Receipt(ok=False, said=[typed(room.wording, refused.reason)])

    def _as_a_seat(self, room: Room, route: Route, action: actions.Seated, device: str) -> Receipt:
        seat, ok = route.seat, True
        assert seat is not None
        match action:
            case actions.Tap():
                ok = self._tap(room, route, action)
            case actions.Write(do="talk"):
                ok = room.relay(route, action.text).ok
            case actions.Write():
                ok = room.hear(seat, action.text, route).ok
            case actions.Adapt():
                ok = room.tap(Move(seat, "access", action.change), route).ok
            case actions.Read():
                self.post.mark_read(room, route, action.notes)
            case actions.Settle():
                self.seating.settle(room, seat, action.claim, device, agreed=action.agreed)
        # Whoever taps a private offer is looking at it already, and needs its refusal at once.
        looking = isinstance(action, actions.Tap) and not ok
        return Receipt(ok, [e.text for e in self.post.replies(room, route, secret_too=looking)])

    def _tap(self, room: Room, route: Route, tap: actions.Tap) -> bool:
        seat = route.seat
        assert seat is not None
        if tap.ticket != self.tickets.issue(room, seat, tap.move):
            raise Denied(HTTPStatus.CONFLICT, "stale")
        offer = room.table.agenda().offer(seat, tap.move)
        moves = [Move(seat, tap.move, tap.pick, tap.text)]
        if offer and offer.several > 1 and tap.text:
            moves = written(room.wording, offer, tap.text)
        for move in moves:
            if not room.tap(move, route).ok:
                return False
            self.tickets.spend(seat, tap.move)
        return True
