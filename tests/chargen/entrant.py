"""Char. Gen.'s entry in the shared harness."""

from tests.harness import Entrant
from tests.sitting import Sitting


def uphold_the_last_cost():
    game = Sitting("chargen")
    for number, cost in enumerate((3, 3, 3, 1)):
        game.say(f"{game.asked[0]}: Knack {number}")
        game.say(f"{game.asked[0]}: {cost} because of fact {number}")
    game.say("A: challenge", "B: It is simple.", "A: cite 1", "A: uphold", "C: uphold")


ENTRANT = Entrant(
    "chargen",
    games=14,
    reveals={"vote": {"upheld", "overturned"}},
    seldom=["rename"],
    scripts=[uphold_the_last_cost],
)
