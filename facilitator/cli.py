"""The command line. Each command imports only what it uses, so that `--help` stays quick."""

import io
import sys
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
    engine: Annotated[str | None, typer.Option(help="The recogniser: vosk or whisper.")] = None,
    table: Annotated[str | None, typer.Option(help="Carry on this saved game instead.")] = None,
) -> None:
    """Play by voice, with the machine in the middle of the table."""
    from facilitator.channels.terminal import welcome

    try:
        from facilitator.channels.speaker import evening
    except ModuleNotFoundError as missing:
        raise Fault(
            f"The speaker needs the speech extra ({missing.name} is missing). In the checkout, "
            "use 'scripts/run speaker', or: pip install '.[speech]'"
        ) from None
    if table is not None:
        evening.resume(_host(), table, engine)
        return
    game = game or welcome.ask_game()
    names = _names(players) or welcome.ask_players()
    evening.begin(_host(), game, names, option or [], seed, engine)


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


def _host() -> "Host":
    from facilitator.host import Host
    from facilitator.store import Store

    return Host(Store())


def _names(players: str | None) -> list[str]:
    return [name.strip() for name in (players or "").split(",") if name.strip()]
