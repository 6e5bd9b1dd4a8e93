"""Reading out the sheet, and closing it."""

from collections.abc import Iterator, Sequence
from typing import Any

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Text, line, round_from
from facilitator.games.chargen import stock
from facilitator.games.chargen.state import Round

TITLES = ("character", "game")


def lines(play: Round) -> Iterator[Line]:
    state = play.state
    for number, entry in enumerate(entries(play), 1):
        yield line("entry", number=number, **entry)
    if state.unpriced:
        yield line("unpriced", name=state.unpriced.name)
    yield line("pool", pool=state.pool)
    if state.name or any(state.titles):
        yield line("titled", **titles(play))


def entries(play: Round) -> list[dict[str, Any]]:
    return [
        entry.quality.model_dump(include={"name", "namer"})
        | entry.price.model_dump(exclude={"pool_before"})
        for entry in play.state.sheet
    ]


def board(play: Round) -> dict[str, Any]:
    state = play.state
    return {
        "pool": state.pool,
        "order": list(state.order),
        "qualities": entries(play),
        "unpriced": state.unpriced and state.unpriced.model_dump(include={"name", "namer"}),
        **titles(play),
    }


def told_aloud(play: Round) -> bool:
    """Whether the sheet has nothing but numbers."""
    return not any(entry.quality.name or entry.price.reason for entry in play.state.sheet)


def read_out(play: Round) -> None:
    for each in lines(play):
        if each.key != "entry" or not told_aloud(play):
            play.record(EVERYONE, each.key, **each.facts)


def closing_agenda(play: Round) -> Iterator[Question]:
    """Anyone may answer for the group."""
    asked = line(f"ask_{TITLES[len(play.state.titles)]}")
    for seat in round_from(play.state.order, play.state.turn):
        if seat in play.present:
            answers = [
                Offer(seat, "say", _title, text=Text.STORY, naming=True),
                Offer(seat, "stock", _title_from_stock),
                Offer(seat, "pass", _title),
            ]
            yield Question(seat, asked, answers, silence=_title)


def namings(play: Round) -> Iterator[Offer]:
    """A name is no quality, and a table may think of one long before the end."""
    if play.state.pool:
        for seat in play.present:
            yield Offer(seat, "rename", _name_early, text=Text.LABEL, naming=True, incidental=True)


def stock_titles(play: Round) -> Sequence[str]:
    return play.within_limits(stock.TITLES[TITLES[len(play.state.titles)]])


def close(play: Round) -> None:
    """End now. A sheet with tokens left is read out as unfinished."""
    if play.state.pool:
        play.record(EVERYONE, "unfinished")
        read_out(play)
    play.record(EVERYONE, "the_end", **titles(play))
    play.go("end")


def _name_early(play: Round, move: Move) -> None:
    play.state.name = move.words
    play.say(EVERYONE, "titled", character=move.words, game=None)


def _title(play: Round, move: Move) -> None:
    state = play.state
    state.titles.append(move.text)
    state.open_to_challenge, state.challenge = False, None
    if len(state.titles) == len(TITLES):
        close(play)


def _title_from_stock(play: Round, move: Move) -> None:
    title = play.chance.fresh("title").choice(stock_titles(play))
    if not play.state.titles:  # The game's title is read out with the ending.
        play.say(EVERYONE, "titled", character=title, game=None)
    _title(play, Move(move.seat, "say", text=title))


def titles(play: Round) -> dict[str, str | None]:
    early = {"character": play.state.name, "game": None}
    return early | dict(zip(TITLES, play.state.titles, strict=False))
