"""Moving, building, jokers, scenes and the Crisis."""

import pytest

from facilitator.games.serpentine import supply
from facilitator.games.serpentine.cards import Standing
from facilitator.games.serpentine.grid import ENTRANCE, Face
from facilitator.games.serpentine.stock import world
from facilitator.host.menu import choices
from tests.serpentine.journeys import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    answer,
    cards,
    circles,
    face,
    fail,
    lay_out,
    meet,
    play_wonder,
    refresh,
    signal,
    standing,
    succeed,
)
from tests.sitting import SPOKEN, UNTIMED


def test_she_crosses_explored_cards_in_one_move_but_never_a_hidden_one():
    game = lay_out({(2, 1): "2S", SOUTH: "3S", (0, -2): "4S"}, up={NORTH: "6S", EAST: "5S"})
    assert "1, south.\n2, north-east, past Tuppence's bridge" in game.say("A: where am i")
    game.say("A: go northeast")
    assert "passes the Six of Spades" in game.told()
    assert (game.state.maze.here, game.state.maze.came_from) == ((2, 1), EAST)


def test_two_ways_in_one_direction_have_different_names():
    game = lay_out({NORTH: "2S", (0, 3): "3S"})
    game.state.maze.doors.append((ENTRANCE, (0, 3)))
    refresh(game)
    assert "2, second north, by a secret door" in game.say("A: status")


def test_the_terrain_changes_once_at_the_border():
    game = lay_out({(0, 3): "7H", (0, 4): "8H"}, up={NORTH: "6S", (0, 2): "6C"})
    answer(game, "north", "salt flats")
    assert "among salt flats" in game.told()
    assert answer(play_wonder(game), "north").phase == "wonder"
    assert not any(y > 4 for _, y in game.state.maze.spaces())


def test_a_card_costs_one_more_for_each_hidden_card_beside_it():
    maze = lay_out({NORTH: "2S", (1, 0): "3S"}).state.maze
    assert (maze.spaces()[SOUTH], maze.spaces()[WEST], maze.spaces()[EAST]) == (1, 2, 3)


def test_a_door_opens_a_way_and_closes_with_a_gap():
    game = answer(succeed(face("2S", hidden={(0, -2): "QS"})), "door", "here", "second south")
    assert (game.state.points, (0, -2) in game.state.maze.exits()) == (1, True)
    fail(signal(answer(game, "done", "second south")))
    assert (game.state.maze.doors, game.state.maze.here) == ([], NORTH)
    assert (0, -2) not in game.state.maze.spaces()


def test_the_entrance_never_becomes_a_gap():
    game = fail(signal(lay_out({ENTRANCE: "QS", NORTH: "2S"})))
    assert game.state.maze.tile(ENTRANCE).face is Face.BLANK


def test_a_peek_is_for_its_payer_and_not_the_next_girl():
    game = answer(succeed(face("2S")), "peek", "south")
    assert "Ten of Diamonds" in game.told("A")
    assert "Ten of Diamonds" not in game.told("B")
    game.say("A: /skip A", "B: /me")
    assert (game.state.girl, "Ten of" in game.told("B")) == ("B", False)
    game.say("A: /me")
    assert "Ten of Diamonds" in game.told("A")


def test_points_are_lost_unless_banked():
    assert answer(succeed(face("2S")), "done").state.points == 0
    game = answer(succeed(face("2S", options=["banked_points=on"])), "done", "spend", "draw")
    assert (game.state.points, len(game.state.hand)) == (1, 1)


def test_raising_a_denizen_brings_its_cards_home_but_none_from_the_maze():
    game = face("2S", friends=[3], hand="3S", up={(1, 0): "3C"})
    answer(game, "refuse", "sacrifice Pickle", "pass", "raise Pickle")
    assert (standing(game, 3), game.state.denizens[3].middle) == (Standing.NEUTRAL, cards("3S"))
    answer(game, "raise Pickle")
    assert (standing(game, 3), game.state.hand) == (Standing.FRIEND, cards("3S"))


def test_a_glimpse_lasts_ten_seconds_and_is_never_repeated():
    game = answer(meet("XS", hidden={EAST: "XH"}), "south", "1")
    assert "Ten of Diamonds" in game.told()
    assert "Ten of" not in game.say("A: repeat") + game.say("A: recap") + game.say("A: status")
    game.wait(9)
    assert game.phase == "joker"
    game.wait(2)
    assert "glimpse_over" in game.keys
    assert "no card is left to glimpse" in answer(game, "east").told()


def test_the_memory_aid_names_glimpsed_cards_and_no_others():
    hidden = {EAST: "KS", WEST: "3D", SOUTH: "4D", (0, 2): "5D"}
    game = answer(meet("XS", hidden=hidden), "east", "west", "north", "ready")
    assert "King" not in game.told() + game.say("A: status")
    assert "east, glimpsed as the King of Spades." in game.say("B: /set memory aid on")
    assert "west, the Three of Diamonds" in game.say("A: status")
    assert "Four of Diamonds" not in game.told()
    assert "King" not in game.say("A: recap") + game.room.keepsake().markdown


def test_a_spoken_glimpse_is_read_out_once():
    assert answer(meet("XS", venue=SPOKEN), "1").keys[:2] == ["joker_shows", "glimpse_over"]


def test_a_black_wonder_waits_for_each_denizen_and_a_red_one_for_the_girl_too():
    black, red = meet("7S"), meet("7H")
    assert "Still to signal: C." in black.say("B: fist", "A: status")
    assert "Still to signal: A and C." in red.say("B: heart", "A: status")
    red.refuses("C: /fist")
    black.say("C: heart", "B: She shamed me.", "C: I was moved.", "A: They part.", "A: a truce")
    assert (black.phase, black.state.points) == ("maze", 0)
    assert 'She is at "a truce"' in black.say("A: status")


def test_a_rank_keeps_its_motif_until_that_is_destroyed():
    game = play_wonder(meet("7S", hidden={SOUTH: "8S", EAST: "7C", WEST: "7D"}))
    assert "Motif is clocks" in answer(game, "south").told()
    assert "Motif is moths" in answer(play_wonder(game), "1").told()
    play_wonder(game).state.motifs.remove("moths")
    refresh(game)
    assert "Motif is keys" in answer(game, "1").told()


def test_one_hint_may_follow_a_wonder():
    game = play_wonder(meet("7S"))
    assert 'marked "smoke"' in game.say("C: /foreshadow south smoke")
    game.refuses("B: /foreshadow south rain")
    assert "foretold: smoke" in game.say("A: south")


def test_a_scene_is_closed_by_the_clock_or_by_its_length():
    timed, untimed = meet("2S"), meet("2S", venue=UNTIMED)
    assert "closing lines" in timed.wait(301)
    timed.wait(60)
    assert "closing lines" in answer(untimed, *["A line."] * 20).told()
    assert timed.phase == answer(untimed, "Last.", "Last.").phase == "challenge"


def test_a_denizen_has_two_traits_at_first_and_never_more_than_its_rank():
    game = lay_out({NORTH: "3S", SOUTH: "3C"})
    game.state.denizens.clear()
    refresh(game)
    answer(game, "north", "Grub", "sweeps up")
    game.refuses("B: /trait hums")
    answer(succeed(signal(game)), "done", "south", "/trait hums")
    game.refuses("B: /trait limps")
    assert game.state.denizens[3].traits == ["Grub", "sweeps up", "hums"]


def test_a_friends_card_is_taken_and_its_heart_needs_no_throw():
    game = meet("3H", friends=[3], deck_size=0)
    assert (game.state.hand, game.state.maze.tile(NORTH).face) == (cards("3H"), Face.BLANK)
    assert signal(game).state.points == 2


def test_a_free_path_replaces_a_crisis():
    game = play_wonder(answer(lay_out({NORTH: "7S"}, options=["free_path=on"]), "north"))
    answer(game, "1")
    assert (game.phase, circles(game), len(game.state.maze.exits())) == ("maze", 0, 1)


def test_a_walled_in_crisis_gives_a_free_door():
    walls = {(1, 0): "QC", (-1, 0): "QD", SOUTH: "QH"}
    game = lay_out({NORTH: "QS", **walls})
    for cell in walls:
        tile = game.state.maze.tile(cell)
        tile.face, tile.card = Face.GAP, None
    refresh(game)
    answer(fail(signal(answer(game, "north"))), "boy")
    assert game.phase == "crisis"
    answer(game, "boy", "pass", "pass", "1", "1")
    assert (len(game.state.maze.doors), game.phase) == (1, "maze")
    assert "wanderer" not in answer(game, "1").keys


def test_a_crisis_on_the_ninth_circle_gets_its_scene_and_no_cards():
    game = lay_out({NORTH: "7S"}, blind=["boy", "woman", "monarch", "loved_one"] * 2)
    answer(play_wonder(answer(game, "north")), "boy")
    assert "tell_crisis" in game.keys
    assert (answer(game, "pass", "pass").phase, len(game.state.maze.tiles)) == ("befriending", 2)


def test_with_no_deck_and_no_way_part_three_starts_at_once():
    game = answer(succeed(signal(answer(lay_out({NORTH: "2S"}, deck_size=1), "north"))), "draw")
    assert "no way is left" in answer(game, "done").told()


@pytest.mark.parametrize("how", ["stock", "strike", "pointing"])
def test_a_ready_made_name_is_never_one_that_a_denizen_has(how, monkeypatch):
    few = [(name, "keeps {motif}") for name in ("Pickle", "Bramble", "Tuppence", "Widow Wick")]
    monkeypatch.setattr(supply, "DENIZENS", few)
    monkeypatch.setattr(world, "DENIZENS", few)
    for seed in range(3):
        game = lay_out({NORTH: "2S"}, seed=seed)
        del game.state.denizens[2]
        game.say("A: go north")
        (lead,) = game.asked
        if how == "pointing":
            (name,) = choices(game.table, game.room.wording, lead).answers[0].stock
        else:
            game.say(*([f"{lead}: stock"] if how == "stock" else [f"{lead}: Grub", "A: strike"]))
            name = game.state.denizens[2].traits[0]
        assert name == "Widow Wick"


def test_a_lone_way_is_put_as_a_question_that_yes_answers():
    game = lay_out({NORTH: "2S"})
    asked = game.worded(game.table.agenda().question("A").event())
    assert "Go on? The way is north" in " ".join(asked.split())
    game.say("A: yes")
    assert game.state.maze.here == NORTH
