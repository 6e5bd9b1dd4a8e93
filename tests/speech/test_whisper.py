import numpy as np
import pytest

from facilitator.faults import Fault
from facilitator.speech.audio import join, silence
from facilitator.speech.whisper_engine import WhisperRecogniser, without_repeats
from tests.speech.sounds import NOISES, words
from tests.voices import speak

PHRASES = [
    *("bid one", "bid two", "yield", "confirm", "right", "wrong", "pass", "ready", "quick"),
    "Referee, done",
    "Referee, against Tiger",
    "Referee, goal token vain",
    "Referee, guess Falcon",
    "Referee, dialogue",
    "Referee, undo",
    "pause the game",
]


@pytest.mark.parametrize("phrase", PHRASES)
def test_an_expected_phrase_is_heard(whisper, phrase):
    assert words(whisper.hear(speak(phrase), PHRASES)) == words(phrase)


@pytest.mark.parametrize("phrases", [PHRASES, []], ids=["prompted", "unprompted"])
def test_a_story_is_heard_as_told(whisper, phrases):
    story = "She finds the letter on the kitchen table"
    assert words(whisper.hear(speak(story), phrases)) == words(story)


def test_scraps_of_talk_are_not_taken_for_expected_phrases(whisper):
    talk = speak("Nobody in the village remembered when the lighthouse keeper had arrived")
    heard = [words(whisper.hear(scrap, PHRASES)) for scrap in np.array_split(talk, 8)]
    assert not [text for text in heard if "referee" in text or text in PHRASES]


def test_hundreds_of_phrases_do_not_crowd_out_the_first(whisper):
    phrases = [*PHRASES, *(f"Referee, option {number}" for number in range(500))]
    assert words(whisper.hear(speak("yield"), phrases)) == "yield"


def test_words_after_the_short_window_are_not_lost(whisper):
    audio = join([speak("She opens the door"), silence(10), speak("Referee, done")])
    assert words(whisper.hear(audio, PHRASES)) == "she opens the door referee done"


@pytest.mark.parametrize("noise", NOISES)
def test_noise_is_not_taken_for_an_expected_phrase(whisper, noise):
    assert whisper.hear(NOISES[noise], PHRASES) == ""


def test_a_second_look_mends_a_mishearing_but_invents_nothing(whisper):
    answers = ["pass", "bid one", "yield"]
    assert whisper.choose(speak("Yield"), "Healed.", answers) == "yield"
    assert whisper.choose(speak("Good grief"), "Good grief.", answers) is None


def test_no_audio_is_no_words(whisper):
    assert whisper.hear(silence(0), PHRASES) == ""


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (" Bid two. bid two. Bid", "Bid two."),
        ("She left. Referee, done. Referee, done.", "She left. Referee, done."),
        ("Bid one. Bid two.", "Bid one. Bid two."),
        ("Falcon is very, very rich", "Falcon is very, very rich"),
    ],
)
def test_a_loop_is_said_once(text, kept):
    assert without_repeats(text) == kept


def test_a_damaged_model_is_a_fault(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"")
    with pytest.raises(Fault, match="damaged"):
        WhisperRecogniser(tmp_path)
