"""Words that a game keeps, such as a name, which are read back and kept if they are agreed."""

from dataclasses import replace
from string import capwords

from facilitator.channels.speaker import dictated
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.questions import Questions
from facilitator.engine import Move, Offer, Text
from facilitator.engine import commands as table_commands
from facilitator.engine.table import Table
from facilitator.host.reading import Rehearsal, offers_after_story
from facilitator.language import outside_play
from facilitator.language.wording import wording_for


def is_wanted(table: Table, meant: Rehearsal) -> bool:
    """Whether a command brought words of the player's own, or cannot do without them."""
    if not meant.moves or meant.guessed:
        return False
    move = meant.moves[-1]
    if (offer := _offer(table, move)) is None:  # An earlier move of the line may open it.
        return bool(meant.allowed and meant.moves[1:] and move.text)
    return bool(offer.text and not offer.private and (move.text or not offer.text.told))


def asked_for(table: Table, seat: str) -> Offer | None:
    """What "dictate" is for."""
    question = table.agenda().question(seat)
    offer = question and question.wanted()
    return offer if offer and not offer.private else None


async def take(
    table: Table,
    questions: Questions,
    hearing: Hearing,
    move: Move,
    *,
    invited: bool = True,
    again: bool = False,
) -> Move | None:
    """The move with its words, or a stock choice in its place. None if it was given up."""
    wording = wording_for(table.game)
    stock = table.agenda().offer(move.seat, "stock")
    names = {wording.spoken(name): name for name in ("stock", "cancel")[0 if stock else 1 :]}

    def way_out(said: str) -> str | None:
        meant = outside_play.meanings(wording, said)
        return next((phrase for phrase, name in names.items() if name in meant), None)

    def cleaned(said: str) -> str:
        answer = dictated.as_an_answer(table, move.seat, said)
        text = answer.moves[0].words if answer and answer.moves[0].name == move.name else said
        return as_written(table, hearing, replace(move, text=text)).words

    draft = as_written(table, hearing, move).words if move.text else ""
    asked = "dictate_again" if again else "dictate"
    question = questions.words(asked, move=move.name, ways_out=list(names))
    text = await questions.take_down(
        question, list(names), way_out, cleaned, draft, invited=invited
    )
    if text is None or names.get(text) == "cancel":
        return None
    return Move(move.seat, "stock") if text in names else replace(move, text=text)


def as_written(table: Table, hearing: Hearing, move: Move) -> Move:
    if hearing.punctuates:
        return move
    return replace(move, text=_punctuated(move.words, _offer(table, move)))


def is_a_list(table: Table, move: Move) -> bool:
    offer = _offer(table, move)
    return bool(move.text and offer and offer.several > 1)


def _offer(table: Table, move: Move) -> Offer | None:
    offers = [*table.agenda().offers_to(move.seat), *offers_after_story(table, move.seat)]
    offers += table_commands.offers(table, move.seat)
    return next((each for each in offers if each.move == move.name), None)


def _punctuated(text: str, offer: Offer | None) -> str:
    """A name gets its capitals, and "vain rich and cruel" its commas if three are wanted."""
    if offer and offer.several > 1:
        items = [w for w in text.replace(",", " ").split() if w != "and"]
        return ", ".join(items) if len(items) == offer.several else text
    return capwords(text) if offer is None or offer.text is Text.LABEL else text
