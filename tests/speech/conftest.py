import socket

import pytest

from facilitator.speech import models
from facilitator.speech.whisper_engine import WhisperRecogniser
from tests.voices import whisper_folder


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    """Starts each test with no model to find, and Vosk's address at a closed loopback port."""
    monkeypatch.setenv("FACILITATOR_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(models, "CHECKOUT", tmp_path / "checkout")
    monkeypatch.delenv(models.VOSK.variable, raising=False)
    monkeypatch.delenv(models.WHISPER.variable, raising=False)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("FACILITATOR_VOSK_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        yield


@pytest.fixture(scope="session")
def whisper():
    return WhisperRecogniser(whisper_folder())
