import socket

import pytest

pytest.register_assert_rewrite("tests.harness", "tests.sitting", "tests.telegram.group")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the user's games or models, or tries to fetch Vosk's model from its host."""
    monkeypatch.setenv("FACILITATOR_HOME", str(tmp_path / "home"))
    for name in ("DATABASE", "TELEGRAM_TOKEN", "TELEGRAM_TOKEN_FILE"):
        monkeypatch.delenv(f"FACILITATOR_{name}", raising=False)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("FACILITATOR_VOSK_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        yield
