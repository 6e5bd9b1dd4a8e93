import pytest

from tests.telegram.group import BotProcess, Group


@pytest.fixture(scope="session")
def shared_bot(tmp_path_factory):
    """Starting a bot takes a second, so tests that leave it running share one."""
    with BotProcess(tmp_path_factory.mktemp("bot")) as bot:
        yield bot.start()


@pytest.fixture
def group(shared_bot):
    yield Group(shared_bot)
    shared_bot.check()


@pytest.fixture
def api(shared_bot):
    return shared_bot.api


@pytest.fixture
def own_bot(tmp_path):
    """A bot and a server for one test, not yet started."""
    with BotProcess(tmp_path) as bot:
        yield bot
        bot.check()
