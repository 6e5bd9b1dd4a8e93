"""A table that has finished one game goes on to the next."""

import pytest

from facilitator.engine import Venue
from facilitator.host import Host
from facilitator.store import Store
from scripts.understanding.moments import ROUTE, moments
from tests.terminal.screen import Screen


def ended_early():
    screen = Screen("play", "soap", "--players", "Ana,Ben", "--option", "rounds=7")
    screen.type("end the game", "yes", "Ben: yes")
    assert "play again" in screen.last
    return screen


def saved_games():
    return sorted((each.game, each.over, list(each.seats)) for each in Store().summaries())


@pytest.mark.parametrize("said", ["can we play again", "Ben: one more game!"])
def test_the_same_game_starts_afresh_and_the_last_is_kept(said):
    screen = ended_early()
    shown = screen.type(said)
    assert "To look at it again: facilitator resume" in shown
    assert saved_games() == [("soap", False, ["Ana", "Ben"]), ("soap", True, ["Ana", "Ben"])]
    assert "7 rounds" in screen.type("how long does this take")


def test_another_game_is_chosen_by_the_same_players():
    screen = ended_early()
    assert "Gingersnap" in screen.type("lets play something else")
    screen.type("char gen")
    assert saved_games() == [("chargen", False, ["Ana", "Ben"]), ("soap", True, ["Ana", "Ben"])]


@pytest.mark.parametrize(
    ("lines", "rounds"), [(["play again"], 3), (["another game", "gingersnap"], 8)]
)
def test_what_was_settled_in_play_holds_for_the_next_game(lines, rounds):
    screen = Screen("play", "soap", "--players", "Ana,Ben,Cy")
    screen.type("/set rounds 3", "/set speed 85", "off limits: spiders")
    screen.type("end the game", "yes", "Ben: yes", "Cy: yes")
    assert "Off limits: spiders." in screen.type(*lines)
    table = Host(Store()).open(None, Venue(), None).table
    assert (table.over, table.options.rounds, table.options.speed) == (False, rounds, 85)


@pytest.mark.parametrize(
    ("said", "over"),
    [("can we play again", True), ("lets play something else", True), ("lets keep going", False)],
)
def test_only_a_wish_to_carry_on_opens_an_ended_game(said, over):
    room = moments("soap")["over"].room()
    room.hear("Ana", said, ROUTE)
    assert room.table.over is over
