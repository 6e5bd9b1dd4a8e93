"""The rulebook's example, and a worked case for each rule that involves counting."""

import pytest

from tests.sitting import UNTIMED, Sitting
from tests.soap.episodes import episode, expose, full_dialogue, give, plain_turns, tokens, vote

MINUTE = 60


def test_the_rulebooks_example():
    show = Sitting("soap", "Silvia,Ferry,Louise")
    for seat, name in [("Silvia", "Charlotte"), ("Ferry", "Michael"), ("Louise", "Phoebe")]:
        show.say(f"{seat}: {name}", f"{seat}: proud, sly, rash", f"{seat}: quick")
    show.say("Silvia: Charlotte is home.", "Ferry: Michael is driving.", "Louise: Phoebe walks.")
    assert tokens(show) == (2, 2, 2)

    show.say("Silvia: Michael jumps a light and crashes. /against Michael /bid 1")
    assert tokens(show) == (2, 2, 2)
    show.say("Ferry: bid 1")
    assert tokens(show) == (2, 2, 2)
    show.say("Silvia: yield", "Ferry: Michael jumps the light and just misses a truck.")
    assert tokens(show) == (2, 1, 2)

    show.say("Ferry: Michael phones a crook.")
    assert tokens(show) == (2, 1, 2)
    show.say("Ferry: dialogue", 'Ferry: "Be quick, as in Rio." /trait rash /clue', "Ferry: done")
    assert tokens(show) == (2, 1, 2)

    show.say("Louise: Phoebe rings Charlotte's bell.")
    assert (show.phase, tokens(show)) == ("sentence", (2, 1, 2))
    assert show.table.board()["round"] == 3
    show.say("Silvia: Charlotte answers the door.")
    assert (show.asked, tokens(show)) == (["Ferry"], (2, 1, 2))


def test_the_defender_gives_way():
    show = episode()
    show.say("A: Dolores trips. /against B /bid 1", "B: yield")
    assert tokens(show) == (1, 2, 2)
    assert "sentence_stands" in show.keys


def test_raised_and_won():
    show = episode(A=4, B=3)
    show.say("A: Dolores trips. /against B", "A: 1", "B: 1", "A: 2", "B: 2", "A: 3", "B: yield")
    assert tokens(show) == (1, 3, 2)
    assert "sentence_stands" in show.keys


def test_with_equal_purses_the_defender_wins_and_rewords():
    show = episode()
    show.say("A: Dolores trips. /against B /bid 2", "B: bid 2")
    assert (tokens(show), show.phase, show.asked) == ((2, 0, 2), "rewording", ["B"])


def test_illegal_bids():
    show = episode(A=3, B=3)
    show.say("A: Dolores trips. /against B")
    assert "from 1 to 3" in show.refuses("A: bid 0")
    assert "from 1 to 3" in show.refuses("A: bid 4")
    show.say("A: bid 2")
    assert "from 2 to 3" in show.refuses("B: bid 1")
    show.say("B: bid 2")
    assert "only bid open to A is 3" in show.refuses("A: bid 2")
    assert tokens(show) == (3, 3, 2)


def test_empty_purses():
    show = episode(A=0, C=3)
    assert "no tokens" in show.refuses("A: Dolores trips. /against B")
    plain_turns(show, "AB")
    show.say("C: Rex trips. /against A /bid 1")
    assert (tokens(show), show.asked) == ((0, 2, 2), ["A"])
    assert "sentence_stands" in show.keys


def test_a_goal_token_pays_once_and_survives_a_tied_vote():
    show = episode()
    show.say("A: Vain, rich Rex buys the vineyard. /claim vain")
    show.refuses("A: claim rich")
    show.say("B: object")
    vote(show, B="overturn", C="uphold")
    assert tokens(show) == (3, 2, 2)


@pytest.mark.parametrize(("held", "claimed", "left"), [(2, 3, 1), (0, 1, 0)])
def test_a_false_claim(held, claimed, left):
    show = episode(A=held)
    show.say("A: Rex naps. /claim vain")
    assert tokens(show)[0] == claimed
    show.say("B: object")
    vote(show, B="overturn", C="overturn")
    assert tokens(show)[0] == left


@pytest.mark.parametrize(("traits", "clue", "left"), [(3, True, 6), (2, True, 3), (3, False, 3)])
def test_dialogue_rewards(traits, clue, left):
    show = episode()
    show.say("A: Rex preens. /claim vain /dialogue")
    full_dialogue(show, "A", traits, clue=clue)
    show.say("A: done")
    if not clue:
        assert "owe a clue" in show.told()
        show.say("A: done")
    assert (show.phase, tokens(show)[0]) == ("sentence", left)


def test_a_dialogue_auction():
    show = episode(A=3, C=3)
    show.say("A: Rex rings home. /dialogue", "B: bid 1 to stop", "A: bid 2 to continue", "C: pass")
    assert tokens(show) == (1, 2, 3)
    full_dialogue(show, "A")
    show.say("A: done")
    assert tokens(show) == (4, 2, 3)


def test_a_dialogue_auction_that_nobody_can_top_closes_at_once():
    show = episode(A=3)
    show.say("A: Rex rings home. /dialogue", "B: bid 1 to stop", "A: bid 2 to continue")
    assert (show.phase, tokens(show)) == ("dialogue", (1, 2, 2))
    full_dialogue(show, "A")
    show.say("A: done")
    assert tokens(show) == (4, 2, 2)


def test_a_stopped_dialogue_closes_in_thirty_seconds():
    show = episode()
    show.wait(10 * MINUTE)
    show.say("A: Rex rings home. /dialogue", "A: Hello. /trait vain")
    show.say("C: stop 1", "A: pass", "B: pass")
    assert tokens(show) == (2, 2, 1)
    show.wait(29)
    assert show.phase == "wind_down"
    show.wait(1)
    assert (show.phase, tokens(show)) == ("sentence", (2, 2, 1))


def test_two_speakers():
    show = episode()
    show.say("A: Rex rings Dolores. /talk B", "B: accept")
    full_dialogue(show, "A", traits=2)
    full_dialogue(show, "B", clue=False)
    show.say("A: done")
    assert tokens(show) == (2, 5, 2)


@pytest.mark.parametrize(
    ("before", "striker", "turns_without_b", "back_in_round"),
    [("", "A", "CACA", 4), ("AB", "C", "ACACA", 5)],
)
def test_sitting_out(before, striker, turns_without_b, back_in_round):
    show = episode()
    plain_turns(show, before)
    show.say(f"{striker}: A piano falls on Dolores. /kill B /bid 1", "B: yield")
    plain_turns(show, turns_without_b)
    assert (show.asked, show.table.board()["round"]) == (["B"], back_in_round)


def test_the_guess_limit():
    show = episode()
    show.say("A: Rex wonders. /guess B She is a spy", "B: wrong")
    assert tokens(show) == (2, 2, 2)
    plain_turns(show, "BCA")
    assert "one guess at Dolores" in show.refuses("A: /guess B She is a thief")
    show.say("A: /guess C He is a thief")
    assert show.asked == ["C"]


def test_a_dead_winner():
    show = episode(options=["rounds=3"], venue=UNTIMED)
    plain_turns(show, "AB")
    expose(show, "B")
    give(show, A=3, B=6, C=4)
    show.say("A: A piano falls on Dolores. /kill B /bid 1", "B: yield", "C: Blake mourns. /done")
    board = show.table.board()
    assert board["cast"]["B"]["dead"]
    assert (show.phase, tokens(show), board["winners"]) == ("over", (2, 6, 4), ["B"])


@pytest.mark.parametrize(
    ("ending", "final", "winner"),
    [
        (["B: yield"], (3, 4, 3), "B"),
        (["B: bid 1", "A: yield", "B: She stays upright."], (4, 3, 3), "A"),
    ],
)
def test_time_runs_out_in_a_contest(ending, final, winner):
    show = episode(A=4, B=4, C=3)
    show.wait(29 * MINUTE)
    show.say("A: Dolores trips. /against B /bid 1")
    assert "Time is up" in show.wait(MINUTE)
    show.say(*ending, "A: done")
    assert (show.phase, tokens(show), show.table.board()["winners"]) == ("over", final, [winner])


def test_a_cliffhanger_freezes_the_contest():
    show = episode(options=["serial=on"], A=5, B=5)
    show.wait(29 * MINUTE)
    assert "too early" in show.refuses("C: to be continued")
    show.wait(2 * MINUTE)
    show.say("A: Dolores hangs from a cliff. /against B /bid 2")
    assert "A and B share the win" in show.say("C: to be continued")
    show.say("A: next episode")
    assert (show.phase, show.asked) == ("contest", ["B"])
    show.say("B: bid 2", "A: yield", "B: She finds a ledge.")
    assert (tokens(show), show.phase, show.asked) == ((5, 3, 2), "sentence", ["B"])


def dead_at_the_intermission(holding):
    show = episode(options=["serial=on"])
    plain_turns(show, "AB")
    expose(show, "B")
    give(show, B=holding)
    show.say("A: A piano falls on Dolores. /kill B /bid 1", "B: yield")
    show.wait(31 * MINUTE)
    show.say("C: to be continued", "C: next episode")
    return show


@pytest.mark.parametrize(("choice", "left"), [("It was her double.", 1), ("new character", 2)])
def test_revival_or_a_new_character(choice, left):
    show = dead_at_the_intermission(holding=4)
    show.say(f"B: {choice}")
    assert tokens(show)[1] == left


def test_revival_needs_three_tokens():
    show = dead_at_the_intermission(holding=2)
    assert "costs 3 tokens, and you have 2" in show.refuses("B: /revive It was her double.")
