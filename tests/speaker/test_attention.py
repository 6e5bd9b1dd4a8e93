"""Which transcripts count as commands."""

from functools import partial
from types import SimpleNamespace

import pytest

from facilitator.channels.speaker.attention import Attention, Called
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.interpreter import Asking, Missed
from facilitator.host.outlet import SharedOutlet
from facilitator.host.reading import Rehearsal
from facilitator.language.likeness import sound
from facilitator.language.wake import WakeWord
from facilitator.speech.audio import silence
from facilitator.speech.listener import Heard
from facilitator.speech.transcript import Alternative
from tests.sitting import SPOKEN, Sitting
from tests.speaker.table import Transcripts

pytestmark = pytest.mark.usefixtures("form")

GUESSED = "a guess"
CONTEST = ["Tiger: against Falcon", "Tiger: bid 1"]


def attention(*lines, wake="Referee", recogniser=None, dictation=None):
    show = Sitting("soap", "Tiger,Falcon,Panda", venue=SPOKEN)
    show.say(*(f"{seat}: {word}" for seat in show.table.seats for word in ("quick", "ready")))
    show.say(*(f"{seat}: done" for seat in show.table.seats), *lines)
    hearing = Hearing(recogniser or Transcripts(), WakeWord(wake), dictation)
    asking = Asking.now(show.table, SharedOutlet(show.room, show.route, show.manner))
    heeding = Attention(hearing)
    return SimpleNamespace(
        hearing=hearing,
        recogniser=hearing.recogniser,
        expected=partial(heeding.expected, asking),
        sift=partial(heeding.sift, asking),
    )


def consider(listener, said, just_asked=True, began=0):
    """What is made of these words, once they have been through the recogniser."""
    recogniser = listener.recogniser
    recogniser.text = said
    heard = listener.hearing.hear(silence(1), listener.expected(began, just_asked=just_asked))
    utterance = Heard(heard.text, silence(1), began, alternatives=heard.alternatives)
    return listener.sift(utterance, just_asked=just_asked)


def sift(listener, said, just_asked=True, began=0):
    meant = consider(listener, said, just_asked, began)
    if not isinstance(meant, Rehearsal):
        return meant and type(meant)
    return GUESSED if meant.guessed else (meant.seat, sound(meant.words))


@pytest.mark.parametrize(
    "heard",
    [
        *("Done.", "Pass.", "Undo", "I bid two.", "What do you mean?", "Say that again!", ""),
        *("And the referee blew up.", "The referee passes.", "Her referee passes."),
        *("The crooked old referee passes the ball.", "Two referees pass by."),
        *("She married that referee in Paris.", "He works as referee and coach."),
        *("Then Referee Jones blew his whistle.", "I asked his referee how he felt."),
    ],
)
def test_story_needs_the_wake_word(heard):
    assert sift(attention(), heard) is None


@pytest.mark.parametrize(
    ("lines", "heard", "meant"),
    [
        ([], "She pockets the will. Referee, done.", ("Tiger", "done")),
        ([], "I never loved her. Referee, done.", ("Tiger", "done")),
        ([], "Look at this. Referee, against Falcon.", ("Tiger", "against falcon")),
        ([], "She hits the referee. Referee, done.", ("Tiger", "done")),
        ([], "Referee. Against Falcon.", ("Tiger", "against falcon")),
        ([], "Referee, against Tiger", ("Tiger", "against tiger")),
        ([], "um can we pause the game a second", ("Tiger", "pause the game")),
        (CONTEST, "Bid two.", ("Falcon", "bid two")),
        (CONTEST, "Bid to.", ("Falcon", "bid two")),
        (CONTEST, "2", ("Falcon", "two")),
        (CONTEST, "Hmm, I'll bid two then.", ("Falcon", "bid two")),
        (CONTEST, "I'll have two.", Missed),
        (CONTEST, "Oh no.", None),
        (CONTEST, "Never yield!", Missed),
        (CONTEST, "Undo.", None),
        (CONTEST, "Yells.", Missed),
        (CONTEST, "I would never yield to him.", None),
        (["Tiger: dialogue"], "Referee, Panda bids one to stop", ("Panda", "bids one to stop")),
        (["Tiger: dialogue"], "Referee, pander says bid 1 to stop", ("Panda", "bid one to stop")),
        (["Tiger: dialogue"], "Referee, pander bits 1 to stop", Missed),
        (CONTEST, "Referee, two tokens says she is not going anywhere", GUESSED),
        (["Tiger: dialogue"], "Referee, Panda bits 1 to stop", ("Panda", "bid one to stop")),
    ],
)
def test_what_is_meant_and_by_whom(lines, heard, meant):
    assert sift(attention(*lines), heard) == meant


@pytest.mark.parametrize("heard", ["pander bits 1 to stop", "pander bids one to stop"])
def test_a_garbled_interruption_is_asked_about_as_its_own_seats(heard):
    missed = consider(attention("Tiger: dialogue"), f"Referee, {heard}")
    assert (missed.seat, sound(missed.guesses[0])) == ("Panda", "bid one to stop")


def test_an_engine_with_no_grammar_may_misspell_a_command():
    listener = attention(recogniser=Transcripts(dictates=True))
    assert sift(listener, "Refree, against Falcan") == ("Tiger", "against falcon")


def test_a_number_is_never_repaired_into_another():
    meant = consider(attention("Tiger: dialogue"), "Referee, Panda bits 9 to stop")
    assert (meant.moves[-1].pick, meant.allowed) == (9, False)


def could_be(*alternatives):
    recogniser = Transcripts(dictates=True)
    recogniser.alternatives = tuple(Alternative(*each) for each in alternatives)
    return attention(*CONTEST, recogniser=recogniser)


@pytest.mark.parametrize(
    ("heard", "alternatives", "meant"),
    [
        ("Healed.", [("", "yield", 4)], ("Falcon", "yield")),
        ("Healed.", [("", "yield", 9)], Missed),
        ("Healed.", [("", "yield", 11)], None),
        ("Bye.", [("", "yield", 4), ("", "bid two", 4.2)], Missed),
        ("Crops never yield.", [("Crops never", "yield", 0)], None),
        ("Referee, healed.", [("", "Referee, yield", 8)], ("Falcon", "yield")),
        ("Reverie, healed.", [("", "Referee, yield", 8)], ("Falcon", "yield")),
        ("A reverie.", [("", "Referee", 8)], None),
    ],
)
def test_an_alternative_is_obeyed_or_asked_about_or_ignored_by_its_doubt(
    heard, alternatives, meant
):
    assert sift(could_be(*alternatives), heard) == meant


def test_a_late_answer_needs_the_wake_word():
    assert sift(attention(*CONTEST), "Yield.", just_asked=False) is None
    assert sift(attention(*CONTEST), "Referee, yield.", just_asked=False) == ("Falcon", "yield")


def test_a_command_may_follow_the_wake_word_after_a_breath():
    listener = attention()
    assert sift(listener, "She leaves. Referee.") is Called
    assert sift(listener, "Done.") == ("Tiger", "done")
    assert sift(listener, "Done.") is None
    assert sift(listener, "Referee.") is Called
    assert sift(listener, "Done.", began=20) is None


def test_the_wake_word_can_be_changed():
    listener = attention(wake="game master")
    assert sift(listener, "Referee, done.") is None
    assert sift(listener, "Game master, done.") == ("Tiger", "done")


def test_the_grammar_holds_every_phrasing_and_the_moves_that_follow_a_spoken_sentence():
    expected = attention().expected(0, just_asked=True)
    assert {"Referee, done", "Referee, against Panda", "pause the game"} <= set(expected[:20])
    assert {"Referee, take that back", "Referee, raise to ten"} <= set(expected)
    assert "done" not in expected
    assert expected.index("Referee, Panda says wait") < expected.index("Referee, status")


@pytest.mark.parametrize("with_whisper", [True, False])
@pytest.mark.parametrize(
    ("in_grammar", "again", "meant"),
    [
        ("referee done", "referee dunn", ("Tiger", "done")),
        ("referee done", "he had a free run", None),
        ("referee pass", "referee whose turn is it", ("Tiger", "whose turn is it")),
        ("pause the game", "because they came", None),
    ],
)
def test_a_command_from_a_grammar_needs_a_second_opinion(with_whisper, in_grammar, again, meant):
    vosk, whisper = Transcripts(dictates=False), Transcripts()
    whisper.dictates, whisper.text = True, again
    listener = attention(recogniser=vosk, dictation=whisper if with_whisper else None)
    assert sift(listener, (in_grammar, "" if with_whisper else again)) == meant
