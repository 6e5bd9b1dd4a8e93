"""Story that is told aloud reaches the keepsake, if the table agrees."""

import re

import pytest

from facilitator.host.setup import Plan
from tests.players import NAMES
from tests.speaker.table import ScriptedTable

ASKED = "Shall I write down your story"
ALL_QUICK = [f"Referee, {seat} says quick." for seat in NAMES]

# Story is in «marks», to be looked for afterwards.
EVENINGS = {
    "soap": [
        *["Referee, quick.", "Referee, ready."] * 3,
        "«Duncan wakes on his yacht.» Referee, done.",
        "«Bianca counts the silver.»",
        "Referee, status.",
        "«Two spoons are missing.»",
        "Referee, done.",
        "«Celeste steps off the night train.» Referee, done.",
        "«Duncan telephones his lawyer.» Referee, dialogue.",
        "«I never touched those spoons, I tell you.»",
        "«They were a present from the bishop.» Referee, clue.",
        "«Burn the receipts tonight.» Referee, done.",
        *["Referee, done."] * 2,
        "«Bianca sends for a detective.» Referee, done.",
    ],
    "gingersnap": [
        *["Referee, open hearts.", *["Referee, stock."] * 3, "Referee, deal.", *ALL_QUICK],
        "Referee, shared place.",
        "«We all sing in one choir.» Referee, done.",
        "«It is the summer picnic.» Referee, done.",
        *["Referee, everyone.", "Accept.", "Accept."],
        "«Is that really the last scone on the plate?»",
        "«You may have half if you carry the hamper.»",
        "«There are wasps in the jam.» Referee, snag.",
        *["Pass."] * 3,
        "«The wasps win.» Referee, done.",
        *["Referee, date Panda.", "Accept."],
        "«I brought you a ladder instead of flowers.»",
        "«Nobody has ever done that for me.» Referee, done.",
    ],
    "serpentine": [
        *["Referee, quick.", "Referee, surprise me."],
        "«I count the doors and nobody counts me.»",
        "«Then I shall start with you.» Referee, heart.",
        "«Take that back at once.»",
    ],
    "chargen": [
        "«She talks»",
        "«to bees» Referee, done.",
        "«Bees run the courts.» Referee, cost two.",
        "«A waterproof wig» Referee, done.",
        "«Trials are held underwater.»",
        "Referee, cost one.",
    ],
}


def play(game, *more):
    table = ScriptedTable(game)
    table.run([re.sub("[«»]", "", line) for line in (*EVENINGS[game], *more)], transcribe=True)
    return table


@pytest.mark.parametrize("game", EVENINGS)
def test_all_the_story_is_in_the_keepsake_once_and_in_order(game):
    table = play(game)
    kept, told = table.room.keepsake().markdown, re.findall("«(.*?)»", " ".join(EVENINGS[game]))
    assert "not open" not in table.text
    assert [kept.count(each) for each in told] == [1] * len(told), table.text
    assert sorted(told, key=kept.index) == told
    assert "Referee," not in kept


def test_story_that_runs_on_into_the_call_is_not_left_with_a_comma():
    table = ScriptedTable("chargen")
    table.run(["She talks to bees, Referee, done."], transcribe=True)
    assert "She talks to bees." in table.room.table.dump()


def test_talk_can_be_struck():
    kept = play("serpentine", "Referee, strike that.").room.keepsake().markdown
    assert "Take that back" not in kept
    assert "Then I shall start" in kept
    table = play("serpentine", "Something unkind. Referee, strike that.")
    assert "unkind" not in table.room.keepsake().markdown


def test_story_that_is_struck_before_it_is_finished_is_never_kept():
    table = ScriptedTable("serpentine")
    while not table.room.table.agenda().questions[0].story():
        asked = table.room.table.agenda().questions[0]
        table.run(["Referee, surprise me."])
        assert table.room.table.agenda().questions[0] != asked
    script = ["Something unkind.", "Referee, strike that.", "They share a kite. Referee, done."]
    table.run(script, transcribe=True)
    assert table.has_kept("They share a kite.")
    assert not table.has_kept("unkind")


def test_story_that_was_given_up_does_not_come_back_a_round_later():
    table = ScriptedTable("chargen", players=NAMES[:2])
    a_round = ["Referee, stock.", "Referee, cost one."] * 2
    table.run(["Maybe bees.", *a_round, "A wig. Referee, done."], transcribe=True)
    assert table.has_kept("A wig.")
    assert not table.has_kept("Maybe bees.")


@pytest.mark.usefixtures("form")
@pytest.mark.parametrize(("answer", "kept"), [("Yes.", True), ("No.", False), (25, False)])
def test_a_table_is_asked_once_and_its_answer_outlasts_a_restart(answer, kept):
    table = ScriptedTable()
    table.run_evening([answer], Plan("chargen", tuple(NAMES)))
    table.run_evening(["She talks to bees. Referee, done."], Plan(table=table.room.id))
    assert table.room.table.phase == "pricing"
    assert table.text.count(ASKED) == 1
    assert table.has_kept("She talks to bees.") == kept
    assert table.text.count("I am writing your story down") == 2 * kept


def test_a_flag_takes_the_place_of_the_question_and_of_a_saved_answer():
    table = ScriptedTable("chargen")
    table.run([], transcribe=True)
    table.run(["She talks to bees. Referee, done."], transcribe=False)
    assert ASKED not in table.text
    assert not table.has_kept("bees")


def test_the_answer_holds_for_the_same_players_next_game():
    table = ScriptedTable()
    first = ["Soap.", "No.", "Yes.", "Referee, end the game.", "Confirm."]
    second = ["Yes.", "Char Gen.", "No.", "She talks to bees. Referee, done."]
    table.run_evening([*first, *second], Plan(players=tuple(NAMES)))
    assert table.text.count(ASKED) == 1
    assert table.has_kept("She talks to bees.")


@pytest.mark.usefixtures("form")
def test_anyone_can_stop_the_writing_and_start_it_again():
    table = ScriptedTable("chargen")
    script = ["My boss is awful.", "Referee, stop writing.", "He really is."]
    table.run([*script, "Referee, start writing.", "A wig. Referee, done."], transcribe=True)
    assert table.has_kept("A wig.")
    assert not table.has_kept("boss")
    assert not table.has_said("He really is.")
