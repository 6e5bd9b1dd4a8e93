"""The keepsake: the cast, each episode as a script, and the series chart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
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
    Speech,
    Words,
    section,
    told_secrets,
)
from facilitator.engine.narration import narrated, title_from
from facilitator.engine.talk import OVERHEARD
from facilitator.games.soap import characters, scoring
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import Grounds, Show

NARRATION = ("sentence", "reworded")
_DIRECTIONS = (
    *("defended", "harmless", "aim_dropped", "struck_down", "killed", "spared", "revived"),
    *("dialogue_stopped", "guessed", "exposed", "secret_safe"),
    *("guess_withdrawn", "new_goal", "to_be_continued"),
)
"""Each is worded as script_KEY. Bids, tokens and disputes are not part of the story."""
_IF_ALOUD = ("aimed", "dialogue_opens")
"""These go without saying where the words were kept."""
_STRUCK = {Grounds.SENTENCE: "sentence", Grounds.REWORDING: "reworded"}


def compose(show: Show, story: Sequence[Line]) -> Keepsake:
    story = as_it_stands(story)
    secrets = told_secrets(story, "your_secret", "your_goal")
    blocks = [
        *section(line("script_cast"), map(_portrait, _cast(show, story))),
        *_script(show, story),
        *section(line("script_secrets"), [Listing(secrets)]),
        *section(line("script_chart", serial=show.options.serial), _chart(show)),
    ]
    names = [each.name for each in show.state.cast.values() if each.introduced]
    return Keepsake(blocks, title=line("script_title", names=names), colour="#8c1d40")


def struck_by(told: Line) -> str | None:
    """The key of the words that a vote has struck."""
    return _STRUCK.get(told.facts["grounds"]) if told.key == "overturned" else None


def as_it_stands(story: Sequence[Line]) -> list[Line]:
    kept: list[Line] = []
    for told in story:
        if key := struck_by(told):
            # A sentence takes its rewording with it, which would retell it.
            latest = max((at for at, each in enumerate(kept) if each.key == key), default=len(kept))
            kept[latest:] = [each for each in kept[latest:] if each.key not in NARRATION]
        kept.append(told)
    return kept


def _cast(show: Show, story: Sequence[Line]) -> Iterator[dict[str, Any]]:
    """Everyone now in the story, and then those who died and were replaced."""
    cast = show.state.cast
    yield from (characters.billing(show, seat) for seat in cast if cast[seat].name)
    billed: dict[Seat, dict[str, Any]] = {}
    for told in story:
        seat = told.facts.get("seat", "")
        if told.key == "cast":
            billed[seat] = dict(told.facts)
        elif told.key == "renamed" and seat in billed:
            billed[seat]["name"] = told.facts["name"]
        elif told.key == "killed" and seat in billed and billed[seat]["name"] != cast[seat].name:
            yield billed.pop(seat)


def _portrait(billing: dict[str, Any]) -> Portrait:
    keys = ("script_traits", "script_link", "script_goal", "keepsake_played_by")
    return Portrait(billing["name"], [line(key, **billing) for key in keys])


def _script(show: Show, story: Sequence[Line]) -> Iterator[Block]:
    titles = _titles(story)
    first = {"number": show.options.serial and 1, "finale": False}
    yield Heading(line("script_episode", **first, title=next(titles)))
    if any(told.key in NARRATION and told.facts["text"] is None for told in story):
        yield Prose(line("keepsake_aloud"))
    names: dict[Seat, str] = {}
    rolling = aloud = False
    for told, following in zip_longest(story, story[1:]):
        facts, seat = told.facts, told.facts.get("seat", "")
        if told.key == "cast":
            if rolling and names.get(seat) != facts["name"]:
                yield Direction(line("script_enter", **facts))
            names[seat] = facts["name"]
        elif told.key == "renamed":
            yield from [Direction(line("script_renamed", **facts))] if rolling else []
            names[seat] = facts["name"]
        elif told.key == "episode_begins":
            yield Heading(line("script_episode", **facts, title=next(titles)))
        elif told.key in NARRATION:
            rolling, aloud = True, facts["text"] is None
            yield narrated(names.get(seat, seat), facts["text"])
        elif told.key == "dialogue_line":
            yield Speech(names.get(seat, seat), facts["text"] or "", in_character=True)
        elif told.key == OVERHEARD:
            yield Prose(facts["text"])
        elif told.key == "dialogue_opens" and following and following.key == OVERHEARD:
            yield Direction(line("script_dialogue_opens", **facts))  # Nothing else says who talks.
        elif told.key in _DIRECTIONS or (aloud and told.key in _IF_ALOUD):
            yield Direction(line(f"script_{told.key}", **facts, actor=names.get(seat, seat)))


def _titles(story: Sequence[Line]) -> Iterator[str]:
    """Each episode is called after its first sentence that won a contest, or else its first."""
    starts = [at for at, told in enumerate(story) if told.key == "episode_begins"]
    for start, end in pairwise([0, *starts, len(story)]):
        told = [each for each in story[start:end] if each.key in ("sentence", "sentence_stands")]
        won = [one for one, following in pairwise(told) if following.key == "sentence_stands"]
        texts = (each.facts.get("text") for each in (*won, *told))
        yield title_from(next(filter(None, texts), None))


def _chart(show: Show) -> Iterator[Block]:
    soap, serial = show.state, show.options.serial
    seats = [seat for seat in soap.cast if any(seat in scores for scores in soap.chart)]
    wins = scoring.episodes_won(soap)
    rows: list[list[Words | int]] = [
        [line("script_score", number=serial and number), *(scores.get(s, "") for s in seats)]
        for number, scores in enumerate(soap.chart, 1)
    ]
    if serial and rows:
        rows.append([line("script_wins"), *(wins[seat] for seat in seats)])
    yield Chart([line("script_player"), *seats], rows)
    if wins and soap.phase is Phase.OVER:
        yield Prose(line("script_winners", winners=scoring.leaders(wins), serial=serial))
