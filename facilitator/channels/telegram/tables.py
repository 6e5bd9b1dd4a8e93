"""The bot's tables, found by id or by chat. Only the recently used stay in memory."""

import time
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from weakref import WeakValueDictionary

from pydantic import BaseModel
from telegram import User

from facilitator.channels.telegram import chats
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.settings import BETWEEN_GAMES_SECONDS, LISTENING_SECONDS
from facilitator.engine import Line, Seat
from facilitator.host import Host, Room, Route
from facilitator.store import Summary

_CHANNEL = "telegram"
_KEPT_IN_MEMORY = 1200
_CARRIED_OVER = {"title", "listeners", "departed", "distant", "captioned", "usernames"}


class Shown(BaseModel):
    """A message that is kept up to date."""

    message: int
    digest: str
    sent_at: float


class Memo(BaseModel):
    """What the bot saves about a table, beside the game itself."""

    title: str = ""
    former_chat: int | None = None
    """The group's id before it became a supergroup."""
    board: Shown | None = None
    picture: Shown | None = None
    fleeting: dict[int, list[int]] = {}
    """By chat, the messages to delete at the next withdrawal."""
    unreachable: dict[int, int] = {}
    """Chats that refuse the bot, each with the last letter that was held for it."""
    listeners: set[Seat] = set()
    """Who wants prompts as voice notes."""
    departed: set[Seat] = set()
    """Who has left the group."""
    usernames: dict[int, str] = {}
    """By user id, so that "@ben_k" can name a player."""
    forgetting: dict[Seat, float | None] = {}
    """When each player agreed to delete the game, or None for one who wants it kept."""
    made_at_speaker: bool = False
    """The bot serves such a table only while a speaker has it open."""
    distant: set[int] = set()
    """Users who are not in the speaker's room."""
    captioned: set[int] = set()
    """Users who want all of the speaker's public play in their private chat."""


@dataclass
class Overheard:
    """A line that may have answered a question. It is not saved, since it may be only chat."""

    question: Line
    said: str
    just_asked: bool = True


@dataclass(eq=False)
class ChatTable:
    room: Room
    memo: Memo
    dropped: bool = False
    """This copy is out of use, and whatever is working on it must stop."""
    jobs: set[str] = field(default_factory=set)
    """What is being sent for it now, so that nothing is sent twice over."""
    picture_wanted: bool = False
    seen_in_group: set[int] = field(default_factory=set)
    """Users who have just asked in the group to join, and so need no other proof of being in it."""
    asked_for_proof: float = 0
    """When the group was last given the button by which a member shows that."""
    overheard: dict[Seat, Overheard] = field(default_factory=dict)
    puzzled_at: dict[int, float] = field(default_factory=dict)
    """By user, when the bot last said that it could make nothing of their remark."""
    at_speaker: bool = False
    """Its room is the speaker's own, which keeps the clock. It may have no group."""

    @property
    def id(self) -> str:
        return self.room.id

    @property
    def group(self) -> Route:
        route = chats.group_of(self.room)
        assert route is not None
        return route

    @property
    def chat(self) -> Chat:
        return Chat.at(self.group)

    @property
    def attached(self) -> Chat | None:
        route = chats.group_of(self.room)
        return Chat.at(route) if route else None

    @property
    def reachable_group(self) -> Chat | None:
        chat = self.attached
        return chat if chat and chat.id not in self.memo.unreachable else None

    def route_of(self, user_id: int) -> Route | None:
        """A seat is known by its user's id. Names can be changed and copied."""
        return self.room.route_at(Chat(user_id).address)

    def seat_of(self, user_id: int) -> Seat | None:
        route = self.route_of(user_id)
        return route.seat if route else None

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """For a table that cannot be read afresh after a failure, as the speaker holds it too."""
        memo = self.memo.model_copy(deep=True)
        try:
            with self.room.tentatively():
                yield
        except Exception:
            self.memo = memo
            raise


class Tables:
    def __init__(self, host: Host, allowed: frozenset[int]) -> None:
        self.store = host.store
        self.at_speaker: ChatTable | None = None
        self._games_listed: dict[Chat, float] = {}
        self._host = host
        self._allowed = allowed
        # A table that a task still holds is found here, so there are never two copies of one.
        self._loaded: WeakValueDictionary[str, ChatTable] = WeakValueDictionary()
        self._last_found: WeakValueDictionary[Chat, ChatTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, ChatTable] = OrderedDict()

    def allows(self, chat: Chat) -> bool:
        return not self._allowed or chat.id in self._allowed or self.in_group(chat) is not None

    def create(
        self, chat: Chat, game: str, options: Sequence[str], memo: Memo, after: ChatTable | None
    ) -> ChatTable:
        last = after.room.table if after else None
        room = self._host.create(game, chats.VENUE, [chat.route()], options=options, after=last)
        table = ChatTable(room, memo)
        self._games_listed.pop(chat, None)
        self._last_found.pop(chat, None)
        self.save_memo(table)
        return self._keep(table)

    def take_on(self, room: Room) -> ChatTable:
        """Serve the speaker's room. What people chose for the last game holds for the next."""
        last, memo = self.at_speaker, self._memo(room.id)
        if memo is None:
            carried = last.memo.model_dump(include=_CARRIED_OVER) if last else {}
            memo = Memo(made_at_speaker=True, **carried)
        table = ChatTable(room, memo, at_speaker=True)
        self.save_memo(table)
        if own := self._loaded.get(room.id):
            self.drop(own)
        # The last game may finish sending its letters, unless it can now be opened a second time.
        if last and (last.id == room.id or not last.memo.made_at_speaker):
            self.drop(last)
        self.at_speaker = table
        return table

    def get(self, table_id: str) -> ChatTable | None:
        """A table, if it is one of the bot's, in a group where it may play."""
        if self.at_speaker and self.at_speaker.id == table_id:
            return self.at_speaker
        if table := self._loaded.get(table_id):
            return self._keep(table)
        if (memo := self._memo(table_id)) is None or memo.made_at_speaker:
            return None
        room = self._host.open(table_id, chats.VENUE, None, clock_ran=True)
        if chats.group_of(room) is None:
            return None
        own = {r.address: Chat.at(r).route(r.seat) for r in chats.routes_of(room)}
        room.routes = [own.get(each.address, each) for each in room.routes]
        table = ChatTable(room, memo)
        barred = self._allowed and self._allowed.isdisjoint({table.chat.id, table.memo.former_chat})
        return None if barred else self._keep(table)

    def in_group(self, chat: Chat) -> ChatTable | None:
        """A group, or a topic, plays one game at a time: its latest."""
        if self.at_speaker and self.at_speaker.attached == chat:
            return self.at_speaker
        # Only the latest can be unfinished, so most updates need not ask the database.
        table = self._last_found.get(chat)
        if table and not (table.dropped or table.room.table.over) and table.attached == chat:
            return self._keep(table)
        latest = next(self._served(self.store.summaries(chat.address)), None)
        table = self.get(latest.id) if latest else None
        if table and not table.at_speaker:
            self._last_found[chat] = table
        return table

    def is_current(self, table: ChatTable) -> bool:
        """An earlier game must not move again, or an undo would give its group two."""
        return table.at_speaker or not table.room.table.over or self.in_group(table.chat) is table

    def of_player(self, user_id: int) -> list[ChatTable]:
        """Someone's unfinished tables or, failing those, their latest."""
        known = self.store.summaries(Chat(user_id).address)
        unfinished = list(self._served(each for each in known if not each.over))
        chosen = unfinished or islice(self._served(known), 1)
        return [table for each in chosen if (table := self.get(each.id))]

    def unfinished_in(self, chat_id: int) -> list[ChatTable]:
        """In a group and all of its topics."""
        found = map(self.get, self.store.unfinished(Chat(chat_id).address))
        return [t for t in found if t and t.attached and t.attached.id == chat_id]

    def seating(self, chat_id: int, user_id: int) -> list[ChatTable]:
        """A member's tables in a group: the unfinished, and any whose seats may carry over."""
        since = time.time() - BETWEEN_GAMES_SECONDS
        known = self.store.summaries(Chat(user_id).address)
        found = (self.get(each.id) for each in known if not each.over or each.played_at > since)
        return [t for t in found if t and t.attached and t.attached.id == chat_id]

    def note_games_listed(self, chat: Chat) -> None:
        self._games_listed[chat] = time.time()

    def has_just_listed_games(self, chat: Chat) -> bool:
        """The group has been asked what to play, and has not chosen yet."""
        return time.time() - self._games_listed.get(chat, 0) < LISTENING_SECONDS

    def idle_seconds(self, table: ChatTable) -> float:
        summary = self.store.summary(table.id)
        return time.time() - summary.played_at if summary else 0

    def note_username(self, table: ChatTable, user: User) -> None:
        """A username can be changed, and then be taken by another player."""
        known, name = table.memo.usernames, (user.username or "").lower()
        if known.get(user.id, "") != name:
            others = {each: it for each, it in known.items() if each != user.id and it != name}
            table.memo.usernames = others | ({user.id: name} if name else {})
            self.save_memo(table)

    def save_memo(self, table: ChatTable) -> None:
        if not table.dropped:
            self.store.save_memo(table.id, _CHANNEL, table.memo.model_dump_json())

    def forget(self, table: ChatTable) -> None:
        self.store.forget(table.id)
        self.drop(table)

    def drop(self, table: ChatTable) -> None:
        """Stop using this copy. If the table is wanted again, it is read afresh."""
        table.dropped = True
        if self._loaded.get(table.id) is table:
            del self._loaded[table.id]
            self._recent.pop(table.id, None)

    def _memo(self, table_id: str) -> Memo | None:
        saved = self.store.memo(table_id, _CHANNEL)
        return None if saved is None else Memo.model_validate_json(saved)

    def _served(self, known: Iterable[Summary]) -> Iterator[Summary]:
        """A speaker's saved game has routes to chats too, and must not hide their own games."""
        for each in known:
            in_hand = each.id in self._loaded or (self.at_speaker and self.at_speaker.id == each.id)
            if in_hand or ((memo := self._memo(each.id)) and not memo.made_at_speaker):
                yield each

    def _keep(self, table: ChatTable) -> ChatTable:
        self._loaded[table.id] = self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table
