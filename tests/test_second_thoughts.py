"""A correction changes the words that it is about, and nothing else."""

from dataclasses import replace

import pytest

from facilitator.host import Reach
from tests.sitting import Sitting


def with_traits():
    show = Sitting("soap")
    show.say("A: Rex", "A: vain, dumb, kind")
    return show


@pytest.mark.parametrize(
    "said",
    ["no wait not dumb, clumsy", "Replace DUMB with clumsy", "can you swap dumb for clumsy"],
)
def test_one_answer_of_a_list_is_replaced_and_the_list_is_read_back(said):
    show = with_traits()
    assert "“vain, clumsy, kind”" in show.say(f"A: {said}")
    assert list(show.state.cast["A"].traits) == ["vain", "clumsy", "kind"]


def test_one_word_does_not_replace_a_whole_list():
    assert "Which of those is wrong?" in with_traits().refuses("A: no, I meant sly")


def test_a_correction_of_words_that_were_not_the_last_changes_nothing_unasked():
    show = Sitting("soap")
    show.say("A: Rex")
    show.tries("A: lol no, replace the banjo thing with Lance")
    assert show.state.cast["A"].name == "Rex"
    assert not show.state.cast["A"].traits


@pytest.mark.parametrize("said", ["actually no make it he is a cop", "make that a cop in disguise"])
def test_second_thoughts_about_a_secret_never_become_the_story(said):
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: quick", "A: change secret", "A: he is a spy")
    assert show.asked == ["A"]
    show.tries(f"A: {said}")
    assert "cop" not in show.told("B")
    assert "cop" not in str(show.room.story())


def test_nor_do_they_become_the_next_players_story_at_one_keyboard():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: Rex", "B: vain, dumb, kind", "B: win", "B: stock", "B: he is a spy")
    answer = show.room.hear("A", "no wait he is a cop", replace(show.route, reach=Reach.KEYBOARD))
    assert (answer.ok, answer.private) == (False, True)
    assert "cop" not in str(show.room.story())


def test_a_no_may_bring_the_answer_that_was_meant():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: quick", "A: Rex is home.", "B: Bo is out.", "A: Rex sinks a yacht.")
    show.say("A: against B, bid 1")
    show.tries("B: can i bid 1?")
    assert "It happens as told" in show.say("B: no actually I'll yield")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Dr. Brock Hardy, the brain surgeon", "Dr. Brock Hardy"),
        ("I'm Jules, they/them, a busker", "Jules"),
        ("haha no. Lance", "Lance"),
        ("Sammy Davis, Jr.", "Sammy Davis, Jr"),
        ("No One", "No One"),
    ],
)
def test_a_name_is_kept_without_a_description_or_a_reaction(said, name):
    show = Sitting("soap")
    show.say(f"A: {said}")
    assert show.state.cast["A"].name == name


@pytest.mark.parametrize(
    ("said", "traits"),
    [
        ("vain, rich, no wait, poor", ["vain", "poor"]),
        ("vain, rich and cruel, no wait, kind", ["vain", "rich", "kind"]),
        ("vain and rich, no wait not vain, sly", ["rich", "sly"]),
        ("vain, rich, no wait, shy, sly and smug", ["shy", "sly", "smug"]),
    ],
)
def test_a_second_thought_in_a_list_keeps_the_other_items(said, traits):
    show = Sitting("soap")
    show.say("A: Rex", f"A: {said}")
    assert list(show.state.cast["A"].traits) == traits


@pytest.mark.parametrize("said", ["reckless sorry", "oops reckless"])
def test_an_answer_that_is_spelt_again_replaces_the_slip(said):
    show = Sitting("soap")
    show.say("A: Rex", "A: reckles", f"A: {said}")
    assert list(show.state.cast["A"].traits) == ["reckless"]
