"""From the sense of a line to what is done about it: a move, or a question first."""

from dataclasses import replace

from facilitator.engine import Move, Refusal, refusal
from facilitator.engine.moves import ALTOGETHER, CANCEL, CONFIRM
from facilitator.language.moment import Moment
from facilitator.language.own_words import written
from facilitator.language.reader import Parse
from facilitator.language.sense import Certainty, Sense
from facilitator.language.talk_kinds import CORRECTION

UNDO = "undo"


def acted_on(now: Moment, sense: Sense, otherwise: Move | None = None) -> Parse:
    """What cannot be undone is never done on a likeness. `otherwise` is what a no would make."""
    move, guessed = sense.moves[0], sense.certainty is not Certainty.PLAIN
    doubtful = sense.certainty is Certainty.DOUBTFUL or (guessed and now.is_final(move))
    if move.name == CORRECTION:
        asking = doubt(Move(now.seat, UNDO), otherwise) if doubtful else None
        return Parse(correction=move.text, doubt=asking, guessed=guessed)
    if move.name == UNDO and now.offer(CANCEL) and not now.voting:
        return Parse([_taken_back(now)], guessed=guessed)
    if doubtful and move.name == CONFIRM:  # The question is open already.
        raise refusal("not_understood", asked=True)
    if now.changes_nothing(move):
        return Parse(sense.moves, guessed=guessed)
    offer = now.offer(move.name)
    if doubtful and move.name != CANCEL:
        raise doubt(move if offer and offer.text else replace(move, text=None), otherwise)
    if offer and move.text and not offer.text:  # "Change my name to Rex" is two moves.
        return Parse([replace(move, text=None)], then=move.text.rstrip("? "), guessed=guessed)
    if offer and move.text and not offer.among:
        return Parse(written(now.wording, offer, move.text), guessed=guessed)
    return Parse(sense.moves, guessed=guessed)


def _taken_back(now: Moment) -> Move:
    """The move that is half made goes, with its words. If that was an undo, this is a yes."""
    begun = now.follow_up
    if begun and begun.move.name == UNDO and not begun.instead:
        return Move(now.seat, CONFIRM)
    return Move(now.seat, CANCEL, ALTOGETHER if begun and begun.otherwise else None)


def doubt(move: Move, otherwise: Move | None = None) -> Refusal:
    asking = refusal("did_you_mean")
    asking.proposed, asking.otherwise = move, otherwise
    return asking


def outweighs(now: Moment, sense: Sense, forbidden: Parse) -> bool:
    """A forbidden move is explained, unless its words have a plainer sense at this moment.

    "Ready" is no move in a lobby, and "I go left" is none in a guessing game.
    """
    move = sense.moves[0]
    if not now.allows(move) or forbidden.settled:
        return False
    readings = [reading for clause in forbidden.clauses for reading in clause]
    # Words where a pick belongs are no command yet, unless they prove to be a pick gone wrong.
    if any(now.offer(each.move) in now.asked for each in readings):
        named = [each.move for each in readings if each.text or each.pick]
        aimed = any(each.pick and now.picks.is_seat(each.pick) for each in readings)
        enough = (Certainty.PLAIN,) if aimed else (Certainty.PLAIN, Certainty.LIKELY)
        other = move.name not in named and sense.certainty in enough
        return move.pick is not None or other or move.name == CORRECTION
    likely = sense.certainty is Certainty.LIKELY and len(forbidden.clauses) > 1
    return sense.certainty is Certainty.PLAIN or likely
