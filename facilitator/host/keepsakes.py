"""A table's keepsake: making it, and telling channels when to hand it over."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from facilitator.engine import EVERYONE, Event, Kind, line
from facilitator.engine.draft import Outcome
from facilitator.engine.events import public_story
from facilitator.engine.keepsake import Keepsake
from facilitator.engine.table import Table
from facilitator.faults import Fault, log_bug
from facilitator.language import keepsake_markdown, keepsake_page
from facilitator.language.keepsake import word
from facilitator.store import Letter, Store

WANTED = "keepsake_wanted"
"""A letter with this key has no words. Its channel hands the keepsake over."""
CHANGED = "keepsake_changed"
"""Nor has this. Its channel quietly corrects any copy that it has handed over."""


@dataclass(frozen=True)
class Documents:
    name: str
    """For its files, as in soap-k3x9."""
    markdown: str
    html: str

    @property
    def files(self) -> dict[str, str]:
        return {f"{self.name}.html": self.html, f"{self.name}.md": self.markdown}


def documents(table_id: str, table: Table, store: Store) -> Documents:
    """The keepsake as it stands. The same table always gives the same text."""
    story = public_story(store.story(table_id))
    saved = store.summary(table_id)
    if saved is None:
        raise Fault(f"Table {table_id} has been deleted.")
    try:
        keepsake = table.game.keepsake(table.play, story) if table.begun else Keepsake([])
        worded = word(keepsake, table, date.fromtimestamp(saved.played_at))
        markdown, html = keepsake_markdown.write(worded), keepsake_page.write(worded)
    except Exception as bug:
        log_bug(bug)
        raise Fault("Something went wrong on my side. The game is safe.") from None
    return Documents(f"{table.game.name}-{table_id}", markdown, html)


def notices(before: Table, outcome: Outcome) -> Iterator[Event]:
    """What a move means for the keepsake. An ordinary one only adds to it, and says nothing."""
    told = [event.line for event in outcome.events if event.kind in (Kind.STORY, Kind.ECHO)]
    struck = any(map(before.game.strikes, told))
    if outcome.table.over and not before.over:
        yield Event(line(WANTED, unasked=True), EVERYONE, Kind.REPLY)
    elif outcome.undone is not None or struck or (before.over and told):
        yield Event(line(CHANGED), EVERYONE, Kind.REPLY)


def is_notice(letter: Letter) -> bool:
    return letter.event.line.key in (WANTED, CHANGED)
