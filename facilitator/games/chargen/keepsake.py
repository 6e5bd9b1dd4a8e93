"""The keepsake: the character's sheet, with what its prices told of their game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from facilitator.engine import Line, line
from facilitator.engine.keepsake import Block, Chart, Keepsake, Prose, section
from facilitator.games.chargen import sheet
from facilitator.games.chargen.state import POOL, Round

_COLUMNS = ("sheet_quality", "sheet_cost", "sheet_reason")
_BECAUSE = re.compile(r"^(?:because|cos|coz|cuz|bc) +(?!of )(?=\S)", re.IGNORECASE)


def compose(play: Round, story: Sequence[Line]) -> Keepsake:
    """The sheet has all that stands, so the story of how it got there is not needed."""
    board = sheet.board(play)
    blocks = [
        *section(line("sheet_heading"), _sheet(play)),
        *section(line("sheet_game"), [Prose(board["game"] or "")]),
    ]
    return Keepsake(blocks, title=board["character"], colour="#1f5f5b")


def _why(entry: Mapping[str, Any]) -> Line:
    """A reason is printed as a fact about the game, so it loses its "because"."""
    reason = entry["reason"] and _BECAUSE.sub("", entry["reason"])
    return line("sheet_why", **{**entry, "reason": reason})


def _sheet(play: Round) -> Iterator[Block]:
    state = play.state
    yield Chart(
        [line(key) for key in _COLUMNS],
        [
            [line("sheet_name", **entry), entry["cost"], _why(entry)]
            for entry in sheet.entries(play)
        ],
    )
    if state.unpriced:
        yield Prose(line("unpriced", name=state.unpriced.name))
    yield Prose(line("sheet_spent", left=state.pool, pool=POOL))
