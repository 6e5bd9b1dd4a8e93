"""A loose line that makes two moves: "I showed rich and gave a clue"."""

import re

from facilitator.language import literal
from facilitator.language.loose_answers import LooseAnswers
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse
from facilitator.language.sense import Certainty, EncoderSource, Sense

_AND = re.compile(r",? +(?:and|&|plus)(?: +(?:also|then))? +", re.IGNORECASE)


def parse(now: Moment, said: str, encoder: EncoderSource) -> Parse | None:
    """A likeness finds only one move in a line, so each half is read by itself."""
    leading, halves = now.wording.script.speech["beside_another"], _AND.split(said)
    if len(halves) != 2 or not any(map(now.offer, leading)) or now.is_in_character(said):
        return None
    if (first := _sure(now, halves[0], encoder)) is None:
        return None
    repicked = literal.with_pick(now, first.moves[0], halves[1])
    if (second := Sense([repicked]) if repicked else _sure(now, halves[1], encoder)) is None:
        return None
    plain = [each.certainty is Certainty.PLAIN for each in (first, second)]
    moves = sorted([*first.moves, *second.moves], key=lambda move: move.name not in leading)
    if moves[0] == moves[1] or moves[0].name not in leading or (now.wanted and not any(plain)):
        return None
    return Parse(moves, guessed=not all(plain))


def _sure(now: Moment, said: str, encoder: EncoderSource) -> Sense | None:
    sense = LooseAnswers(now, said, encoder).sense() if said else None
    if sense is None or sense.certainty is Certainty.DOUBTFUL or sense.moves[1:]:
        return None
    move = sense.moves[0]
    playing = now.offer(move.name) in now.game_offers and now.allows(move)
    return sense if playing and not (move.text or now.is_final(move)) else None
