"""A second message that puts the first one right, or goes on with it, without saying so."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import make_url

from facilitator.host import Host
from facilitator.store import Change, Store
from scripts.understanding.judge import Verdict
from scripts.understanding.moments import ROUTE, moments
from tests.sitting import TYPED
from tests.test_half_matches import verdict


def replies(place, *messages):
    game, moment = place.split()
    room = moments(game)[moment].room()
    for said in messages:
        room.delivered(room.letters(ROUTE.box))
        room.hear("Ana", said, ROUTE)
    return [letter.event for letter in room.letters(ROUTE.box)]


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("gingersnap maker", "poet >> no, hiker ~> maker Hiker"),
        ("gingersnap maker", "poet >> hiker sorry ~> maker Hiker"),
        ("gingersnap breaker", "hiker >> or night owl ~> breaker Night owl"),
        ("gingersnap name", "Sam >> hmm maybe Max ~> name = Max"),
        ("gingersnap space", "a choir >> in Leeds ~> say = a choir in Leeds"),
        ("serpentine reward", "raise Snick >> actually Pickle ~> raise threes"),
        ("serpentine denizen_name", "Grub >> Grubble is better ~> answer = Grubble"),
        ("soap name", "Blake >> Blake Carrington ~> name = Blake Carrington"),
        ("serpentine order", "me >> oh wait priyas younger ~> youngest Priya"),
        ("serpentine relative", "Ben> unlce >> uncle lol ~> answer = uncle"),
        ("soap name", "Blake >> or Blaine ~> name = Blaine"),
        ("chargen character", "Bob >> Bobby sorry ~> say = Bobby"),
    ],
)
def test_a_hint_of_a_correction_is_asked_about(place, row):
    assert verdict(place, row) is Verdict.ASKED


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("gingersnap maker", "poet >> hmm hiker ~> maker Poet + breaker Hiker"),
        ("gingersnap maker", "poet >> no hikers ~> maker Poet + breaker Hiker"),
        ("gingersnap space", "a choir >> in the park ~> say = a choir + say = in the park"),
        ("gingersnap tie", "coworkers >> wait no neighbours ~> say = neighbours"),
        ("gingersnap date_line", "I like eels >> I meant I like elms ~> say = I like elms"),
        ("chargen quality", "Night vision >> I meant Flight ~> quality = Flight"),
        ("chargen cost", "2, there is ice >> I meant three ~> cost 3 = there is ice"),
        ("soap goal", "the baby >> stole the baby ~> goal = the baby + secret = stole the baby"),
        ("soap last_trait", "cruel >> for Ben to lose ~> trait = cruel + goal = for Ben to lose"),
        ("soap traits", "rich >> never sorry ~> trait = rich + trait = never sorry"),
        ("gingersnap qualities", "Baker >> Biker ~> quality = Baker + quality = Biker"),
        ("soap name", "Mary Jane >> I meant Mark ~> name = Mark"),
        ("soap name", "Cruella >> cruel ~> name = Cruella + trait = cruel"),
        ("gingersnap profile", "a baker => story"),
        ("soap name", "Blake >> hmm maybe vain ~> name = Blake + trait = vain"),
        ("soap name", "Blake >> in love ~> name = Blake + trait = in love"),
        ("soap name", "Rex Sterlng >> *Sterling ~> name = Rex Sterling"),
        ("soap sentence", "Rex buys a baot. >> *boat ~> say = Rex buys a boat."),
        ("chargen quality", "afraid of the drak >> dark* ~> quality = afraid of the dark"),
    ],
)
def test_a_next_answer_or_a_respelt_word_needs_no_question(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "messages"),
    [
        ("soap goal", "the vinyard >> vineyard"),
        ("soap goal", "revenge >> for his father's death"),
        ("soap goal", "to take over the hospital >> *hotel"),
        ("soap secret", "he killed his wfie >> wife*"),
        ("soap traits", "vain, rich, cruel >> oh and lazy"),
        ("gingersnap vote", "overturn >> ah no sorry uphold"),
        ("serpentine turn", "left >> actually right"),
    ],
)
def test_words_that_cannot_be_placed_change_nothing(place, messages):
    assert verdict(place, f"{messages} ~> (chatter)") is not Verdict.WRONG


@pytest.mark.parametrize("said", ["hiker", "dog person too", "I got Baker and Dancer"])
def test_a_card_does_not_become_a_name(said):
    (refusal, *_) = replies("gingersnap breaker", "2", said)
    assert refusal.line.key == "may_be_a_secret"


@pytest.mark.parametrize("said", ["vain, secretly a murderer", "secretly married to Dolores"])
def test_a_secret_does_not_become_a_trait(said):
    (refusal, *_) = replies("soap traits", said)
    assert refusal.line.key == "may_be_a_secret"


def test_a_secret_that_holds_the_goal_is_not_offered_as_the_goal():
    *_, question = replies("soap goal", "the will", "well, forged the will")
    assert question.line.key == "ask_is_it_the_answer"


def test_a_personal_answer_is_nowhere_in_the_database(tmp_path):
    path = tmp_path / "games.db"
    host = Host(Store(make_url(f"sqlite:///{path}")), lambda: 0.0)
    moment = moments("serpentine")["truth_answer"]
    host.store.save("table", Change(None, moment.table, [], []), 0.0)
    room = host.open("table", TYPED, [ROUTE])
    assert room.hear("Ana", '"I was bullied at school"', ROUTE).ok
    room.delivered(room.letters(ROUTE.box))
    with closing(sqlite3.connect(path)) as database:
        saved = "".join(database.iterdump())
    assert "undone" in saved
    assert "bullied" not in saved


def test_words_that_are_taken_back_are_not_told_again():
    (undone, *_) = replies("soap sentence", "Rex buys a boat.", "undo")
    assert (undone.line.key, undone.line.facts.get("words")) == ("undone", None)


def test_a_line_of_endless_second_thoughts_is_refused_for_its_length():
    (refusal, *_) = replies("soap traits", "no wait " * 495)
    assert refusal.line.key == "too_long"


def test_an_undo_names_a_denizen_as_the_players_do():
    (undone, *_) = replies("serpentine reward", "raise Snick", "undo")
    assert undone.line.facts["called"] == "Snick"
