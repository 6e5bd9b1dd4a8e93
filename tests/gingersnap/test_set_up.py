from collections import Counter

import pytest

from facilitator.engine.events import FORETOLD
from facilitator.games.gingersnap.stock import PROFILES
from facilitator.language.wording import Manner
from tests.gingersnap.romance import dealt, hold, play_scene, romance
from tests.sitting import SPOKEN, Sitting


@pytest.mark.parametrize(
    ("players", "qualities", "cards", "undealt", "choices"),
    [("A,B", 4, 8, 2, 2), ("A,B,C", 6, 12, 3, 12), ("A,B,C,D", 8, 16, 4, 30),
     ("A,B,C,D,E", 10, 20, 5, 56)],
)  # fmt: skip
def test_deck_sizes(players, qualities, cards, undealt, choices):
    game = dealt(players)
    state, split = game.state, game.table.board()["decks"]
    assert len(state.qualities) == qualities
    assert [len(deck) for deck in state.decks] == [undealt, undealt]
    for place, labels in enumerate(split):
        deck = [*state.decks[place], *(each.cards[place] for each in state.cast.values())]
        assert (len(deck), Counter(deck)) == (cards // 2, dict.fromkeys(labels, 2))
    pairs = 0
    for maker in game.table.agenda().offer("A", "maker").among:
        game.say(f"A: {maker}")
        pairs += len(game.table.agenda().offer("A", "breaker").among)
        game.say("A: undo")
    assert pairs == choices


def test_choosing_a_maker_and_a_breaker():
    game = dealt()
    hold(game, "A", ["Baker", "Poet"], "", "")
    for line in ("maker Baker", "baker", "/maker Pilot"):
        assert "not your own cards" in game.refuses(f"A: {line}")
        assert game.told("B") == ""
    game.say("A: maker Hiker")
    game.refuses("A: breaker Hiker")
    game.say("A: breaker Dancer")
    assert (game.state.cast["A"].maker, game.state.cast["A"].breaker) == ("Hiker", "Dancer")


def test_latecomers_draw_until_the_decks_are_empty():
    game = romance()
    game.say("D: join", "E: join", "F: join")
    assert "no cards left" in game.refuses("G: join")
    assert (len(game.state.qualities), game.table.board()["order"]) == (6, list("ABCDEF"))


def test_before_the_deal_a_newcomer_adds_two_qualities_and_a_leavers_are_dropped():
    game = Sitting("gingersnap")
    game.say("A: stock", "B: stock", "C: stock", "D: join", "D: Vet, DJ", "B: away", "A: deal")
    assert {quality.proposer for quality in game.state.qualities} == set("ACD")


def test_everyone_is_asked_at_once_and_an_odd_table_is_warned():
    game = Sitting("gingersnap")
    assert game.asked == dealt().asked == ["A", "B", "C"]
    assert "single" in game.told()
    assert "single" not in Sitting("gingersnap", "A,B").told()


def test_a_small_table_is_told_that_four_or_more_is_best():
    assert "four or more" in Sitting("gingersnap", "A,B,C").told()
    assert "four or more" not in Sitting("gingersnap", "A,B,C,D").told()
    assert "only two" in dealt("A,B").told()


def test_qualities_differ_and_have_meanings():
    game = Sitting("gingersnap")
    game.say("A: Night owl: up late, and proud of it", "A: Baker", "A: /define Baker kneads things")
    assert "already" in game.refuses("B: nightOWL")
    assert "Night owl (up late, and proud of it), Baker (kneads things)" in game.say("B: status")


def test_define_is_suggested_only_while_a_quality_has_no_meaning():
    game = Sitting("gingersnap", "A,B")
    assert 'say "define"' in game.say("A: stock", "B: Zorbist: rolls downhill, Yodeller")
    told = game.say("B: /define Yodeller sings uphill")
    assert told.endswith('means. To dispute one, say "objection". Then say "deal".')


@pytest.mark.parametrize(("ballot", "stands"), [("overturn", False), ("abstain", True)])
def test_a_proposal_stands_unless_most_of_the_others_object(ballot, stands):
    game = Sitting("gingersnap")
    game.say("A: Baker, Poet", "B: object to Poet", "B: overturn", f"C: {ballot}")
    assert ("A" not in game.asked) is stands


def test_the_deal_and_its_menus_reach_only_their_seat_and_cannot_be_undone():
    game = dealt()
    assert {event.to.seats for event in game.events if event.to.secret} == {("A",), ("B",), ("C",)}
    assert "cards:" not in game.told()
    assert "Deal Maker" not in game.told()
    assert game.told("A").count("'s cards:") == 1
    assert "cards" not in str(game.table.board())
    game.refuses("A: undo")


def test_tight_decks_deal_from_half_the_qualities():
    game = dealt("A,B,C,D", options=["tight_decks=on"])
    held = Counter(card for each in game.state.cast.values() for card in each.cards)
    assert list(held.values()) == [2] * 4


def test_choices_can_change_until_the_first_scene_opens():
    game = romance()
    game.say("B: maker 1", "A: A picnic.")
    assert "not after the first scene" in game.refuses("B: maker 2")


def test_a_ring_ties_each_to_the_next_and_the_last_to_the_first():
    game = dealt()
    game.say("A: quick", "B: quick", "C: quick", "B: ring", "C: exes", "A: stock", "B: rivals")
    assert {seat: tie["to"] for seat, tie in game.table.board()["ties"].items()} == {
        "A": "B",
        "B": "C",
        "C": "A",
    }
    game.say("B: I go first")
    assert game.asked == ["B"]


def test_the_speaker_explains_and_deals_nothing_until_hearts_are_open():
    game = Sitting("gingersnap", venue=SPOKEN)
    assert "cannot keep cards secret" in game.told()
    game.refuses("A: stock")
    game.say("A: open hearts", "A: stock", "B: stock", "C: stock")
    assert "A's cards:" in game.say("A: deal")


def test_a_game_moved_to_the_speaker_says_no_card_until_each_holder_agrees():
    game = romance()
    game.venue = SPOKEN
    game.reload()
    game.say("A: open hearts", "B: open hearts")
    assert "Deal Maker:" not in game.say("A: status")
    assert "Deal Maker:" in game.say("C: open hearts", "A: status")


def test_silence_about_opening_hearts_neither_opens_them_nor_ends_the_game():
    game = romance(options=["deadline=60"])
    game.venue = SPOKEN
    game.reload()
    game.say("A: open hearts", "B: open hearts")
    assert "cannot answer that for C" in game.say("A: skip C")
    game.say("A: resume")
    assert "Paused" in game.wait(3600)
    assert (game.phase, game.state.open_hearts) == ("framing", False)
    game.say("A: resume")
    assert game.asked == ["C"]
    assert "Paused" not in game.wait(45)
    assert "Deal Maker:" in game.say("C: open hearts", "A: status")


def test_a_leavers_cards_and_clicks_wait_for_them():
    game = romance()
    before = game.state.cast["B"], game.state.decks
    game.say("B: away")
    play_scene(game)
    assert game.asked == ["C"]
    game.say("B: back")
    assert (game.state.cast["B"], game.state.decks) == before


def test_two_players_can_swap_their_maker_and_breaker_and_a_slip_is_not_published():
    game = dealt("A,B")
    game.say("A: 1", "A: 1")
    maker, breaker = game.state.cast["A"].maker, game.state.cast["A"].breaker
    game.refuses("A: maker Dancr")
    assert game.say(f"A: change my deal maker to {breaker}") == ""
    assert (game.state.cast["A"].maker, game.state.cast["A"].breaker) == (breaker, maker)


def test_the_profile_question_has_an_example_and_can_be_left_to_the_referee():
    game = dealt("A,B")
    game.say("A: 1", "A: 1")
    assert "like: She/her" in game.say("A: Jo")
    game.say("A: you choose")
    assert game.state.cast["A"].profile in PROFILES


def test_a_players_two_qualities_are_announced_together():
    game = Sitting("gingersnap")
    assert game.say("A: Baker").startswith("A, one more Quality besides Baker")
    assert game.say("A: Owl: up late.") == "A proposes Baker and Owl (up late)."


@pytest.mark.parametrize("own", [[], ["A: 2"]])
def test_quick_takes_the_picks_that_its_question_named(own):
    game = dealt()
    game.manner = Manner(shared_input=True)
    game.say(*own)
    asked = game.worded(game.table.agenda().question("A").event())
    game.say("A: quick")
    character = game.state.cast["A"]
    named = f"Maker: {character.maker}; Deal Breaker: {character.breaker}"
    assert (f"for {character.breaker} and" if own else named) in asked
    assert len({character.maker, character.breaker, *character.cards}) == 4


def with_a_cast():
    game = dealt()
    game.say("A: quick", "B: quick", "C: quick")
    return game


def test_the_first_scene_connects_the_cast_and_dates_are_taught_at_the_second():
    game = with_a_cast()
    assert "A, set the first scene, somewhere you all go" in game.told()
    assert "date" not in game.told()
    play_scene(game)
    assert 'To ask someone out instead, say "date"' in game.told()
    assert not {"stock", "place", "ring"} & game.moves("B")
    assert game.room.keepsake().markdown.startswith("# A picnic\n")


@pytest.mark.parametrize("lines", [["A: you choose"], ["C: shared place", "B: A choir"]])
def test_a_shared_place_can_be_settled_before_the_first_scene(lines):
    game = with_a_cast()
    told = game.say(*lines)
    assert f"Everyone shares: {game.state.space}." in told
    assert "A, frame a scene" in told
    assert not {"stock", "place", "ring"} & game.moves("A")


def test_picks_count_as_foretold_only_if_the_question_named_them():
    game = dealt()
    game.manner = Manner(shared_input=True)
    game.say("A: /access shorter prompts")
    for seat, named in (("A", False), ("B", True)):
        assert ("(Deal Maker:" in game.worded(game.table.agenda().question(seat).event())) is named
        game.say(f"{seat}: quick")
        assert game.events[0].line.facts[FORETOLD] is named
