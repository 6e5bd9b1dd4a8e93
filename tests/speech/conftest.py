import pytest

from facilitator.speech import models
from facilitator.speech.whisper_engine import WhisperRecogniser
from tests.voices import whisper_folder


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    """Starts each test with no model to find."""
    monkeypatch.setattr(models, "CHECKOUT", tmp_path / "checkout")
    monkeypatch.delenv(models.VOSK.variable, raising=False)
    monkeypatch.delenv(models.WHISPER.variable, raising=False)


@pytest.fixture(scope="session")
def whisper():
    return WhisperRecogniser(whisper_folder())
