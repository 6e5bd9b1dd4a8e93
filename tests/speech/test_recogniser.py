import pytest

from facilitator.faults import Fault
from facilitator.speech.recogniser import choose_recogniser
from tests.speech.sounds import KOREAN_MODEL
from tests.voices import whisper_folder


@pytest.fixture(autouse=True)
def whisper_installed(no_models, monkeypatch):
    monkeypatch.setenv("FACILITATOR_WHISPER_MODEL", str(whisper_folder()))


@pytest.mark.parametrize(("engine", "chosen"), [(None, "vosk"), ("Whisper", "whisper")])
def test_vosk_is_used_unless_another_is_named(monkeypatch, engine, chosen):
    monkeypatch.setenv("FACILITATOR_VOSK_MODEL", str(KOREAN_MODEL))
    said = []
    assert choose_recogniser(engine, said.append).name == chosen
    assert said == []


def test_whisper_stands_in_when_vosk_cannot_be_fetched(capfd):
    said = []
    assert choose_recogniser(None, said.append).name == "whisper"
    assert said == ["Vosk's speech model is not available, so I will listen with Whisper."]
    out, err = capfd.readouterr()
    assert out == ""
    assert "Cannot download http://127.0.0.1" in err


def test_a_named_engine_has_no_stand_in():
    with pytest.raises(Fault, match="Cannot download"):
        choose_recogniser("vosk", pytest.fail)


def test_an_unknown_engine_is_a_fault():
    with pytest.raises(Fault, match="vosk or whisper"):
        choose_recogniser("sphinx", pytest.fail)
