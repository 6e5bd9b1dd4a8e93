import numpy as np
import pytest

from facilitator.faults import Fault
from facilitator.speech.audio import join, silence
from facilitator.speech.whisper_engine import WhisperRecogniser, without_repeats
from tests.speech.sounds import PHRASES, words
from tests.voices import speak


@pytest.mark.parametrize("phrases", [PHRASES, []], ids=["prompted", "unprompted"])
def test_a_story_is_heard_as_told(whisper, phrases):
    story = "She finds the letter on the kitchen table"
    assert words(whisper.hear(speak(story), phrases)) == words(story)


def test_scraps_of_talk_are_not_taken_for_expected_phrases(whisper):
    talk = speak("Nobody in the village remembered when the lighthouse keeper had arrived")
    heard = [words(whisper.hear(scrap, PHRASES)) for scrap in np.array_split(talk, 8)]
    assert not [text for text in heard if "referee" in text or text in PHRASES]


def test_words_after_the_short_window_are_not_lost(whisper):
    audio = join([speak("She opens the door"), silence(10), speak("Referee, done")])
    assert words(whisper.hear(audio, PHRASES)) == "she opens the door referee done"


def test_a_second_look_mends_a_mishearing_but_invents_nothing(whisper):
    answers = ["pass", "bid one", "yield"]
    assert whisper.choose(speak("Yield"), "Healed.", answers) == "yield"
    assert whisper.choose(speak("Good grief"), "Good grief.", answers) is None


def test_a_second_look_finds_a_rare_phrase_behind_an_everyday_one(whisper):
    said = speak("Maker sailor")
    assert whisper.choose(said, "Make a sailor.", ["quick", "maker Sailor"]) == "maker Sailor"


def test_a_second_look_does_not_take_a_remark_for_the_answer_within_it(whisper):
    assert whisper.choose(speak("Oh no", "kristin"), "Oh no.", ["yes", "no", "vote no"]) is None


def test_a_second_look_is_not_swayed_by_which_word_is_commoner(whisper):
    assert whisper.choose(speak("Lethal"), "Lisa.", ["little", "lethal", "legal"]) == "lethal"


def test_a_second_look_finds_nothing_in_silence(whisper):
    assert whisper.choose(silence(1), "", ["Referee", "pause the game"]) is None


def test_a_second_look_reaches_the_end_of_a_long_utterance(whisper):
    story = "Nobody in the village remembered when the lighthouse keeper had arrived. Referee, "
    said, phrases = speak(f"{story}yield"), [f"{story}pass", f"{story}yield"]
    assert whisper.choose(said, f"{story}healed.", phrases) == f"{story}yield"


def test_phrases_with_no_new_word_leave_room_in_the_prompt(whisper):
    numbers = ["one", "two", "three", "four", "five", "six", "seven"]
    bids = [f"Referee, bid {one} {other}" for one in numbers for other in numbers]
    assert words(whisper.hear(speak("Referee, kill Zeebra"), [*bids, "Zeebra"])).endswith("zeebra")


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
