"""Who is in a group, the bot included: joining by link, leaving, and being removed."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from telegram import ChatMember, ChatMemberUpdated, Message, User
from telegram.constants import ChatType
from telegram.error import TelegramError

from facilitator.channels.telegram import chats
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.messages import MANNER, worded
from facilitator.channels.telegram.office import Office
from facilitator.channels.telegram.tables import ChatTable
from facilitator.channels.telegram.wire import REFUSED, persist
from facilitator.engine import Move, Seat, line, refusal
from facilitator.host import Route

Errand: TypeAlias = Callable[[], Awaitable[Callable[[], None]]]
"""The slow part of handling an update. It returns the rest, to be done in a transaction."""


def join(
    office: Office, user: User, table_id: str, at_speaker: Callable[[User], None] | None
) -> Errand:
    """A link can be forwarded, so Telegram is asked whether its holder is in the group.

    At the speaker's table, which may have a seat waiting for them, `at_speaker` does the seating.
    """
    group = _open_table(office, table_id).chat.id

    async def ask() -> Callable[[], None]:
        try:
            request = partial(office.wire.bot.get_chat_member, group, user.id)
            inside: bool | None = _is_in(await persist(request, tries=6))
        except REFUSED:
            inside = False
        except TelegramError:
            inside = None
        return partial(_seat, office, user, table_id, inside, at_speaker)

    return ask


def check(office: Office, table: ChatTable, seat: Seat | None, origin: Route) -> None:
    """Someone who has left the group cannot play on from their private chat."""
    if seat in table.memo.departed:
        if origin.seat:
            raise refusal("bot_departed")
        office.touch(table).memo.departed.discard(seat)
        office.tables.save_memo(table)


def is_notice(message: Message) -> bool:
    moved = message.migrate_to_chat_id or message.migrate_from_chat_id
    return bool(moved or message.left_chat_member)


def noticed(office: Office, message: Message) -> None:
    if message.left_chat_member is None:
        old = message.migrate_from_chat_id or message.chat_id
        office.migrate(old, message.migrate_to_chat_id or message.chat_id)
        return
    for table in office.tables.unfinished_in(message.chat_id):
        user_id = message.left_chat_member.id
        in_the_room = table.at_speaker and user_id not in table.memo.distant
        if not in_the_room and (seat := table.seat_of(user_id)):
            if seat in office.touch(table).room.table.present:
                table.room.tap(Move(seat, "away", seat), table.group)
            if seat in table.room.table.seats:
                table.memo.departed.add(seat)
                office.tables.save_memo(table)


def own_status_changed(office: Office, change: ChatMemberUpdated) -> None:
    chat, inside = Chat(change.chat.id), _is_in(change.new_chat_member)
    if change.chat.type == ChatType.PRIVATE:
        for table in office.tables.of_player(chat.id) if inside else ():
            office.heard_from(table, chat.id)
        return
    tables = office.tables.unfinished_in(chat.id)
    for table in tables:
        if not inside:
            office.shut_out(table, table.group)
        elif chat.id in table.memo.unreachable:
            office.heard_from(table, chat.id)
            table.room.catch_up()
    added = inside and not _is_in(change.old_chat_member) and change.chat.type != ChatType.CHANNEL
    if added and not tables:
        key = "bot_hello" if office.tables.allows(chat) else "bot_not_allowed"
        office.note(chat, worded(key, bot=office.wire.bot.username, chat=chat.id))


def _open_table(office: Office, table_id: str) -> ChatTable:
    table = office.tables.get(table_id)
    if table is None or table.attached is None or table.room.table.over:
        raise refusal("bot_no_such_table")
    return table


def _seat(
    office: Office,
    user: User,
    table_id: str,
    inside: bool | None,
    at_speaker: Callable[[User], None] | None,
) -> None:
    table, chat = _open_table(office, table_id), Chat(user.id)
    room, seat, own = table.room, table.seat_of(user.id), table.route_of(user.id)
    if not inside and (seat is None or seat in table.memo.departed):
        raise refusal("bot_cannot_check" if inside is None else "bot_not_a_member")
    office.heard_from(table, chat.id)
    if seat and own:
        check(office, table, seat, table.group)
        move = Move(seat, "help") if seat in room.table.present else Move(seat, "back", seat)
        room.tap(move, own)
        return
    if table.at_speaker and at_speaker:
        at_speaker(user)
        return
    route = chat.route(chats.free_name(room, user))
    if room.admit(route).ok:
        room.tell(route, line("bot_joined"))
        return
    reasons = room.letters(route.box)
    room.delivered(reasons)
    office.note(chat, " ".join(room.wording.render(each.event.line, MANNER) for each in reasons))


def _is_in(member: ChatMember) -> bool:
    outside = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not outside and getattr(member, "is_member", True)
