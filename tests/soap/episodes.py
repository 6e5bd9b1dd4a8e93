"""Short ways to the middle of an episode. The players are A, B and C, in that order."""

from tests.sitting import TYPED, Sitting

CAST = {
    "A": ("Rex", "vain, rich, reckless"),
    "B": ("Dolores", "greedy, nosy, tearful"),
    "C": ("Blake", "smug, lazy, loyal"),
    "D": ("Ingrid", "bossy, fussy, pious"),
}

_STOPPED = ["A: Rex rings home. /dialogue", "B: stop 1"]
ROUTES = {
    "opening": ["D: /join", "D: /quick", "A: /pass", "B: /pass", "C: /pass"],
    "sentence": [],
    "contest": ["A: Dolores trips. /against B /bid 1"],
    "rewording": ["A: Dolores trips. /against B /bid 1", "B: bid 1", "A: yield"],
    "invitation": ["A: Rex rings Dolores. /talk B"],
    "dialogue": ["A: Rex rings home. /dialogue"],
    "auction": _STOPPED,
    "wind_down": [*_STOPPED, "A: pass", "C: pass"],
    "guess": ["A: Rex wonders. /guess B She is a spy"],
    "dispute": ["D: /join", "A: Rex preens. /claim vain", "B: object"],
}


def make_character(show, seat):
    name, traits = CAST[seat]
    show.say(f"{seat}: {name}", f"{seat}: {traits}")
    for part, words in (
        ("goal", f"{name} on top"),
        ("link", "cousin"),
        ("secret", f"{name} hides"),
    ):
        if part in show.moves(seat):
            show.say(f"{seat}: {words}")


def cast(players="A,B,C", **setup):
    """An episode that is waiting for its first opening sentence."""
    show = Sitting("soap", players, **setup)
    for seat in players.split(","):
        if show.venue.aloud:
            show.say(f"{seat}: quick", f"{seat}: ready")
        else:
            make_character(show, seat)
    return show


def episode(players="A,B,C", options=(), venue=TYPED, **tokens):
    """An episode at the start of round 2, with any purses set as in `A=4`."""
    show = cast(players, options=options, venue=venue)
    for seat in players.split(","):
        show.say(f"{seat}: done" if venue.aloud else f"{seat}: {CAST[seat][0]} is at home.")
    give(show, **tokens)
    return show


def give(show, **tokens):
    for seat, count in tokens.items():
        show.state.cast[seat].tokens = count
    show.room.table = show.table.resumed(show.now)


def reach(phase, *, after=0, **setup):
    show = episode(**setup)
    show.wait(after)
    show.say(*ROUTES[phase])
    assert show.phase == phase
    return show


def tokens(show):
    return tuple(show.table.board()["tokens"].values())


def plain_turns(show, seats):
    for seat in seats:
        assert show.asked == [seat]
        show.say(f"{seat}: Nothing much happens.")


def expose(show, seat):
    """Whoever is next guesses this seat's secret, and is right."""
    show.say(f"{show.asked[0]}: A hunch. /guess {seat} It is plain", f"{seat}: right")


def full_dialogue(show, seat, traits=3, *, clue=True):
    """One line and one trait at a time, with rivals passing on their chance to stop it."""
    for _ in range(traits):
        show.say(f"{seat}: A telling line. /trait 1")
    while show.phase == "auction":
        show.say(f"{show.asked[0]}: pass")
    if clue:
        show.say(f"{seat}: clue")


def vote(show, **ballots):
    for seat, ballot in ballots.items():
        show.say(f"{seat}: {ballot}")
