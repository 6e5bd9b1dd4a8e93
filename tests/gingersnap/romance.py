"""Short ways into a game, with loaded dice. The players are A, B, C and so on, in that order."""

from facilitator.games.gingersnap.state import Click
from tests.sitting import Sitting

LABELS = ["Baker", "Poet", "Hiker", "Dancer", "Gamer", "Gardener", "Sailor", "Joker", "Vet", "DJ"]


def dealt(players="A,B,C", **setup):
    game = Sitting("gingersnap", players, **setup)
    for place, seat in enumerate(game.table.seats):
        game.say(f"{seat}: {LABELS[2 * place]}, {LABELS[2 * place + 1]}")
    game.say("A: deal")
    return game


def romance(players="A,B,C", **setup):
    """A game that is waiting for A to frame its first scene."""
    game = dealt(players, **setup)
    game.say(*(f"{seat}: quick" for seat in game.table.seats), "A: shared place", "A: A choir")
    return game


def changed(game):
    """Call after changing the state by hand."""
    game.room.table = game.table.resumed(game.now)


def hold(game, seat, cards, maker="nobody's", breaker="nobody's"):
    character = game.state.cast[seat]
    character.cards, character.maker, character.breaker = cards, maker, breaker
    changed(game)


def give_clicks(game, pair, numbers):
    game.state.clicks += [Click(pair=tuple(pair), number=number) for number in numbers]


def clicks(game):
    return {"".join(each["pair"]): each["numbers"] for each in game.table.board()["clicks"]}


def to_the_snag(game, guests=None):
    framer = game.asked[0]
    guests = guests or [seat for seat in game.table.present if seat != framer]
    game.say(f"{framer}: A picnic. " + " ".join(f"/invite {seat}" for seat in guests))
    game.say(*(f"{seat}: accept" for seat in guests), f"{framer}: /snag Wasps.")


def tell_all(game):
    while game.phase in ("telling", "attempt", "closing"):
        game.say(f"{game.asked[0]}: And so it went.")


def to_the_roll(game, *lines):
    """These lines agree an attempt, and the story before its dice is passed over."""
    game.say(*lines)
    while game.phase == "attempt" and game.state.search.unrolled:
        game.say(f"{game.asked[0]}: pass")
    return game.told()


def play_scene(game, guests=None):
    to_the_snag(game, guests)
    game.say(*(f"{seat}: pass" for seat in game.asked))
    tell_all(game)


def name_loves(game, **loves):
    """A round of passes brings on the search, and then these names are revealed."""
    game.say(*(f"{seat}: pass" for seat in game.table.seats))
    for seat in game.table.seats:
        game.say(f"{seat}: love {loves[seat]}" if seat in loves else f"{seat}: pass")


def couples(game):
    return {"".join(each["pair"]): each["rating"] for each in game.table.board()["couples"]}


def pool_size(game):
    return next(event.line.facts["size"] for event in game.events if event.line.key == "pool")
