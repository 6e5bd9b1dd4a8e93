"""A couple tries for True Love. The table hears the result; the arithmetic is theirs alone."""

from dataclasses import asdict

from facilitator.engine import EVERYONE
from facilitator.games.gingersnap import dice, people
from facilitator.games.gingersnap.state import Couple, Pair, Romance, Search, Tale


def search(play: Romance) -> Search:
    assert play.state.search is not None
    return play.state.search


def is_mutual(play: Romance, pair: Pair) -> bool:
    named = search(play).named
    return named.get(pair[0]) == pair[1] and named.get(pair[1]) == pair[0]


def attempt(play: Romance, pair: Pair) -> None:
    state, love, names = play.state, search(play), people.names(play, *pair)
    for couple in [couple for couple in love.couples if set(couple.pair) & set(pair)]:
        love.couples.remove(couple)
        play.record(EVERYONE, "break_up", names=people.names(play, *couple.pair))
    love.tried.append(pair)
    play.record(EVERYONE, "trying", names=names)
    play.bar_undo()

    one, other = (state.cast[seat] for seat in pair)
    for character in (one, other):
        profile = character.model_dump(include={"name", "cards", "maker", "breaker"})
        play.say(people.holders(play, *pair), "heart", **profile)
    clicks = len(people.clicks(play, pair))
    pool = dice.Pool.of(one, other, clicks=clicks, mutual=is_mutual(play, pair))
    size = pool.size(quartering=play.options.quartering and love.retrying)
    rolled = play.chance.dice(size if size > 1 else 0)
    to = EVERYONE if play.options.open_pools else people.holders(play, *pair)
    play.say(to, "pool", size=size, dice=rolled, **asdict(pool))

    # Every failure is told in the same words, or it would show how small the pool was.
    rating = dice.rating(rolled)
    if rating:
        love.couples.append(Couple(pair=pair, rating=rating))
    play.record(EVERYONE, "true_love" if rating else "not_this_time", names=names, rating=rating)
    state.tales = [Tale(about="romance" if rating else "parting", seats=list(pair))]
    play.go("try")
