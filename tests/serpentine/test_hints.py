"""What somebody says of themselves can be kept with one word."""

import pytest

from facilitator.games.serpentine import noticing
from tests.serpentine.journeys import meet


def test_a_denizens_detail_is_offered_as_a_trait():
    game = meet("4S")
    assert "shall I note that about Bramble?" in game.say("B: Halt! I hate music. Go away.")
    assert game.state.denizens[4].traits == ["Bramble", "keeps a gate"], "it only offers"
    game.say("A: Oh, do let me by.", "B: remember")
    assert game.state.denizens[4].traits[-1] == "I hate music"
    assert "remember" not in game.moves("B")


@pytest.mark.parametrize(("code", "who"), [("2S", "Snick"), ("KS", "the Monarch")])
def test_with_no_room_for_a_trait_it_is_a_note(code, who):
    game = meet(code)
    game.say("B: I collect teeth.", "B: note that")
    assert "I collect teeth" in game.say(f"A: what do we know about {who}?")
    assert len(game.state.denizens[2].traits) == 2


def test_the_girl_can_be_named_by_introducing_herself():
    game = meet("3S")
    assert "shall I call the Girl Wren?" in game.say("A: My name is Wren. Who are you?")
    game.say("A: remember")
    assert game.state.world.names == {"girl": "Wren"}
    assert "shall I" not in game.say("A: I told you, my name is Wren.")


def test_in_a_scene_of_wonder_only_the_girls_part_is_known():
    game = meet("7H")
    assert "shall I" not in game.say("B: I live in the fountain.")
    assert "shall I note that about the Girl?" in game.say("A: I live above a bakery.")


@pytest.mark.parametrize("later", ["B: Go away.", "C: strike that"])
def test_the_offer_goes_with_its_line(later):
    game = meet("4S")
    game.say("B: I hate music.")
    assert "remember" in game.moves("B")
    game.say(later)
    assert "remember" not in game.moves("B")


def test_an_offer_that_is_ignored_grows_rare():
    game = meet("4S")
    told = [game.say(f"B: I hate {thing}.") for thing in ("owls", "rain", "soup", "bells", "mud")]
    assert ["shall I" in each for each in told] == [True, True, False, True, False]


@pytest.mark.parametrize("line", ["Remember who you are.", "Remember that, child!", "Remember!"])
def test_dialogue_about_remembering_stays_dialogue(line):
    game = meet("4S")
    game.say(f"B: {line}")
    assert game.state.scene.last_lines["denizens"] == line


@pytest.mark.parametrize(
    "line",
    [
        "I hate to tell you this, but it is shut.",
        "I'm afraid the bridge is closed.",
        "I never said it was the right door.",
        "Would I live here if I had a choice?",
        "I'm Sorry, okay?",
        "Don't call me Morsel!",
    ],
)
def test_passing_remarks_get_no_offer(line):
    assert (noticing.own_name(line), noticing.own_detail(line)) == (None, None)


@pytest.mark.parametrize(
    ("reply", "kept"),
    [("yes please", True), ("yep", True), ("nah", False), ("ok", False), ("Yes.", False)],
)
def test_a_yes_takes_the_offer_unless_it_is_in_character(reply, kept):
    game = meet("4S")
    game.say("B: I hate music.", f"B: {reply}")
    assert ("I hate music" in game.state.denizens[4].traits) is kept
