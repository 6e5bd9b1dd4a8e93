"""Lines as they come from a keyboard or a pipe, and as they may safely be shown."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TextIO

from facilitator.engine import Seat
from facilitator.host.room import LONGEST_LINE
from facilitator.language.words import phrase

_NAMED = re.compile(r"\s*([^:：]{1,60}?)\s*[:：](.*)", re.DOTALL)
_ROOM_FOR_A_NAME = 100


def read_lines(stream: TextIO) -> Iterator[str]:
    """Non-blank lines. One that is too long is cut, but stays long enough to be refused."""
    most = LONGEST_LINE + _ROOM_FOR_A_NAME
    while line := stream.readline(most):
        rest = line
        while len(rest) == most and not rest.endswith("\n"):
            rest = stream.readline(most)
        if line := line.replace("\ufeff", "").strip():
            yield line


def split_name(line: str) -> tuple[str | None, str]:
    """What stands before a colon, which may or may not be a name, and the rest."""
    named = _NAMED.fullmatch(line)
    return (named[1].removeprefix("@"), named[2].strip()) if named else (None, line)


def seat_named(name: str | None, seats: Sequence[Seat]) -> Seat | None:
    if name in seats:
        return name
    alike = [seat for seat in seats if name and phrase(seat) == phrase(name)]
    return alike[0] if len(alike) == 1 else None


def printable(text: str) -> str:
    """Text without the control characters by which a player's words could drive the terminal."""
    return "".join(
        "\ufffd" if unicodedata.category(letter) == "Cc" and letter not in "\n\t" else letter
        for letter in text
    )
