"""One game after another, with each seat keeping its phone or chat."""

from dataclasses import replace

from facilitator.channels.speaker import earbud, welcome
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.kit import Kit
from facilitator.channels.speaker.questions import Questions
from facilitator.channels.speaker.speaker import ROUTE, VENUE, Speaker
from facilitator.channels.speaker.welcome import Plan
from facilitator.host import Host, Room, needs
from facilitator.language.wording import wording_for


class Evening:
    """After a fault, `play` carries on from where it was."""

    def __init__(self, host: Host, plan: Plan, kit: Kit | None = None) -> None:
        self.unfinished: str | None = None
        """The table that is being played."""
        self._host = host
        self._plan = plan
        self._kit = kit or Kit()
        self._hub = self._kit.hub
        self._own_routes = [ROUTE, *([earbud.ROUTE] if self._kit.earbud else [])]
        self._open_ended = not (plan.game or plan.table)
        self._attended = False

    def play(self, conversation: Conversation) -> None:
        """The table is opened last, so that a missing device leaves no empty game behind."""
        while True:
            self._plan = welcome.complete(self._plan, self._host, conversation)
            room = self._open(self._plan)
            self._hub.sit(room)
            if self._plan.table:
                room.catch_up()
            self.unfinished, self._attended = room.id, True
            needs.meet(self._plan.needs, room, self._host.store)
            self._plan = replace(self._plan, table=room.id, needs=())
            Speaker(room, conversation, self._kit, transcribe=self._plan.transcribe).play()
            self.unfinished = None
            questions = Questions(conversation, wording_for(None), patient=True)
            if not (self._open_ended and questions.agree(questions.words("speaker_another"))):
                return
            pace = f"speed={round(conversation.speed * 100)}"
            self._plan = Plan(players=tuple(room.table.seats), options=(pace,))

    def put_away(self) -> None:
        """Stops the game's clock where it stands."""
        attended, self._attended = self._attended, False
        if attended and self._hub.room:
            self._hub.room.save_clock()

    def _open(self, plan: Plan) -> Room:
        earlier = self._hub.room
        if plan.table is None:
            return self._create(plan, earlier)
        if earlier and earlier.id == plan.table:
            # Phones may have moved it on, and companions hold on to it.
            room = earlier
            room.discount()
        else:
            room = self._host.open(plan.table, VENUE, None)
            room.routes = [*self._own_routes, *filter(self._hub.serves, room.routes)]
        return room

    def _create(self, plan: Plan, earlier: Room | None) -> Room:
        assert plan.game is not None
        kept = [
            route
            for route in (earlier.routes if earlier else ())
            if self._hub.serves(route) and route.seat in (None, *plan.players)
        ]
        with self._host.store.atomically():
            room = self._host.create(
                plan.game,
                VENUE,
                [*self._own_routes, *kept],
                players=plan.players,
                options=plan.options,
                seed=plan.seed,
                start=not self._hub.companions,  # Seats are linked before anything is dealt.
            )
            self._host.store.save_memo(room.id, ROUTE.address, "")
        if not room.table.begun:  # The names have only just been given.
            room.delivered(room.letters(ROUTE.box))
        return room
