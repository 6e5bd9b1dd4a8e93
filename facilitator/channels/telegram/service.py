"""Running the bot: putting its parts together, keeping its log clean, and stopping."""

import asyncio
import gc
import logging
import signal
import sqlite3
import sys
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from hashlib import blake2s
from importlib.util import find_spec

from telegram import Bot, BotCommand
from telegram.error import Conflict, InvalidToken, TelegramError

from facilitator.channels.telegram.courier import Courier
from facilitator.channels.telegram.inbox import Inbox
from facilitator.channels.telegram.messages import worded
from facilitator.channels.telegram.office import Office
from facilitator.channels.telegram.pacing import Pacer
from facilitator.channels.telegram.polling import Poller
from facilitator.channels.telegram.settings import Settings, find_token
from facilitator.channels.telegram.tables import Tables
from facilitator.channels.telegram.tasks import Tasks
from facilitator.channels.telegram.updates import Updates
from facilitator.channels.telegram.voice import VoiceNotes
from facilitator.channels.telegram.wire import Connections, Wire, persist
from facilitator.faults import Fault, log_bug
from facilitator.home import home
from facilitator.host import Host
from facilitator.language.wording import wording_for

__all__ = ["find_token", "run"]

_MENU = (
    *("play", "help", "status", "recap", "why", "me", "idea", "undo", "skip", "pause", "resume"),
    *("join", "away", "back", "settings", "end"),
)
_OWN_COMMANDS = ("voice", "forget")
_STOPPING_SECONDS = 3

log = logging.getLogger(__name__)


def run(host: Host, token: str, api_url: str | None) -> None:
    settings = Settings.from_environment()
    _set_up_logging(settings.log_level)
    _spare_futile_imports()
    root = (api_url or "https://api.telegram.org").rstrip("/")
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", Connections())
    try:
        with _sole_instance(token), suppress(asyncio.CancelledError):
            asyncio.run(_serve(bot, host, settings))
    except InvalidToken:
        raise Fault(f"{root} rejected the bot token. Check both, and try again.") from None
    except Conflict:
        raise Fault("Another program is using this bot token, or it has a webhook set.") from None
    except TelegramError as error:
        raise Fault(f"Cannot reach {root} ({type(error).__name__}). Check the address.") from None
    except Fault:
        raise
    except Exception as bug:  # Python's own report would quote its message
        log_bug(bug)
        raise Fault("The bot has stopped on an error of its own. Every game is saved.") from None


async def _serve(bot: Bot, host: Host, settings: Settings) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.current_task()
    assert serving is not None
    loop.set_exception_handler(lambda _, what: log_bug(what.get("exception") or RuntimeError()))
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        for stop in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(stop, serving.cancel)
    async with bot:
        tasks, wire = Tasks(), Wire(bot, Pacer(settings.limited))
        tables, voice = Tables(host, settings.chats), VoiceNotes(wire, tasks, settings.engine)
        office = Office(wire, tables, Courier(wire, tables, tasks, voice), tasks)
        inbox = Inbox(office, Updates(office, voice, limited=settings.limited), tasks)
        tasks.start(persist(partial(bot.set_my_commands, _menu())))
        gc.freeze()  # or each full collection would stop to walk every imported module
        log.info("@%s is listening. Add it to a group, and send /play there.", bot.username)
        try:
            await Poller(office, inbox, tasks).run()
        finally:
            office.listening = False
            await tasks.close(_STOPPING_SECONDS)
            voice.close()


def _spare_futile_imports() -> None:
    """Without sniffio, httpcore searches the whole path for it four times in every request."""
    if find_spec("sniffio") is None:
        sys.modules["sniffio"] = None  # type: ignore[assignment]


def _menu() -> list[BotCommand]:
    labels = {move: wording_for(None).label(move) for move in _MENU}
    labels |= {command: worded(f"bot_menu_{command}") for command in _OWN_COMMANDS}
    return [BotCommand(command, label) for command, label in labels.items()]


def _set_up_logging(level: str) -> None:
    """Only our own lines are logged. The libraries quote the token and whole messages."""
    handler = logging.StreamHandler()
    handler.addFilter(logging.Filter("facilitator"))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("facilitator").setLevel(level)
    warnings.filterwarnings("ignore", "Please use 'Bot.")  # `wire` and `polling` say why not
    warnings.filterwarnings("ignore", ".*`retry_after`")  # both of its types are handled


@contextmanager
def _sole_instance(token: str) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process however that ends."""
    path = home() / f"telegram-{blake2s(token.encode(), digest_size=4).hexdigest()}.lock"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(path, timeout=0)
    except (OSError, sqlite3.Error):
        raise Fault(f"Cannot write to {path.parent}. Set FACILITATOR_HOME elsewhere.") from None
    with closing(lock):
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Fault("This bot is already running here. Stop that one first.") from None
        yield
