"""A table that shares one keyboard and one screen."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

from facilitator.channels.terminal.console import Console, Typing
from facilitator.channels.terminal.lines import seat_named, split_name
from facilitator.channels.terminal.switch import Switch
from facilitator.channels.terminal.typed_setup import TypedSetUp
from facilitator.engine import Kind, Question, Seat, line
from facilitator.engine.events import FORETOLD
from facilitator.host import Reach, Room, Route, hints, mailbox, setup
from facilitator.host.app import App
from facilitator.host.handover import HandOvers
from facilitator.host.outlet import SharedOutlet
from facilitator.host.reading import rehearse
from facilitator.language.talk_kinds import TALK
from facilitator.language.wording import Manner
from facilitator.language.words import phrase

MANNER = Manner(shared_input=True)


def route_for(console: Console) -> Route:
    return Route("terminal", Reach.KEYBOARD if console.interactive else Reach.SCRIPT)


def _is_unseen(asked: Question | None) -> bool:
    return asked is not None and any(offer.private for offer in asked.offers)


class Keyboard:
    def __init__(self, app: App, room: Room, console: Console) -> None:
        self._app = app
        self._room = room
        self._console = console
        self._route = route_for(console)
        self._outlet = SharedOutlet(room, self._route, MANNER)
        self._hand_overs = HandOvers(room)
        self._told_of_waiting = False
        self._switch = Switch(room, console, self._route, self._show_private_news)

    async def play(self) -> None:
        """Until another game takes this one's place. Raises `EOFError` if the players leave."""
        if seats := self._room.table.seats:
            self._say("keyboard_tip", seat=seats[-1])
        self._app.show_codes()
        while self._app.room is self._room:
            self._tell_news()
            if self._app.claims.waiting and self._console.interactive:
                await self._ask_about_a_claim()
            else:
                await self._take_a_line()

    def _tell_news(self) -> None:
        letters = self._outlet.news()
        for letter in letters:
            if letter.event.kind is Kind.WITHDRAWAL:
                self._console.clear()
            self._console.say(self._outlet.words(letter))
        if kept := self._outlet.told(letters):
            self._console.say(self._outlet.render(kept))

    async def _ask_about_a_claim(self) -> None:
        claims = self._app.claims
        claim = claims.waiting[0]
        with self._room.off_the_clock():
            claims.settle(claim, agreed=await TypedSetUp(self._console).agree(claim.asked()))

    async def _take_a_line(self) -> None:
        if self._console.interactive:
            await self._hand_over_private_letters()
        self._switch.introduce()
        if self._outlet.news():  # Another channel has moved meanwhile.
            return
        self._console.say(self._outlet.ask())
        asked = self._outlet.question()
        if asked and asked.seat in self._switch.users():
            await self._unless_someone_types(self._switch.answer(asked.seat), asked)
        elif asked and asked.to.secret and self._console.interactive:
            await self._ask_in_private(asked)
        elif (typed := await self._next_line(asked)) is None:
            self._console.end_prompt()
        elif plan := self._next_game(typed):
            app, dialogue = self._app, TypedSetUp(self._console)
            self._say("saved", table=self._room.id, over=True)
            await app.change_table(await setup.completed(plan, app.host, dialogue))
        elif typed.strip():
            self._hear(typed, asked)
        elif self._switch.users():
            await self._unless_someone_types(self._switch.cut_in(), asked)
        elif self._room.table.over:
            raise EOFError

    def _next_game(self, typed: str) -> setup.Plan | None:
        room = self._room
        if not (room.table.over and self._console.interactive):
            return None
        said = self._speaker_of(typed, unseen=False)[1]
        return setup.next_wished_for(said, room.table)

    async def _next_line(self, asked: Question | None) -> str | None:
        """None if a clock, or another channel, has something to say before anyone begins one."""
        app, console, prompt = self._app, self._console, self._prompt(asked)

        def undisturbed() -> bool:
            return self._outlet.settled() and app.room is self._room and not app.claims.waiting

        if console.interactive and not _is_unseen(asked):
            app.changes.notify()  # A clock may have run out while the last line was typed.
            if not await app.changes.only_while(undisturbed, console.wait_for_typing(prompt)):
                return None
        return await console.ask(prompt, unseen=_is_unseen(asked))

    def _prompt(self, asked: Question | None) -> str:
        leaving = self._room.table.over and not self._switch.users()
        return self._words(
            "prompt", seat=asked and asked.seat, unseen=_is_unseen(asked), over=leaving
        )

    async def _unless_someone_types(self, scan: Awaitable[None], asked: Question | None) -> None:
        try:
            await scan
        except Typing as typing:
            prompt, unseen = self._prompt(asked), _is_unseen(asked)
            if (
                typed := await self._console.finish_line(prompt, typing.begun, unseen=unseen)
            ).strip():
                self._hear(typed, asked)
        self._outlet.ask_afresh()

    def _hear(self, typed: str, asked: Question | None, *, unseen: bool = False) -> None:
        unseen = unseen or _is_unseen(asked)
        now = asked and self._room.table.agenda().question(asked.seat)
        if asked and (now is None or now.line != asked.line):  # A secret must answer nothing else.
            self._say("words_overtaken")
            return
        seat, said = self._speaker_of(typed, unseen)
        if self._is_about_leaving(seat, said, "leaving"):
            raise EOFError
        if self._is_about_leaving(seat, said, "asking_how_to_leave"):
            self._say("how_to_leave")
            return
        answer = self._room.hear(seat, said, self._route)
        if answer.private and not unseen:
            self._console.clear()

    def _is_about_leaving(self, seat: Seat, said: str, kind: str) -> bool:
        """Not as a move of the game, nor as story or a name, which begin with a capital."""
        from facilitator.language import outside_play  # Slow to import, so after the first prompt.

        room = self._room
        if not (self._console.interactive and said[:1].isalpha()):
            return False
        if not outside_play.says(room.wording, said, kind):
            return False
        meant, agenda = rehearse(room.table, seat, said), room.table.game_agenda()
        played = [move for move in meant.moves if meant.allowed and agenda.offer(seat, move.name)]
        return all(move.text and said[0].islower() for move in played)

    def _speaker_of(self, typed: str, unseen: bool) -> tuple[Seat, str]:
        """A line belongs to the player that it names, or else to whoever was asked."""
        room, asked = self._room, self._outlet.seat()
        name, rest = split_name(typed)
        seat = seat_named(name, room.table.seats)
        if name and seat is None and self._joins(name, rest):
            return name, rest
        if seat is None and name and room.table.begun:
            # "Rex: claim rich" is from Rex's player. "Rex: I am rich" is a line of story.
            labels = room.table.game.labels(room.table.play)
            seat = labels.get(seat_named(name, list(labels)) or "")
            doubtful = True
        else:
            # "Ben: is my son", typed unseen, is a secret about Ben and not a line from him.
            question = self._outlet.question()
            secret = unseen and question is not None and question.wanted() is not None
            doubtful = secret and self._console.interactive and seat != asked
        if (
            seat is None
            or seat not in room.table.seats
            or (doubtful and not self._is_command(seat, rest))
        ):
            return (asked if unseen else hints.speaker_of(room.table, asked, typed)), typed
        return seat, rest

    def _joins(self, name: str, said: str) -> bool:
        """In a game, "Rex: I'm in" may be a line of story, so there it takes plainer words."""
        table = self._room.table
        if table.begun and not set(phrase(said)) & set(self._room.wording.script.speech["joining"]):
            return False
        return [move.name for move in rehearse(table, name, said).moves] == ["join"]

    def _is_command(self, seat: Seat, said: str) -> bool:
        meant = rehearse(self._room.table, seat, said)
        if not meant.moves or meant.guessed or meant.moves[0].name in TALK:
            return False
        return meant.moves[0].text is None or said.startswith("/")

    async def _hand_over_private_letters(self) -> None:
        questions = self._room.table.agenda().questions
        for seat in self._hand_overs.with_news():
            if any(question.to.secret and question.seat == seat for question in questions):
                continue  # It comes with the question.
            if self._hand_overs.can_wait(seat):
                if not self._told_of_waiting:
                    self._say("secrets_wait", seat=seat)
                self._told_of_waiting = True
            elif not await self._agrees(seat, "hand_over"):
                self._hand_overs.put_off(seat, self._room.table.phase)
                self._say("put_off", seat=seat)
            else:
                with self._private_screen(seat):
                    await self._agrees(seat, "hand_back")

    async def _agrees(self, seat: Seat, key: str) -> bool:
        """Whether the seat pressed Enter, or its switch, and nobody typed anything else."""
        if seat not in self._switch.users():
            return not (await self._console.ask(self._words(key, seat=seat), unseen=True)).strip()
        try:
            await self._switch.wait_for(line(f"scan_{key}", seat=seat))
        except Typing as typing:
            await self._console.finish_line("", typing.begun, unseen=True)
            return False
        return True

    async def _ask_in_private(self, first: Question) -> None:
        """Questions that only this seat may see. It keeps the screen until it has answered all."""
        room, console, seat, shown = self._room, self._console, first.seat, False
        if typed := (await console.ask(self._words("hand_over", seat=seat), unseen=True)).strip():
            self._hear(typed, first, unseen=True)  # the seat may be absent, and need skipping
            return
        with self._private_screen(seat):
            while (
                (asked := self._outlet.next_question()) and asked.to.secret and asked.seat == seat
            ):
                console.say(room.wording.render(asked.event().line, MANNER))
                typed = await console.ask(
                    self._words("prompt", seat=seat, unseen=False, over=False)
                )
                name, rest = split_name(typed)
                typed = rest if seat_named(name, [seat]) else typed
                room.hear(seat, typed, Route(self._route.address, Reach.HANDED_OVER, seat))
                shown = self._show_private_news(seat)
            if shown:
                await console.ask(self._words("hand_back"), unseen=True)

    @contextmanager
    def _private_screen(self, seat: Seat) -> Iterator[None]:
        with self._room.off_the_clock(), self._console.private_screen():
            self._show_private_news(seat)
            yield

    def _show_private_news(self, seat: Seat) -> bool:
        """Returns whether there is any that the seat needs time to read."""
        news = self._hand_overs.news(seat)
        for letter in news:
            self._console.say(self._outlet.words(letter))
        self._room.delivered(self._room.letters(mailbox(seat)))
        return not all(letter.event.line.facts.get(FORETOLD) for letter in news)

    def _words(self, key: str, **facts: object) -> str:
        return self._room.wording.render(line(key, **facts), MANNER) + " "

    def _say(self, key: str, **facts: object) -> None:
        self._console.say(self._words(key, **facts).strip())
