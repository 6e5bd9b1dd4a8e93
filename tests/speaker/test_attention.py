"""Which transcripts count as commands."""

import pytest

from facilitator.channels.floor import Floor
from facilitator.channels.speaker.attention import Attention
from tests.sitting import SPOKEN, Sitting

CONTEST = ["Tiger: against Falcon", "Tiger: bid 1"]


def attention(*lines):
    show = Sitting("soap", "Tiger,Falcon,Panda", venue=SPOKEN)
    show.say(*(f"{seat}: {word}" for seat in show.table.seats for word in ("quick", "ready")))
    show.say(*(f"{seat}: done" for seat in show.table.seats), *lines)
    return Attention(show.room, show.route, Floor(show.room, show.route, show.manner))


def sift(listener, heard, just_asked=True):
    meant = listener.sift(heard, just_asked=just_asked, just_spoke=True)
    return meant and (meant.seat, meant.words)


@pytest.mark.parametrize(
    "heard", ["Done.", "Pass.", "Undo", "I bid two.", "And the referee blew his whistle.", ""]
)
def test_story_needs_the_wake_word(heard):
    assert sift(attention(), heard) is None


@pytest.mark.parametrize(
    ("lines", "heard", "meant"),
    [
        ([], "She pockets the will. Referee, done.", ("Tiger", "done")),
        ([], "Referee. Against Falcon.", ("Tiger", "Against Falcon")),
        ([], "Refree, against Falcan", ("Tiger", "against Falcon")),
        ([], "um can we pause the game a second", ("Tiger", "pause the game")),
        (CONTEST, "Bid two.", ("Falcon", "Bid two.")),
        (CONTEST, "Bid to.", ("Falcon", "bid two")),
        (CONTEST, "2", ("Falcon", "2")),
        (CONTEST, "Undo.", None),
        (CONTEST, "I would never yield to him.", None),
        (["Tiger: dialogue"], "Referee, Panda bids one to stop", ("Panda", "bids one to stop")),
        (["Tiger: dialogue"], "Referee, pander bits 1 to stop", ("Tiger", "pander bits 1 to stop")),
        (["Tiger: dialogue"], "Referee, Panda bits 1 to stop", ("Panda", "bid one to stop")),
        (["Tiger: dialogue"], "Referee, Panda bits 9 to stop", ("Panda", "bits 9 to stop")),
    ],
)
def test_what_is_meant_and_by_whom(lines, heard, meant):
    assert sift(attention(*lines), heard) == meant


def test_a_late_answer_needs_the_wake_word():
    assert sift(attention(*CONTEST), "Yield.", just_asked=False) is None
    assert sift(attention(*CONTEST), "Referee, yield.", just_asked=False) == ("Falcon", "yield")


def test_a_command_may_follow_the_wake_word_after_a_breath():
    listener = attention()
    assert sift(listener, "She leaves. Referee.") is None
    assert sift(listener, "Done.") == ("Tiger", "Done")
    assert sift(listener, "Done.") is None


def test_the_grammar_holds_the_moves_that_follow_a_spoken_sentence():
    expected = attention().expected(just_asked=True)
    assert {"Referee, done", "Referee, against Panda", "pause the game"} <= set(expected)
    assert "done" not in expected
