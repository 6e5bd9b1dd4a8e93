"""A few lines of the table's own story, for someone who missed it or has forgotten it."""

from collections.abc import Iterable, Iterator

from facilitator.engine import Event, Line, Seat, line, prose
from facilitator.engine.events import public_story
from facilitator.engine.table import Table

_LINES = 3


def so_far(table: Table, journal: Iterable[Event]) -> Iterator[Line]:
    if told := _told(table, journal):
        yield line("story_so_far", told=told[-_LINES:])


def last_word_of(table: Table, journal: Iterable[Event], seat: Seat) -> Iterator[Line]:
    """The latest story that names a seat's character."""
    labels = table.game.labels(table.play)
    names = {pick: name for name, pick in labels.items() if pick in table.seats}
    for text in reversed(_told(table, journal)):
        if any(each.seat == seat for each in prose.mentions(prose.words_of(text), names)):
            yield line("last_told", text=text)
            return


def about(table: Table, journal: Iterable[Event], subject: str) -> Iterator[Line]:
    """The first and the latest story to use some words, such as a name that was only mentioned."""
    wanted = {prose.stem(word) for word in prose.words_of(subject) if word.isalnum()}
    wanted = (wanted - {*map(prose.stem, prose.NOT_A_NAME)}) or wanted
    told = [t for t in _told(table, journal) if wanted <= {*map(prose.stem, prose.words_of(t))}]
    yield line("heard_of", subject=subject, told=told[:1] + told[1:][-1:])
    if not told:
        yield from subjects(table)


def subjects(table: Table) -> Iterator[Line]:
    """Those about whom the game itself keeps a record."""
    called = {pick: word for word, pick in reversed([*table.game.labels(table.play).items()])}
    if among := list(table.game.subjects(table.play)):
        yield line("subjects", among=among, called=called)


def _told(table: Table, journal: Iterable[Event]) -> list[str]:
    story = table.game.as_it_stands(public_story(journal))
    return [text for each in story if table.game.tells_story(each) and (text := each.facts["text"])]
