"""Lines as they come from a keyboard or a pipe, and as they may safely be shown."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TextIO

from facilitator.engine import Seat
from facilitator.host.reading import LONGEST_LINE
from facilitator.language.words import phrase

_ROOM_FOR_A_NAME = 100
_NAMED = re.compile(rf"([^:：]{{1,{_ROOM_FOR_A_NAME}}})[:：](.*)", re.DOTALL)
_MOST = LONGEST_LINE + 2 * _ROOM_FOR_A_NAME
_AS_WINDOWS = "as_windows"


def read_lines(stream: TextIO) -> Iterator[str]:
    """Non-blank lines. One that is too long is cut, but stays long enough to be refused."""
    if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
        _allow_for_windows(stream)
    while piece := stream.readline(_MOST):
        line, cut = piece.replace("\ufeff", "").strip(), False
        while len(piece) == _MOST and not piece.endswith("\n"):
            piece = stream.readline(_MOST)
            cut |= bool(piece.strip())
        if line or cut:
            yield too_long(line) if cut else line


def too_long(start: str) -> str:
    """Stands for a line of which only the start was kept, and is sure to be refused."""
    return start.ljust(_MOST, "…")


def _allow_for_windows(stream: io.TextIOWrapper) -> None:
    """PowerShell saves a script as UTF-16, and older editors in a code page."""
    if stream.errors != _AS_WINDOWS and isinstance(stream.buffer, io.BufferedReader):
        codecs.register_error(_AS_WINDOWS, _read_as_windows)
        marked = stream.buffer.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        stream.reconfigure(encoding="utf-16" if marked else None, errors=_AS_WINDOWS)


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def split_name(line: str) -> tuple[str | None, str]:
    """What stands before a colon, which may or may not be a name, and the rest."""
    named = _NAMED.fullmatch(line.strip())
    return (named[1].strip().removeprefix("@"), named[2].strip()) if named else (None, line)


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
