"""The shared harness, run on every game."""

import pytest

from facilitator.games import GAMES
from tests import harness
from tests.soap.entrant import SOAP

ENTRANTS = [SOAP]

pytestmark = pytest.mark.parametrize("entrant", ENTRANTS, ids=lambda entrant: entrant.game)


def test_random_games_end_and_honour_their_offers_and_reach_every_transition(entrant, monkeypatch):
    phases, inspector = GAMES[entrant.game].phases, harness.Inspector()
    with harness.watching(phases, monkeypatch) as taken:
        for seed in range(28):
            harness.play_at_random(entrant, seed, inspector)
        for script in entrant.scripts:
            script()
    assert set(phases.transitions()) - taken == set()


def test_saving_and_reloading_at_any_step_changes_nothing(entrant):
    for seed in range(100, 108):
        harness.check_reloading(harness.play_at_random(entrant, seed))


def test_games_that_differ_in_a_secret_look_the_same_to_everyone_else(entrant):
    tried = {
        harness.check_secrecy(entrant, harness.play_at_random(entrant, seed), seed)
        for seed in range(200, 216)
    }
    assert tried >= entrant.reveals.keys()
