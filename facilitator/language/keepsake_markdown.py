"""A keepsake as Markdown, in which players' text stays text."""

import re
from collections.abc import Iterable

from facilitator.engine.keepsake import (
    Block,
    Chart,
    Direction,
    Figure,
    Heading,
    Listing,
    Portrait,
    Prose,
    Speech,
)
from facilitator.language.keepsake import Worded

# Only what could be markup is escaped, since the file is read as it stands, too.
_MARKUP = re.compile(
    r"""
      [\\`*_\[\]<>|~#$@{}^]
    | &(?=\#?\w+;)              # an entity
    | :(?=\S)(?<!\d:)           # a link's scheme, or an emoji's name
    | (?<=www)\.
    | ^[-+=:]                   # a list, a rule or a definition
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_LINK = re.compile(r"(\\[@:](?=\S)|(?<=www)\\\.)", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def write(keepsake: Worded) -> str:
    about = [keepsake.game] if keepsake.title != keepsake.game else []
    parts = [
        f"# {_text(keepsake.title)}",
        _text(" · ".join([*about, keepsake.byline, keepsake.date])),
        *map(_block, keepsake.blocks),
        "---",
        f"*{_text(keepsake.ending)}*",
    ]
    return "\n\n".join(parts) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'###' if block.minor else '##'} {_text(block.words)}"
        case Prose():
            return _text(block.words)
        case Direction():
            return f"*{_text(block.words)}*"
        case Speech():
            speech = f"**{_text(block.who)}:** {_text(block.words)}"
            return f"> {speech}" if block.in_character else speech
        case Portrait():
            return f"**{_text(block.name)}**\n\n{_list(block.details)}".strip()
        case Listing():
            return _list(block.items)
        case Figure():
            return _list(block.description)
        case Chart():
            head, *rows = [" | ".join(map(_text, row)) for row in (block.columns, *block.rows)]
            return "\n".join([f"| {head} |", "|---" * len(block.columns) + "|", *map(_row, rows)])


def _row(cells: str) -> str:
    return f"| {cells} |"


def _list(items: Iterable[object]) -> str:
    return "\n".join(f"- {_text(item)}" for item in items)


def _text(words: object) -> str:
    if isinstance(words, int):
        return str(words)
    escaped = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", str(words)))
    # Some readers look for addresses after they have undone the escapes.
    return _LINK.sub(rf"\1{_WORD_JOINER}", escaped)
