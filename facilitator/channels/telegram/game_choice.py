"""A group chooses its game in its own words: "let's try Soap", "same again", "what is Soap?"."""

from dataclasses import dataclass
from functools import cache

from telegram import Message

from facilitator.channels.telegram import buttons, incoming, lifecycle, requests
from facilitator.channels.telegram.chats import Chat
from facilitator.channels.telegram.tables import ChatTable, Tables
from facilitator.channels.telegram.transactions import Transactions
from facilitator.engine import refusal
from facilitator.host import catalogue
from facilitator.language import choosing, outside_play, talk
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.wording import worded, wording_for

_LONGEST = 120


@dataclass(frozen=True)
class Wish:
    game: str | None = None
    """None asks for the list."""
    sure: bool = True
    """Otherwise the game was only named, or asked about."""


def wish(
    tables: Tables, table: ChatTable | None, message: Message, user_id: int, said: str
) -> Wish | None:
    """What a line in a group wants played, if that is what it is about."""
    chat, overheard = Chat.of(message), not incoming.is_addressed(message)
    if len(said) > _LONGEST or (table and table.at_speaker):
        return None
    english = everyday_for(wording_for(None))
    found = english.split(said)
    mentions = choosing.mentioned(found, lambda words: _by_letters().get("".join(words)))
    named = [each.value for each in choosing.affirmed(english, found, mentions)]
    game = table.room.table if table else None
    current = game.game.name if game else None
    playing = table is not None and _is_playing(table, user_id)

    if len(mentions) == len(named) == 1 and not (playing and overheard):
        rest = english.split(" ".join(choosing.besides(found, mentions)))
        if requests.is_for(rest, "this_game") and (named[0] != current or (game and game.over)):
            return Wish(named[0])
    if playing:  # "Let's try something else" may be a character's line.
        return None
    if game and game.over and outside_play.says(wording_for(None), said, "same_again"):
        return Wish(current)
    if outside_play.says(wording_for(None), said, "another_game"):
        return Wish()
    choosing_now = table is None or tables.has_just_listed_games(chat)
    if overheard and not choosing_now:  # "Soap was better" must not replace a lobby.
        return None
    asks = english.is_question(found) or said.endswith("?")
    titles = {script.title: name for name, script in catalogue().items()}
    picked = choosing.chosen(said, titles, numbered=choosing_now and not overheard)
    if picked and (choosing_now or picked != current):
        return Wish(picked, sure=not asks)
    if named and named[0] != current and (asks or not overheard):
        return Wish(named[0], sure=False)
    return None if table or overheard or talk.is_chatter(wording_for(None), found) else Wish()


def grant(transactions: Transactions, message: Message, wished: Wish) -> None:
    chat = Chat.of(message)
    if wished.sure or wished.game is None:
        lifecycle.new_game(transactions, message, [wished.game] if wished.game else [])
    elif transactions.tables.allows(chat):
        script = catalogue()[wished.game]
        button = buttons.play_button(worded("bot_button_play", title=script.title), wished.game)
        words = worded("bot_about_a_game", title=script.title, overview=script.overview)
        transactions.note(chat, words, [[button]])
    else:
        raise refusal("bot_not_allowed", chat=chat.id)


def _is_playing(table: ChatTable, user_id: int) -> bool:
    game = table.room.table
    return game.begun and not game.over and table.seat_of(user_id) in game.present


@cache
def _by_letters() -> dict[str, str]:
    """So that "chargen" and "Char. Gen." are one name."""
    english = everyday_for(wording_for(None))
    return {"".join(keys(english.split(s.title))): name for name, s in catalogue().items()}
