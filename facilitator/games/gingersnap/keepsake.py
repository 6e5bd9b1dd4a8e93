"""The keepsake: the characters, their scenes, who clicked, and who found True Love."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, zip_longest
from typing import Any

from facilitator.engine import Line, Seat, line
from facilitator.engine.keepsake import (
    Block,
    Chart,
    Direction,
    Heading,
    Keepsake,
    Listing,
    Portrait,
    Prose,
    section,
    told_secrets,
)
from facilitator.engine.narration import narrated, spoken, title_from
from facilitator.engine.talk import OVERHEARD
from facilitator.games.gingersnap import closing, people, views
from facilitator.games.gingersnap.state import Romance

_AS_SAID = (
    *("snag", "date_begins", "veil", "goodnight"),
    *("named", "break_up", "true_love", "not_this_time"),
)
_LAST_LINES = ("last_couple", "last_single")


def compose(play: Romance, story: Sequence[Line]) -> Keepsake:
    board = views.board(play)
    names = {seat: each["name"] or seat for seat, each in board["cast"].items()}
    names |= {t.facts["seat"]: t.facts["was"] for t in reversed(story) if t.key == "renamed"}
    last = [told for told in story if told.facts.get("about") in _LAST_LINES]
    told = [each for each in story if each not in last]
    search = next((at for at, each in enumerate(told) if each.key == "search_begins"), len(told))
    aloud = any(each.facts.get("about") == "scene" and not each.facts["text"] for each in told)
    opening = [Prose(line("keepsake_aloud"))] if aloud else []
    blocks = [
        *section(line("album_cast"), _cast(board, story)),
        *section(line("keepsake_story"), [*opening, *_scenes(told[:search], names)]),
        *section(line("album_clicks"), [_clicks(play, board)]),
        *section(line("album_search"), _scenes(told[search:], names)),
        *section(line("album_ending"), [*_standings(play), *_scenes(last, names)]),
        *section(line("album_hearts"), [Listing(_hearts(play, story))]),
    ]
    framings = (each.facts["text"] for each in told if each.facts.get("about") == "scene")
    title = title_from(board["space"] or next(framings, None))
    return Keepsake(blocks, title=title, colour="#9a4412")


def _cast(board: Mapping[str, Any], story: Sequence[Line]) -> Iterator[Block]:
    for seat, each in board["cast"].items():
        if each["name"]:
            played_by = line("keepsake_played_by", seat=seat)
            yield Portrait(each["name"], [each["profile"] or "", played_by])
    yield from (Prose(told) for told in story if told.key in ("space", "tie"))
    yield Prose(line("album_qualities", qualities=board["qualities"] if board["cast"] else []))


def _scenes(story: Sequence[Line], names: dict[Seat, str]) -> Iterator[Block]:
    """`names` is kept up to date as the story goes by."""
    numbers, begun = count(1), False
    # The first release did not mark where a scene opens, so nothing there would end a date.
    marked = any(told.facts.get("about") == "scene" for told in story)
    for told, following in zip_longest(story, story[1:]):
        facts = told.facts
        if told.key == "story":
            begun = True
            about, text = facts.get("about"), facts["text"]
            if about == "scene":
                heading = line("album_scene", number=next(numbers), title=title_from(text))
                yield Heading(heading, minor=True)
            elif about == "entrance":
                yield Direction(line("album_entrance", name=names[facts["seat"]]))
            elif text:
                yield Direction(line("album_asked", about=about))
            if not (following and following.key == "snag" and following.facts["text"] == text):
                yield (narrated if about else spoken)(names.get(facts["seat"], facts["seat"]), text)
        elif told.key == OVERHEARD:
            yield Prose(facts["text"])
        elif told.key == "renamed":
            yield from [Direction(line("album_renamed", **facts))] if begun else []
            names[facts["seat"]] = facts["name"]
        elif told.key == "trying" or (told.key == "date_begins" and marked):
            yield Heading(line(f"album_{told.key}", **facts), minor=True)
        elif told.key == "snag" and following and following.key == "snag":
            continue  # it was swapped for another
        elif told.key in ("click", "overturned"):
            yield Direction(line(f"album_{told.key}", **facts))
        elif told.key in _AS_SAID:
            yield Direction(told)


def _clicks(play: Romance, board: Mapping[str, Any]) -> Chart:
    closest_first = sorted(board["clicks"], key=lambda each: -len(each["numbers"]))
    return Chart(
        [line("album_pair"), line("album_count"), line("album_numbers")],
        [
            [
                line("album_list", items=people.names(play, *each["pair"])),
                len(each["numbers"]),
                line("album_list", items=each["numbers"]),
            ]
            for each in closest_first
        ],
    )


def _standings(play: Romance) -> Iterator[Block]:
    for each in closing.standings(play):
        if each.key == "together":
            couple = line("album_list", items=each.facts["names"])
            yield Portrait(couple, [line("true_love", **each.facts)])
        elif play.state.search and play.state.search.named:
            yield Prose(each)


def _hearts(play: Romance, story: Sequence[Line]) -> list[Line]:
    if play.state.open_hearts:
        opened = [seat for seat in play.state.cast if people.is_open(play, seat)]
        return [heart for seat in opened for heart in views.secrets(play, seat)]
    return told_secrets(story, "heart")
