"""The board: the pool, the quality in hand, and the sheet with its prices."""

from facilitator.engine import line
from facilitator.engine.board import (
    Board,
    Column,
    Counter,
    Finale,
    Look,
    Moment,
    Spotlight,
    Tag,
    Tags,
)
from facilitator.engine.keepsake import Words
from facilitator.games.chargen import sheet, turns
from facilitator.games.chargen.phases import Phase
from facilitator.games.chargen.state import POOL, Entry, Quality, Round

LOOK = Look(192, "#72e0cf", "#06615c", "typewriter", "squares", "token")


def laid_out(play: Round) -> Board:
    state = play.state
    pool = Counter(line("board_pool"), state.pool, POOL, "token")
    tags = [_tag(number, entry) for number, entry in enumerate(state.sheet, 1)]
    sheet = Tags(line("board_sheet"), tags, "sheet", empty=line("board_blank_sheet"))
    complete = [] if state.pool else [Moment("chime", line("board_complete"), marks=["token"])]
    return Board([Column([pool, _in_hand(play)], 3), Column([sheet], 7)], complete)


def finale(play: Round) -> Finale:
    state = play.state
    character, game = sheet.titles(play).values()
    names = [entry.quality.name for entry in sorted(state.sheet, key=lambda e: -e.price.cost)]
    lines = [
        line("board_their_game", game=game),
        line("board_qualities", count=len(names), dearest=[name for name in names if name][:3]),
    ]
    headline = character or line("board_unfinished" if state.pool else "board_complete")
    return Finale(headline, lines, early=state.pool > 0)


def _in_hand(play: Round) -> Spotlight:
    state = play.state
    if state.unpriced and state.phase is Phase.PRICING:
        costs = [Tag("", price=_price(cost)) for cost in sorted(turns.legal_costs(play))]
        prices = Tags(line("board_prices"), costs, "cloud")
        return Spotlight(line("board_pricing"), _name(state.unpriced), pieces=[prices])
    if state.phase in (Phase.CHALLENGE, Phase.VOTE):
        entry = state.sheet[-1]
        heading = line("board_challenged", cost=entry.price.cost)
        return Spotlight(heading, _name(entry.quality), entry.price.reason)
    if state.phase is Phase.NAMING:
        heading = line("board_naming", number=len(state.sheet) + 1)
        return Spotlight(heading, line("board_any_quality"))
    character, game = sheet.titles(play).values()
    heading = line("board_unfinished" if state.pool else "board_complete")
    return Spotlight(heading, character or line("board_who"), line("board_their_game", game=game))


def _tag(number: int, entry: Entry) -> Tag:
    price = entry.price
    return Tag(
        line("board_entry", number=number, name=entry.quality.name, namer=entry.quality.namer),
        note=price.reason,
        price=_price(price.cost),
        tone="faded" if price.cost < 0 else "plain",
    )


def _name(quality: Quality) -> Words:
    return quality.name or line("board_told_aloud", namer=quality.namer)


def _price(cost: int) -> Words:
    return line("board_price", cost=cost)
