"""Starting a game in a group."""

from telegram import Message

from facilitator.channels.telegram import buttons, chats
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.settings import BETWEEN_GAMES_SECONDS, TABLES_A_CHAT
from facilitator.channels.telegram.tables import ChatTable, Memo
from facilitator.channels.telegram.transactions import Transactions
from facilitator.engine import refusal
from facilitator.host import Route, catalogue, next_game
from facilitator.host.host import game_named
from facilitator.language.wording import worded

ABANDONED_AFTER_DAYS = 14


def new_game(transactions: Transactions, message: Message, words: list[str]) -> None:
    """`words` name the game and its options. With none, the group is asked."""
    chat, tables = Chat.of(message), transactions.tables
    if not tables.allows(chat):
        raise refusal("bot_not_allowed", chat=chat.id)
    current = tables.in_group(chat)
    if current and _in_progress(transactions, current):
        raise refusal("bot_game_in_progress", days=ABANDONED_AFTER_DAYS)
    if chat.topic and len(set(tables.unfinished_in(chat.id)) - {current}) >= TABLES_A_CHAT:
        raise refusal("bot_too_many_tables", most=TABLES_A_CHAT)
    if not words:
        offer_games(transactions, chat)
        return
    former_chat = current.memo.former_chat if current else None
    memo = Memo(title=message.chat.title or "", former_chat=former_chat)
    last = current if current and tables.idle_seconds(current) <= BETWEEN_GAMES_SECONDS else None
    staying = _still_at(last, words[0]) if last else []
    if last and staying:
        memo.usernames, memo.listeners = dict(last.memo.usernames), set(last.memo.listeners)
    table = transactions.touch(tables.create(chat, words[0], words[1:], memo, after=last))
    for route in staying:
        table.room.admit(route)
    game = table.room.table
    rules_kept = not words[1:] and game.options != game.game.options_type()
    table.room.announce("bot_lobby_tip", seated=bool(staying), rules_kept=rules_kept)
    if current:
        _replace(transactions, current)


def pressed(transactions: Transactions, message: Message, game: str) -> None:
    """Several people may tap one game's button, and they all mean the same lobby."""
    current = transactions.tables.in_group(Chat.of(message))
    if current and not current.room.table.begun and current.room.table.game.name == game:
        raise refusal("bot_lobby_open", title=current.room.wording.script.title)
    new_game(transactions, message, [game] if game else [])


def offer_games(transactions: Transactions, chat: Chat, opening: str | None = None) -> None:
    """`opening` is a line to put before the list."""
    if not transactions.tables.allows(chat):
        transactions.note(chat, worded("bot_not_allowed", chat=chat.id))
        return
    games = catalogue()
    blurbs = [{"title": script.title, "blurb": script.blurb} for script in games.values()]
    words = [worded(opening)] if opening else []
    keyboard = [[buttons.play_button(script.title, name)] for name, script in games.items()]
    transactions.note(chat, " ".join([*words, worded("bot_choose_game", games=blurbs)]), keyboard)
    transactions.tables.note_games_listed(chat)


def _still_at(table: ChatTable, game: str) -> list[Route]:
    routes = {each.seat: each for each in chats.routes_of(table.room)}
    staying = next_game.seats(table.room.table, game_named(game), gone=table.memo.departed)
    return [routes[seat] for seat in staying if seat in routes]


def _in_progress(transactions: Transactions, table: ChatTable) -> bool:
    game = table.room.table
    idle = transactions.tables.idle_seconds(table)
    abandoned = not game.present or idle > ABANDONED_AFTER_DAYS * 24 * 3600
    return game.begun and not game.over and not abandoned


def _replace(transactions: Transactions, table: ChatTable) -> None:
    """A finished game stays within reach of /forget. An abandoned one is kept for the operator."""
    transactions.unpin(table)
    if not table.room.table.begun:
        transactions.tables.forget(transactions.touch(table))
    elif not table.room.table.over:
        transactions.touch(table).room.withdraw_routes()
        transactions.tables.drop(table)
