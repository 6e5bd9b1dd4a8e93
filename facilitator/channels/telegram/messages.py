"""Letters as Telegram messages. Formatting goes in entities, so no player's text is ever parsed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from telegram import MessageEntity
from telegram.constants import MessageLimit

from facilitator.channels.telegram import chats
from facilitator.engine import Event, Kind, line
from facilitator.host import Room
from facilitator.language.wording import Manner

MANNER = Manner()
_LONGEST = MessageLimit.MAX_TEXT_LENGTH - 200  # leaves room for a heading


@dataclass
class Text:
    """Text with its entities, whose offsets count UTF-16 units as Telegram's do."""

    words: str = ""
    entities: list[MessageEntity] = field(default_factory=list)

    @property
    def size(self) -> int:
        return _units(self.words)

    def add(self, words: str, style: str | None = None, url: str | None = None) -> None:
        if style and words:
            self.entities.append(MessageEntity(style, self.size, _units(words), url=url))
        self.words += words


def compose(room: Room, events: Sequence[Event], heading: str | None) -> list[Text]:
    """As few messages as will hold the events. Only a private one has a heading."""
    messages: list[Text] = []
    for event in events:
        for words in _pieces(_worded(room, event, in_group=heading is None)):
            if not messages or messages[-1].size + _units(words) >= _LONGEST:
                messages.append(Text())
                messages[-1].add(heading or "", MessageEntity.BOLD)
            if messages[-1].words:
                messages[-1].add("\n")
            if event.to.secret and event.kind is not Kind.QUESTION:
                messages[-1].add(words, MessageEntity.SPOILER)
            elif event.kind is Kind.QUESTION and heading is None:
                _add_with_mentions(messages[-1], words, room, event.line.facts["seats"])
            else:
                messages[-1].add(words)
    return messages


def _worded(room: Room, event: Event, *, in_group: bool) -> str:
    words = room.wording.render(event.line, MANNER)
    if event.kind is Kind.QUESTION and in_group:
        question = room.table.agenda().question(event.line.facts["seat"])
        if question and any(offer.text and not offer.among for offer in question.offers):
            return f"{words} {room.wording.render(line('bot_reply_tip'), MANNER)}"
    return words


def _add_with_mentions(message: Text, words: str, room: Room, seats: Iterable[str]) -> None:
    """Only whoever must act is notified."""
    ids = chats.user_ids(room)
    for seat in seats:
        before, found, after = words.partition(seat)
        if found and seat in ids:
            message.add(before)
            message.add(seat, MessageEntity.TEXT_LINK, url=f"tg://user?id={ids[seat]}")
            words = after
    message.add(words)


def _pieces(words: str) -> Iterator[str]:
    """Text in pieces that each fit a message, even if every character takes two units."""
    size = len(words) if _units(words) < _LONGEST else _LONGEST // 2
    for start in range(0, len(words), size or 1):
        yield words[start : start + size]


def _units(words: str) -> int:
    return len(words.encode("utf-16-le", "replace")) // 2
