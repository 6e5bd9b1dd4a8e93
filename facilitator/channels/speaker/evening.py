"""Setting the speaker up with real devices, keeping it going without them, and putting it away."""

import time
from contextlib import suppress
from dataclasses import replace

from facilitator.channels.speaker import welcome
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.questions import Questions
from facilitator.channels.speaker.speaker import ROUTE, VENUE, Speaker
from facilitator.channels.speaker.welcome import Plan
from facilitator.channels.terminal.console import Console
from facilitator.engine import line
from facilitator.faults import Fault
from facilitator.host import Host, Room
from facilitator.host.host import game_named
from facilitator.language.wording import Manner, wording_for
from facilitator.speech import devices
from facilitator.speech.devices import DeviceFault, Loudspeaker, Microphone
from facilitator.speech.piper_voice import NaturalVoice
from facilitator.speech.voice import Voice

VOICES: dict[str, type[Voice | NaturalVoice]] = {"system": Voice, "piper": NaturalVoice}

_RETRY_SECONDS = 2


class Evening:
    """One game after another. After a fault, `play` carries on from where it was."""

    def __init__(self, host: Host, plan: Plan) -> None:
        self.unfinished: str | None = None
        """The table that is being played."""
        self._room: Room | None = None
        self._host = host
        self._plan = plan
        self._open_ended = not (plan.game or plan.table)

    def play(self, conversation: Conversation) -> None:
        """The table is opened last, so that a missing device leaves no empty game behind."""
        while True:
            self._plan = welcome.complete(self._plan, self._host, conversation)
            room = self._room = self._open(self._plan)
            self._plan, self.unfinished = replace(self._plan, table=room.id), room.id
            Speaker(room, conversation, transcribe=self._plan.transcribe).play()
            self.unfinished = None
            questions = Questions(conversation, wording_for(None), patient=True)
            if not (self._open_ended and questions.agree(questions.words("speaker_another"))):
                return
            self._plan = Plan(players=tuple(room.table.seats))

    def put_away(self) -> None:
        """Stops the game's clock where it stands."""
        room, self._room = self._room, None
        if room:
            room.save_clock()

    def _open(self, plan: Plan) -> Room:
        if plan.table is not None:
            room = self._host.open(plan.table, VENUE, [ROUTE])
            room.catch_up()
            return room
        assert plan.game is not None
        return self._host.create(
            plan.game, VENUE, [ROUTE], players=plan.players, options=plan.options, seed=plan.seed
        )


def run(host: Host, plan: Plan, *, engine: str | None, wake: str, voice: str) -> None:
    if voice not in VOICES:
        raise Fault(f"There is no voice called {voice}. Use {' or '.join(VOICES)}.")
    if plan.game:
        game_named(plan.game)
    console, evening = Console(), Evening(host, plan)
    try:
        with suppress(KeyboardInterrupt):
            _keep_playing(evening, console, engine, wake, VOICES[voice])
        evening.put_away()
    finally:
        if evening.unfinished:
            console.say(_words("speaker_saved", table=evening.unfinished))


def _keep_playing(
    evening: Evening,
    console: Console,
    engine: str | None,
    wake: str,
    voice_type: type[Voice | NaturalVoice],
) -> None:
    """A fault at the start ends the program, while someone is at the keyboard. Later it waits."""
    hearing: Hearing | None = None
    reported = False
    while True:
        try:
            loudspeaker = Loudspeaker()
            with Microphone() as microphone, voice_type() as voice:
                hearing = hearing or Hearing.load(engine, wake, console.say)
                reported = False
                evening.play(Conversation(hearing, voice, microphone, loudspeaker, console))
                return
        except DeviceFault as fault:
            if hearing is None:
                raise
            if not reported:
                reported = True
                console.say(f"{fault} {_words('waiting_for_sound')}")
                evening.put_away()
        time.sleep(_RETRY_SECONDS)
        with suppress(DeviceFault):
            devices.look_again()


def _words(key: str, **facts: object) -> str:
    return wording_for(None).render(line(key, **facts), Manner())
