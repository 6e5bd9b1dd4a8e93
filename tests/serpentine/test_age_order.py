"""Players get their order of age wrong, or would rather that somebody else played the Girl."""

import pytest

from scripts.understanding.moments import ROUTE, moments
from tests.test_loose_talk import replies


def after(moment, *lines):
    room = moments("serpentine")[moment].room()
    for seat, said in lines:
        room.hear(seat, said, ROUTE)
    return room.table.play.state


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        ("Priya", "no hang on im the youngest"),
        ("Priya", "can i be the girl"),
        ("Priya", "wait im actually younger than ben"),
        ("Ana", "let priya play the girl"),
        ("Ben", "Priya is the youngest"),
        ("Ana", "priya is the youngest actually"),
        ("Priya", "wait i think ben is older than me lol"),
        ("Priya", "ben's older than i am"),
    ],
)
def test_the_girl_changes_hands_and_later_answers_stand(seat, said):
    state = after("problem", (seat, said))
    assert (state.order, state.girl) == (["Priya", "Ben", "Ana"], "Priya")
    assert state.world.answers == after("problem").world.answers


def test_someone_who_is_already_the_younger_stays_where_they_are():
    assert after("age", ("Ben", "im younger than priya")).order == ["Ben", "Ana", "Priya"]


def test_two_other_players_compared_do_not_move_the_speaker():
    state = after("age", ("Priya", "actually ben is younger than ana"), ("Priya", "yes"))
    assert state.order == ["Ben", "Ana", "Priya"]


@pytest.mark.parametrize(
    ("said", "older"),
    [
        ("Priya is younger than Ben", "Ben"),
        ("Ben is older than Priya", "Ben"),
        ("priya's younger than me", "Ana"),
        ("im like two years older than priya", "Ana"),
    ],
)
def test_the_younger_of_two_is_asked_to_say_so_and_the_line_is_no_answer(said, older):
    reply = replies("serpentine", "terrain", said)
    assert reply == f'Priya, if that is right, say "younger than {older}".'


@pytest.mark.parametrize("said", ["im not younger than ben", "im a whole decade older than ben"])
def test_the_opposite_of_a_comparison_is_never_proposed(said):
    assert "mean: younger than Ben" not in replies("serpentine", "terrain", said)


def test_a_younger_relative_is_a_relative():
    state = after("relative", ("Ana", "my younger sister"))
    assert (state.girl, state.world.all("relative")) == ("Ben", ["younger sister"])


def test_once_she_has_set_out_only_the_rules_pass_her_on():
    assert after("denizen_name", ("Priya", "can i be the girl")).girl == "Ben"
    assert after("go", ("Priya", "can i be the girl")).girl == after("go").girl
