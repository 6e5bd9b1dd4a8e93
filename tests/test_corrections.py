"""A correction that the referee is unsure of is named, and made only on a yes."""

import pytest

from facilitator.language import loose_answers, loose_words
from tests.sitting import Sitting


@pytest.fixture(autouse=True)
def _never_sure(monkeypatch):
    """Which lines are doubtful changes whenever the examples are relearnt."""
    for module in (loose_answers, loose_words):
        monkeypatch.setattr(module, "_CORRECTION", 2)


def renamed():
    show = Sitting("soap")
    show.say("A: Brock")
    show.tries("A: ugh thats my landlord's name, use Dirk")
    return show


def test_the_change_is_named_and_nothing_is_changed_yet():
    show = renamed()
    assert "change the last answer to “Dirk”" in show.told("A")
    assert show.state.cast["A"].name == "Brock"


def test_one_yes_makes_it_even_after_a_restart():
    show = renamed()
    show.reload()
    show.say("A: yes")
    assert (show.state.cast["A"].name, list(show.state.cast["A"].traits)) == ("Dirk", [])


def test_it_can_be_undone_in_turn():
    show = renamed()
    show.say("A: yes", "A: undo")
    assert not show.state.cast["A"].name


def test_a_no_leaves_the_answer():
    show = renamed()
    show.say("A: no")
    assert show.state.cast["A"].name == "Brock"


def test_it_lapses_once_someone_else_has_moved():
    show = renamed()
    show.say("B: Mona")
    show.tries("A: /confirm")
    assert [show.state.cast[seat].name for seat in "AB"] == ["Brock", "Mona"]


def test_a_secret_choice_is_asked_about_in_secret():
    game = Sitting("gingersnap")
    game.say("A: Baker, Poet", "B: Hiker, Sailor", "C: Dancer, Gamer", "A: deal")
    first, second, *_ = game.table.agenda().offer("A", "maker").among
    game.say(f"A: {first}")
    game.tries(f"A: oops tapped the wrong one, i wanted {second}")
    assert second in game.told("A")
    assert game.told() == ""
    game.say("A: yes")
    assert game.state.cast["A"].maker == second
    assert second not in game.told()
