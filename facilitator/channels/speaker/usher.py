"""Showing players to their seats on phones and Telegram, and asking the table about claims."""

import io
from collections.abc import Callable
from contextlib import suppress

import segno

from facilitator.channels.hub import Claim, Hub
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.questions import Questions, Unanswered
from facilitator.engine import Move
from facilitator.host import Room, Route

_DEBATE = 20  # seconds


class Usher:
    def __init__(
        self, room: Room, hub: Hub, conversation: Conversation, show: Callable[[str], None]
    ) -> None:
        """`show` writes on this machine's screen alone."""
        self._room = room
        self._hub = hub
        self._conversation = conversation
        self._questions = Questions(conversation, room.wording, patient=False, window=_DEBATE)
        self._show = show
        self._put: list[Claim] = []

    def welcome(self) -> None:
        """A table that is under way is only shown the codes."""
        table = self._room.table
        if table.begun:
            self._show_codes()
        elif self._hub.companions and self._hub.unlinked():
            self.invite()
            self._questions.tell("start_when_linked")

    def invite(self) -> None:
        self._show_codes()
        for companion in self._hub.companions:
            said = companion.invitation().said
            self._questions.tell(said.key, **said.facts)
        if not self._hub.companions:
            self._questions.tell("nothing_to_link")

    def unasked(self) -> Claim | None:
        return next((claim for claim in self._hub.claims if claim not in self._put), None)

    def ask_about(self, claim: Claim) -> None:
        """Silence is no consent. The claim then waits, for a seated phone or to be put again."""
        self._put = [each for each in (*self._put, claim) if each in self._hub.claims]
        question = self._questions.words(
            "claim_waits", seat=claim.route.seat, device=claim.device, newcomer=claim.newcomer
        )
        with suppress(Unanswered), self._conversation.only_while(lambda: claim in self._hub.claims):
            self._hub.settle(claim, agreed=self._questions.agree(question))
        if claim in self._hub.claims and self._conversation.quiet:
            self._questions.tell("claim_lapsed", wake=self._conversation.hearing.wake.word)

    def ask_afresh(self) -> None:
        self._put = []
        if not self._hub.claims:
            self._questions.tell("no_claim")

    def _show_codes(self) -> None:
        for invitation in (companion.invitation() for companion in self._hub.companions):
            self._show(self._questions.words(invitation.printed.key, **invitation.printed.facts))
            self._show(_qr_code(invitation.url))


def start_if_all_are_linked(room: Room, origin: Route) -> None:
    table = room.table
    ready = len(table.seats) >= table.game.fewest and set(table.seats) <= table.venue.linked
    if ready and not table.begun:
        room.tap(Move(table.seats[0], "start"), origin)


def _qr_code(url: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    return drawn.getvalue().rstrip("\n")
