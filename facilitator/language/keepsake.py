"""A keepsake put into words: plain text throughout, ready for any format."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from facilitator.engine import line
from facilitator.engine.keepsake import (
    Block,
    Chart,
    Direction,
    Figure,
    Heading,
    Keepsake,
    Listing,
    Portrait,
    Prose,
    Speech,
    Words,
)
from facilitator.engine.pictures import Label
from facilitator.engine.table import Table
from facilitator.language.wording import Manner, Wording, closed, with_a_capital, wording_for

# These would reverse the words that follow a player's own.
_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_LONE_I = re.compile(r"(?<!\S)i(?=['’ ,]|$)")
_BETWEEN_SENTENCES = re.compile(r"(?<=\w\w[.!?])(?<!etc\.)(?<!vs\.) ")


@dataclass(frozen=True)
class Worded:
    """In its blocks, all `Words` are strings of one line, and nothing is empty."""

    title: str
    game: str
    byline: str
    date: str
    blocks: Sequence[Block]
    ending: str
    described: str
    """What a screen reader says of a picture."""
    colour: str


def word(keepsake: Keepsake, table: Table, played: date) -> Worded:
    wording = wording_for(table.game)
    text = _Typist(wording)
    blocks = filter(None, map(text.block, keepsake.blocks))
    return Worded(
        title=text(keepsake.title or "") or wording.script.title,
        game=wording.script.title,
        byline=text(line("keepsake_byline", seats=table.seats)),
        date=text(line("keepsake_date", day=played.day, month=played.month, year=played.year)),
        blocks=_without_bare_headings(_run_together(blocks)),
        ending=text(line("keepsake_ending", over=table.over, begun=table.begun)),
        described=text(line("keepsake_described")),
        colour=keepsake.colour,
    )


@dataclass(frozen=True)
class _Typist:
    wording: Wording

    def __call__(self, words: Words) -> str:
        return _plain(words if isinstance(words, str) else self.wording.render(words, Manner()))

    def told(self, words: Words) -> str:
        """Story that was typed in a hurry gets its capitals, and is otherwise as written."""
        text = _LONE_I.sub("I", self(words))
        return " ".join(map(with_a_capital, _BETWEEN_SENTENCES.split(text)))

    def each(self, several: Iterable[Words]) -> list[str]:
        return list(filter(None, map(self, several)))

    def block(self, block: Block) -> Block | None:
        match block:
            case Heading() | Direction():
                words = with_a_capital(self(block.words))
                return replace(block, words=words) if words else None
            case Prose():
                return replace(block, words=words) if (words := self.told(block.words)) else None
            case Speech():
                words = self.told(block.words)
                return replace(block, who=self(block.who), words=words) if words else None
            case Portrait():
                return Portrait(with_a_capital(self(block.name)), self.each(block.details))
            case Listing():
                return Listing(items) if (items := self.each(block.items)) else None
            case Chart():
                rows = [[c if isinstance(c, int) else self(c) for c in row] for row in block.rows]
                return Chart([*map(self, block.columns)], rows) if rows else None
            case Figure():
                shapes = tuple(
                    replace(shape, text=self(shape.text)) if isinstance(shape, Label) else shape
                    for shape in block.picture.shapes
                )
                return Figure(replace(block.picture, shapes=shapes), self.each(block.description))


def _run_together(blocks: Iterable[Block]) -> list[Block]:
    """Directions that follow each other make one paragraph, as does one character's dialogue."""
    joined: list[Block] = []
    for block in blocks:
        match joined[-1:], block:
            case [Direction() as last], Direction(words):
                joined[-1] = replace(last, words=f"{last.words} {words}")
            case [Speech(in_character=True) as last], Speech(who, words, True) if who == last.who:
                joined[-1] = replace(last, words=f"{closed(str(last.words))} {words}")
            case _:
                joined.append(block)
    return joined


def _without_bare_headings(blocks: Sequence[Block]) -> list[Block]:
    kept: list[Block] = []
    for block in reversed(blocks):
        below = kept[-1] if kept else Heading("")
        if isinstance(block, Heading) and isinstance(below, Heading) and block.minor >= below.minor:
            continue
        kept.append(block)
    return kept[::-1]


def _plain(text: str) -> str:
    """On one line, with nothing that could drive a terminal or turn the page around."""
    if not text.isprintable():
        text = "".join(
            " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
            for letter in text
            if unicodedata.bidirectional(letter) not in _OVERRIDES
        )
    return " ".join(text.split())
