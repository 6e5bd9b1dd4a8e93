"""The referee offers the guests that a framing names, and the Snag that a line states."""

import pytest

from tests.gingersnap.romance import changed, romance


def named(**setup):
    game = romance("A,B,C,D", **setup)
    for seat, name in zip("ABCD", ["Jo", "Kit Marsh", "Zoë", "Lou"], strict=True):
        game.state.cast[seat].name = name
    changed(game)
    return game


def in_a_scene():
    game = named()
    game.say("A: A picnic. /invite B", "B: accept")
    return game


def test_a_yes_invites_those_whom_the_framing_names():
    game = named()
    told = game.say("A: Lou is away, so Jo, zoe and Kit’s dog mind the shop.")
    assert "invite Zoë and Kit Marsh?" in told
    game.say("A: yes")
    assert sorted(game.asked) == ["B", "C"]


@pytest.mark.parametrize(("said", "asked"), [("Lou", "D"), ("everyone", "BCD")])
def test_others_can_be_invited_instead(said, asked):
    game = named()
    game.say("A: Kit is at the launderette.", f"A: {said}")
    assert game.asked == list(asked)


def test_a_framing_that_names_nobody_asks_whom():
    game = named()
    assert "whom do you invite" in game.say("A: Jo is at the launderette.")
    game.refuses("A: yes")


def test_one_word_makes_a_problem_the_snag():
    game = in_a_scene()
    assert "B, is that the Snag?" in game.say("B: The van won’t start!")
    assert game.phase == "scene"
    game.say("B: snag")
    assert (game.phase, game.state.scene.snag) == ("rolling", "The van won’t start!")


def test_another_snag_can_be_named_instead():
    game = in_a_scene()
    game.say("B: The van won't start!", "B: the snag is wasps")
    assert game.state.scene.snag == "wasps"


@pytest.mark.parametrize(
    "line", ["You are on fire tonight.", "Is the oven broken?", "Last year the tent collapsed."]
)
def test_a_line_with_no_problem_takes_the_offer_away(line):
    game = in_a_scene()
    game.say("B: The van won't start!", f"B: {line}")
    assert "problem" not in game.moves("B")


@pytest.mark.parametrize(
    "said", ["A: thats the snag", "B: That's our Snag!", "A: ok that is the snag"]
)
def test_any_line_can_be_made_the_snag_without_a_hint(said):
    game = in_a_scene()
    game.say("B: the cake arrives upside down", said)
    assert (game.phase, game.state.scene.snag) == ("rolling", "the cake arrives upside down")


def test_the_word_snag_alone_does_not_take_a_line_that_had_no_hint():
    game = in_a_scene()
    assert "what is the Snag?" in game.say("B: Lovely day for it.", "B: snag")
    game.say("B: wasps in the jam")
    assert game.state.scene.snag == "wasps in the jam"
