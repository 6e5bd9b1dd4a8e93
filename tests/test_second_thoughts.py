"""A correction changes the words that it is about, and nothing else."""

from dataclasses import replace

import pytest

from facilitator.host import Reach
from tests.sitting import Sitting
from tests.soap.episodes import episode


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


@pytest.mark.parametrize("said", ["reckless sorry", "oops reckless", "typo! reckless"])
def test_an_answer_that_is_spelt_again_replaces_the_slip(said):
    show = Sitting("soap")
    show.say("A: Rex", "A: reckles", f"A: {said}")
    assert list(show.state.cast["A"].traits) == ["reckless"]


def test_a_remark_about_an_earlier_price_replaces_nothing_unasked():
    game = Sitting("chargen")
    game.say("A: Talks to bees", "B: 3 because bees run the courts", "B: great at baking")
    game.tries("B: hang on 3 was too cheap")
    assert game.state.unpriced.name == "great at baking"


def test_a_correction_is_about_the_move_that_is_half_made():
    game = Sitting("chargen")
    game.say("A: Owns a sword")
    game.tries("B: 1")
    game.say("B: actually make it 3, only nobles get weapons")
    (entry,) = game.state.sheet
    assert (entry.quality.name, entry.price.cost) == ("Owns a sword", 3)
    assert entry.price.reason == "only nobles get weapons"


def doubted(said):
    """The referee asks whether this line was a command, or story."""
    show = episode()
    show.say("A: Rex sulks.")
    show.tries(f"B: {said}")
    assert "or no to keep your words" in show.told("B")
    return show


def test_scratch_that_is_a_yes_to_an_undo():
    show = doubted("Forget it!")
    assert "Forget it" not in show.say("B: scratch that")
    assert "undo" in show.told().lower()


def test_scratch_that_drops_the_words_that_were_doubted():
    show = doubted("I have to go")
    assert "Cancelled" in show.say("B: scratch that")
    assert "have to go" not in str(show.room.story())


def test_doubted_words_are_not_dropped_in_silence():
    assert "I did not keep your line" in doubted("I have to go").say("B: pass")


def test_a_name_is_put_right_at_the_next_question():
    show = Sitting("soap")
    show.say("A: shes called Marguerite, 41, she/her, sells honey")
    assert show.state.cast["A"].name == "Marguerite"
    show.say("A: no her name is just Margo")
    assert (show.state.cast["A"].name, list(show.state.cast["A"].traits)) == ("Margo", [])


def test_going_back_is_an_undo():
    show = Sitting("soap")
    show.say("A: Rex", "A: go back")
    assert not show.state.cast["A"].name


def test_a_correction_to_the_same_answer_says_how_to_go_further_back():
    game = Sitting("serpentine", "Ana,Ben,Cy,Dev")
    game.say("Ana: Ben")
    assert "To go further back" in game.refuses("Ana: no, I meant Ben")
