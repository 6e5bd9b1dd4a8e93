"""Asking how long a game takes, and for a shorter one."""

import pytest

from tests.sitting import Sitting
from tests.soap.episodes import episode


@pytest.mark.parametrize(
    ("game", "said", "reply"),
    [
        ("soap", "can we make this a short episode", "lasts 30 minutes"),
        ("soap", "how do we make the game shorter", "lasts 30 minutes"),
        ("gingersnap", "can we do a short game? we only have like 20 mins", "up to 8 rounds"),
        ("gingersnap", "make it a short game", "up to 8 rounds"),
        ("serpentine", "how long does this take", "leave the maze"),
        ("chargen", "quick game please", "about 10 minutes"),
    ],
)
def test_the_length_is_told_and_nothing_changes(game, said, reply):
    table = Sitting(game)
    before = table.saved()
    assert reply in table.say(f"A: {said}")
    assert table.saved() == before


@pytest.mark.parametrize(
    ("game", "said", "option", "value"),
    [
        ("gingersnap", "can we do just 2 rounds", "rounds", 2),
        ("gingersnap", "Let's play two rounds.", "rounds", 2),
        ("gingersnap", "can we do a quick game, 2 rounds tops", "rounds", 2),
        ("gingersnap", "2 rounds", "rounds", 2),
        ("soap", "can we keep it short? like 5 rounds", "rounds", 5),
        ("soap", "we only have 20 mins", "minutes", 20),
        ("soap", "let's play 15 minutes", "minutes", 15),
    ],
)
def test_a_length_is_set_in_plain_words(game, said, option, value):
    table = Sitting(game)
    table.say(f"A: {said}")
    assert getattr(table.table.options, option) == value


@pytest.mark.parametrize(
    "said", ["We only have 20 minutes.", "rex suggests a quick game", "Only two rounds."]
)
def test_story_about_time_stays_story(said):
    show = episode()
    options = show.table.options
    assert f"A: {said}" in show.say(f"A: {said}")
    assert show.table.options == options


def test_a_secret_about_time_stays_a_secret():
    show = Sitting("soap")
    show.say("A: Rex", "A: vain, rich, sly", "A: to marry money")
    show.tries("A: we only have 20 minutes")
    assert show.table.options.minutes == 30
    assert "20" not in show.told("B")
