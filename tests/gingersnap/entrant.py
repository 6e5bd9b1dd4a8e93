"""Gingersnap's entry in the shared harness."""

from itertools import product

from tests.gingersnap.romance import give_clicks, name_loves, romance, to_the_roll
from tests.harness import Entrant

_RESULT = {"heart", "pool", "true_love", "not_this_time"}


def other_card(table, seat):
    state = table.snapshot.position.state
    if state is None or seat not in state.cast or state.open_hearts or not table.venue.privacy:
        return False
    character = state.cast[seat]
    held = [*character.cards, character.maker, character.breaker]
    character.cards[0] = next(each.label for each in state.qualities if each.label not in held)
    return True


def walk_out_of_every_phase():
    """Those in a scene leave it, or the table dwindles to one."""
    scene = ["A: A picnic.", "A: invite B", "B: yes", "A: /snag Wasps."]
    search = [*(f"{seat}: pass" for seat in "ABCD"), "A: love B", "B: love A", "C: pass", "D: pass"]
    plays = [
        [*scene, "B: object", "B: uphold", "A: pass", "B: pass"],
        [*scene[:3], "C: /enter Jogging past.", "A: object", "A: uphold", "B: uphold"],
        ["A: date B", "B: yes", "A: done"],
        ["A: date B", "B: yes", "C: /enter A waiter.", "A: object", "A: uphold", "B: uphold"],
        [*search, "A: yes", "B: yes", "A: pass", "C: pass", "A: It fizzles."],
    ]
    for lines in plays:
        for length, leavers in product(range(len(lines) + 1), ("ABC", "DCA")):
            game = romance("A,B,C,D")
            game.say(*lines[:length])
            for seat in leavers:
                game.tries(f"{seat}: away")


def call_the_dice_for_true_love():
    game = romance(options=["own_dice=on"])
    give_clicks(game, "AB", [1, 2])
    name_loves(game, A="B", B="A")
    to_the_roll(game, "A: yes", "B: yes")
    while game.phase == "calling":
        game.say(f"{game.asked[0]}: 3")


def ask_someone_out_in_a_framing():
    game = romance()
    game.say(f"A: /say She asks {game.state.cast['B'].name} out.", "A: date", "B: yes")


ENTRANT = Entrant(
    "gingersnap",
    lengths=[["rounds=1"], ["rounds=2"], ["rounds=1", "open_hearts=off"]],
    reveals={
        "card": _RESULT,
        "maker": _RESULT,
        "breaker": _RESULT,
        "die": _RESULT,
        "vote": {"upheld", "overturned"},
        "love": {"named"},
        "reply": {"trying"},
        "try": {"ask_choose_again", "trying"},
        "choose": {"trying"},
    },
    twists={"card": other_card},
    seldom=["quick"],
    scripts=[walk_out_of_every_phase, call_the_dice_for_true_love, ask_someone_out_in_a_framing],
    short=["rounds=1"],
)
