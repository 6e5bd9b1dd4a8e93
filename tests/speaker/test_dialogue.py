"""What the speaker says and does, given what it heard."""

from importlib.resources import files

import pytest
import yaml

from facilitator.engine import Options
from facilitator.games import GAMES
from facilitator.host.routes import IN_THE_ROOM
from facilitator.host.setup import Plan
from facilitator.language.wording import wording_for
from tests.speaker.table import ScriptedTable, Transcripts

pytestmark = pytest.mark.usefixtures("form")

SEATING = ["Ana.", "Yes.", "Bin", "No", "B-E-N", "yes", "call sign", "That's everyone."]


def test_a_game_is_chosen_seated_and_given_house_rules():
    table = ScriptedTable()
    rules = ["yes", "rounds", "three", "serial", "yes", "no more", "no"]
    table.run_evening(["Soap.", *SEATING, *rules], Plan())
    seated = table.room.table
    assert (seated.game.name, seated.seats) == ("soap", ["Ana", "Ben", "Tiger"])
    assert (seated.options.rounds, seated.options.serial) == (3, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_can_be_asked_about(game):
    own = [
        name for name in GAMES[game].options_type.model_fields if name not in Options.model_fields
    ]
    for name in own:
        table = ScriptedTable()
        script = [*SEATING, "yes", name.replace("_", " ")]
        table.run_evening(script, Plan(game))
        assert table.captions[-2].startswith("Which rule?"), table.text


def test_too_few_players_and_a_name_used_twice_are_explained():
    table = ScriptedTable()
    table.run_evening(["Ana", "yes", "that's everyone", "Ana", "yes"], Plan("soap"))
    assert "needs at least" in table.text
    assert "Ana is already seated" in table.text


@pytest.mark.parametrize(
    "script", [["Bin", "Ben.", "yes"], ["Bin", "I'm Ben", "yes"], ["Ben", "Ben."]]
)
def test_a_name_can_be_said_again_in_place_of_yes_or_no(script):
    table = ScriptedTable()
    table.run_evening(script, Plan("soap"))
    assert "Ben joins." in table.captions
    assert "Sorry" not in table.text


@pytest.mark.parametrize("remark", ["Who wants tea?", "Pour me one too", "That's everyone"])
def test_a_remark_does_not_replace_a_name_that_is_read_back(remark):
    table = ScriptedTable()
    table.run_evening(["Ben", remark, "yes"], Plan("soap"))
    assert "Ben joins." in table.captions


def test_a_yes_or_no_that_nobody_asked_for_does_not_end_the_story():
    table = ScriptedTable("chargen")
    table.run(["She can talk to bees.", "Referee, no."])
    assert table.has_said("I did not ask a yes-or-no question.")
    assert "taken none" not in table.text
    assert table.room.table.phase != "pricing"


def test_chatter_long_after_a_question_chooses_nothing():
    table = ScriptedTable()
    table.run_evening([10, "Soap."], Plan())
    assert table.captions[-1].startswith("What shall we play?")
    table.run_evening([10, "Referee, soap."], Plan())
    assert table.captions[-1].startswith("First player")


def test_talk_among_the_players_is_no_wrong_answer():
    table = ScriptedTable()
    table.run_evening(["I don't mind, what do you all fancy?", "Soap."], Plan())
    assert "Sorry" not in table.text
    assert table.captions[-1].startswith("First player")


def test_after_two_misses_the_games_are_offered_one_by_one():
    table = ScriptedTable()
    table.run_evening(["Mumble", "Grumble", "No", "Yes", *SEATING, "no"], Plan())
    assert table.room.table.game.name == list(GAMES)[1]


def test_last_weeks_game_is_carried_on():
    table = ScriptedTable("chargen")
    table.run(["Referee, stock", "two"])
    saved = table.room.id
    table.run_evening(["yes"], Plan())
    assert table.room.id == saved
    assert table.captions[-1] == "Falcon, next quality."


def test_another_game_keeps_the_players():
    table = ScriptedTable()
    ending = ["Referee, end the game", "confirm"]
    table.run_evening(["Soap", *SEATING, "no", "no", *ending, "yes", "Char gen", "no"], Plan())
    assert table.room.table.game.name == "chargen"
    assert table.room.table.seats == ["Ana", "Ben", "Tiger"]


def test_after_two_misses_it_asks_yes_or_no():
    table = ScriptedTable("chargen")
    table.run(["Referee, stork", "Referee, stork", "yes"])
    assert "Tiger, did you mean: stock? Yes or no." in table.captions
    assert table.room.table.phase == "pricing"


def test_it_chimes_for_what_was_meant_for_it_and_nothing_else():
    table = ScriptedTable("chargen")
    table.run(["She is good with bees.", "Referee, done", "Lovely weather for it today."])
    assert table.chimes == 1


def test_dictation_is_read_back_and_can_be_corrected():
    table = ScriptedTable("soap")
    table.run(["Referee, my name is Wrecks the bold.", "No.", "Rex.", "Yes."])
    assert table.has_said("I heard: Wrecks the bold. Is that right?")
    table.run(["Referee, dictate", "Vain, rich and cruel.", "yes"])
    saved = table.room.table.dump()
    assert "Wrecks" not in saved
    assert '"Rex"' in saved
    assert '["vain","rich","cruel"]' in saved.lower()


@pytest.mark.parametrize(
    ("script", "outcome"),
    [(["no", "stock"], "Name:"), (["no", "cancel"], "Cancelled"), (["Pause the game"], "Paused")],
)
def test_dictation_can_be_left(script, outcome):
    table = ScriptedTable("soap")
    table.run(["Referee, my name is Wrecks the bold.", *script])
    assert outcome in table.text
    assert "Wrecks" not in table.room.table.dump()


def test_dictation_that_nobody_confirms_lapses():
    table = ScriptedTable("soap")
    table.run(["Referee, my name is Wrecks the bold.", 10, "Yes."])
    assert "Wrecks" not in table.room.table.dump()


@pytest.mark.parametrize("transcribe", [True, False])
def test_story_is_written_down_only_on_request(transcribe):
    table = ScriptedTable("chargen")
    table.run(["She talks", "to bees. Referee, done."], transcribe=transcribe)
    assert table.room.table.phase == "pricing"
    assert table.has_kept("She talks to bees.") == transcribe
    assert table.has_said("Story: to bees.") == transcribe
    table.check_that_all_was_played(but="Story: ")


def test_story_that_was_given_up_is_not_put_in_the_next_players_mouth():
    table = ScriptedTable("chargen")
    table.run(["Maybe bees.", "Referee, pass", "A wig. Referee, done."], transcribe=True)
    assert table.has_kept("A wig.")
    assert not table.has_kept("Maybe bees.")


def test_a_name_that_the_model_lacks_gets_a_call_sign():
    vosk = Transcripts(dictates=False, lacks=["Zoë"])
    table = ScriptedTable("chargen", players=["Ann", "Zoë", "Anne"], recogniser=vosk)
    table.run(["referee tiger says away"])
    assert "Zoë, I could mishear your name. In commands, you are Tiger." in table.captions
    assert "Anne, I could mishear your name. In commands, you are Falcon." in table.captions
    assert table.room.table.present == ["Ann", "Anne"]


def test_pace_and_rules_change_in_play():
    table = ScriptedTable("chargen")
    table.run(["Referee, slower", "Referee, change the rules", "lessons", "no", "no more"])
    assert table.speed == 0.85
    assert not table.room.table.options.lessons


def test_a_games_own_rules_can_be_changed_in_play_too():
    table = ScriptedTable("serpentine")
    table.run(["Referee, change the rules", "memory aid", "yes", "no more", "Referee, settings"])
    assert "Memory aid is on" in table.text
    assert "Quiet until" not in table.text


def test_a_newcomer_is_seated_by_voice():
    table = ScriptedTable("chargen")
    table.run(["Referee, add player Dee.", "yes"])
    assert table.room.table.seats[-1] == "Dee"
    assert not table.room.letters(IN_THE_ROOM.box)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_no_game_replaces_a_line_of_the_speakers(game):
    own = yaml.safe_load(files("facilitator.language").joinpath("speaker.yaml").read_text("utf-8"))
    assert own["lines"].items() <= wording_for(game).script.lines.items()
