"""Words that a game keeps, such as a name. None is kept until it has been read back and agreed."""

from dataclasses import replace

from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.questions import Questions
from facilitator.engine import Move, Offer
from facilitator.engine import commands as table_commands
from facilitator.host import Room
from facilitator.host.reading import Rehearsal


def wanted(room: Room, meant: Rehearsal) -> Offer | None:
    """The offer that a command brought words for, or that cannot do without them."""
    if not meant.moves:
        return None
    move, table = meant.moves[-1], room.table
    offers = [*table.agenda().offers_to(move.seat), *room.offers_after_story(move.seat)]
    offers += table_commands.offers(table, move.seat)
    offer = next((each for each in offers if each.move == move.name), None)
    if offer is None or offer.text is None or offer.private:
        return None
    return offer if move.text or not offer.text.told else None


def asked_for(room: Room, seat: str) -> Offer | None:
    """What "dictate" is for."""
    question = room.table.agenda().question(seat)
    offer = question and question.wanted()
    return offer if offer and not offer.private else None


def take(room: Room, questions: Questions, hearing: Hearing, move: Move) -> Move | None:
    """The move with its words, or a stock choice in its place. None if it was given up."""
    wording = room.wording
    stock = room.table.agenda().offer(move.seat, "stock")
    cancel = wording.spoken("cancel")
    ways_out = [*([wording.spoken(stock.move)] if stock else []), cancel]
    # What a grammar made of a player's own words is not worth reading back.
    draft = move.text if move.text and hearing.recogniser.dictates else ""
    text = questions.take_down(questions.words("dictate", move=move.name), ways_out, draft)
    if text is None or text == cancel:
        return None
    return Move(move.seat, "stock") if text in ways_out else replace(move, text=text)
