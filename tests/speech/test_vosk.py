"""The real Vosk library, with a Korean model: the only one that comes as a Python package."""

import subprocess

import pytest
from vosk import KaldiRecognizer

from facilitator.faults import Fault
from facilitator.speech.audio import join, pcm16, read_audio, silence
from facilitator.speech.vosk_engine import VoskRecogniser
from tests.speech.sounds import KOREAN_MODEL

# Again, cancel, help, start the game, next scene.
PHRASES = ["다시", "취소", "도움말", "게임, 시작!", "다음 장면"]


@pytest.fixture(scope="module")
def vosk():
    return VoskRecogniser(KOREAN_MODEL)


@pytest.fixture
def korean(tmp_path):
    def say(text):
        path = tmp_path / "said.wav"
        subprocess.run(["espeak-ng", "-v", "ko", "-s", "140", "-w", path, text], check=True)
        return join([silence(0.3), read_audio(path), silence(0.3)])

    return say


@pytest.mark.parametrize("phrase", ["도움말", "게임 시작", "다음 장면"])
def test_a_phrase_is_heard_and_nothing_is_printed(vosk, korean, phrase, capfd):
    assert vosk.hear(korean(phrase), PHRASES) == phrase
    assert capfd.readouterr() == ("", "")


def test_only_expected_words_are_heard(vosk, korean):
    assert not vosk.dictates
    assert set(vosk.hear(korean("다음 장면"), ["게임 시작"]).split()) <= {"게임", "시작"}


def test_it_decodes_while_the_words_are_still_coming(vosk, korean, monkeypatch):
    audio, taken = korean("게임 시작"), []
    accept = KaldiRecognizer.AcceptWaveform
    monkeypatch.setattr(
        KaldiRecognizer, "AcceptWaveform", lambda *given: taken.append(given[1]) or accept(*given)
    )
    for end in range(1600, len(audio), 1600):
        vosk.follow(audio[:end], PHRASES)
    assert vosk.hear(audio, PHRASES) == "게임 시작"
    assert b"".join(taken) == pcm16(audio)


def test_an_utterance_that_was_dropped_does_not_run_into_the_next(vosk, korean):
    vosk.follow(korean("게임 시작"), PHRASES)
    assert vosk.hear(korean("다음 장면"), PHRASES) == "다음 장면"


def test_with_no_phrases_it_hears_words_outside_any_grammar(vosk, korean):
    assert set(vosk.hear(korean("오늘 날씨가 좋습니다"), []).split()) - {"게임", "시작"}


def test_a_pause_loses_no_words(vosk, korean):
    audio = join([korean("게임 시작"), silence(2), korean("다음 장면")])
    assert set(vosk.hear(audio, PHRASES).split()) == {"게임", "시작", "다음", "장면"}


@pytest.mark.parametrize("phrases", [PHRASES, [], ["Zxqv"]], ids=["known", "none", "unknown"])
@pytest.mark.parametrize("seconds", [0, 1])
def test_silence_is_no_words(vosk, phrases, seconds):
    assert vosk.hear(silence(seconds), phrases) == ""


def test_the_grammar_has_no_punctuation_repeats_or_unknown_words(vosk):
    assert vosk.grammar(["게임, 시작!", "게임 시작", "Zxqv 다시", "Zxqv"]) == ["게임 시작", "다시"]


def test_it_knows_only_the_words_of_its_model(vosk):
    assert vosk.knows("게임 시작")
    assert not vosk.knows("게임 Zxqv")
    assert not vosk.knows("")


def test_a_damaged_model_is_a_fault(tmp_path):
    with pytest.raises(Fault, match="damaged"):
        VoskRecogniser(tmp_path)
