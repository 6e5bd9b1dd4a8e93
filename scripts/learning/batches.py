"""Examples as the network takes them: in batches of much the same length."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from tokenizers import Tokenizer

from facilitator.language import features
from facilitator.language.everyday import everyday_for
from facilitator.language.examples import Example
from facilitator.language.learnt import Vector
from facilitator.language.wording import wording_for

SIZE = 64


class Line(NamedTuple):
    kind: str
    tokens: list[int]
    token_types: list[int]
    features: set[str]
    tokens_of_words: Vector
    features_of_words: Vector
    kept: tuple[int, int] | None
    """The first and last of the player's own words."""


def lines(examples: Iterable[Example], tokenizer: Tokenizer) -> Iterator[Line]:
    english = everyday_for(wording_for(None))
    for kind, said, place, asked_for in examples:
        if not (found := english.split(said)):
            continue
        tokens, starts = features.tokenised(tokenizer, said, asked_for)
        own = [at for at, word in enumerate(found) if place and place[0] <= word.start < place[1]]
        yield Line(
            kind,
            tokens.ids,
            tokens.type_ids,
            features.of_line(english, said, found),
            features.tokens_of_words(found, starts),
            features.of_words(said, found),
            (own[0], own[-1]) if own else None,
        )


def batches(every: Iterable[Line], chance: Random) -> list[list[Line]]:
    by_length = sorted(every, key=lambda line: len(line.tokens) + 1.5 * chance.random())
    cut = [by_length[at : at + SIZE] for at in range(0, len(by_length), SIZE)]
    chance.shuffle(cut)
    return cut
