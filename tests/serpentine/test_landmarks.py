"""The Maze can be held in the head: its places have names, and there is a map without a picture."""

import json
import re
from pathlib import Path

import pytest

from facilitator.channels.phones.board_view import board_of
from facilitator.host.menu import choices
from tests.serpentine.journeys import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    answer,
    face,
    lay_out,
    signal,
    succeed,
)
from tests.sitting import SPOKEN
from tests.test_playthroughs import replay


def explored(**setup):
    game = lay_out(
        {(2, 1): "2S", SOUTH: "3S", (0, -2): "4S"}, up={NORTH: "6S", EAST: "5S"}, **setup
    )
    game.state.maze.tile(NORTH).note = "the dry fountain"
    return game


def test_a_place_keeps_its_name_once_its_card_is_taken():
    game = answer(succeed(face("KS", hidden={WEST: "9S"})), "done")
    assert "she is at the Monarch's bridge" in game.told()
    game.say("B: name the monarch Ash")
    assert "Ash's bridge" in game.say("B: where am i")
    assert "Ash's bridge" in json.dumps(board_of(game.room))


@pytest.mark.parametrize(
    "said", ["past Tuppence's bridge", "go to tuppences bridge", "Tuppence's bridge", "north-east"]
)
def test_a_way_is_taken_by_its_landmark(said):
    game = explored()
    assert "north-east, past Tuppence's bridge" in game.say("A: repeat")
    game.say(f"A: {said}")
    assert game.state.maze.here == (2, 1)


def test_a_button_names_the_landmark():
    game = explored()
    (go,) = choices(game.table, game.room.wording, "A").answers
    assert list(go.picks.values()) == ["south", "north-east (Tuppence's bridge)"]


def test_only_a_few_spaces_are_read_out_and_no_two_are_alike():
    up = {(0, -1): "3S", (0, -2): "4D", (1, -2): "5C"}
    game = lay_out({NORTH: "2S", WEST: "9S", EAST: "9C", (0, 2): "9D"}, up=up)
    answer(succeed(signal(answer(game, "north"))), "build")
    facts = game.table.agenda().questions[0].line.facts
    far = [(place["near"], place["cost"]) for place in facts["places"] if place["near"]]
    assert len(facts["places"]) <= 4 < facts["count"]
    assert len(set(far)) == len(far) > 1
    assert "second" not in game.told()


def test_no_space_that_is_read_out_is_the_second_in_its_direction():
    _, transcript = replay(Path(__file__).with_name("playthrough.txt").read_text("utf-8"))
    assert "where does the new card go?" in transcript
    assert not re.search(r"^\d, second .* points?\.$", transcript, re.MULTILINE)


@pytest.mark.parametrize("said", ["map", "/map", "show me the map", "can we see a map?"])
def test_the_map_is_given_in_words_and_in_text(said):
    told = explored().say(f"B: {said}")
    assert '"the dry fountain" is north of the entrance.' in told
    assert 'Tuppence\'s bridge is east of "the dry fountain".' in told
    assert "B  C  2\n@  .  .\n1  .  .\n?  .  ." in told


def test_aloud_the_map_is_only_words():
    told = explored(venue=SPOKEN).say("B: show me the map")
    assert "She is at the entrance." in told
    assert "@" not in told


def test_the_map_shows_nothing_of_a_hidden_card():
    assert lay_out({NORTH: "2S"}).say("A: map") == lay_out({NORTH: "KH"}).say("A: map")
