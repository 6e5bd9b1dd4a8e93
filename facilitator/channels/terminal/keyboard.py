"""A table that shares one keyboard and one screen."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from facilitator.channels.floor import Floor
from facilitator.channels.terminal.console import Alarm, Console
from facilitator.channels.terminal.lines import seat_named, split_name
from facilitator.engine import Seat, Venue, line
from facilitator.host import Letter, Reach, Room, Route, mailbox
from facilitator.language.wording import Manner

VENUE = Venue()
MANNER = Manner(shared_input=True)


def route_for(console: Console) -> Route:
    return Route("terminal", Reach.KEYBOARD if console.interactive else Reach.SCRIPT)


class Keyboard:
    def __init__(self, room: Room, console: Console) -> None:
        self._room = room
        self._console = console
        self._route = route_for(console)
        self._floor = Floor(room, self._route, MANNER)
        self._put_off: dict[Seat, list[Letter]] = {}

    def play(self) -> None:
        """Until the end of input or Ctrl-C. A finished game stays open for a recap or an undo."""
        if seats := self._room.table.seats:
            self._say("keyboard_tip", seat=seats[-1])
        with suppress(EOFError, KeyboardInterrupt):
            while self._take_a_line():
                pass
        self._room.save_clock()
        if self._console.interactive:
            print()
        self._say("saved", table=self._room.id, over=self._room.table.over)

    def _take_a_line(self) -> bool:
        room, floor = self._room, self._floor
        floor.tell_news(self._console.say, self._console.clear)
        if self._route.reach is Reach.KEYBOARD:
            self._hand_over_private_letters()
        floor.ask(self._console.say)
        asked = floor.question()
        if asked and asked.to.secret and self._console.interactive:
            self._ask_in_private(asked.seat)
            return True
        unseen = asked is not None and any(offer.private for offer in asked.offers)
        try:
            typed = self._console.ask(
                self._words(
                    "prompt", seat=asked and asked.seat, unseen=unseen, over=room.table.over
                ),
                unseen=unseen,
                timeout=room.seconds_to_alarm(),
            )
        except Alarm:
            room.tick()
            return True
        if typed.strip():
            self._hear(typed, unseen)
        return bool(typed.strip()) or not room.table.over

    def _hear(self, typed: str, unseen: bool) -> None:
        seat, said = self._speaker_of(typed, unseen)
        answer = self._room.hear(seat, said, self._route)
        if answer.private and not unseen:
            self._console.clear()

    def _speaker_of(self, typed: str, unseen: bool) -> tuple[Seat, str]:
        """A line belongs to the player that it names, or else to whoever was asked."""
        room, asked = self._room, self._floor.seat()
        name, rest = split_name(typed)
        seat = seat_named(name, room.table.seats)
        if name and seat is None and rest.lower().strip("/!. ") == room.wording.word("join"):
            return name, rest
        if seat is None and name and room.table.begun:
            # "Rex: claim rich" is from Rex's player. "Rex: I am rich" is a line of story.
            labels = room.table.game.labels(room.table.play)
            seat = labels.get(seat_named(name, list(labels)) or "")
            doubtful = True
        else:
            # "Ben: is my son", typed unseen, is a secret about Ben and not a line from him.
            question = self._floor.question()
            secret = unseen and question is not None and question.wanted() is not None
            doubtful = secret and self._console.interactive and seat != asked
        if (
            seat is None
            or seat not in room.table.seats
            or (doubtful and not self._is_command(seat, rest))
        ):
            return asked, typed
        return seat, rest

    def _is_command(self, seat: Seat, said: str) -> bool:
        move = self._room.preview(seat, said, self._route)
        return move is not None and (move.text is None or said.startswith("/"))

    def _hand_over_private_letters(self) -> None:
        questions = self._room.table.agenda().questions
        for seat in self._room.table.present:
            letters = self._room.letters(mailbox(seat))
            comes_with_a_question = any(q.to.secret and q.seat == seat for q in questions)
            if comes_with_a_question or letters == self._put_off.get(seat):
                continue
            if not self._floor.private_news(seat):
                self._room.delivered(letters)
            elif self._console.ask(self._words("hand_over", seat=seat), unseen=True).strip():
                self._put_off[seat] = letters
                self._say("put_off", seat=seat)
            else:
                with self._private_screen(seat):
                    self._console.ask(self._words("hand_back"), unseen=True)

    def _ask_in_private(self, seat: Seat) -> None:
        """Questions that only this seat may see. It keeps the screen until it has answered all."""
        room, console = self._room, self._console
        if typed := console.ask(self._words("hand_over", seat=seat), unseen=True).strip():
            self._hear(typed, unseen=True)  # the seat may be absent, and need skipping
            return
        with self._private_screen(seat):
            while (asked := self._floor.question()) and asked.to.secret and asked.seat == seat:
                console.say(room.wording.render(asked.event().line, MANNER))
                typed = console.ask(self._words("prompt", seat=seat, unseen=False, over=False))
                name, rest = split_name(typed)
                typed = rest if seat_named(name, [seat]) else typed
                room.hear(seat, typed, Route(self._route.address, Reach.HANDED_OVER, seat))
                shown = self._show_private_news(seat)
            if shown:
                console.ask(self._words("hand_back"), unseen=True)

    @contextmanager
    def _private_screen(self, seat: Seat) -> Iterator[None]:
        began = time.monotonic()
        with self._console.private_screen():
            self._show_private_news(seat)
            yield
        self._room.discount(time.monotonic() - began)

    def _show_private_news(self, seat: Seat) -> bool:
        news = self._floor.private_news(seat)
        for text in news:
            self._console.say(text)
        self._room.delivered(self._room.letters(mailbox(seat)))
        return bool(news)

    def _words(self, key: str, **facts: object) -> str:
        return self._room.wording.render(line(key, **facts), MANNER) + " "

    def _say(self, key: str, **facts: object) -> None:
        self._console.say(self._words(key, **facts).strip())
