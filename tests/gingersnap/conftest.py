import pytest

from facilitator.engine.chance import Chance


@pytest.fixture
def dice(monkeypatch):
    """The next dice to be rolled. A test must load exactly as many as the rules call for."""
    loaded = []
    monkeypatch.setattr(Chance, "dice", lambda self, count: [loaded.pop(0) for _ in range(count)])
    yield loaded
    assert loaded == []
