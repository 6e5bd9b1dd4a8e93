"""What the table wrote comes back, can be asked for, and can be added to."""

import pytest

from tests.serpentine.journeys import (
    EAST,
    NORTH,
    WEST,
    answer,
    face,
    fail,
    lay_out,
    meet,
    signal,
    succeed,
)
from tests.sitting import SPOKEN, Sitting


def test_an_archetype_brings_back_what_was_written_of_it():
    game = meet("KH")
    assert all(game.state.world.one(prompt) in game.told() for prompt in ("use", "gain"))


def test_a_second_meeting_recalls_the_first_and_other_details():
    game = meet("AH", hidden={EAST: "AS", WEST: "9S"})
    world = game.state.world
    assert world.one("trouble") in game.told()
    game.say("B: You never could sit still.")
    told = answer(succeed(signal(game)), "done", "go east").told()
    assert "she got through. They had said “You never could sit still.”" in told
    assert world.one("taken") in told
    assert world.one("trouble") not in told


def test_a_failure_and_a_rescue_are_remembered_as_such():
    assert "was turned back" in fail(face("2S")).say("A: who is Snick?")
    rescued = answer(face("2S", hand="9S"), "refuse", "use 1", "nothing", "pass")
    assert "only just got through" in rescued.say("A: who is Snick?")


def test_struck_words_are_not_brought_back():
    game = meet("2S")
    game.say("B: Something vile.")
    fail(signal(game)).say("C: strike that")
    assert "vile" not in game.say("A: who is Snick?")


@pytest.mark.parametrize("begin", [lambda: lay_out({NORTH: "2S"}), lambda: meet("3S")])
@pytest.mark.parametrize(
    ("said", "known"),
    [
        ("who is the Monarch?", "A use for the Loved One"),
        ("Who is the Monarch?", "A use for the Loved One"),
        ("What do we know about Snick?", "keeps a gate"),
        ("whos snick again", "keeps a gate"),
        ("hmm, tell me about jack", "unreliable companion"),
        ("remind me who the girl is", "A plays her"),
        ("what did we say about the maze", "moths, clocks and keys"),
        ("what do we know about B", "You can ask me about: Girl,"),
    ],
)
def test_anyone_may_ask_about_anyone_and_nothing_changes(begin, said, known):
    game = begin()
    before = game.state.model_copy(deep=True), len(game.table.history)
    assert known in game.say(f"C: {said}")
    assert (game.state, len(game.table.history)) == before


def test_it_is_asked_aloud_and_the_loved_one_goes_by_their_role():
    game = meet("3S", venue=SPOKEN)
    loved = game.state.world.one("loved_one")
    assert "whom she has come to save" in game.say(f"B: what do we know about her {loved}")


@pytest.mark.parametrize(
    "said", ["Who is Snick?", "I call the boy over.", "i call the boy over", "Change is coming."]
)
def test_a_line_in_character_is_still_a_line(said):
    game = meet("3S")
    game.say(f"A: {said}")
    assert game.keys[0] == "said"


@pytest.mark.parametrize(
    "said",
    ["note Monarch: hates bells", "Note on the Monarch: hates bells", "note monarch hates bells"],
)
def test_a_note_comes_back_at_the_next_meeting(said):
    game = lay_out({NORTH: "KH"})
    game.say(f"C: {said}")
    assert "Noted: hates bells." in game.say("A: go north")


def test_the_girl_and_her_people_can_be_named_and_then_go_by_those_names():
    game = lay_out({NORTH: "KH"})
    game.say("B: lets call the girl Wren", "C: the monarch is called Old Ash")
    game.say("B: rename Snick to Mrs Stub")
    assert "The Girl, Wren," in game.say("B: who is Wren")
    assert "keeps a gate" in game.say("B: what do we know about Mrs Stub?")
    assert "in the story already" in game.refuses("B: name the Woman: wren")
    assert "the Monarch, Old Ash." in game.say("A: go north")


def test_a_boy_who_was_named_early_keeps_his_name():
    game = Sitting("serpentine")
    game.say("B: name the boy Pip", "A: quick")
    assert game.state.world.all("boy_name") == ["Pip"]


def test_one_answer_is_changed_and_all_that_came_after_it_stands():
    game = meet("7S")
    before = game.state.model_copy(deep=True)
    game.say("C: change moths to bats", "B: change the trouble to They never talk.")
    assert game.state.motifs == game.state.world.all("motif") == ["bats", "clocks", "keys"]
    assert game.state.rank_motifs == {7: "bats"}
    changed = {p for p, each in game.state.world.answers.items() if each != before.world.all(p)}
    assert changed == {"motif", "trouble"}
    assert (game.phase, game.state.maze) == ("wonder", before.maze)
    assert "in the story already" in game.refuses("C: change bats to Clocks")


def test_a_changed_relative_is_still_the_loved_one_with_the_same_name_and_problem():
    game = lay_out({NORTH: "2S"})
    facts = game.state.world.facts()
    game.say("B: name the loved one Bo", f"B: change {facts['loved']} to godmother")
    assert game.state.world.facts() == facts | {"loved": "godmother"}
    assert "Bo, is her godmother" in game.say("B: who is Bo")


def test_an_answer_can_be_changed_a_step_at_a_time():
    game = lay_out({NORTH: "2S"})
    assert "which answer?" in game.say("B: change an answer")
    game.say("B: clocks", "B: candles")
    assert game.state.motifs == ["moths", "candles", "keys"]


@pytest.mark.parametrize(
    "said", ["note Snick: gore", "name the girl gore", "rename Snick gore", "change moths to gore"]
)
def test_striking_an_amendment_puts_back_what_was_there(said):
    game = lay_out({NORTH: "2S"})
    before = game.room.keepsake()
    game.say(f"B: {said}")
    assert "gore" in game.table.dump().lower()
    game.say("C: strike that")
    assert "gore" not in (game.table.dump() + game.say("A: recap")).lower()
    assert game.room.keepsake() == before


def test_story_that_has_the_form_of_a_renaming_renames_nobody():
    game = answer(lay_out({NORTH: "7H"}), "north")
    game.tries("C: the monarch is called to the throne")
    assert "did you mean" in game.told()
    assert "C: the monarch is called to the throne" in game.say("C: no")
    game.tries("C: name five birds before i count to ten")
    assert "name five birds before i count to ten" in game.told()
    assert "renamed" not in game.table.snapshot.heard
