"""Keeping the words that a player dictates, and mending them if they were misheard."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from facilitator.channels.speaker import dictation
from facilitator.channels.speaker.announcements import Announcements
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.questions import Unanswered
from facilitator.channels.speaker.saying_back import SayingBack
from facilitator.channels.speaker.spoken_moves import SpokenMoves
from facilitator.engine import Move, Seat
from facilitator.engine.motions import UNDO
from facilitator.host import Room
from facilitator.host.routes import IN_THE_ROOM
from facilitator.speech.listener import Heard

_WRITTEN = replace(IN_THE_ROOM, aloud=False)


class OwnWords:
    def __init__(
        self, room: Room, conversation: Conversation, announce: Announcements, moves: SpokenMoves
    ) -> None:
        self._room = room
        self._conversation = conversation
        self._hearing = conversation.hearing
        self._announce = announce
        self._moves = moves
        self._saying_back = SayingBack(room, announce.outlet, announce.questions, self._hearing)

    async def ask_for(self, seat: Seat) -> None:
        if offer := dictation.asked_for(self._room.table, seat):
            await self.take([Move(seat, offer.move)])
        else:
            await self._announce.tell("nothing_to_dictate")

    async def take(self, moves: Sequence[Move], said: str = "", *, invited: bool = True) -> None:
        """The last of these moves is the one that wants words."""
        table, (*before, last) = self._room.table, moves
        plain = None if before else self._saying_back.unconfirmed(table, last, said)
        with self._room.off_the_clock():
            move = plain or await dictation.take(
                table, self._announce.questions, self._hearing, last, invited=invited
            )
        if move is None:
            await self._announce.tell("cancelled")
        elif self._moves.are_stale([*before, move]):
            await self._announce.tell("words_overtaken")
        elif self._moves.make(before):
            await self._keep(move, say_back=bool(plain))

    async def mend(self, heard: Heard) -> bool:
        """Whether the words objected to the answer that has just been said back."""
        last = self._saying_back
        if not last.can_be_mended():
            return False
        free = await self._conversation.off_the_loop(self._hearing.freely, heard)
        said = free.text.strip(" .!")
        if not (last.can_be_mended() and last.objects(said)):
            return False
        with self._room.off_the_clock(), suppress(Unanswered):
            mended = await last.mended(said)
            if mended is None:
                await self._announce.tell("cancelled")
            elif not last.can_be_mended():
                await self._announce.tell("words_overtaken")
            elif self._moves.make([Move(mended.seat, UNDO)]):
                # The new words are said back, so the undo needs no word of its own.
                news = self._announce.outlet.news()
                self._room.delivered([each for each in news if each.event.line.key == "undone"])
                await self._keep(mended, say_back=True)
        return True

    async def _keep(self, move: Move, *, say_back: bool) -> None:
        room, before = self._room, self._room.table
        if dictation.is_a_list(before, move):
            room.hear(move.seat, move.words, _WRITTEN)  # The reader takes a list apart.
        else:
            self._moves.make([move])
        if say_back and move.text and room.table is not before:
            with room.off_the_clock():
                await self._saying_back.tell(before, move)
