from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from facilitator.games.gingersnap.dice import Pool, rating
from tests.gingersnap.romance import (
    couples,
    give_clicks,
    hold,
    name_loves,
    pool_size,
    romance,
    tell_all,
    to_the_roll,
)

# Clicks and whether they named each other; then for 0, 1 and 2 Makers, the pool at 0/1/2 Breakers.
POOLS = """
0 no   0/0/0 1/0/0 2/1/0
0 yes  1/0/0 2/1/0 3/1/0
1 no   1/0/0 2/1/0 3/1/0
1 yes  2/1/0 3/1/0 4/2/0
3 no   3/1/0 4/2/0 5/2/0
3 yes  4/2/0 5/2/0 6/3/0
6 no   6/3/0 7/3/0 8/4/0
6 yes  7/3/0 8/4/0 9/4/0
"""


@pytest.mark.parametrize("row", POOLS.strip().splitlines())
def test_pool_sizes(row):
    clicks, mutual, *cells = row.split()
    sizes = [
        "/".join(str(Pool(int(clicks), mutual == "yes", makers, hits).size()) for hits in range(3))
        for makers in range(3)
    ]
    assert sizes == cells


@pytest.mark.parametrize(
    ("faces", "rated"),
    [((2, 2, 2, 5, 5), 5), ((1, 1, 6), 1), ((4, 4, 4), 4), ((1, 2, 3, 4, 5, 6), None)],
)
def test_reading_the_roll(faces, rated):
    assert rating(faces) == rated


@pytest.mark.parametrize(
    ("size", "odds"), [*enumerate(["0", "0", "1/6", "4/9", "13/18", "49/54", "319/324"])]
)
def test_the_chance_of_true_love(size, odds):
    wins = sum(rating(faces) is not None for faces in product(range(1, 7), repeat=size))
    assert Fraction(wins, 6**size) == Fraction(odds)


@pytest.mark.parametrize("size", [7, 8, 9])
def test_seven_dice_or_more_are_certain(size):
    assert all(map(rating, combinations_with_replacement(range(1, 7), size)))


def strangers(players="A,B,C", **setup):
    """Nobody holds anybody's Maker or Breaker."""
    game = romance(players, **setup)
    for seat in game.table.seats:
        hold(game, seat, ["Baker", "Poet"])
    return game


def test_a_maker_and_a_breaker_together_and_who_hears_of_them(dice):
    game = strangers()
    hold(game, "A", ["Baker", "Poet"], "Hiker", "Dancer")
    hold(game, "B", ["Hiker", "Dancer"], "Poet", "Gamer")
    give_clicks(game, "AB", [1, 2])
    name_loves(game, A="B", B="A", C="A")
    dice += [5, 5]
    to_the_roll(game, "A: yes", "B: yes")
    assert (pool_size(game), couples(game)) == (2, {"AB": 5})
    for seat in "AB":
        assert "Hiker and Dancer" in game.told(seat)
        assert "2 dice. They roll 5 and 5" in game.told(seat)
    assert not any(word in game.told("C") for word in ("Hiker", "Baker", "dice", "Breaker"))
    assert "Hiker and Dancer" not in game.say("C: recap")


def test_the_dice_wait_for_the_couple_and_then_for_their_friends(dice):
    game = strangers("A,B,C,D")
    give_clicks(game, "AB", [1, 2])
    name_loves(game, A="B", B="A")
    assert "clicked twice" in game.say("A: yes", "B: yes")
    assert (game.asked, "Baker" in game.told("A")) == (["A", "B"], False)
    one, other = (game.state.cast[seat].name for seat in "AB")
    assert f"seen between {one} and {other}?" in game.say("B: On the last bus.")
    assert (game.asked, couples(game)) == (["C", "D"], {})
    game.reload()
    dice += [4, 4, 1]
    assert "True Love! It is 4" in game.say("D: They always leave together.")


def test_an_attempt_is_rolled_when_nobody_is_left_to_tell_it():
    game = strangers()
    name_loves(game, A="B", B="A")
    game.say("A: yes", "B: yes", "A: pass")
    assert "not True Love this time" in game.say("C: away")


def test_every_failure_sounds_the_same_to_the_table(dice):
    heard = set()
    for numbers, faces in (([], []), ([1], [1, 2]), ([1, 2, 3], [1, 2, 3, 4])):
        game = strangers()
        give_clicks(game, "AB", numbers)
        name_loves(game, A="B", B="A")
        dice += faces
        heard.add(to_the_roll(game, "A: yes", "B: yes"))
    assert len(heard) == 1


def test_open_pools_show_the_dice_but_not_the_cards():
    game = strangers(options=["open_pools=on"])
    name_loves(game, A="B", B="A")
    told = to_the_roll(game, "A: yes", "B: yes")
    assert "one die" in told
    assert "Baker" not in told


def test_names_can_change_until_all_are_revealed_together():
    game = strangers()
    game.say("A: pass", "B: pass", "C: pass")
    game.refuses("A: love A")
    assert game.say("A: love B") == "1 of 3 sealed."
    game.say("A: love C", "B: abstain")
    assert game.table.board()["named"] == {}
    game.say("C: love B")
    assert game.table.board()["named"] == {"A": "C", "B": None, "C": "B"}
    game.refuses("C: undo")


def test_when_someone_leaves_everyone_names_again():
    game = strangers("A,B,C,D")
    game.say(*(f"{seat}: pass" for seat in "ABCD"), "A: love D", "B: love A", "D: away")
    assert game.asked == ["A", "B", "C"]


def test_nobody_can_tell_which_of_a_couple_declined():
    heard = set()
    for answers in (("yes", "no"), ("no", "yes"), ("no", "no")):
        game = strangers()
        name_loves(game, A="B", B="A")
        heard.add(
            tuple(game.say(f"{s}: {answer}") for s, answer in zip("AB", answers, strict=True))
        )
    assert len(heard) == 1


def test_a_triangle():
    game = strangers()
    name_loves(game, A="B", B="C", C="A")
    to_the_roll(game, "A: yes", "C: yes", "B: yes")
    assert (game.table.board()["tried"], pool_size(game)) == ([["A", "B"]], 0)
    tell_all(game)
    assert game.phase == "retries", "C waits, since everyone else has had a first attempt"
    for asker, asked in ("CA", "CB"):
        game.say(*(f"{s}: try {asked}" if s == asker else f"{s}: pass" for s in game.asked))
        to_the_roll(game, *(f"{s}: accept" if s == asked else f"{s}: pass" for s in game.asked))
        game.say(f"{asker}: It fizzles.")
    assert (len(game.table.board()["tried"]), game.phase) == (3, "closing")


def test_a_one_sided_choice_waits_on_a_mutual_couple_that_goes_ahead():
    for answer, next_phase in (("yes", "retries"), ("no", "first_attempts")):
        game = strangers()
        name_loves(game, A="B", B="A", C="A")
        game.say("A: yes", f"B: {answer}")
        tell_all(game)
        assert game.phase == next_phase


def test_trading_up(dice):
    game = strangers()
    give_clicks(game, "AB", [1])
    give_clicks(game, "AC", [1, 2, 3])
    name_loves(game, A="B", B="A")
    dice += [2, 2, 1, 3, 4]
    to_the_roll(game, "A: yes", "B: yes")
    game.say("A: It is rocky.")
    assert couples(game) == {"AB": 2}
    game.say("A: try C", "B: pass", "C: pass")
    assert "asked to try" in game.told("C")
    assert "asked to try" not in game.told("B")
    assert (game.asked, couples(game)) == (["A", "B", "C"], {"AB": 2})
    assert "break up" in game.say("A: pass", "B: pass", "C: accept")
    assert "try, after all that?" in game.told()
    game.say("C: A shared taxi.", "A: It fizzles.")
    assert couples(game) == {}
    assert game.asked == ["B", "C"]


@pytest.mark.parametrize(("quartering", "size"), [("off", 0), ("on", 2)])
def test_two_breakers_on_a_retry(dice, quartering, size):
    game = strangers("A,B", options=[f"quartering={quartering}"])
    hold(game, "A", ["Baker", "Poet"], "Hiker", "Dancer")
    hold(game, "B", ["Hiker", "Dancer"], "Baker", "Poet")
    give_clicks(game, "AB", range(1, 7))
    name_loves(game)
    dice += [1, 2][:size]
    to_the_roll(game, "A: try B", "B: pass", "A: pass", "B: accept")
    assert pool_size(game) == size


def test_the_mutual_die_keeps_for_a_retry():
    game = strangers("A,B")
    name_loves(game, A="B", B="A")
    to_the_roll(game, "A: no", "B: yes", "A: try B", "B: pass", "A: pass", "B: accept")
    assert pool_size(game) == 1


def test_silence_is_never_consent_and_each_couple_and_single_gets_a_last_line(dice):
    game = strangers("A,B,C,D")
    give_clicks(game, "AB", [1])
    name_loves(game, A="B", B="A", C="D", D="C")
    dice += [6, 6]
    to_the_roll(game, "A: yes", "B: yes", "C: yes", "C: skip D")
    game.say("A: They marry.")
    game.say(*(f"{seat}: pass" for seat in "ABCD"))
    tellers = []
    while not game.table.over:
        tellers.append(game.asked)
        game.say(f"{game.asked[0]}: A last line.")
    assert (tellers, couples(game)) == ([["A", "B"], ["C"], ["D"]], {"AB": 6})


def test_with_one_player_left_it_goes_to_the_closing_lines():
    game = romance("A,B")
    game.say("B: away", "A: Alone, and content.")
    assert game.table.over
