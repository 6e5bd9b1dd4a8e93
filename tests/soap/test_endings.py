"""The clock, counted rounds and serial games."""

from tests.sitting import UNTIMED
from tests.soap.episodes import cast, episode, expose, full_dialogue, plain_turns, reach, tokens

MINUTE = 60
SERIAL = ["serial=on"]


def test_the_clock_leaves_out_set_up_pauses_votes_and_corrections():
    show = cast()
    show.wait(60 * MINUTE)
    show.say("A: One.", "B: Two.", "C: Three.", "A: Rex preens. /claim vain", "B: pause")
    show.wait(60 * MINUTE)
    show.say("B: resume", "B: object")
    show.wait(60 * MINUTE)
    show.say("B: uphold", "C: uphold", "B: A slip.")
    show.wait(10 * MINUTE)
    assert "30 minutes left" in show.say("B: undo", "B: status")


def test_the_clock_does_not_run_while_the_program_is_off():
    show = episode()
    show.wait(10 * MINUTE)
    show.now += 7 * 24 * 60 * MINUTE
    show.reload()
    assert "20 minutes left" in show.say("A: status")


def test_the_warning_comes_once_between_scenes():
    show = episode()
    assert show.wait(26 * MINUTE) == ""
    assert "4 minutes left" in show.say("A: Rex waits.")
    assert "minutes" not in show.say("B: Dolores waits.")


def test_at_time_up_the_active_player_finishes_but_opens_no_dialogue():
    show = episode()
    show.wait(30 * MINUTE)
    show.say("A: Rex preens. /claim vain")
    assert "no new dialogue" in show.refuses("A: dialogue")
    show.say("A: /guess B spy", "B: wrong", "A: done")
    assert show.table.board()["winners"] == ["A"]


def test_a_running_dialogue_gets_its_thirty_seconds_and_can_pay():
    show = reach("dialogue", after=29 * MINUTE)
    show.wait(MINUTE)
    assert show.phase == "wind_down"
    full_dialogue(show, "A")
    show.say("A: done", "A: done")
    assert (show.phase, tokens(show)) == ("over", (5, 2, 2))


def test_the_clock_can_be_lengthened_after_it_has_run_out():
    show = episode()
    show.wait(31 * MINUTE)
    show.say("B: /set minutes 45")
    plain_turns(show, "ABC")


def test_untimed_play_counts_eight_rounds_and_ties_share_the_win():
    show = episode(venue=UNTIMED)
    plain_turns(show, "ABC" * 7)
    assert "A, B and C share the win" in show.say("C: done")


def test_two_full_rounds_of_passes_end_the_episode():
    show = episode()
    show.say(*(f"{seat}: pass" for seat in "ABCAB"))
    assert not show.table.over
    show.say("C: pass")
    assert show.table.over


def test_a_leavers_tokens_still_score():
    show = episode(B=5)
    assert "B wins" in show.say("B: away", "C: away")


def test_a_serial_plays_on_past_time_and_its_caller_opens_the_next_episode():
    show = episode(options=SERIAL, A=4)
    show.say("A: Hm. /guess B spy", "B: right", "B: A piano falls. /kill C /bid 1", "C: yield")
    show.wait(31 * MINUTE)
    plain_turns(show, "AB")
    show.say("C: to be continued", "A: next")
    board = show.table.board()
    assert (show.phase, show.asked, tokens(show)) == ("sentence", ["C"], (4, 1, 2))
    assert board["cast"]["B"]["exposed"]
    assert not board["cast"]["C"]["sitting_out"]
    assert board["cast"]["A"]["guessed"] == []
    assert board["chart"] == [{"A": 4, "B": 1, "C": 2}]


def test_at_forty_minutes_the_active_player_closes_the_episode():
    show = episode(options=SERIAL)
    show.say("A: Rex waits.")
    show.wait(40 * MINUTE)
    show.say("B: The door creaks open.", "A: next")
    assert show.asked == ["B"]


def test_a_counted_serial_overruns_by_a_third():
    show = episode(options=[*SERIAL, "rounds=3"])
    plain_turns(show, "ABCAB")
    show.refuses("A: cliffhanger")
    plain_turns(show, "CABC")
    assert show.phase == "cliffhanger"


def test_an_interrupted_dialogue_pays_nothing():
    show = reach("dialogue", options=SERIAL, after=31 * MINUTE)
    full_dialogue(show, "A")
    show.say("B: cliffhanger")
    assert tokens(show) == (2, 2, 2)


def test_a_frozen_contest_is_dropped_if_either_side_is_absent():
    show = reach("contest", options=SERIAL, after=31 * MINUTE)
    assert "dropped" in show.say("C: cliffhanger", "A: away", "C: next")
    assert (show.asked, tokens(show)) == (["B"], (2, 2, 2))


def test_a_fresh_purse_trims_frozen_bids_to_what_is_held():
    show = episode(options=[*SERIAL, "fresh_purse=on"], A=6, B=6)
    show.wait(31 * MINUTE)
    show.say("A: Dolores trips. /against B /bid 5", "C: cliffhanger", "C: next", "B: yield")
    assert tokens(show) == (0, 2, 2)


def test_a_revived_character_is_unexposed_with_a_new_secret_and_pays_from_the_old_purse():
    show = episode(options=[*SERIAL, "fresh_purse=on"], B=3)
    expose(show, "B")
    show.say("B: Dolores jumps. /perish")
    show.wait(31 * MINUTE)
    show.say("B: cliffhanger", "B: next", "B: She could swim.")
    assert tokens(show)[1] == 0
    show.say("B: is a mermaid")
    dolores = show.state.cast["B"]
    assert (dolores.secret, dolores.exposed, dolores.tokens) == ("is a mermaid", False, 2)
    assert show.asked == ["C"], "the caller was dead, so the next living player opens"


def test_the_finale_ends_by_the_clock_and_most_episodes_take_the_series():
    show = episode(options=SERIAL, A=3, B=3)
    show.wait(31 * MINUTE)
    show.say("B: cliffhanger", "A: finale", "B: Dolores pries. /claim nosy")
    show.wait(31 * MINUTE)
    show.refuses("A: cliffhanger")
    assert "B takes the series, with 2 episodes" in show.say("C: Blake naps. /done")
