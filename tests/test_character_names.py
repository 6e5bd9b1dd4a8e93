"""A character's name is the same whether or not its player troubled with capitals."""

import pytest

from facilitator.engine.seats import as_a_name
from scripts.understanding.moments import ROUTE, moments, next_to_speak


@pytest.mark.parametrize(
    "name",
    ["Dolores Vane", "Mary-Jane O'Hara", "The Duke of Moths", "Rex's Twin", "Émile de Vere", "Van"],
)
def test_it_is_given_its_capitals(name):
    assert as_a_name(name.lower()) == name


@pytest.mark.parametrize("name", ["deVille", "DJ rex", "ZED", "小明"])
def test_one_that_has_any_is_left_alone(name):
    assert as_a_name(name) == name


@pytest.mark.parametrize(
    ("game", "moment", "said"),
    [
        ("soap", "name", "ill be mab quill"),
        ("soap", "sentence", "rename my character to mab quill"),
        ("gingersnap", "name", "mab quill"),
        ("serpentine", "boy_name", "mab quill"),
        ("serpentine", "denizen_name", "mab quill"),
        ("chargen", "character", "mab quill"),
    ],
)
def test_every_game_keeps_it_so(game, moment, said):
    room = moments(game)[moment].room()
    room.hear(next_to_speak(room.table), said, ROUTE)
    state = room.table.play.state.model_dump_json()
    assert "Mab Quill" in state
    assert "mab quill" not in state
