"""The speaker asks the room about each claim to a seat. Chats that cannot hear it are told here."""

import secrets
from functools import partial

from facilitator.channels.hub import Claim, Hub
from facilitator.channels.telegram import buttons, chats
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.messages import worded
from facilitator.channels.telegram.office import Office
from facilitator.channels.telegram.tables import ChatTable
from facilitator.engine import refusal

REFUSE_DATA = f"{buttons.LINK_DATA}refuse:"


class Consent:
    """A chat can refuse but not agree: only the room can see who is asking."""

    def __init__(self, office: Office, hub: Hub) -> None:
        self._office = office
        self._hub = hub
        self._told: dict[str, Claim] = {}

    def tell(self, table: ChatTable) -> None:
        self._told = {name: it for name, it in self._told.items() if it in self._hub.claims}
        for claim in (each for each in self._hub.claims if each not in self._told.values()):
            name, seat = secrets.token_hex(8), claim.route.seat
            words = worded("link_claim", seat=seat, device=claim.device, newcomer=claim.newcomer)
            button = {"text": worded("link_button_refuse"), "callback_data": REFUSE_DATA + name}
            for route in chats.routes_of(table.room):
                if route.gets_all_public_play or route.seat == seat:
                    self._office.note(Chat.at(route), words, [[button]])
            self._office.on_commit(partial(self._told.update, {name: claim}))

    def refuse(self, table: ChatTable | None, user_id: int, data: str) -> None:
        claim = self._told.get(data.removeprefix(REFUSE_DATA))
        if table is None or claim is None or claim not in self._hub.claims:
            raise refusal("stale")
        if table.seat_of(user_id) is None:
            raise refusal("not_yours")
        self._office.touch(table)
        self._hub.settle(claim, agreed=False)
