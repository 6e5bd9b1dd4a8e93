"""Starting a game in a group, and deleting one that is finished."""

import time

from telegram import Message

from facilitator.channels import shelf
from facilitator.channels.telegram import buttons
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.messages import worded
from facilitator.channels.telegram.office import Office
from facilitator.channels.telegram.settings import TABLES_A_CHAT
from facilitator.channels.telegram.tables import ChatTable, Memo
from facilitator.engine import refusal
from facilitator.host import catalogue

ABANDONED_AFTER_DAYS = 14


def new_game(office: Office, message: Message, words: list[str]) -> None:
    """`words` name the game and its options. With none, the group is asked."""
    chat, tables = Chat.of(message), office.tables
    if not tables.allows(chat):
        raise refusal("bot_not_allowed", chat=chat.id)
    current = tables.in_group(chat)
    if current and _in_progress(office, current):
        raise refusal("bot_game_in_progress", days=ABANDONED_AFTER_DAYS)
    if chat.topic and len(set(tables.unfinished_in(chat.id)) - {current}) >= TABLES_A_CHAT:
        raise refusal("bot_too_many_tables", most=TABLES_A_CHAT)
    if not words:
        _offer_games(office, chat)
        return
    former_chat = current.memo.former_chat if current else None
    memo = Memo(title=message.chat.title or "", former_chat=former_chat)
    table = office.touch(tables.create(chat, words[0], words[1:], memo))
    table.room.announce("bot_lobby_tip")
    if current:
        _replace(office, current)


def forget(office: Office, chat: Chat, user_id: int, table: ChatTable | None, sure: bool) -> None:
    """A bare /forget is one tap in Telegram's menu, so only naming the game makes it `sure`."""
    if table and table.at_speaker:
        raise refusal("link_not_forgotten")
    if table is None or chat.id not in (user_id, table.chat.id):
        raise refusal("bot_nothing_to_forget")
    if table.seat_of(user_id) is None:
        raise refusal("bot_not_your_game")
    if not table.room.table.over:
        raise refusal("bot_not_finished")
    if not sure:
        button = {"text": worded("bot_delete"), "callback_data": buttons.FORGET_DATA + table.id}
        title = table.room.wording.script.title
        office.note(chat, worded("bot_ask_forget", title=title, table=table.id), [[button]])
        return
    shelf.discard(table.id)
    office.unpin(office.touch(table))
    office.tables.forget(table)
    for each in {chat, table.chat}:
        office.note(each, worded("bot_forgotten", table=table.id))


def _in_progress(office: Office, table: ChatTable) -> bool:
    game = table.room.table
    idle = time.time() - office.tables.store.summaries(table.chat.address)[0].played_at
    abandoned = not game.present or idle > ABANDONED_AFTER_DAYS * 24 * 3600
    return game.begun and not game.over and not abandoned


def _replace(office: Office, table: ChatTable) -> None:
    """A finished game stays within reach of /forget. An abandoned one is kept for the operator."""
    office.unpin(table)
    if not table.room.table.begun:
        office.tables.forget(office.touch(table))
    elif not table.room.table.over:
        office.touch(table).room.withdraw_routes()
        office.tables.drop(table)


def _offer_games(office: Office, chat: Chat) -> None:
    games = catalogue()
    blurbs = [{"name": name, "blurb": script.blurb} for name, script in games.items()]
    keyboard = [
        [{"text": script.title, "callback_data": buttons.PLAY_DATA + name}]
        for name, script in games.items()
    ]
    office.note(chat, worded("bot_choose_game", games=blurbs), keyboard)
