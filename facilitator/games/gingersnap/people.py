"""Who is in the story, what they share, and who may hear what."""

from itertools import combinations

from facilitator.engine import EVERYONE, Audience, Seat, only
from facilitator.games.gingersnap.state import Click, Pair, Romance


def ready(play: Romance) -> list[Seat]:
    """Present players with a finished character, in turn order."""
    cast = play.state.cast
    here = (seat for seat in play.state.order if seat in play.present)
    return [seat for seat in here if seat in cast and not cast[seat].missing]


def others(play: Romance, but: list[Seat]) -> list[Seat]:
    return [seat for seat in ready(play) if seat not in but]


def pair_of(play: Romance, one: Seat, other: Seat) -> Pair:
    first, second = sorted((one, other), key=play.state.order.index)
    return first, second


def pairs(play: Romance) -> list[Pair]:
    return list(combinations(ready(play), 2))


def clicks(play: Romance, pair: Pair) -> list[int]:
    return sorted(click.number for click in play.state.clicks if click.pair == pair)


def click(play: Romance, pair: Pair, number: int) -> bool:
    """Record a click. A pair can click only once on each number."""
    new = number not in clicks(play, pair)
    if new:
        play.state.clicks.append(Click(pair=pair, number=number))
    return new


def names(play: Romance, *seats: Seat) -> list[str]:
    return [play.state.cast[seat].name or seat for seat in seats]


def is_open(play: Romance, seat: Seat) -> bool:
    return play.state.open_hearts and seat not in play.state.unopened


def holders(play: Romance, *seats: Seat) -> Audience:
    """Who may see these seats' cards."""
    return EVERYONE if all(is_open(play, seat) for seat in seats) else only(*seats)
