"""The keepsake reads as a story."""

import re
from pathlib import Path

import pytest

from facilitator.engine import line
from facilitator.games.serpentine.attempt import Challenge
from tests.serpentine.journeys import NORTH, REACH, answer, lay_out, meet, refresh
from tests.test_playthroughs import replay


@pytest.fixture(scope="module")
def story():
    game, _ = replay(Path(__file__).with_name("playthrough.txt").read_text("utf-8"))
    return game.room.keepsake().markdown


def test_lines_are_credited_to_characters_whoever_played_them(story):
    assert not re.search(r"\*\*(Ana|Ben|Zoë):", story)
    for said in (
        "**Snick:** Nobody comes this way",
        "**The Girl:** Then I'd like to make one",
        "**Her grandmother:** You never could sit still",
        "**The Girl:** I'm listening now.",
        "**The Maze:** Every path you take",
        "**A voice:** Join the queue.",
        "**Jack:** Why should I trust you?",
    ):
        assert said in story


def test_narration_is_not_speech(story):
    assert "\n\nThey crumble, all at once, to dust.\n\n" in story


def test_it_and_its_chapters_are_titled_in_the_tables_words(story):
    chapters = re.findall(r"(?m)^### (.*)", story)
    assert story.startswith("# The Girl and the Maze of Moths\n")
    assert "Even the moths queue" in chapters
    assert "Snick: “Nobody comes this way without an appointment”" in chapters
    assert len(set(chapters)) == len(chapters)


def test_a_challenge_is_told(story):
    assert "Snick shuts her in a room full of clocks" in story
    assert "She spots the change" in story
    assert "She succeeds" not in story


def test_every_challenge_has_its_own_beginning_and_ends():
    game, them = lay_out({NORTH: "2S"}), {"who": "twos", "name": "Snick", "loved": "aunt"}
    for key in ("challenge_set", "tale_succeeded", "tale_failed"):
        lines = (line(key, challenge=each, motif="moths", **them) for each in [*Challenge])
        told = {game.room.wording.render(each, game.manner) for each in lines}
        assert len(told) == len(Challenge)
        assert not any("past Snick" in each for each in told)


def test_a_name_given_late_is_used_from_the_start():
    game = meet("2S")
    game.say("B: Halt.", "A: Never!", "C: name the girl Wren", "C: rename Snick Mrs Stub")
    story = game.room.keepsake().markdown
    assert all(each in story for each in ("# Wren and the", "**Wren:** Never!", "Stub:** Halt."))


def test_in_a_crisis_the_speaker_is_whoever_came_to_her():
    game = answer(REACH["crisis"](), "monarch", "You will stay.")
    assert "**The Monarch:** You will stay." in game.room.keepsake().markdown


def test_the_motifs_belong_to_the_maze(story):
    assert re.search(r"\*\*The Maze\*\*\s+- The Maze is full of", story)


def test_a_game_that_is_ended_early_has_no_nameless_chapter_and_no_bare_standings():
    game = lay_out({NORTH: "2S"})
    del game.state.denizens[2]
    refresh(game)
    game.say("A: go north")
    game.agree("A", "end")
    story = game.room.keepsake().markdown
    assert game.table.over
    assert "twos" not in story.lower()
    assert "The Loved One: Foe" not in story


def test_narration_in_a_conversation_is_prose_and_lines_in_a_row_are_kept_apart():
    game = meet("2S")
    game.say("B: Snick grins and says follow me", "A: I will not", "A: You smell of moths")
    assert (
        "\n\nSnick grins and says follow me\n\n> **The Girl:** I will not. You smell of moths\n"
    ) in game.room.keepsake().markdown


@pytest.mark.parametrize(("said", "noticed"), [("They call me Snick.", True), ("Halt.", False)])
def test_a_new_name_is_pointed_out_if_the_old_one_was_spoken(said, noticed):
    game = meet("2S")
    game.say(f"B: {said}", "C: rename Snick Mrs Stub")
    assert ("Snick now goes by Mrs Stub." in game.room.keepsake().markdown) is noticed


def test_a_voice_in_a_wonder_goes_by_the_name_that_it_gives():
    game = REACH["wonder"]()
    game.say("B: My name is Hobb.", "A: Poor thing.", "B: Let me out!", "C: Leave him be, you.")
    story = game.room.keepsake().markdown
    assert "**Hobb:** Let me out!" in story
    assert "**A second voice:** Leave him be" in story
