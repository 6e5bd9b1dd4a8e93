"""Choosing, playing and judging challenges."""

import pytest

from facilitator.engine import Move
from facilitator.games.serpentine.attempt import ONE_FORM, Challenge
from facilitator.games.serpentine.cards import Standing
from facilitator.games.serpentine.challenges import performances
from facilitator.games.serpentine.stock import challenges as stock
from facilitator.games.serpentine.stock import scenes, world
from tests.serpentine.journeys import (
    answer,
    attempt,
    face,
    meet,
    offer_and_try,
    standing,
    throw,
)
from tests.sitting import REMOTE, SPOKEN, TYPED

_RANKS = {"boy": "J", "woman": "Q", "monarch": "K", "loved_one": "A"}
CARDS = {
    **dict.fromkeys(("truth", "blindfold", "falling", "tale"), "3S"),
    **dict.fromkeys(("swamp", "treasure", "machine", "climbing", "knot"), "3C"),
    **dict.fromkeys(("twenty_questions", "botticelli", "monte"), "3D"),
    **dict.fromkeys(("changed_room", "swapped_cards"), "3D"),
    **{
        f"{who}_{suit}": rank + suit[0].upper()
        for who, rank in _RANKS.items()
        for suit in ("spades", "clubs", "diamonds", "hearts")
    },
}
FACE_UP = {(1, 0): "6S", (2, 0): "7S"}


def play_well(game):
    """Win the challenge, using only what this venue lets players say."""
    while game.phase == "challenge":
        seat, state = game.asked[0], game.state.attempt
        moves = {offer.move for offer in game.table.agenda().question(seat).offers}
        if state.chosen is Challenge.CLIMBING and not state.original:
            words = state.choices if game.venue.aloud else [state.given[-1][-1]]
            word = next(each for each in words if each[0] == state.given[-1][-1])
            answer(game, word if game.venue.aloud else f"{word}{'x' * len(state.given)}e")
        elif "guess" in moves:
            answer(game, f"guess {state.answer[len(state.given)]}")
        elif said := moves & {"judge", "reply", "ready"}:
            answer(game, {"judge": "yes", "reply": "correct", "ready": "ready"}[said.pop()])
        else:
            answer(game, "done" if game.venue.aloud else "Some words.")
    return game


@pytest.mark.parametrize("venue", [TYPED, SPOKEN], ids=["typed", "spoken"])
@pytest.mark.parametrize("challenge", Challenge)
def test_every_challenge_can_be_won(challenge, venue):
    game = face(CARDS[challenge], venue=venue, up=FACE_UP)
    if challenge is Challenge.BLINDFOLD and venue is SPOKEN:
        assert challenge not in game.state.attempt.options
        game.refuses("B: offer blindfold")
        return
    offer_and_try(game, challenge.value)
    assert play_well(game).phase == "reward"


@pytest.mark.parametrize("challenge", [each for each in Challenge if each not in ONE_FORM])
def test_every_original_form_can_be_opted_into(challenge):
    game = face(CARDS[challenge], up={(1, 0): "7S", (-1, 0): "8S"})
    name = game.room.wording.choice("try", challenge.value)
    if challenge not in game.state.attempt.options:
        game.say(f"B: offer {name}")
    assert f"The original {name}" in game.say(f"A: original {name}")
    assert answer(game, "yes", "yes", "yes").state.attempt.original
    assert play_well(game).phase == "reward"


@pytest.mark.parametrize("demur", ["B: no", "A: /skip B"])
def test_one_unnamed_no_or_a_silence_makes_it_seated_at_no_cost(demur):
    game = face("QS")
    game.say("A: original", "A: yes", demur, "C: yes")
    assert "We play it seated" in game.told()
    assert (game.state.attempt.original, game.state.refusals) == (False, 0)


def test_originals_need_one_room():
    assert "share a room" in face("QS", venue=REMOTE).refuses("A: original")


def test_refusing_truth_leaves_the_dare_and_refusing_both_counts_once():
    game = answer(face("3S"), "truth", "stock", "refuse")
    assert (game.phase, len(game.state.attempt.options), game.state.refusals) == ("challenge", 1, 0)
    assert (answer(game, "refuse").phase, game.state.refusals) == ("rescue", 1)


def test_a_dishonest_truth_allows_no_dare_but_a_tie_favours_her():
    doubted, damned = (answer(face("3S"), "truth", "Why?", "Because.", "no") for _ in range(2))
    assert answer(doubted, "yes").phase == "reward"
    assert (answer(damned, "no").phase, damned.state.refusals) == ("rescue", 0)


def test_swapping_is_free():
    game = face("KS")
    game.say("A: try", "A: swap")
    assert (game.state.attempt.options, game.state.refusals) == (["monarch_clubs"], 0)


def test_cards_are_swapped_only_when_four_are_face_up():
    assert "swapped_cards" not in game_offers(face("3D"))
    assert "swapped_cards" in game_offers(face("3D", up=FACE_UP))


def game_offers(game):
    return {*game.state.attempt.options, *game.table.agenda().offer("B", "offer").among}


@pytest.mark.parametrize("challenge", ["swamp", "changed_room", "swapped_cards"])
def test_a_memory_puzzle_is_hidden_before_it_is_asked_and_one_error_fails(challenge):
    game = attempt(challenge, CARDS[challenge], up=FACE_UP)
    assert "guess" not in game.moves("A")
    assert answer(game, "ready").keys[0] == "glimpse_over"
    state = game.state.attempt
    wrong = [each for each in state.choices if each not in state.answer]
    answer(game, *(f"guess {each}" for each in wrong[: 2 if challenge == "swapped_cards" else 1]))
    assert game.phase == "rescue"


def test_stones_can_be_typed_in_one_line_and_a_typo_costs_nothing():
    game = answer(attempt("swamp", "4C"), "ready", "zzz")
    assert len(game.state.attempt.answer) == 4
    assert answer(game, ", ".join(game.state.attempt.answer).upper()).phase == "reward"


def test_the_treasure_allows_five_guesses():
    game = attempt("treasure", "3C")
    place = int(game.state.attempt.answer[0])
    guess, hint = (20, "Lower") if place < 20 else (1, "Higher")
    for _ in range(4):
        assert hint in game.say(f"A: {guess}")
    assert answer(game, str(guess)).phase == "rescue"


def test_the_knot_allows_two_tries():
    game = attempt("knot", "3C")
    wrong = " ".join(reversed(game.state.attempt.answer))
    assert (answer(game, wrong).phase, answer(game, wrong).phase) == ("challenge", "rescue")


def test_a_chain_takes_no_repeats_and_lasts_a_minute():
    game = attempt("climbing", "3C")
    word = game.state.attempt.given[0][-1] * 3
    assert "slipped" in answer(game, word, word).keys
    game.wait(61)
    assert game.phase == "rescue"


def test_clocks_can_be_lengthened_or_turned_off():
    for patience in (3, 0):
        game = attempt("climbing", "3C", options=[f"patience={patience}"])
        game.wait(170)
        assert game.phase == "challenge"


def test_a_guide_who_says_left_gets_a_new_route():
    game = answer(attempt("blindfold", "3S"), "Go left!")
    assert ("route_given_away" in game.keys, game.state.attempt.stage) == (True, "setting")


@pytest.mark.parametrize(("last", "phase"), [("correct", "reward"), ("no", "rescue")])
def test_a_guess_uses_a_question_and_the_last_one_counts(last, phase):
    game = answer(attempt("botticelli", "5D"), "Merlin", *["Is it?", "no"] * 14, "Merlin?", last)
    assert (game.phase, "answer was: Merlin" in game.told()) == (phase, True)


def test_a_put_down_resets_the_count():
    game = answer(attempt("woman_hearts", "QH"), *["Brave."] * 10, "Not clever.")
    assert game.state.attempt.stage == "judging"
    assert "reason 1 of 11" in game.say("B: put down")


def test_the_monarchs_task_has_one_veto():
    game = answer(attempt("monarch_hearts", "KH"), "Sing.", "veto", "Hum.")
    game.refuses("A: /veto")


def test_a_title_lasts():
    game = answer(attempt("monarch_spades", "KS"), "Lord Soup", "I am Lord Soup.", "yes")
    assert "A answers to Lord Soup" in game.say("A: status")


def test_a_written_absurdity_must_be_repeated_exactly():
    game = answer(attempt("monarch_clubs", "KC"), "My hat is jam!", "my hat is jam", "Eat socks.")
    assert answer(game, "Eat sock.").phase == "rescue"


@pytest.mark.parametrize("remark", ["That is the silliest thing all night.", "My sides hurt."])
def test_a_remark_is_no_try_at_an_absurdity(remark):
    game = answer(attempt("monarch_clubs", "KC"), "My hat is jam!")
    assert "did not count" in game.say(f"A: {remark}")
    assert answer(game, "My hat is jam!", "Eat socks.", "Eat socks.").state.attempt.chosen is None
    assert "succeeded" in game.keys


def test_she_is_warned_before_she_has_put_off_her_try_too_long():
    game = answer(attempt("monarch_clubs", "KC"), "My hat is jam!", *["My sides hurt."] * 5)
    assert "Whatever comes next will" in game.told()
    assert answer(game, "My sides hurt.").phase == "rescue"


def test_an_absurdity_that_was_taken_down_from_speech_is_left_to_the_denizens():
    game = attempt("monarch_clubs", "KC", venue=SPOKEN)
    for heard in ("My hat is jam.", "Stop laughing. My cat is Sam.", "Eat socks.", "Eat sucks."):
        assert game.room.tell_story(Move(game.asked[0], "say", text=heard), [], game.route).ok
    assert "judge" in game.moves(game.asked[0])


def test_a_helper_shares_her_guesses_and_neither_knows_nor_votes():
    game = attempt("twenty_questions", "3D", friends=[3], players="A,B,C,D")
    answer(game, "a walrus")
    assert [seat for seat in "AB" if "walrus" in game.say(f"{seat}: /me") + game.told(seat)] == []
    game.say("B: /say Is it big?")
    game.refuses("B: reply yes")


def test_the_maze_sets_the_challenge_in_which_a_friend_helps_her():
    told = attempt("treasure", "3C", friends=[3], players="A,B,C,D").told()
    assert "The Maze has hidden the key" in told
    assert "as the Maze, gloat" in told


def test_with_only_her_friend_left_she_judges_herself():
    game = meet("3S", friends=[3])
    game.say("C: /away", "A: heart", "B: heart")
    assert answer(game, "truth", "Why?", "Because.").asked == ["A"]


def test_six_rounds_settle_a_friendship():
    ahead, level = throw(face("3H"), "thumb", "hand"), throw(face("3H"), "fist", "fist")
    for game in (ahead, level) * 5:
        throw(game, "fist", "fist")
    assert (ahead.phase, standing(ahead, 3)) == ("reward", Standing.FRIEND)
    assert (level.phase, standing(level, 3)) == ("rescue", Standing.FOE)


def test_refusing_a_heart_makes_no_nemesis():
    game = face("3H")
    game.say("A: refuse")
    assert (game.phase, standing(game, 3), game.state.refusals) == ("rescue", Standing.FOE, 1)


@pytest.mark.parametrize(("option", "step"), [("on", Standing.NEUTRAL), ("off", Standing.FOE)])
def test_an_earned_head_start(option, step):
    game = meet("3H", options=[f"earned_head_start={option}"])
    game.state.denizens[3].standing = Standing.NEUTRAL
    game.say("A: heart", "B: heart")
    assert game.state.bout.step is step


@pytest.mark.parametrize(("option", "step"), [("on", Standing.FOE), ("off", Standing.NEUTRAL)])
def test_the_girls_style_only(option, step):
    game = face("3H", options=[f"girls_style_only={option}"])
    assert throw(game, "thumb", "thumb", ("hostile", "neutral")).state.bout.step is step


def test_at_a_speaker_the_denizens_throw_is_sealed_before_she_speaks():
    game = answer(face("3H", venue=SPOKEN), "friendly", "neutral")
    assert (list(game.state.bout.throws), game.asked) == (["denizens"], ["A"])


@pytest.mark.parametrize(
    "ideas", [scenes.PREDICAMENTS, scenes.PLACES, stock.TRUTHS, stock.DARES, world.DENIZENS]
)
def test_there_are_a_dozen_of_each_idea_and_all_use_a_motif(ideas):
    assert len({each for each in ideas if "{motif}" in str(each)}) == len(ideas) >= 12


def test_ideas_for_a_scene_use_its_motif_and_do_not_repeat():
    game = meet("7S")
    assert len({idea for _ in range(12) if "moths" in (idea := game.say("B: idea"))}) == 12


def test_puzzle_stock_is_fit_for_its_puzzles():
    assert {len(set(knot.split())) for knot in stock.KNOTS} == {5}
    starts = [hold[0] for hold in stock.HOLDS]
    assert {starts.count(hold[-1]) for hold in stock.HOLDS} == {7}
    assert len(set(stock.THINGS)) == len(stock.THINGS)


def test_every_turn_of_a_performance_has_its_cue():
    lines = face("3S").room.wording.script.lines
    for challenge, script in performances.SCRIPTS.items():
        assert len(lines[f"cue_{challenge}"]) == len(script.roles)


def test_a_performance_that_runs_out_of_time_goes_to_the_denizens():
    game = attempt("boy_diamonds", "JD")
    assert "win a laugh or a concession in Boasting Match?" in game.wait(61)


def test_a_riddle_is_dropped_when_its_keeper_leaves():
    game = answer(attempt("botticelli", "3D"), "Merlin")
    game.say(f"{game.state.attempt.keeper}: /away")
    assert (game.state.attempt.stage, game.state.attempt.answer) == ("choosing", [])


def test_a_nemesis_stays_one_even_if_she_wins_its_heart():
    game = meet("3H")
    game.state.denizens[3].standing = Standing.NEMESIS
    game.say("A: heart", "B: heart")
    throw(throw(game, "thumb", "hand"), "thumb", "hand")
    assert (game.state.points, game.state.hand, standing(game, 3)) == (2, [], Standing.NEMESIS)


def test_talk_during_a_climb_is_no_slip():
    game = attempt("climbing", "2C")
    left = game.state.attempt.left
    assert "hold 1 of 2" in game.say("A: come again with that")
    assert "did not count" in game.say("A: purple monkey dishwasher")
    assert game.state.attempt.left == left
