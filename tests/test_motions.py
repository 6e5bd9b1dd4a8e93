"""No player can end the game or undo another's move alone, and a deserted table can still close."""

import pytest

from facilitator.engine import Move
from facilitator.games import GAMES
from facilitator.host import Reach, Route
from tests.gingersnap.romance import romance
from tests.serpentine.journeys import NORTH, lay_out
from tests.sitting import REMOTE, SPOKEN, Sitting
from tests.soap.episodes import episode, reach

KEYBOARD = Route("test", Reach.KEYBOARD)
HOUR = 3600


def told_a_sentence(players="A,B,C", **setup):
    show = episode(players, **setup)
    show.say("A: Rex waits.")
    return show


def is_undone(show):
    return show.table.game_agenda().asked == ["A"]


def asked_to_end(game, seat="A"):
    game.say(f"{seat}: end", f"{seat}: yes")
    return game


def test_your_own_last_move_is_yours_to_undo():
    show = told_a_sentence()
    assert "Undone: A's words" in show.say("A: undo")


def test_anothers_move_is_undone_when_its_author_agrees():
    show = told_a_sentence("A,B,C,D")
    assert "B asks to undo A's words. A, C and D, do you agree?" in show.say("B: undo")
    assert not is_undone(show)
    show.reload()
    show.say("A: sure, go ahead")
    assert is_undone(show)


def test_most_of_the_table_can_overrule_the_author():
    show = told_a_sentence("A,B,C,D")
    show.say("B: undo", "A: no", "C: yes")
    assert not is_undone(show)
    show.say("D: undo")
    assert is_undone(show)
    assert "Rex waits" not in show.say("B: recap")


def test_of_two_players_neither_overrules_the_other():
    show = told_a_sentence("A,B")
    assert "nothing is undone" in show.say("B: undo", "A: no")
    assert not is_undone(show)
    assert "the game goes on" in asked_to_end(show).say("B: no")


def test_undoing_your_own_move_opens_no_way_to_the_one_before():
    show = told_a_sentence()
    show.say("B: Dolores waits.", "B: undo", "B: undo")
    assert not is_undone(show)


def test_a_move_in_the_same_message_does_not_make_the_last_step_yours():
    show = told_a_sentence()
    assert "on its own" in show.refuses("B: Dolores waits. /undo")
    show.say("C: undo")
    assert "on its own" in show.refuses("B: Dolores waits. /confirm")


def test_a_request_to_undo_lapses_aloud_when_play_moves_on():
    show = told_a_sentence()
    assert "request to undo is dropped" in show.say("C: undo", "B: Dolores waits.")
    show.refuses("A: /confirm")


@pytest.mark.parametrize("done", ["skip A", "A is away"])
def test_a_player_can_undo_being_skipped_or_called_away(done):
    show = episode()
    show.say(f"B: {done}", "A: undo")
    assert is_undone(show)


def test_a_correction_needs_nobodys_leave():
    show = Sitting("soap")
    show.say("A: Max", "B: undo", "A: no, I meant Rex")
    assert show.state.cast["A"].name == "Rex"
    assert show.table.snapshot.motion is None


@pytest.mark.parametrize("game", GAMES)
def test_ending_needs_most_of_the_table_and_says_how_to_resume(game):
    table = Sitting(game, "A,B,C,D")
    before = table.table.snapshot.position.state
    asked_to_end(table).say("B: yes")
    assert "I am asking C and D" in table.refuses("A: confirm")
    assert not table.table.over
    assert 'say "resume"' in table.say("C: end")
    assert table.table.over
    table.reload()
    assert 'say "resume"' in table.say("D: help")
    table.say("D: resume")
    assert table.table.snapshot.position.state == before


def test_a_player_who_was_outvoted_cannot_reopen_the_game_alone():
    show = asked_to_end(episode())
    show.say("B: no", "C: yes", "B: resume")
    assert show.table.over
    show.say("C: ok")
    assert not show.table.over


def test_an_ending_that_showed_hidden_cards_can_be_resumed_and_no_more_undone():
    game = lay_out({NORTH: "2S"}, blind=["boy"])
    game.say("A: go north")
    game.agree("A", "end")
    game.say("A: resume")
    assert game.phase == "conversation"
    game.refuses("A: undo")


def test_the_proposer_can_withdraw():
    show = asked_to_end(episode())
    assert "no longer asks" in show.say("A: never mind")
    assert show.asked == ["A"]


@pytest.mark.parametrize(
    "line", ["Yes, says Rex, grinning.", "No, Rex will not go.", "Right, off they go.", '"Yes"']
)
def test_a_line_of_story_is_no_vote_and_playing_on_is_a_no(line):
    show = asked_to_end(episode("A,B"), "B")
    assert f"A: {line}" in show.say(f"A: {line}")
    assert "the game goes on" in show.told()


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        *((yes, True) for yes in ("yes, end it", "👍", "fine by me", "yeah lets stop", "confirm")),
        *((no, False) for no in ("no keep playing", "not yet", "dont end it", "keep going", "No!")),
    ],
)
def test_a_vote_is_understood_while_a_sentence_is_wanted(line, ends):
    show = asked_to_end(episode("A,B"), "B")
    show.say(f"A: {line}")
    assert (show.table.over, show.table.snapshot.motion) == (ends, None)
    assert "sentence" not in show.keys


def test_the_games_own_question_can_still_be_answered():
    show = asked_to_end(reach("guess"), "C")
    assert "exposed" in show.say("B: right")
    assert not show.table.over


def test_a_yes_goes_to_the_later_of_a_motion_and_a_confirmation():
    show = reach("guess", players="A,B,C,D")
    show.room.tap(Move("B", "right"), show.route)
    assert "B agrees" in asked_to_end(show, "C").say("B: yes")
    assert "the guess is right? Confirm" in show.told()
    assert "exposed" in show.say("B: yes")


@pytest.mark.parametrize("leaving", ["before", "after"])
def test_those_who_have_left_do_not_block_the_end(leaving):
    game = Sitting("chargen")
    lines = ["B: I'm away", "C: I'm away"]
    ending = ["A: end", "A: yes"]
    game.say(*(lines + ending if leaving == "before" else ending + lines))
    assert game.table.over


def test_calling_the_others_away_takes_no_votes_from_them_until_they_have_had_time():
    game = Sitting("chargen")
    game.say("A: B is away", "A: C is away")
    assert "the game goes on" in asked_to_end(game).say("B: no", "C: no")
    game.wait(121)
    assert asked_to_end(game).table.over


@pytest.mark.parametrize("begin", [episode, romance])
def test_calling_the_others_away_does_not_close_a_game(begin):
    game = begin()
    game.say("A: B is away")
    assert "needs the table" in game.refuses("A: C is away")
    game.say("C: I'm away")


@pytest.mark.parametrize(
    ("options", "lines", "seconds"),
    [
        ([], [], 120),
        ([], ["A: pause", "A: /set grace 0"], 120),
        (["slow=on"], [], 12 * HOUR),
        ([], ["B: /access no time limits"], 24 * HOUR),
    ],
)
def test_a_silent_table_can_be_closed_once_it_has_had_time(options, lines, seconds):
    game = Sitting("chargen", options=options, venue=REMOTE)
    game.say(*lines)
    asked_to_end(game).wait(seconds - 10)
    assert "If no answer comes in 10 seconds" in game.refuses("A: end")
    game.wait(10)
    assert not game.table.over
    assert "B and C did not answer" in game.say("A: end")
    assert game.table.over


def test_silence_does_not_outvote_a_player_who_answered():
    game = asked_to_end(Sitting("chargen", "A,B,C,D"))
    game.say("B: no")
    game.wait(HOUR)
    assert "the game goes on" in game.say("A: end")


@pytest.mark.parametrize("venue", [None, SPOKEN], ids=["keyboard", "microphone"])
def test_a_shared_input_speaks_for_the_whole_room(venue):
    game = Sitting("chargen", venue=venue) if venue else Sitting("chargen")
    game.route = game.route if venue else KEYBOARD
    assert "Undone" in game.say("A: stock", "C: undo")
    assert asked_to_end(game, "B").table.over


def test_a_microphone_does_not_speak_for_those_who_play_from_afar():
    game = Sitting("chargen", venue=SPOKEN)
    afar = [Route(seat, Reach.PERSONAL, seat, distant=True) for seat in "BC"]
    for route in afar:
        game.room.link(route)
    assert not asked_to_end(game).table.over
    assert game.room.hear("B", "yes", afar[0]).ok
    assert game.table.over


def test_a_guess_that_awaits_confirm_is_not_dropped_without_a_word():
    show = told_a_sentence()
    show.room.tap(Move("A", "guess", "C", "He is a spy"), show.route)
    told = show.say("B: Dolores waits.")
    assert "A, play moved on" in told
    assert "He is a spy" in told


@pytest.mark.parametrize("line", ["A: undo", "A: /claim vain", "B: A is away", "A: /pause"])
def test_nor_is_it_dropped_silently_in_any_other_way(line):
    show = told_a_sentence()
    show.room.tap(Move("A", "guess", "C", "He is a spy"), show.route)
    show.say(line)
    assert show.keys.count("dropped") == 1


@pytest.mark.parametrize("line", ["A: confirm", "A: cancel", "A: /guess B She is a spy"])
def test_a_guess_that_its_maker_settles_is_not_called_dropped(line):
    show = told_a_sentence()
    show.room.tap(Move("A", "guess", "C", "He is a spy"), show.route)
    show.say(line)
    assert "dropped" not in show.keys


def test_word_of_a_dropped_private_move_is_private():
    show = reach("contest", venue=REMOTE)
    show.say("B: /max", "C: pause")
    assert "not done" in show.told("B")
    assert "not done" not in show.told()


def test_a_confirmation_shows_what_it_is_about():
    show = reach("guess")
    show.room.tap(Move("B", "right"), show.route)
    show.collect()
    assert "She is a spy" in show.told()


@pytest.mark.parametrize("said", ["good job", "Good game!", "great job"])
def test_praise_is_no_agreement_to_end(said):
    show = told_a_sentence()
    show.say("A: end")
    show.tries(f"A: {said}")
    assert show.table.snapshot.motion is None
    assert not show.table.over
