"""The players' own words: waiting for them, passing them on, and striking them out."""

from collections.abc import Iterator
from typing import Any

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Seat, Text
from facilitator.games.serpentine import supply
from facilitator.games.serpentine.state import Tale, Telling
from facilitator.games.serpentine.stock import world as stock
from facilitator.games.serpentine.world import Prompt

_QUOTES = '"“” \n'


def await_telling(tale: Tale, seat: Seat | None, key: str, /, **facts: Any) -> None:
    """Hold play until this seat has told its piece, or passed. None is the Girl."""
    tale.state.tellings.append(Telling(seat=seat, key=key, facts=facts))


def question(tale: Tale) -> Question:
    telling = tale.state.tellings[0]
    seat = telling.seat if telling.seat and telling.seat in tale.present else tale.state.girl
    offers = [Offer(seat, "say", _tell, text=Text.STORY), Offer(seat, "pass", _tell)]
    return Question(seat, Line(telling.key, telling.facts), offers, silence=_tell)


def _tell(tale: Tale, move: Move) -> None:
    tale.state.tellings.pop(0)
    quote(tale, move)


def quote(tale: Tale, move: Move) -> None:
    if move.text:
        tale.quote(EVERYONE, "said", seat=move.seat, text=move.text)
        tale.state.last_words = ""


def keep(tale: Tale, move: Move) -> str:
    """Words for the state to hold. Quotes only served to tell them from a command."""
    tale.state.last_words = move.words.strip(_QUOTES) or move.words
    return tale.state.last_words


def offers(tale: Tale) -> Iterator[Offer]:
    if tale.state.last_words is not None:
        for seat in tale.present:
            yield Offer(seat, "object", _strike)


def _strike(tale: Tale, move: Move) -> None:
    """Nobody is named and no reason is asked. What the game needs is replaced from stock."""
    state = tale.state
    struck, state.last_words = state.last_words, None
    tale.record(EVERYONE, "struck")
    for tile in state.maze.tiles:
        tile.note = None if tile.note == struck else tile.note
    state.titles = {seat: title for seat, title in state.titles.items() if title != struck}
    kept = [
        *((prompt.value, answers) for prompt, answers in state.world.answers.items()),
        (Prompt.TERRAIN.value, state.terrains),
        *(("denizen", denizen.traits) for denizen in state.denizens.values()),
    ]
    for topic, words in kept:
        if struck in words and topic != Prompt.PROBLEM:
            place = words.index(struck)
            ideas = stock.ANSWERS.get("job" if topic == "denizen" and place else topic)
            if ideas:
                words[place] = supply.distinct(supply.one(tale, topic, ideas), words)
                tale.say(EVERYONE, "stocked", text=words[place])
    if Prompt.MOTIF not in state.world.todo and struck in state.motifs:
        state.motifs = state.world.all(Prompt.MOTIF)
