"""Players get their order of age wrong, or would rather that somebody else played the Girl."""

import pytest

from scripts.understanding.moments import ROUTE, moments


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


def test_a_younger_relative_is_a_relative():
    state = after("relative", ("Ana", "my younger sister"))
    assert (state.girl, state.world.all("relative")) == ("Ben", ["younger sister"])


def test_once_she_has_set_out_only_the_rules_pass_her_on():
    assert after("denizen_name", ("Priya", "can i be the girl")).girl == "Ben"
    assert after("go", ("Priya", "can i be the girl")).girl == after("go").girl
