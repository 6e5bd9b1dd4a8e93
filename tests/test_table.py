"""The commands that every table has, tried on Soap."""

from contextlib import suppress

import pytest

from facilitator.engine import Move
from facilitator.games.soap import contest
from facilitator.host import Reach, Route
from tests.sitting import REMOTE, SPOKEN, Sitting
from tests.soap.episodes import episode, reach, tokens


def test_the_lobby():
    show = Sitting("soap", "")
    assert "no seat" in show.refuses("A: start")
    show.say("A: join")
    assert "at least 2" in show.refuses("A: start")
    show.say("A: /join Zoë", "B: join", "B: leave", "A: /set serial on")
    assert "already seated" in show.refuses("ZOE: join")
    assert "no colon" in show.refuses("A: /join a:b")
    show.say("Zoë: start")
    assert (show.table.seats, show.table.options.serial) == (["A", "Zoë"], True)
    assert "only before" in show.refuses("A: /set serial off")


def test_what_now_lists_what_is_open_and_changes_nothing():
    show = reach("contest")
    before = show.saved()
    assert '"bid 1 or 2", or "yield"' in show.say("B: what now")
    assert "Waiting for B" in show.say("C: /help")
    assert show.saved() == before


def test_pick_takes_the_numbered_option():
    show = reach("invitation")
    assert '1, "accept"; 2, "decline"' in show.say("B: help")
    assert "no such choice" in show.refuses("B: /pick 3")
    assert "declines" in show.say("B: option two")


@pytest.mark.parametrize(("move", "words"), [("say", "Rex waits."), ("pass", None)])
def test_a_pick_is_refused_in_a_whole_sentence_by_a_move_that_takes_none(move, words):
    show = episode()
    before = show.saved()
    assert not show.room.tap(Move("A", move, 2, words), show.route).ok
    show.collect()
    assert show.told("A") == f"{show.room.wording.label(move)} takes no number or choice."
    assert show.saved() == before


@pytest.mark.parametrize(
    ("wide", "plain"),
    [
        ("／status", "/status"),
        ("／ｐａｓｓ", "/pass"),
        ("Rex falls. ／against B ／bid 1", "Rex falls. /against B /bid 1"),
    ],
)
def test_a_full_width_slash_starts_a_command(wide, plain):
    assert episode().say(f"A: {wide}") == episode().say(f"A: {plain}")


def test_a_full_width_slash_inside_a_word_stays_in_the_story():
    assert "Rex is sad and／or mad." in episode().say("A: Rex is sad and／or mad.")


def test_repeat_says_the_last_thing_again_even_after_a_restart():
    show = reach("contest")
    show.reload()
    assert show.say("C: say again").endswith("“Dolores trips.” B, match or yield?")


def test_repeat_gives_a_secret_only_to_its_owner():
    show = Sitting("soap")
    show.say("A: quick")
    secret = show.state.cast["A"].secret
    show.say("B: repeat")
    assert secret not in show.told("B")
    show.say("A: repeat")
    assert secret in show.told("A")
    assert secret not in show.told("B")


def test_explain_gives_the_rule_in_play_or_the_one_named():
    show = reach("contest")
    assert "need only match" in show.say("C: why")
    assert "Ties share the win" in show.say("C: explain rulings")
    assert "I can also explain" in show.say("C: /why zebras")


def test_a_rule_is_taught_once_and_not_at_all_when_asked_to_be_shorter():
    show = episode()
    assert "starts a contest" in show.say("A: Oops. /against B")
    assert "starts a contest" not in show.say("A: 1", "B: yield", "B: Oops. /against C")
    assert "starts a contest" not in episode().say("A: shorter", "A: Oops. /against B")


def test_undo_takes_back_a_whole_message_names_it_and_strikes_it_from_the_recap():
    show = episode()
    show.say("A: Dolores trips. /against B /bid 1", "B: yield")
    show.reload()
    assert "Undone: B's yield" in show.agree("C", "undo")
    assert tokens(show) == (2, 2, 2)
    show.agree("C", "undo")
    assert (show.phase, show.asked) == ("sentence", ["A"])
    assert "trips" not in show.say("C: recap")
    assert "Blake is at home" in show.told()


def test_undo_does_not_say_how_someone_voted():
    show = episode()
    show.say("A: Rex preens. /claim vain", "B: object", "B: overturn")
    assert "A asks to undo B's private answer." in show.say("A: undo")
    assert show.say("B: yes").startswith("Undone: B's private answer.")


def test_pause_names_nobody_and_stops_every_move():
    show = reach("contest")
    assert "C" not in show.say("C: pause the game")
    assert "paused" in show.refuses("B: yield")
    assert "match or yield" in show.say("A: resume")


def test_wait_holds_the_floor_and_the_clock_until_that_player_moves():
    show = reach("auction")
    show.say("C: wait")
    show.wait(600)
    assert "C has the floor" in show.refuses("A: pass")
    show.say("C: continue 2")
    assert (show.phase, tokens(show)) == ("dialogue", (2, 2, 0))


def test_ending_is_confirmed_and_can_be_undone():
    show = episode()
    show.say("B: end the game", "B: no")
    show.say("B: /end", "A: Rex waits.")
    show.refuses("B: /yes")
    assert "share the win" in show.agree("C", "/end")
    assert "over" in show.refuses("B: Dolores waits.")
    show.say("B: undo", "B: Dolores waits.")


def test_a_secret_is_told_only_by_its_owner_after_the_end():
    show = episode()
    show.refuses("A: reveal")
    assert "hides" not in show.agree("A", "/end") + show.say("A: reveal")
    assert show.say("A: confirm") == "Rex's secret: Rex hides."


def test_with_too_few_present_the_table_waits():
    show = Sitting("soap", "A,B")
    assert "Too few" in show.say("B: away")
    assert show.table.agenda().offers == []
    assert "name your character" in show.say("A: B is back")


def test_nothing_acts_for_a_silent_player_unless_deadlines_are_on():
    show = reach("contest", options=["rounds=8"])
    assert show.wait(10**6) == ""
    show.say("A: /set deadline 60")
    assert "B, the table is waiting" in show.told()
    assert "B is skipped" in show.wait(30)


def test_players_who_are_apart_must_nudge_before_they_skip():
    show = reach("contest", venue=REMOTE)
    assert "nudged B" in show.say("A: skip B")
    assert "30 seconds left" in show.refuses("A: skip B")
    show.wait(30)
    assert "B is skipped" in show.say("A: skip B")
    assert "not waiting for C" in show.refuses("A: skip C")


def test_a_move_without_its_choice_is_asked_for_one_step_at_a_time():
    show = episode()
    assert "whose secret are you guessing? 1, B; 2, C." in show.say("A: Hm. /guess")
    assert "what do you think the secret is?" in show.say("A: 2")
    show.reload()
    assert "guesses Blake's secret: He is a spy." in show.say("A: He is a spy")


def test_a_half_made_move_lapses_with_its_offer():
    show = episode()
    show.say("A: Hm. /guess B", "B: Dolores waits.", "C: Blake waits.", "A: Rex waits.")
    assert (show.phase, show.asked) == ("sentence", ["B"])


@pytest.mark.parametrize(("answer", "phase"), [("confirm", "guess"), ("cancel", "scene")])
def test_a_grave_move_made_aloud_is_confirmed(answer, phase):
    show = episode(venue=SPOKEN)
    assert "Confirm or cancel" in show.say("A: guess B")
    show.say(f"A: {answer}")
    assert show.phase == phase


def test_an_idea_is_a_question_and_swap_gives_another():
    show = episode()
    first, second = show.say("A: I'm stuck"), show.say("A: swap")
    assert first.endswith("?")
    assert first != second


def test_speed_stays_within_its_limits():
    show = episode()
    show.say(*["A: slower"] * 9)
    assert show.table.options.speed == 50


def test_a_bug_in_a_rule_changes_nothing_and_logs_no_secret(monkeypatch, caplog):
    def broken(show):
        raise ValueError(show.state.cast["A"].secret)

    show = reach("contest")
    monkeypatch.setattr(contest, "answer_if_settled", broken)
    before = show.saved()
    assert not show.room.hear("B", "bid 1", show.route).ok
    assert show.saved() == before
    assert "ValueError" in caplog.text
    assert "hides" not in caplog.text


def test_a_deadline_does_not_fall_on_a_question_that_closed_during_a_pause():
    game = Sitting("soap", options=["deadline=60", "grace=0"])
    game.now += 100
    game.say("A: /pause", "B: /away", "A: /resume")
    assert "B is skipped" not in game.told()
    assert "C is skipped" in game.told()


def test_a_late_secret_is_still_refused_when_its_first_refusal_could_not_be_saved():
    show, chat = Sitting("soap", "A,B"), Route("chat", Reach.PERSONAL, "A")
    show.room.link(chat)
    show.say("B: quick", "A: Rex", "A: vain, rich, sad", "A: win", "B: /skip A")
    with suppress(OSError), show.room.tentatively():
        assert not show.room.hear("A", "Rex is his own twin.", chat).ok
        raise OSError
    assert not show.room.hear("A", "Rex is his own twin.", chat).ok
