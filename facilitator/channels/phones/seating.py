"""Which phone has which seat. A phone keeps a token, and the table keeps only its hash."""

import hashlib
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from http import HTTPStatus
from weakref import WeakKeyDictionary

from facilitator.channels.hub import Claim, Hub
from facilitator.channels.phones.words import Denied, say
from facilitator.engine import Move, Seat, fold
from facilitator.engine.draft import Draft
from facilitator.host import Reach, Room, Route

PREFIX = "phone:"
CLAIMS_A_MINUTE = 12
"""From one device. Each is read aloud, so a flood of them would stop the game."""
MOST_WAITING = 8

_MINUTE = 60
_THIS_MACHINE = "127.0.0.1"


@dataclass(frozen=True)
class _Knock:
    device: str | None = None
    at: float = field(default_factory=lambda: time.monotonic())
    name: str = field(default_factory=lambda: secrets.token_hex(8))


class Seating:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._knocks: WeakKeyDictionary[Claim, _Knock] = WeakKeyDictionary()
        self._recent: deque[_Knock] = deque()

    def holder(self, token: str) -> Route | Claim:
        """The seat that a token holds, or its claim to one."""
        address = _address(token)
        claims = (each for each in self._hub.claims if each.route.address == address)
        if held := self._hub.route_at(address) or next(claims, None):
            return held
        raise Denied(HTTPStatus.UNAUTHORIZED, "phone_no_seat")

    def claim(self, room: Room, name: str, device: str) -> str:
        """Ask for a seat, or for a new one. Returns the token that will hold it."""
        table, name = room.table, " ".join(name.split()).removeprefix("@")
        # A namesake would otherwise come back as an absent player, and be given their secrets.
        seat = next((each for each in table.seats if fold(each) == fold(name)), None)
        if seat is None:
            Draft(table, 0).make(Move(name, "join"))  # only to be refused
        knock = self._knock(seat or name, device)
        token = secrets.token_urlsafe(32)
        route = Route(_address(token), Reach.PERSONAL, seat or name, lasting=True)
        if seat is None and not table.begun:
            room.admit(route)
        else:
            claim = Claim(route, say("phone_device"), newcomer=seat is None)
            self._knocks[claim] = knock
            self._hub.claim(claim)
        return token

    def name_of(self, claim: Claim) -> str:
        return self._knocks.setdefault(claim, _Knock()).name

    def settle(self, room: Room, by: Seat, name: str, device: str, *, agreed: bool) -> None:
        claim = next((each for each in self._hub.claims if self.name_of(each) == name), None)
        if claim is None:
            raise Denied(HTTPStatus.CONFLICT, "stale")
        # One phone with two tabs is not the table. This machine has the database anyway.
        if agreed and self._knocks[claim].device == device != _THIS_MACHINE:
            raise Denied(HTTPStatus.FORBIDDEN, "phone_own_claim")
        if agreed:
            room.announce("phone_consented", seat=by)
        self._hub.settle(claim, agreed=agreed)

    def leave(self, room: Room, held: Route | Claim) -> None:
        if isinstance(held, Claim):
            self._hub.settle(held, agreed=False)
        else:
            room.unlink(held)
            room.announce("phone_unlinked", seat=held.seat)

    def _knock(self, seat: Seat, device: str) -> _Knock:
        knock = _Knock(device)
        while self._recent and knock.at - self._recent[0].at > _MINUTE:
            self._recent.popleft()
        rivals = [each for each in self._hub.claims if fold(each.route.seat or "") == fold(seat)]
        # A fresh claim cannot be swapped for another just as the table agrees to it.
        if any(self._knocks.get(each) in self._recent for each in rivals):
            raise Denied(HTTPStatus.CONFLICT, "phone_claim_pending")
        hasty = sum(each.device == device for each in self._recent) >= CLAIMS_A_MINUTE
        if hasty or len(self._hub.claims) - len(rivals) >= MOST_WAITING:
            raise Denied(HTTPStatus.TOO_MANY_REQUESTS, "phone_too_many_claims")
        self._recent.append(knock)
        return knock


def _address(token: str) -> str:
    return PREFIX + hashlib.sha256(token.encode(errors="replace")).hexdigest()
