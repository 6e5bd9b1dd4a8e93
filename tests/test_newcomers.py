"""What a set-up asks of people who have read nothing. These are counts, and nothing is timed."""

import re

import pytest

from facilitator.games import GAMES
from scripts.newcomers.channels import Aloud, Browser, Terminal
from scripts.newcomers.guests import Guests
from tests.sitting import SPOKEN, TYPED, Sitting
from tests.speaker.table import ScriptedTable

EXAMPLE = re.compile(r"\blike\b|\?[^\"]+\?|: a skill|For Jack|clouds and forest")


@pytest.mark.parametrize("game", GAMES)
def test_on_phones_the_story_is_four_inputs_away_and_its_prompts_are_short(game):
    channel = Browser()
    with channel.playing(game, ["rounds=4"] if game == "soap" else []):
        figures = Guests(game, channel).play()
    assert figures["inputs"] <= 4
    assert figures["prompt"] < 15
    assert figures["turn"] == figures.get("claim", 1) == figures.get("contest", 1) == 1


@pytest.mark.parametrize("kind", [Aloud, Terminal])
@pytest.mark.parametrize("game", ["soap", "gingersnap", "serpentine"])
def test_with_one_device_the_story_is_four_inputs_and_three_minutes_of_words_away(
    game, kind, monkeypatch, tmp_path
):
    monkeypatch.setenv("FACILITATOR_HOME", str(tmp_path))  # The terminal's channel changes it.
    channel = kind()
    with channel.playing(game, []):
        figures = Guests(game, channel).reach_the_story()
    assert figures["inputs"] <= 4
    assert figures["words"] < 450


@pytest.mark.parametrize("venue", [TYPED, SPOKEN], ids=["typed", "spoken"])
@pytest.mark.parametrize("name", ["soap", "gingersnap", "serpentine"])
def test_every_question_of_a_set_up_that_wants_words_has_an_example_and_a_way_out(name, venue):
    options = ["full_set_up=on"] if name == "serpentine" else []
    game, seen = Sitting(name, options=options, venue=venue), 0
    while game.phase not in ("opening", "framing", "conversation", "wonder", "joker"):
        question = game.table.agenda().questions[0]
        moves = [offer.move for offer in question.offers]
        if question.wanted():
            seen += 1
            assert EXAMPLE.search(game.worded(question.event())), question.line
            assert "stock" in moves
        way = "stock" if "stock" in moves else "open hearts" if "open" in moves else None
        first = question.offers[0]
        game.say(f"{question.seat}: {way or f'/{first.move} {first.picks[0] or str()}'}")
    assert seen >= 6


def test_aloud_a_question_that_goes_round_is_put_in_full_once_and_again_on_request():
    table = ScriptedTable("soap")
    table.run(["Referee, quick.", "Ready.", "Referee, say again."])
    asked = [each for each in table.captions if "name your character" in each]
    assert ["like Rex" in each for each in asked[:3]] == [True, False, True]
    assert asked[1] == "Falcon, name your character."
