"""The players' own words: waiting for them, passing them on, and striking them out."""

from collections.abc import Iterator
from typing import Any

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Seat, Text
from facilitator.engine.offers import SAY
from facilitator.engine.talk import OVERHEARD, keep_talk
from facilitator.games.serpentine import memory, roles, supply
from facilitator.games.serpentine.state import Contribution, SerpentineState, Side, Tale, Telling
from facilitator.games.serpentine.stock import world as stock
from facilitator.games.serpentine.world import Prompt

NOTE, TRAIT = "note", "trait"
REMARK, NAME, REVISION = "remark", "name", "revision"
THEIR_LINE, HER_LINE = "tell_their_line", "tell_her_line"
_QUOTES = '"“” \n'
IN_CHARACTER = (THEIR_LINE, HER_LINE, "tell_clue", "tell_crisis", "tell_her_part")


def await_telling(tale: Tale, seat: Seat | None, key: str, /, **facts: Any) -> None:
    """Hold play until this seat has told its piece, or passed. None is the Girl."""
    tale.state.tellings.append(Telling(seat=seat, key=key, facts=facts))


def question(tale: Tale) -> Question:
    telling = tale.state.tellings[0]
    seat = telling.seat if telling.seat and telling.seat in tale.present else tale.state.girl
    text = Text.SPEECH if telling.key in IN_CHARACTER else Text.STORY
    offers = [Offer(seat, "say", _tell, text=text), Offer(seat, "pass", _tell)]
    facts = dict(telling.facts)
    if telling.key == HER_LINE:
        facts["quote"] = tale.state.scene.last_lines.get(Side.DENIZENS)
    return Question(seat, Line(telling.key, facts), offers, silence=_tell)


def _tell(tale: Tale, move: Move) -> None:
    telling = tale.state.tellings.pop(0)
    quote(tale, move, about=telling.key, who=telling.facts.get("who"))
    if telling.key in (THEIR_LINE, HER_LINE):
        tale.state.scene.last_lines[roles.side(tale, move.seat)] = move.text


def quote(tale: Tale, move: Move, **facts: Any) -> None:
    if move.text:
        tale.quote(EVERYONE, "said", seat=move.seat, text=move.text, **facts)
    last = tale.state.last_words
    only_ends_talk = last is not None and last.kept_as == OVERHEARD and not move.text
    if move.name == SAY and not only_ends_talk:
        tale.state.last_words = Contribution(quoted=bool(move.text), text=move.text or "")


def meanwhile(tale: Tale) -> Iterator[Offer]:
    """Anyone may go on with the story while she chooses a reward or a way."""
    for seat in roles.players(tale):
        if not tale.speaks(seat):
            yield Offer(seat, SAY, quote, text=Text.STORY, incidental=True)


def overhear(tale: Tale, move: Move) -> None:
    keep_talk(tale, move)
    tale.state.last_words = Contribution(kept_as=OVERHEARD, text=move.words)


def relay(tale: Tale, move: Move) -> None:
    """Pass on words that must leave no record."""
    if move.text:
        tale.relay(EVERYONE, "said", seat=move.seat, text=move.text)
    tale.state.last_words = Contribution(quoted=False)


def announce(tale: Tale, move: Move, key: str, /, **facts: Any) -> None:
    """Put kept words in the story. A player's own are quoted, so that they can be struck."""
    if move.text is None:
        tale.record(EVERYONE, key, **facts)
        return
    tale.quote(EVERYONE, key, **facts)
    if tale.speaks(move.seat):
        # Dictation can be misheard, so it is read back.
        tale.acknowledge(move.seat, key, **facts)


def keep(tale: Tale, move: Move, kept_as: str) -> str:
    """Words for the state to hold. Quotes only served to tell them from a command."""
    text = move.words.strip(_QUOTES) or move.words
    tale.state.last_words = Contribution(kept_as=kept_as, text=text)
    return text


def offers(tale: Tale) -> Iterator[Offer]:
    if tale.state.last_words is not None:
        for seat in tale.present:
            yield Offer(seat, "object", _strike)


def _strike(tale: Tale, move: Move) -> None:
    """Nobody is named and no reason is asked. What the game needs is replaced from stock."""
    state, struck = tale.state, tale.state.last_words
    assert struck is not None
    state.last_words = None
    _stop_quoting(state, struck)
    if struck.quoted:
        tale.strike("struck")
    else:
        tale.say(EVERYONE, "struck")
    if struck.kept_as == NOTE:
        for tile in state.maze.tiles:
            tile.note = None if tile.note == struck.text else tile.note
    elif struck.kept_as == REMARK:
        memory.keep_notes(state, struck.about, memory.notes(state, struck.about)[:-1])
    elif struck.kept_as == NAME:
        memory.rename(state, struck.about, struck.was)
    elif struck.was:
        memory.rewrite(state, struck.text, struck.was)
    elif holders := [words for words in _holders(state, struck) if struck.text in words]:
        if struck.kept_as == TRAIT and holders[0][0] == struck.text:
            text, _ = supply.unused_denizen(tale, "name")
        else:
            topic = str(struck.kept_as)
            text = supply.distinct(supply.one(tale, topic, stock.ANSWERS[topic]), holders[0])
        for words in holders:
            words[words.index(struck.text)] = text
        tale.say(EVERYONE, "stocked", text=text)


def _stop_quoting(state: SerpentineState, struck: Contribution) -> None:
    """No later question may bring struck words back."""
    lines, state.scene.hint = state.scene.last_lines, None
    state.scene.last_lines = {side: text for side, text in lines.items() if text != struck.text}
    for meeting in state.meetings.values():
        meeting.parting = None if meeting.parting == struck.text else meeting.parting
    if state.attempt.cue == struck.text or not struck.text:
        state.attempt.cue = None


def _holders(state: SerpentineState, words: Contribution) -> list[list[str]]:
    if words.kept_as == TRAIT:
        return [denizen.traits for denizen in state.denizens.values()]
    answers = [each for prompt, each in state.world.answers.items() if prompt == words.kept_as]
    in_play = {Prompt.MOTIF.value: [state.motifs], Prompt.TERRAIN.value: [state.terrains]}
    return [*answers, *in_play.get(str(words.kept_as), [])]
