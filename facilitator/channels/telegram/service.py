"""Running the bot: its token, its polling loop and a clean stop."""

import asyncio
import logging
import os
import signal
from contextlib import suppress
from pathlib import Path

from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, InvalidToken, NetworkError, RetryAfter

from facilitator.channels.telegram import chats
from facilitator.channels.telegram.courier import Courier, seconds_to_wait
from facilitator.channels.telegram.tables import Tables
from facilitator.channels.telegram.updates import Updates
from facilitator.faults import Fault, log_bug
from facilitator.home import home
from facilitator.host import Host
from facilitator.language.wording import wording_for

_POLL_SECONDS = 30
_LONGEST_BACKOFF = 30
_MENU = ("help", "status", "recap", "why", "me", "idea", "undo", "pause", "resume", "join", "end")

log = logging.getLogger(__name__)


def find_token() -> str:
    if token := os.environ.get("FACILITATOR_TELEGRAM_TOKEN", "").strip():
        return token
    path = Path(os.environ.get("FACILITATOR_TELEGRAM_TOKEN_FILE") or home() / "telegram-token")
    with suppress(OSError, UnicodeError):
        if token := path.read_text(encoding="utf-8-sig").strip():
            return token
    raise Fault(
        f"No bot token. Ask @BotFather, and put it in FACILITATOR_TELEGRAM_TOKEN or {path}."
    )


def run(host: Host, token: str, api_url: str | None) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # These libraries log the token, and whole messages, at their lower levels.
    for library in ("httpx", "httpcore", "telegram"):
        logging.getLogger(library).setLevel(logging.ERROR)
    if not token.isascii() or not token.isprintable() or " " in token:
        raise Fault("The bot token is malformed. Copy it again from @BotFather.")
    root = (api_url or "https://api.telegram.org").rstrip("/")
    bot = Bot(token, base_url=f"{root}/bot", base_file_url=f"{root}/file/bot")
    try:
        asyncio.run(_serve(bot, host))
    except InvalidToken:
        raise Fault(f"{root} rejected the bot token. Check both, and try again.") from None
    except NetworkError as error:
        raise Fault(f"Cannot reach {root} ({type(error).__name__}). Check the address.") from None
    except Conflict:
        raise Fault("Another program is using this bot token, or it has a webhook set.") from None


async def _serve(bot: Bot, host: Host) -> None:
    async with bot:
        wording = wording_for(None)
        menu = [BotCommand(move, wording.label(move)) for move in ("play", *_MENU)]
        await bot.set_my_commands(menu)
        courier = Courier(bot)
        tables = Tables(host, courier)
        tables.pick_up_where_left_off()
        polling = asyncio.create_task(_poll(bot, host, Updates(bot, tables, courier)))
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, polling.cancel)
        log.info("@%s is listening. Add it to a group, and send /play there.", bot.username)
        try:
            with suppress(asyncio.CancelledError):
                await polling
        finally:
            tables.save_clocks()
            await courier.close(patience=3)


async def _poll(bot: Bot, host: Host, updates: Updates) -> None:
    """Asking for more confirms the last batch, so its moves are saved first.

    python-telegram-bot's own updater confirms before its handlers run, and a crash loses moves.
    """
    offset, backoff = None, 1.0
    while True:
        try:
            batch = await bot.get_updates(
                offset,
                timeout=_POLL_SECONDS,
                allowed_updates=[Update.MESSAGE, Update.CALLBACK_QUERY],
            )
        except RetryAfter as flood:
            await asyncio.sleep(seconds_to_wait(flood))
            continue
        except NetworkError as error:
            log.warning("Telegram is out of reach (%s). Retrying.", type(error).__name__)
            await asyncio.sleep(backoff)
            backoff = min(backoff * 2, _LONGEST_BACKOFF)
            continue
        backoff = 1.0
        for update in batch:
            receipt = f"{chats.PREFIX}{bot.id}:{update.update_id}"
            try:
                if not host.store.has_receipt(receipt):
                    await updates.handle(update, receipt)
            except Exception as bug:
                log_bug(bug)
            offset = update.update_id + 1
