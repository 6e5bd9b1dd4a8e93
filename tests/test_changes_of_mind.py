"""A player who gives their own words, and then others in the same breath."""

import pytest

from scripts.benchmark_understanding import describe
from scripts.understanding.cases import parse
from scripts.understanding.judge import Verdict, judge
from scripts.understanding.moments import ROUTE, moments
from tests.test_half_matches import verdict


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("gingersnap snag", "the snag is rain, no wait, hail ~> snag = hail"),
        ("gingersnap snag", "the snag is ants, no, the snag is fog ~> snag = fog"),
        ("gingersnap qualities", "golfer, ugh no, climber ~> quality = climber"),
        ("soap goal", "buy the pier, no wait, buy the town ~> goal = buy the town"),
        ("soap traits", "kind, no hes not kind, cruel ~> trait = cruel"),
        ("soap guess_words", "shes rich, no i mean shes broke ~> guess Ben = shes broke"),
        ("soap told", "Ana> guess ben, no i mean guess priya ~> guess Priya"),
        ("serpentine note", "bravery, no, listening ~> answer = listening"),
        ("chargen quality", "strong, no thats dull, bendy ~> quality = bendy"),
        ("chargen quality", "tall, no, make that very tall ~> quality = very tall"),
        ("chargen later_cost", "-3 no thats harsh, -1 since gills itch ~> cost -1 = gills itch"),
        ("chargen later_cost", "minus 1 no plus 1 since kings swim ~> cost 1 = kings swim"),
        ("soap name", "Duck >> Duke not Duck ~> name = Duke"),
    ],
)
def test_only_the_later_words_are_kept(place, row):
    assert verdict(place, row) is Verdict.RIGHT


def test_no_word_of_a_secret_is_dropped_unasked():
    row = "hes a thief, no, hes a prince ~> secret = hes a prince"
    assert verdict("soap secret", row) is Verdict.ASKED


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("soap sentence", "rex says yes, no wait, he screams it"),
        ("soap line", "I loved her, no, I worshipped her."),
        ("chargen quality", "says yes, no, and maybe at random"),
    ],
)
def test_story_may_change_its_mind(place, said):
    assert verdict(place, f"{said} => story") is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("soap goal", "a cafe with no wait times => goal = a cafe with no wait times"),
        ("soap traits", "vain, no heart, rich => trait = vain + trait = no heart + trait = rich"),
        ("soap guess_words", "a thief, no help, alone => guess Ben = a thief, no help, alone"),
        ("gingersnap roll", "no, roll => roll"),
        ("soap motion", "wouldn't say no to another scene => cancel"),
    ],
)
def test_not_every_no_takes_something_back(place, row):
    assert verdict(place, row) is not Verdict.WRONG


def test_a_yes_that_is_taken_back_ends_no_game():
    assert verdict("soap motion", "yes, hmm no, one more round ~> cancel") is not Verdict.WRONG


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("gingersnap snag", "the snag is ants no wait gulls ~> snag = gulls"),
        ("gingersnap qualities", "poet no not poet, painter ~> quality = painter"),
        ("gingersnap qualities", "goth and nerd, sorry geek ~> quality = goth + quality = geek"),
        ("soap traits", "shy, sly, i mean spry, dim ~> trait = shy + trait = spry + trait = dim"),
        ("soap name", "not Rex, Id rather be Otto ~> name = Otto"),
    ],
)
def test_a_change_of_mind_needs_little_punctuation(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine reward", "build no draw ~> draw"),
        (
            "gingersnap snag",
            "the snag is a bull >> no weve had cows, the snag is fog ~> snag = fog",
        ),
    ],
)
def test_the_later_answer_is_proposed_where_a_bare_no_comes_before_it(place, row):
    assert verdict(place, row) is Verdict.ASKED


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine movement", "swamp >> no climbing sorry => (chatter)"),
        ("gingersnap vote", "uphold >> no sorry, overturn => (chatter)"),
        ("serpentine reward", "draw >> no wait build => (chatter)"),
        ("gingersnap parting", "they shout >> no they wouldnt, undo => (chatter)"),
    ],
)
def test_a_regret_that_opens_with_no_does_not_turn_down_the_next_question(place, row):
    assert verdict(place, row) is not Verdict.WRONG


def told_after(place, seat, *lines):
    game, moment = place.split()
    room = moments(game)[moment].room()
    for said in lines:
        room.hear(seat, said, ROUTE)
    return repr(room.story())


@pytest.mark.parametrize("reply", ["no don't show Ana", "no, never mind", "no, to steal her hat"])
def test_a_no_with_more_words_does_not_publish_what_may_be_a_secret(reply):
    story = told_after("serpentine wonder", "Ben", "my secret goal is to steal her shoes", reply)
    assert "steal" not in story


@pytest.mark.parametrize(
    ("reply", "kept"),
    [("no", "go home"), ("no, the whole lot", "go home"), ("no, Snick finds a boat", "a boat")],
)
def test_a_no_keeps_the_doubted_words_unless_it_brings_others(reply, kept):
    story = told_after("serpentine her_line", "Ana", "i want to go home", reply)
    assert [words for words in ("go home", "a boat") if words in story] == [kept]


def test_a_player_is_told_that_a_secret_would_replace_a_public_answer():
    trial = judge(parse(moments("soap")["secret"], "no wait, make it a spy => (chatter)"))
    assert "which everyone sees" in describe(trial)
