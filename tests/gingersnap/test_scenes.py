"""Scenes, Snags, clicks, dates and declaring."""

from collections import Counter

import pytest

from facilitator.language.wording import Manner
from tests.gingersnap.romance import (
    changed,
    clicks,
    give_clicks,
    play_scene,
    romance,
    tell_all,
    to_the_snag,
)


def roll(game, dice, *faces, against=""):
    to_the_snag(game)
    dice += faces
    game.say(*(f"{seat}: {'oppose' if seat in against else 'roll'}" for seat in game.asked))


@pytest.mark.parametrize(
    ("faces", "narrators", "recorded"),
    [
        ((5, 3, 2), "A", {}),
        ((2, 2, 6), "C", {"AB": [2]}),
        ((4, 4, 4, 1), "ABC", {"AB": [4], "AC": [4], "BC": [4]}),
        ((3, 5, 3, 5), "BD", {"AC": [3], "BD": [5]}),
    ],
)
def test_the_highest_narrate_and_matches_click(dice, faces, narrators, recorded):
    game = romance(",".join("ABCD"[: len(faces)]))
    roll(game, dice, *faces)
    assert (game.asked, clicks(game)) == (list(narrators), recorded)
    game.refuses("A: undo")


def test_a_low_click_is_acted_out_after_the_outcome(dice):
    game = romance()
    roll(game, dice, 2, 2, 6)
    assert "closer" in game.say("C: The wasps leave.")
    assert game.asked == ["A", "B"]
    assert "have 1 click, on 2. No other pair has clicked" in game.say("C: status")


def test_a_repeat_narrates_together_and_records_nothing(dice):
    game = romance()
    give_clicks(game, "AB", [6])
    roll(game, dice, 6, 6, 3)
    assert (game.asked, clicks(game)) == (["A", "B"], {"AB": [6]})


def test_opposed_sides(dice):
    game = romance("A,B,C,D", options=["opposed=on"])
    roll(game, dice, 3, 4, 5, 3, against="CD")
    assert (game.asked, clicks(game)) == (["C"], {"AD": [3]})
    assert "unsolved" in game.told()


def test_a_top_tie_across_sides_is_decided_counting_from_the_framer(dice):
    game = romance(options=["opposed=on"])
    game.say("A: pass")
    roll(game, dice, 1, 6, 6, against="A")
    assert "or C decides" in game.told()
    assert clicks(game) == {"AC": [6]}


def test_with_no_rollers_the_framer_narrates_and_a_lone_roller_cannot_click(dice):
    game = romance()
    to_the_snag(game)
    assert "off" in game.refuses("A: oppose")
    assert "A, tell how the Snag goes unsolved" in game.say("A: pass", "B: pass", "C: pass")
    tell_all(game)
    to_the_snag(game)
    dice += [1]
    assert "rolls" not in game.say("C: roll", "A: pass")
    game.say("B: pass")
    assert (game.asked, clicks(game)) == (["C"], {})


def test_a_scene_of_four_costs_each_player_at_most_three_inputs_beyond_their_story(dice):
    game, inputs = romance("A,B,C,D"), Counter()
    dice += [2, 2, 5, 5]
    while game.state.framer == "A":
        offer = game.table.agenda().questions[0].offers[0]
        inputs[offer.seat] += not offer.text
        game.say(f"{offer.seat}: /{offer.move} {'Some story.' if offer.text else ''}")
    assert inputs == dict.fromkeys("ABCD", 2)


def test_if_nobody_joins_the_framer_may_reframe_once():
    game = romance("A,B")
    for framer_after in ("A", "B"):
        game.say("A: A picnic. /invite B", "B: no")
        assert (game.phase, game.asked) == ("framing", [framer_after])


@pytest.mark.parametrize(("ballot", "cast"), [("overturn", "AB"), ("uphold", "ABC")])
def test_a_walk_in_stands_unless_most_of_those_present_object(ballot, cast):
    game = romance()
    game.say("A: A picnic. /invite B", "B: yes", "C: /enter Jogging past.", "A: object")
    game.say("A: overturn", f"B: {ballot}")
    assert game.table.board()["scene"] == list(cast)
    game.refuses("C: /enter Jogging back.")


def test_nobody_enters_once_the_snag_is_taken_up():
    game = romance()
    to_the_snag(game, ["B"])
    game.say("A: roll")
    assert "can enter until" in game.refuses("C: /enter Jogging past.")


def test_after_two_dismissals_the_next_snag_stands():
    game = romance()
    to_the_snag(game)
    for _ in range(2):
        game.say("B: object", "B: overturn", "C: overturn", "A: /snag More wasps.")
    game.refuses("B: object")


def test_if_everyone_is_silent_the_referee_offers_a_snag_which_can_be_swapped():
    game = romance("A,B")
    first = game.say("A: A picnic. /everyone", "B: yes", "A: skip A", "A: skip B")
    assert "The Snag:" in first
    assert game.say("B: swap") not in first


def date(game, dice, *faces):
    game.say("A: date B", "B: accept", "A: Dinner, then.")
    dice += faces
    return game.say("B: done")


@pytest.mark.parametrize(
    ("options", "before", "faces", "after"),
    [
        ([], [], (4, 4), [4]),
        ([], [], (4, 5), None),
        ([], [2, 5], (2, 3, 6, 6, 3, 2), [2, 3, 5, 6]),
        ([], [2, 5], (1, 1, 5, 4, 4, 5), [2, 5]),
        (["one_spark=on"], [2, 5], (2, 3, 6, 6, 3, 2), [2, 5, 6]),
        (["single_pool=on"], [2, 5], (1, 1, 5), [1, 2, 5]),
        (["single_pool=on"], [], (4,), None),
        ([], [1, 2, 3, 4, 5, 6], (), [1, 2, 3, 4, 5, 6]),
    ],
)
def test_dates(dice, options, before, faces, after):
    game = romance(options=options)
    give_clicks(game, "AB", before)
    assert "draw a veil" in date(game, dice, *faces)
    assert clicks(game).get("AB") == after
    tell_all(game)
    assert game.asked == ["B"], "a date uses only the framer's turn"


@pytest.mark.parametrize("answer", ["B: no", "C: skip B"])
def test_a_date_needs_two_yeses(answer):
    game = romance()
    game.say("A: date B", answer)
    assert (game.phase, game.asked) == ("framing", ["A"])
    assert "ordinary scene" in game.refuses("A: date C")


def test_either_can_end_a_date_at_goodnight_and_a_cameo_does_not_roll(dice):
    game = romance()
    game.say("A: date B", "B: yes", "C: /enter Their waiter.", "B: Not tonight.", "A: I'm in.")
    game.refuses("C: done")
    dice += [3, 3]
    assert "veil" not in game.say("A: done")
    assert clicks(game) == {"AB": [3]}


@pytest.mark.parametrize("declared_after", [6, 8])
def test_declaring_finishes_the_round(declared_after):
    game, scenes = romance("A,B,C,D"), 0
    while game.phase != "naming":
        play_scene(game, ["A"] if game.asked != ["A"] else ["B"])
        scenes += 1
        if scenes == declared_after:
            assert "in the last scene" in game.refuses("C: declare")
            game.say("A: declare", "A: yes")
            game.refuses("A: undo")
            assert "too late" in game.refuses("E: join")
    assert scenes == 8


def test_declaring_with_no_clicks_says_its_cost_first():
    game = romance("A,B")
    play_scene(game)
    assert "True Love is unlikely" in game.say("A: /declare")
    assert not game.state.declared
    game.say("A: no")
    assert not game.state.declared
    give_clicks(game, "AB", [3])
    changed(game)
    assert "unlikely" not in game.say("A: /declare")
    assert game.state.declared


def test_the_referee_asks_from_round_three_and_declares_after_round_eight():
    game, asked_after = romance("A,B"), []
    for scene in range(1, 17):
        play_scene(game)
        asked_after += [scene // 2] * ("ready_to_search" in game.keys)
    assert (asked_after, game.phase) == ([3, 4, 5, 6, 7], "naming")


@pytest.mark.parametrize("guests", ["B and D", "invite B, D", "b d"])
def test_a_scene_can_be_run_in_everyday_words(guests):
    game = romance("A,B,C,D")
    game.say("A: A picnic.", f"A: {guests}", "B: sure", "D: Y", "B: The snag is the wasps.")
    assert (game.phase, game.asked) == ("rolling", ["A", "B", "D"])
    assert "The Snag: no jam" in game.say("B: undo", "D: snag: no jam")


def test_a_reason_for_walking_in_is_kept_as_narration():
    game = romance()
    game.say("A: A picnic. /invite B", "C: /enter Jogging past.")
    name = game.state.cast["C"].name
    assert f"*{name} walks in.*\n\nJogging past." in game.room.keepsake().markdown


def test_aloud_the_questions_of_a_scene_are_short_after_the_first():
    game = romance()
    game.manner = Manner("Referee")
    assert "coming to A's scene? Accept or decline." in game.say("A: A picnic. /invite B")
    assert "roll to help with the Snag or pass?" in game.say("B: yes", "A: /snag Wasps.")
    game.say("A: pass", "B: pass", "A: They stay.")
    assert game.say("B: A quiz. /invite C").endswith("C, are you coming?")
    assert game.say("C: yes", "B: /snag No pens.").endswith("roll or pass?")
