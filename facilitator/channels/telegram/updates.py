"""What the bot does with each message and button press."""

import re
from contextlib import suppress

from telegram import (
    Bot,
    CallbackQuery,
    ChatMember,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    Message,
    Update,
    User,
)
from telegram.constants import CallbackQueryLimit, ChatType
from telegram.error import TelegramError

from facilitator.channels.telegram import buttons, chats
from facilitator.channels.telegram.buttons import Press
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.courier import Courier
from facilitator.channels.telegram.messages import MANNER
from facilitator.channels.telegram.tables import Tables
from facilitator.engine import Line, Refusal, line
from facilitator.faults import Fault
from facilitator.host import Room, catalogue
from facilitator.language.wording import wording_for
from facilitator.language.words import phrase

_COMMAND = re.compile(r"/(?P<verb>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
_OUTSIDERS = (ChatMember.LEFT, ChatMember.BANNED)


class Updates:
    def __init__(self, bot: Bot, tables: Tables, courier: Courier) -> None:
        self._bot = bot
        self._tables = tables
        self._courier = courier
        self._own_suffix = re.compile(rf"(/\w+)@{bot.username}\b", re.IGNORECASE)

    async def handle(self, update: Update, receipt: str) -> None:
        # An edit is never a new move, so `update.edited_message` is not looked at.
        if update.callback_query:
            self._pressed(update.callback_query, receipt)
        elif (message := update.message) and message.from_user:
            try:
                if message.chat.type == ChatType.PRIVATE:
                    await self._in_private(message, message.from_user, receipt)
                else:
                    self._in_group(message, message.from_user, receipt)
            except Fault as fault:
                self._courier.note(Chat.of(message), str(fault))

    def _in_group(self, message: Message, user: User, receipt: str) -> None:
        chat, said = Chat.of(message), self._own_suffix.sub(r"\1", message.text or "")
        self._courier.titles[chat.id] = message.chat.title or ""
        command = _COMMAND.fullmatch(said)
        if (command and command["bot"]) or not (command or self._answers_the_bot(message)):
            return
        room, verb = self._tables.in_group(chat), command["verb"].lower() if command else None
        if command and (verb == "play" or (verb == "start" and (not room or room.table.over))):
            self._new_game(chat, command["rest"].split() if verb == "play" else [])
        elif room is None:
            self._note(chat, "bot_no_game")
        elif message.sender_chat or not said:
            self._note(chat, "bot_anonymous" if said else "bot_needs_text")
        else:
            seat = chats.seat_of(room, user)
            with self._tables.using(room):
                if seat is None and phrase(said)[:1] == ("join",):
                    room.announce("bot_join_here")
                elif room.hear(seat or "", said, chat.route(), receipt=receipt).private:
                    self._courier.in_background(message.delete())

    def _answers_the_bot(self, message: Message) -> bool:
        """In a topic, every message replies to the topic's own first one, which is not ours."""
        quoted = message.reply_to_message
        return bool(quoted and quoted.text and quoted.from_user == self._bot.bot)

    def _new_game(self, chat: Chat, words: list[str]) -> None:
        current = self._tables.in_group(chat)
        if current and current.table.begun and not current.table.over:
            self._note(chat, "bot_game_in_progress")
        elif not words:
            games = catalogue()
            choices = [
                [InlineKeyboardButton(script.title, callback_data=buttons.PLAY_DATA + name)]
                for name, script in games.items()
            ]
            blurbs = [{"name": name, "blurb": script.blurb} for name, script in games.items()]
            question = _words(line("bot_choose_game", games=blurbs))
            self._courier.note(chat, question, InlineKeyboardMarkup(choices))
        else:
            room = self._tables.create(chat, words[0], words[1:])
            if current:
                self._tables.retire(current)
            with self._tables.using(room):
                room.catch_up()
                room.announce("bot_lobby_tip")

    async def _in_private(self, message: Message, user: User, receipt: str) -> None:
        chat, said = Chat(user.id), self._own_suffix.sub(r"\1", message.text or "")
        if said.startswith(link := f"/start {buttons.JOIN_PAYLOAD}"):
            await self._join(user, said.removeprefix(link), receipt)
            return
        rooms = self._rooms_meant(message, user)
        if not rooms or not said:
            self._note(chat, "bot_needs_text" if rooms else "bot_welcome")
        elif len(rooms) > 1:
            self._note(chat, "bot_which_game")
        else:
            seat = chats.seat_of(rooms[0], user)
            with self._tables.using(rooms[0]) as room:
                # Telegram itself sends /start when a chat is opened or unblocked.
                said = "/help" if said == "/start" else said
                room.hear(seat or "", said, chat.route(seat), receipt=receipt)

    def _rooms_meant(self, message: Message, user: User) -> list[Room]:
        """Words meant for one game must never be published at another, so doubt is refused."""
        rooms = self._tables.at(Chat(user.id))
        if self._answers_the_bot(message) and message.reply_to_message:
            heading = (message.reply_to_message.text or "").partition("\n")[0]
            quoted = self._tables.get(heading.rpartition(" ")[2])
            if quoted and chats.seat_of(quoted, user):
                return [quoted]
        waiting = [r for r in rooms if r.table.agenda().question(chats.seat_of(r, user) or "")]
        return waiting or rooms[:1]

    async def _join(self, user: User, table_id: str, receipt: str) -> None:
        chat, room = Chat(user.id), self._tables.get(table_id)
        group = chats.group_of(room) if room else None
        if room is None or group is None or room.table.over:
            self._note(chat, "bot_no_such_table")
        elif seat := chats.seat_of(room, user):
            with self._tables.using(room):
                room.hear(
                    seat, "/help" if seat in room.table.present else "/back", chat.route(seat)
                )
        elif not await self._is_member(Chat.at(group), user):
            self._note(chat, "bot_not_a_member")
        else:
            route = chat.route(chats.free_name(room, user))
            with self._tables.using(room):
                if room.admit(route, receipt=receipt).ok:
                    self._note(chat, "bot_joined")
                else:
                    self._courier.note(chat, self._take_replies(room, route.box, after=0))

    async def _is_member(self, group: Chat, user: User) -> bool:
        with suppress(TelegramError):
            member = await self._bot.get_chat_member(group.id, user.id)
            return member.status not in _OUTSIDERS and getattr(member, "is_member", True)
        return False

    def _pressed(self, query: CallbackQuery, receipt: str) -> None:
        try:
            alert = self._act_on(query, receipt)
        except Refusal as refused:
            alert = _words(refused.reason)
        except Fault as fault:
            alert = str(fault)
        # An alert, unlike a toast, is read out by screen readers.
        shown = alert[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        self._courier.in_background(query.answer(shown or None, show_alert=bool(shown)))

    def _act_on(self, query: CallbackQuery, receipt: str) -> str:
        """Make a button's move, and return the reason if it is refused."""
        data, user = query.data or "", query.from_user
        if data.startswith(buttons.PLAY_DATA) and isinstance(query.message, Message):
            self._new_game(Chat.of(query.message), [data.removeprefix(buttons.PLAY_DATA)])
            return ""
        press = Press.parse(data)
        room = self._tables.get(press.table) if press else None
        if press is None or room is None or query.message is None:
            return _words(line("stale"))
        seat, pressed_in = chats.seat_of(room, user), query.message.chat.id
        origin = (
            Chat(user.id).route(seat) if seat and pressed_in == user.id else chats.group_of(room)
        )
        if origin is None or Chat.at(origin).id != pressed_in:
            return _words(line("stale"))
        move = press.move_for(room, seat or "")
        with self._tables.using(room):
            earlier = max((letter.number for letter in room.letters(origin.box)), default=0)
            ok = room.tap(move, origin, receipt=receipt).ok
            return "" if ok else self._take_replies(room, origin.box, after=earlier)

    @staticmethod
    def _take_replies(room: Room, box: str, after: int) -> str:
        letters = [letter for letter in room.letters(box) if letter.number > after]
        room.delivered(letters)
        return " ".join(room.wording.render(letter.event.line, MANNER) for letter in letters)

    def _note(self, chat: Chat, key: str) -> None:
        self._courier.note(chat, _words(line(key)))


def _words(said: Line) -> str:
    return wording_for(None).render(said, MANNER)
