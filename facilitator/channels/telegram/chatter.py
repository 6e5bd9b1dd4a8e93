"""Telling a group's own chat from what it means for the bot.

An administrator is sent all that is written. Of what is not addressed to it, the bot reads only
what may answer something that it has just asked, and it never takes a player's own words unasked.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from telegram import CallbackQuery, Message

from facilitator.channels.telegram import asking, buttons, incoming
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.messages import clipped
from facilitator.channels.telegram.settings import LISTENING_SECONDS
from facilitator.channels.telegram.tables import ChatTable, Overheard
from facilitator.channels.telegram.transactions import Transactions
from facilitator.engine import Question, Seat, refusal
from facilitator.host.reading import rehearse
from facilitator.language import yes_no
from facilitator.language.talk_kinds import Talk
from facilitator.language.wording import worded
from facilitator.language.yes_no import Verdict

_ASKING_FOR_HELP = (Talk.OVERVIEW, Talk.LENGTH, Talk.TERM, "help")
_ABOUT_A_QUESTION = (*_ASKING_FOR_HELP, Talk.MEANING, Talk.EXAMPLE, "idea")
_LONGEST_QUOTATION = 80


def may_be_an_answer(transactions: Transactions, message: Message) -> bool:
    """Decided without reading it. Every other line that is not for the bot is dropped at once."""
    if not (message.from_user and incoming.is_open_remark(message)):
        return False
    chat, tables = Chat.of(message), transactions.tables
    if tables.has_just_listed_games(chat):
        return True
    table = tables.in_group(chat)
    if table is None or tables.idle_seconds(table) > LISTENING_SECONDS:
        return False
    game = table.room.table
    return not game.begun or game.over or bool(_asked(table, table.seat_of(message.from_user.id)))


def is_an_answer(
    transactions: Transactions, table: ChatTable, seat: Seat | None, said: str
) -> bool:
    """Whether to act on an overheard line. If it may be its writer's turn, they are asked."""
    game = table.room.table
    question = _asked(table, seat)
    if game.begun and question is None:
        return False
    tried = rehearse(game, seat or "", said)
    if not tried.moves:
        return False
    move, plain = tried.moves[0], not tried.guessed and not any(m.text for m in tried.moves)
    if question is None:
        return plain and move.name in (
            *_ASKING_FOR_HELP,
            *(("start", "away") if seat else ["join"]),
        )
    offer = next((each for each in question.offers if each.move == move.name), None)
    if offer is None:
        return plain and move.name in _ABOUT_A_QUESTION
    if plain and not (offer.grave or move.name in table.room.wording.script.speech["final"]):
        return True
    if not (offer.private or said.endswith("?")):
        _ask_whether_meant(transactions, table, question, said)
    return False


def answers_the_doubt(
    transactions: Transactions, table: ChatTable, seat: Seat | None, said: str
) -> bool:
    """Acts on a yes or a no, if it is its writer's first line since they were asked."""
    overheard = table.overheard.get(seat or "")
    if not (seat and overheard and overheard.just_asked):
        return False
    overheard.just_asked = False
    verdict = yes_no.verdict(table.room.wording, said) if _is_open(table, seat) else None
    if verdict is Verdict.YES:
        _take(transactions, table, seat)
    return verdict in (Verdict.YES, Verdict.NO)


def pressed(transactions: Transactions, query: CallbackQuery) -> None:
    table_id, _, digest = (query.data or "").removeprefix(buttons.MEANT_DATA).partition(":")
    table = transactions.tables.get(table_id)
    waiting = table.overheard if table else {}
    writer = next((seat for seat, it in waiting.items() if buttons.digest(it.said) == digest), None)
    if table is None or writer is None or not _is_open(table, writer):
        raise refusal("stale")
    if writer != table.seat_of(query.from_user.id):
        raise refusal("not_yours")
    _take(transactions, table, writer)


@contextmanager
def seldom_puzzled(table: ChatTable, user_id: int) -> Iterator[None]:
    """Goes round a reply from someone who was asked nothing. Most are remarks on the story."""
    room, box = table.room, table.group.box
    earlier = len(room.letters(box))
    yield
    answer = room.letters(box)[earlier:]
    if answer and answer[0].event.line.key == "not_understood":
        if time.time() - table.puzzled_at.get(user_id, 0) < LISTENING_SECONDS:
            room.delivered(answer)
        else:
            table.puzzled_at[user_id] = time.time()


def _asked(table: ChatTable, seat: Seat | None) -> Question | None:
    question = table.room.table.agenda().question(seat) if seat else None
    return question if question and question.to.seats is None else None


def _is_open(table: ChatTable, seat: Seat) -> bool:
    question = _asked(table, seat)
    same = question is not None and question.line == table.overheard[seat].question
    return same and table.attached is not None


def _ask_whether_meant(
    transactions: Transactions, table: ChatTable, question: Question, said: str
) -> None:
    """Once for each question, since its player may only be chatting."""
    if question.seat in table.overheard and _is_open(table, question.seat):
        return
    table.overheard[question.seat] = Overheard(question.line, said)
    data = f"{buttons.MEANT_DATA}{table.id}:{buttons.digest(said)}"
    words = worded("bot_ask_overheard", seat=question.seat, words=clipped(said, _LONGEST_QUOTATION))
    transactions.note(
        table.chat, words, [[{"text": worded("bot_button_meant"), "callback_data": data}]]
    )


def _take(transactions: Transactions, table: ChatTable, seat: Seat) -> None:
    said = table.overheard.pop(seat).said
    transactions.heard_from(table, table.chat.id)
    with asking.in_the_same_chat(table, seat, table.group):
        table.room.hear(seat, said, table.group)
