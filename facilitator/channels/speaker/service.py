"""Setting the speaker up with real devices, and keeping it going without them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from facilitator.channels.hub import Companion, Hub
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.evening import Evening
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.kit import Kit, SharedCaptions
from facilitator.channels.speaker.welcome import Plan
from facilitator.channels.terminal.console import Console
from facilitator.engine import line
from facilitator.faults import Fault
from facilitator.host import Host
from facilitator.host.host import game_named
from facilitator.language.wording import Manner, wording_for
from facilitator.speech import devices, second_output
from facilitator.speech.devices import DeviceFault, Loudspeaker, Microphone
from facilitator.speech.piper_voice import NaturalVoice
from facilitator.speech.voice import Voice

VOICES: dict[str, type[Voice | NaturalVoice]] = {"system": Voice, "piper": NaturalVoice}

_RETRY_SECONDS = 2


@dataclass(frozen=True)
class Sound:
    engine: str | None
    wake: str
    voice: str
    earbud: str | None


def run(host: Host, plan: Plan, sound: Sound, companions: Sequence[Companion]) -> None:
    if sound.voice not in VOICES:
        raise Fault(f"There is no voice called {sound.voice}. Use {' or '.join(VOICES)}.")
    if plan.game:
        game_named(plan.game)
    console, hub = Console(), Hub(companions)
    earbud = None if sound.earbud is None else second_output.find(sound.earbud)
    evening = Evening(host, plan, Kit(hub, earbud, console.say))
    try:
        with hub.running():
            with suppress(KeyboardInterrupt):
                _keep_playing(evening, sound, console, hub)
            evening.put_away()
    finally:
        if evening.unfinished:
            console.say(_words("speaker_saved", table=evening.unfinished))


def _keep_playing(evening: Evening, sound: Sound, console: Console, hub: Hub) -> None:
    """A fault at the start ends the program, while someone is at the keyboard. Later it waits."""
    hearing: Hearing | None = None
    captions = SharedCaptions(console, hub)
    reported = False
    while True:
        try:
            loudspeaker = Loudspeaker()
            with Microphone() as microphone, VOICES[sound.voice]() as voice:
                with hub.baton.passed():
                    hearing = hearing or Hearing.load(sound.engine, sound.wake, console.say)
                reported = False
                evening.play(
                    Conversation(hearing, voice, microphone, loudspeaker, captions, hub.baton)
                )
                return
        except DeviceFault as fault:
            if hearing is None:
                raise
            if not reported:
                reported = True
                captions.say(f"{fault} {_words('waiting_for_sound')}")
        evening.wait_for_sound(captions, _RETRY_SECONDS)
        with suppress(DeviceFault):
            devices.look_again()


def _words(key: str, **facts: object) -> str:
    return wording_for(None).render(line(key, **facts), Manner())
