import pytest

from facilitator.engine import Move
from tests.sitting import SPOKEN, Sitting
from tests.soap.episodes import cast, episode, make_character, plain_turns, tokens, vote


def test_everyone_is_asked_at_once_and_the_links_join_the_whole_cast():
    show = Sitting("soap")
    assert show.asked == ["A", "B", "C"]
    for seat in "CAB":
        make_character(show, seat)
    links = {seat: each["link"] for seat, each in show.table.board()["cast"].items()}
    assert (links["A"], links["B"]["seat"], links["C"]["seat"]) == (None, "A", "B")
    assert (show.phase, show.asked, tokens(show)) == ("opening", ["A"], (2, 2, 2))


def test_there_are_exactly_three_different_traits():
    show = Sitting("soap")
    show.say("A: Rex")
    assert "list of 4" in show.refuses("A: vain, rich, sly, tall")
    assert "must differ" in show.refuses("A: vain, rich, VAIN")
    show.say("A: vain", "A: /trait rich, in debt")
    assert "list of 3" in show.refuses("A: tall, dark and handsome")
    show.say('A: "tall, dark and handsome"')
    assert show.state.cast["A"].traits == ["vain", "rich, in debt", "tall, dark and handsome"]


def test_one_word_each_reaches_the_first_sentence_with_eight_different_characters():
    show = Sitting("soap", "A,B,C,D,E,F,G,H")
    show.say(*(f"{seat}: quick" for seat in show.table.seats))
    characters = show.state.cast.values()
    assert show.phase == "opening"
    for part in ("name", "goal", "secret"):
        assert len({getattr(character, part) for character in characters}) == 8


def test_a_stock_secret_and_ideas_for_one_go_to_its_owner_alone():
    show = Sitting("soap")
    show.say("A: Rex", "A: a, b, c", "A: win")
    assert show.say("A: idea") == ""
    assert "Some ideas" in show.told("A")
    show.say("A: stock")
    assert show.state.cast["A"].secret in show.told("A")
    assert show.state.cast["A"].secret not in show.told("B")


def test_stock_can_be_swapped_and_undo_does_not_redraw():
    show = Sitting("soap")
    first = show.say("A: stock")
    assert show.say("A: undo", "A: stock") == first
    assert show.say("A: something else") != first


def test_the_speaker_never_asks_for_a_secret():
    show = Sitting("soap", venue=SPOKEN)
    assert "Don't say it" in show.say("A: quick")
    assert show.moves("A") == {"ready", "change", "rename"}
    show.say("A: ready")
    assert show.state.cast["A"].secret is None


def test_characters_and_the_first_player_can_change_until_the_first_sentence():
    show = cast()
    show.say("B: change goal", "B: be mayor", "C: I go first")
    assert (show.state.cast["B"].goal, show.asked) == ("be mayor", ["C"])
    show.say("C: Blake is at home.")
    assert "fixed" in show.refuses("B: change goal")
    assert show.asked == ["A"]


def test_the_opening_round_has_nothing_but_sentences():
    show = cast()
    show.say("A: Rex is at home.")
    for move in ("claim vain", "against B", "dialogue", "/guess B spy"):
        assert "opening sentence" in show.refuses(f"A: {move}")


def test_a_goal_can_be_replaced_at_the_start_of_its_owners_turn_for_no_bonus():
    show = episode()
    show.refuses("B: /goal be mayor")
    assert "new goal: be mayor" in show.say("A: /goal be mayor")
    assert (tokens(show), show.asked) == ((2, 2, 2), ["A"])


def test_a_hidden_goal_becomes_public_when_its_token_is_disputed():
    show = episode(options=["hidden-goals=on"])
    assert "Rex on top" not in show.say("B: status") + str(show.table.board())
    assert "Rex on top" in show.say("A: Rex preens. /claim vain", "B: object")
    vote(show, B="uphold", C="uphold")
    assert show.table.board()["cast"]["A"]["goal"] == "Rex on top"


def test_a_newcomer_sits_last_and_cannot_be_targeted_before_their_opening_sentence():
    show = episode()
    show.say("D: join")
    make_character(show, "D")
    assert "not entered the story" in show.refuses("A: Ingrid trips. /against D")
    plain_turns(show, "ABC")
    assert (show.phase, show.asked, tokens(show)) == ("opening", ["D"], (2, 2, 2, 2))
    show.say("D: Ingrid arrives.", "A: Ingrid trips. /against D")


def test_an_arrival_does_not_take_the_turn_from_whoever_was_asked():
    show = episode()
    show.say("D: join", "D: quick")
    assert show.asked == ["A"]


def test_a_stock_character_cannot_be_swapped_once_the_story_has_begun():
    show = Sitting("soap")
    show.say("A: quick", "B: quick", "C: quick", "A: Here I am.")
    before = show.table.board()
    show.say("B: swap")
    assert show.table.board() == before


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("his fiancee", "Rex Sterling's fiancee."),
        ("Twin sister", "Rex Sterling's twin sister."),
        ("she's his ex-wife", "Rex Sterling's ex-wife."),
        ("an old flame", "Rex Sterling's old flame."),
        ("Rex's boss", "Rex Sterling's boss."),
        ("the GP", "Rex Sterling's GP."),
        ("sibling", "Rex Sterling's sibling."),
        ("owes him money", "Link to Rex Sterling: owes him money."),
        ("married to Rex", "Link to Rex Sterling: married to Rex."),
        ("secretly engaged", "Link to Rex Sterling: secretly engaged."),
        ("cousins", "Link to Rex Sterling: cousins."),
        ("they met in prison", "Link to Rex Sterling: they met in prison."),
    ],
)
def test_a_link_reads_well_however_it_was_put(typed, read):
    show = Sitting("soap", "A,B")
    show.say("A: Rex Sterling", "B: Dolores", "B: vain, rich, nosy", "B: Money")
    assert show.room.tap(Move("B", "link", text=typed), show.route).ok
    assert read in show.say("B: ready")
    assert read in show.say("B: status")


def test_a_secret_that_cannot_be_told_in_private_is_not_chosen_but_suggested():
    show = Sitting("soap", venue=SPOKEN)
    show.say("A: quick")
    assert "a crime, a debt" in show.refuses("A: you choose")
