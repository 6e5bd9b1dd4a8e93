"""The command line. Each command imports only what it uses, so that `--help` stays quick."""

import io
import json as json_text
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.faults import Fault

if TYPE_CHECKING:
    from facilitator.host import Host

# Rich's boxes trouble screen readers, and its tracebacks could print a secret.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game, such as soap.")]
Players = Annotated[str | None, typer.Option(help="Names in turn order, as in Ana,Ben,Cy.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A house rule or setting. May repeat."),
]
Seed = Annotated[int | None, typer.Option(help="Makes every draw repeatable.")]
Engine = Annotated[str | None, typer.Option(help="The recogniser: vosk or whisper.")]
Wake = Annotated[str, typer.Option(metavar="WORD", help="The word that starts a command.")]
AsJson = Annotated[bool, typer.Option("--json", help="Speak the JSON protocol, for programs.")]


@app.callback(invoke_without_command=True)
def choose(context: typer.Context) -> None:
    """A referee for tabletop story games. With no command, it asks what to play, and how."""
    if context.invoked_subcommand is not None:
        return
    from facilitator.channels.terminal import welcome

    game, how = welcome.ask_game(), welcome.ask_how()
    if how == "telegram":
        telegram()
    elif how == "speaker":
        speaker(game)
    else:
        play(game)


@app.command()
def play(
    game: GameName,
    players: Players = None,
    option: HouseRules = None,
    seed: Seed = None,
    json: AsJson = False,
) -> None:
    """Play in this terminal."""
    from facilitator.channels.terminal import sessions

    sessions.play(_host(), game, _names(players), option or [], seed, as_json=json)


@app.command()
def resume(
    table: Annotated[str | None, typer.Argument(help="Defaults to the latest.")] = None,
    json: AsJson = False,
) -> None:
    """Carry on a saved game in this terminal."""
    from facilitator.channels.terminal import sessions

    sessions.resume(_host(), table, as_json=json)


@app.command()
def tables() -> None:
    """List saved games, latest first."""
    from facilitator.channels.terminal import sessions

    sessions.list_tables(_host())


@app.command()
def speaker(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="Asked if left out.")] = None,
    players: Players = None,
    option: HouseRules = None,
    seed: Seed = None,
    engine: Engine = None,
    table: Annotated[str | None, typer.Option(help="Carry on this saved game instead.")] = None,
    wake: Wake = "Referee",
    voice: Annotated[str, typer.Option(help="The referee's voice: system or piper.")] = "system",
    transcribe: Annotated[
        bool, typer.Option("--transcribe", help="Turn story into text, for the recap.")
    ] = False,
) -> None:
    """Play by voice, with the machine in the middle of the table."""
    with _speech_extra():
        from facilitator.channels.speaker import evening
        from facilitator.channels.speaker.welcome import Plan

    plan = Plan(game, tuple(_names(players)), tuple(option or ()), seed, table, transcribe)
    evening.run(_host(), plan, engine=engine, wake=wake, voice=voice)


@app.command()
def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC, MP3 or Opus.")],
    game: Annotated[str, typer.Option(help="The game, such as soap.")],
    players: Annotated[str, typer.Option(help="Names in turn order, as in Ana,Ben,Cy.")],
    wake: Wake = "Referee",
    engine: Engine = None,
) -> None:
    """Show what the speaker would make of recordings, as one line of JSON for each."""
    with _speech_extra():
        from facilitator.channels.speaker import recordings
        from facilitator.channels.speaker.hearing import Hearing

    room = recordings.scratch_table(game, _names(players))
    hearing = Hearing.load(engine, wake, lambda text: print(text, file=sys.stderr))
    faults = []
    for file in files:
        report = recordings.report(room, hearing, file)
        print(json_text.dumps(report, ensure_ascii=False), flush=True)
        faults += [str(report["error"])] if "error" in report else []
    if faults:
        raise Fault("\n".join(faults))


@app.command()
def models(
    fetch: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="vosk, whisper or piper.")
    ] = None,
) -> None:
    """List the speech models, after fetching any that are named."""
    with _speech_extra():
        from facilitator.speech.models import MODELS

    if unknown := [name for name in fetch or () if name not in MODELS]:
        raise Fault(f"There is no model called {unknown[0]}. The models are: {', '.join(MODELS)}.")
    for name in fetch or ():
        MODELS[name].ensure()
    for name, model in MODELS.items():
        print(f"{name}: {model.find() or f'not here. To fetch it: facilitator models {name}'}")


@app.command()
def doctor() -> None:
    """Check the database, token, sound and speech models, and name the fix for each fault."""
    from facilitator.channels.doctor import examine

    if not examine(print):
        raise typer.Exit(1)


@app.command()
def telegram(
    api_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The root of another Bot API server.")
    ] = None,
) -> None:
    """Run the Telegram bot.

    Its token comes from FACILITATOR_TELEGRAM_TOKEN, or from the file named by
    FACILITATOR_TELEGRAM_TOKEN_FILE, or from telegram-token in the data folder.
    """
    from facilitator.channels.telegram import service

    token = service.find_token()
    service.run(_host(), token, api_url)


def main() -> None:
    # Scripts are UTF-8 whatever the locale, and a stray byte must not end a game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)
    try:
        app(prog_name="facilitator")
    except Fault as fault:
        sys.exit(str(fault))


@contextmanager
def _speech_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        raise Fault(
            f"This needs the speech extra ({missing.name} is missing). In the checkout, "
            "use scripts/run, or: pip install '.[speech]'"
        ) from None


def _host() -> "Host":
    from facilitator.host import Host
    from facilitator.store import Store

    return Host(Store())


def _names(players: str | None) -> list[str]:
    return [name.strip() for name in (players or "").split(",") if name.strip()]
