"""A player whose character is named may ask for the contest that the author left out."""

import pytest

from tests.sitting import Sitting


@pytest.fixture
def show():
    show = Sitting("soap")
    show.say("A: Dr. Vivian Cross", "A: quick", "B: quick", "C: quick")
    show.say("A: One.", "B: Two.", "C: Three.", "A: pass", "B: He knocks Vivian into the pool.")
    return show


@pytest.mark.parametrize("said", ["i want to fight that", "no way, i dont want that to happen"])
def test_the_author_is_told_and_there_is_no_vote(show, said):
    show.say(f"A: {said}")
    assert 'B, if it harms Dr. Vivian Cross, say "against A"' in show.told("B")
    assert show.state.dispute is None


def test_a_player_who_is_not_named_has_nothing_to_resist(show):
    assert "resist" not in show.moves("C")


@pytest.mark.parametrize("name", ["vivian", "Vivian Cross", "dr cross", "Cross"])
def test_a_titled_character_goes_by_any_usual_form_of_their_name(show, name):
    show.say(f"B: against {name}")
    assert show.state.contest.defender == "A"
