"""A character's name can change at any time, and the asking is never taken for story."""

import pytest

from tests.gingersnap.romance import romance
from tests.sitting import Sitting
from tests.soap.episodes import episode

GAMES = pytest.mark.parametrize("begin", [episode, romance])


@GAMES
@pytest.mark.parametrize(
    "lines",
    [
        ["rename my character to Jules"],
        ["Rename my character to Jules"],
        ["can i change my name", "Jules"],
        ["Can I change my name?", "Jules"],
        ["Can I change my name to Jules?", "yes"],
        ["can I rename my guy to Jules?"],
        ["my name should be Jules", "yes"],
    ],
)
def test_a_name_changes_in_mid_story_and_the_turn_is_kept(begin, lines):
    game = begin()
    (seat,), phase = game.asked, game.phase
    for line in lines:
        game.tries(f"{seat}: {line}")
    assert "is called Jules." in game.told()
    assert (game.state.cast[seat].name, game.asked, game.phase) == ("Jules", [seat], phase)


@GAMES
def test_it_need_not_be_their_turn_and_can_be_undone(begin):
    game = begin()
    before = game.state.cast["C"].name
    game.say("C: change my name to Jules")
    assert game.state.cast["C"].name == "Jules"
    game.say("C: scratch that")
    assert game.state.cast["C"].name == before


def test_story_that_only_looks_like_a_renaming_is_kept_by_a_no():
    show = episode()
    assert not show.tries("A: my name should be on that will, says Rex")
    assert "on that will" in show.say("A: no")
    assert show.asked == ["B"]


@GAMES
def test_the_keepsake_follows_the_new_name(begin):
    game = begin()
    old = game.state.cast["A"].name
    game.say("A: The door opens.", "A: rename me Jules")
    assert f"{old} now goes by Jules." in game.room.keepsake().markdown


@pytest.mark.parametrize("said", ["rename my character to Jules", "change my name to Jules"])
def test_the_same_words_serve_while_a_character_is_being_made(said):
    show = Sitting("soap")
    show.say("A: Rex", f"A: {said}", "A: rename me Kit")
    assert (show.state.cast["A"].name, show.state.cast["A"].traits) == ("Kit", [])


@GAMES
def test_a_character_is_renamed_by_name_but_only_by_their_own_player(begin):
    game = begin()
    own, others = (game.state.cast[seat].name for seat in "CB")
    game.tries(f"C: rename {others} to Kit")
    assert [game.state.cast[seat].name for seat in "CB"] == [own, others]
    game.say(f"C: wait i want to change {own}'s name to Jules")
    assert game.state.cast["C"].name == "Jules"


def test_earlier_lines_keep_the_earlier_name_in_a_keepsake():
    game = romance()
    game.say("A: A picnic.", "A: invite B", "B: accept")
    old = game.state.cast["B"].name
    game.say("B: Lovely weather.", "B: rename me Jules", "B: Is that rain?")
    story = game.room.keepsake().markdown
    assert f"**{old}:** Lovely weather." in story
    assert "**Jules:** Is that rain?" in story


def test_char_gens_character_can_be_named_early_and_is_not_asked_for_again():
    game = Sitting("chargen", "A,B")
    game.say("A: lets call our character Wren")
    assert (game.asked, game.state.unpriced) == (["A"], None)
    for number, cost in enumerate((3, 3, 3, 1)):
        game.say(f"{game.asked[0]}: Knack {number}")
        game.say(f"{game.asked[0]}: {cost} because of fact {number}")
    assert "what game was this" in game.told()
    assert "Character: Wren. Game: Hive Law." in game.say("A: Hive Law")


def test_a_quality_that_only_sounds_like_a_naming_names_nobody():
    game = Sitting("chargen")
    game.tries("A: This character is called upon by ghosts")
    assert game.state.name is None
