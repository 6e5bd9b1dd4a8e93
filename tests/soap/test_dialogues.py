import pytest

from tests.sitting import SPOKEN, UNTIMED
from tests.soap.episodes import episode, full_dialogue, reach, tokens

THREE_LINES = ["A: One. /trait 1", "A: Two. /trait 1 /clue", "A: Three. /trait 1"]


def test_one_written_line_shows_one_trait():
    show = reach("dialogue")
    assert "line first" in show.refuses("A: trait vain")
    show.refuses("A: All at once. /trait vain /trait rich")
    show.say("A: A line. /trait vain")
    assert "already counted" in show.refuses("A: Another. /trait vain")


def test_spoken_traits_need_no_lines_and_no_wait():
    show = episode(venue=SPOKEN)
    show.say("A: dialogue", *["A: trait one"] * 3, "A: clue", "A: done")
    assert tokens(show) == (5, 2, 2)


def test_the_third_trait_waits_fifteen_seconds_for_bids():
    show = reach("dialogue")
    show.say(*THREE_LINES, "A: done")
    show.wait(14)
    assert (show.phase, show.asked) == ("auction", ["B", "C"])
    show.wait(1)
    assert (show.phase, tokens(show)) == ("sentence", (5, 2, 2))


def test_untimed_it_waits_for_the_rivals_who_hold_tokens():
    show = episode(venue=UNTIMED, B=0)
    show.say("A: Rex rings. /dialogue", *THREE_LINES)
    show.wait(3600)
    assert show.asked == ["C"]


@pytest.mark.parametrize(("hard_cut", "purse"), [("off", 5), ("on", 2)])
@pytest.mark.parametrize("lines_before_the_bid", [2, 3])
def test_a_hard_cut_stops_traits_counting(hard_cut, purse, lines_before_the_bid):
    show = reach("dialogue", options=[f"hard_cut={hard_cut}"])
    show.say(*THREE_LINES[:lines_before_the_bid], "B: stop 2")
    for line in THREE_LINES[lines_before_the_bid:]:
        show.tries(line)
    show.say("A: done")
    assert tokens(show) == (purse, 0, 2)


def test_bids_must_rise_and_change_sides_and_only_the_last_is_paid():
    show = episode(A=4, B=4, C=4)
    show.say("A: Rex rings. /dialogue")
    show.refuses("A: stop 1")
    show.say("B: stop 1")
    show.refuses("C: stop 2")
    show.refuses("A: continue 1")
    show.say("C: continue 2", "B: bid 3", "A: pass", "C: pass")
    assert (show.phase, tokens(show)) == ("wind_down", (4, 1, 4))
    assert "already closing" in show.refuses("A: continue 4")


def test_a_bid_to_continue_buys_thirty_seconds():
    show = reach("auction")
    show.say("A: continue 2")
    show.wait(29)
    assert "let it run" in show.refuses("C: stop 1")
    show.wait(1)
    show.say("C: stop 1")


def test_either_of_two_speakers_may_bid_to_stop():
    show = reach("invitation")
    show.say("B: yes")
    assert all("stop" in show.moves(seat) for seat in "ABC")


def test_a_guest_may_decline_for_free():
    show = reach("invitation")
    show.say("B: no")
    show.refuses("A: talk to B")
    show.say("A: dialogue")
    assert tokens(show) == (2, 2, 2)


@pytest.mark.parametrize("patience", [1, 10])
def test_a_dialogue_winds_down_by_itself(patience):
    show = reach("dialogue", options=[f"patience={patience}", "minutes=60"])
    show.wait(180 * patience - 1)
    assert show.phase == "dialogue"
    show.wait(2 + 30 * patience)
    assert (show.phase, tokens(show)) == ("sentence", (2, 2, 2))


@pytest.mark.parametrize("setup", [{"venue": UNTIMED}, {"options": ["patience=off"]}])
def test_with_no_clock_it_has_twelve_lines_and_one_more(setup):
    show = reach("dialogue", **setup)
    show.say(*["A: And so on."] * 12)
    assert show.phase == "wind_down"
    show.say("A: The last word.")
    show.refuses("A: /say One more.")


def test_a_clock_does_not_cost_a_reward_that_only_lacks_its_claim():
    show = reach("dialogue")
    full_dialogue(show, "A", clue=False)
    show.wait(210)
    show.say("A: clue", "A: done")
    assert tokens(show) == (5, 2, 2)


def test_the_clue_is_not_pointed_out_or_kept_in_the_story():
    show = reach("dialogue")
    show.say("A: A line. /clue")
    assert [event.line.key for event in show.events if event.to.seats is None] == ["dialogue_line"]
    assert "clue" not in str(show.table.board())


def test_an_exposed_character_owes_no_clue():
    show = episode()
    show.say("A: Hm. /guess B spy", "B: right", "B: Dolores rings. /dialogue")
    full_dialogue(show, "B", clue=False)
    show.say("B: done")
    assert tokens(show) == (2, 5, 2)


def test_a_leavers_bid_lapses():
    show = reach("auction")
    show.say("B: away", "C: pass")
    assert (show.phase, tokens(show)) == ("dialogue", (2, 2, 2))
