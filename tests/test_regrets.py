"""A change of mind in loose words, within a line or just after a move."""

import pytest

from tests.sitting import Sitting
from tests.soap.episodes import episode


def contest():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: quick", "A: Rex is home.", "B: Bo is out.", "A: Rex sinks a yacht.")
    show.say("A: against B", "A: bid 1")
    return show


def after(*lines):
    show = contest()
    show.say(*lines)
    return show.state


@pytest.mark.parametrize("said", ["hm actually no ill yield", "changed my mind im yielding"])
def test_another_answer_to_the_last_question_is_offered_in_its_place(said):
    show = contest()
    show.say("B: match")
    show.tries(f"B: {said}")
    assert show.state == after("B: match")
    show.say("B: yes")
    assert show.state == after("B: yield")


def test_the_same_answer_again_is_no_correction():
    show = contest()
    show.say("B: match")
    show.tries("B: sorry, match")
    assert "ask_correction" not in show.keys


def test_nobody_is_offered_a_change_to_anothers_answer():
    show = contest()
    show.say("B: match")
    show.tries("A: hm actually no ill yield")
    assert "ask_correction" not in show.keys


@pytest.mark.parametrize(
    "said", ["argh thumb slipped, ignore that", "no bin that, let me rethink", "wait no undo it"]
)
def test_a_line_is_taken_back_in_loose_words(said):
    show = episode()
    show.say("A: Rex opens the dor and fin")
    show.tries(f"A: {said}")
    if "confirm" in show.moves("A") or "ask_meant" in show.keys:
        show.say("A: yes")
    assert "dor and fin" not in str(show.room.story())


def test_an_undo_is_not_offered_when_there_is_nothing_to_undo():
    show = Sitting("chargen")
    show.tries("B: oh wait no i want to take it all back")
    assert "ask_meant" not in show.keys


def at_the_secret():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: Bo", "B: vain, dumb, kind", "B: win", "B: sister")
    show.tries("B: hmm no, half sister")
    assert "half" not in show.told("A")
    return show


def test_a_rewording_at_a_secret_question_is_asked_about_in_secret():
    show = at_the_secret()
    show.say("B: yes", "B: a spy")
    assert "half sister" in show.say("A: status")


def test_it_stays_a_secret_if_that_is_what_it_was():
    show = at_the_secret()
    show.say("B: no")
    assert "half sister" not in show.say("A: status")
    show.say("B: me")
    assert "half sister" in show.told("B")


@pytest.mark.parametrize(
    "said", ["match, hmm no id rather yield", "match, nah thats mean, ill yield"]
)
def test_the_last_answer_in_a_line_stands(said):
    assert after(f"B: {said}") == after("B: yield")


@pytest.mark.parametrize("said", ["Rex, no Max", "Rex, ew no, Max"])
def test_the_second_of_two_names_stands(said):
    show = Sitting("soap")
    show.say(f"A: {said}")
    assert show.state.cast["A"].name == "Max"


def test_why_not_is_no_refusal():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: quick", "A: Rex is home.", "B: Bo is out.", "A: Rex sinks a yacht.")
    show.say("A: against B")
    show.tries("A: go on 2 why not")
    assert "bid 1" not in show.told("A")
    assert "2" in show.told("A")
