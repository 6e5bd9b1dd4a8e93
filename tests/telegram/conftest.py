import pytest

from tests.telegram.group import BotProcess, Group
from tests.telegram.server import TOKEN, BotApi


@pytest.fixture
def api():
    server = BotApi()
    yield server
    server.close()


@pytest.fixture
def bot(api, tmp_path):
    process = BotProcess(api, tmp_path / "bot.log")
    process.start()
    yield process
    process.kill()
    log = process.log.read_text()
    assert TOKEN not in log
    assert "Unexpected" not in log
    assert "Traceback" not in log


@pytest.fixture
def group(api, bot):
    return Group(api)
