"""What the speaker deals with itself, and no table knows of."""

from collections.abc import Awaitable, Callable

from facilitator.channels.speaker import house_rules
from facilitator.channels.speaker.announcements import Announcements
from facilitator.channels.speaker.own_words import OwnWords
from facilitator.channels.speaker.spoken_moves import SpokenMoves
from facilitator.channels.speaker.writing_down import WritingDown
from facilitator.engine import Move, Options, Seat
from facilitator.host import Room, spoken_phrases

Command = Callable[[Seat], Awaitable[None]]

_RULES_IN_PLAY = ("lessons", "deadline", "grace")


class OwnCommands:
    def __init__(
        self,
        room: Room,
        announce: Announcements,
        moves: SpokenMoves,
        own_words: OwnWords,
        writing: WritingDown,
    ) -> None:
        self._room = room
        self._announce = announce
        self._earbud = announce.earbud
        self._moves = moves
        self._commands: dict[str | None, Command] = {
            "change_the_rules": self._change_the_rules,
            "dictate": own_words.ask_for,
            "listening": self._hand_over,
            "change_my_choice": self._change_a_choice,
            "show_the_code": lambda _: announce.linking.invite(),
            "let_them_in": lambda _: announce.linking.ask_afresh(),
            "put_away": self._put_away,
            "start_writing": lambda _: writing.change_consent(given=True),
            "stop_writing": lambda _: writing.change_consent(given=False),
        }

    def named_by(self, words: str) -> Command | None:
        return self._commands.get(spoken_phrases.own_command(self._room.wording, words))

    def due(self) -> list[str]:
        """The phrases that it is waiting to hear."""
        due = ["listening"] if self._announce.outlet.handing_over_to else []
        due += ["put_away"] if self._room.table.over else []
        return [self._phrase(command) for command in due]

    async def is_for(self, seat: Seat) -> bool:
        """What anyone may ask for at any time may not have come from the seat that was asked."""
        questions = self._announce.questions
        if seat != self._announce.outlet.seat():
            return True
        with self._room.off_the_clock():
            return await questions.agree(questions.words("for_whom", seat=seat))

    def _phrase(self, command: str) -> str:
        return self._room.wording.script.speech[command][0]

    async def _hand_over(self, seat: Seat) -> None:
        """Any seat but the one that was sent the earbud must first be sent it, in all hearing."""
        if seat == self._announce.outlet.handing_over_to:
            await self._announce.speak_privately(seat)
        elif not (self._earbud and self._earbud.ask_for(seat)):
            await self._announce.tell("nothing_for_the_earbud")

    async def _change_a_choice(self, seat: Seat) -> None:
        if not await self.is_for(seat):
            await self._announce.tell("name_yourself", words=self._phrase("change_my_choice"))
        elif not (self._earbud and self._earbud.ask_to_change(seat)):
            await self._announce.tell("nothing_for_the_earbud")

    async def _put_away(self, _: Seat) -> None:
        if self._room.table.over:
            self._announce.lingers = False
        else:
            await self._announce.tell("not_over_yet")

    async def _change_the_rules(self, seat: Seat) -> None:
        options = self._room.table.options
        names = [*_RULES_IN_PLAY, *sorted(options.LIVE - Options.LIVE)]
        with self._room.off_the_clock():
            changes = await house_rules.changes(self._announce.questions, options, names)
        self._moves.make([Move(seat, "set", text=change) for change in changes])
