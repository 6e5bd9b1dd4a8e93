"""Setting the speaker up with real devices, and putting it away."""

from collections.abc import Callable
from contextlib import suppress

from facilitator.channels.speaker.speaker import MANNER, ROUTE, VENUE, Speaker
from facilitator.channels.terminal.console import Console
from facilitator.engine import line
from facilitator.host import Host, Room
from facilitator.speech.devices import Loudspeaker, Microphone
from facilitator.speech.recogniser import choose_recogniser
from facilitator.speech.voice import Voice


def begin(
    host: Host,
    game: str,
    players: list[str],
    options: list[str],
    seed: int | None,
    engine: str | None,
) -> None:
    _run(
        lambda: host.create(game, VENUE, [ROUTE], players=players, options=options, seed=seed),
        engine,
    )


def resume(host: Host, table: str, engine: str | None) -> None:
    def reopen() -> Room:
        room = host.open(table, VENUE, [ROUTE])
        room.catch_up()
        return room

    _run(reopen, engine)


def _run(open_room: Callable[[], Room], engine: str | None) -> None:
    """The table is opened last, so that a missing device leaves no empty game behind."""
    console = Console()
    loudspeaker = Loudspeaker()
    with Microphone() as microphone, Voice() as voice:
        recogniser = choose_recogniser(engine, console.say)
        room = open_room()
        try:
            with suppress(KeyboardInterrupt):
                Speaker(room, recogniser, voice, microphone, loudspeaker, console).play()
            room.save_clock()
        finally:
            if not room.table.over:
                console.say(room.wording.render(line("speaker_saved", table=room.id), MANNER))
