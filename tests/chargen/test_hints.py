"""A challenger is offered the fact on the same subject, and need not look up its number."""

import pytest

from facilitator.games.chargen.noticing import fact_in_question
from tests.sitting import Sitting


def challenged(reason):
    game = Sitting("chargen")
    game.say("A: quality Swimming", "B: 1 rivers run uphill", "B: quality Fireballs")
    game.say("C: 3 magic is rare", "C: quality Wards", f"A: 1 {reason}", "B: object")
    return game, game.say("A: That is how it is here.")


def test_the_fact_is_read_out_and_one_word_cites_it():
    game, told = challenged("everyone has magic")
    assert "B, the sheet also says “magic is rare.”" in told
    assert (game.asked, game.table.board()["pool"]) == (["A"], 5), "play goes on"
    assert "contradicts fact 2" in game.say("B: cite")


def test_another_fact_can_still_be_cited():
    game, _ = challenged("everyone has magic")
    assert "contradicts fact 1" in game.say("B: cite 1")


def test_with_no_such_fact_it_says_how_to_cite_one():
    _, told = challenged("wolves prowl at night")
    assert "sheet also says" not in told
    assert "unless B cites a fact" in told


@pytest.mark.parametrize(
    ("reason", "facts", "number"),
    [
        ("every witch flies", ["Horses are dear", None, "Witches cannot fly"], 3),
        ("magic is everywhere", ["magic is rare", "magic smells"], None),
        ("swords are rare", ["magic is rare"], None),
        ("in this game everyone lies", ["In this game, everyone sings"], None),
        ("!", ["?"], None),
        ("anything", [], None),
    ],
)
def test_which_fact_is_in_question(reason, facts, number):
    assert fact_in_question(reason, facts) == number
