"""The example sentences from which the referee learns what a line means, and which words to keep.

An `examples*.txt` file lists sentences under headings such as `[vote overturn]`. Braces mark a
player's own words: `I think I'll be {Dolores}`. In a game's files, a row such as
`== ask_name label` says that the sentences below it were sent at that question, which wants that
sort of words. Play never reads these files, only what was learnt.
"""

from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from facilitator.games import GAMES
from facilitator.language.asked_for import AskedFor


class Example(NamedTuple):
    kind: str
    """Its heading. A move of one game alone has the game's name first, as in `soap:bid`."""
    said: str
    kept: tuple[int, int] | None
    """Where the player's own words start and end."""
    asked_for: AskedFor | None = None


def examples() -> Iterator[Example]:
    packages = {"facilitator.language": ""} | {f"facilitator.games.{n}": n for n in GAMES}
    for package, game in packages.items():
        for file in sorted(files(package).iterdir(), key=lambda file: file.name):
            if file.name.startswith("examples") and file.name.endswith(".txt"):
                yield from _parse(file.read_text("utf-8"), game)


def digest() -> str:
    """Saved with what was learnt, so that a test can tell when that is out of date."""
    return sha256(repr(list(examples())).encode()).hexdigest()


def _parse(text: str, game: str) -> Iterator[Example]:
    kind, asked_for = "", None
    for row in filter(None, map(str.strip, text.splitlines())):
        if row.startswith("== "):
            asked_for = AskedFor(game, *row.split()[1:])
        elif row.startswith("[") and row.endswith("]"):
            kind = row[1:-1]
        elif "{" in row:
            said = row.replace("{", "").replace("}", "")
            yield Example(kind, said, (row.index("{"), row.index("}") - 1), asked_for)
        else:
            yield Example(kind, row, None, asked_for)
