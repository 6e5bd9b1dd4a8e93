"""The shared harness, run on every game."""

import os
from functools import cache
from itertools import islice

import pytest

from facilitator.games import GAMES
from tests import harness

MOST_GAMES = 60
TWINS = int(os.environ.get("TWINS", 1))
"""For each kind of secret. Raise it after changing who is told what."""
RELOADS = int(os.environ.get("RELOADS", 2))
"""Games that are reloaded at every step. Raise it after changing what is saved."""
WITH_SECRETS = [venue for venue in harness.VENUES if venue.privacy]

pytestmark = pytest.mark.parametrize("entrant", [*map(harness.entrant_for, GAMES)], ids=list(GAMES))


def test_random_games_end_and_honour_their_offers_and_reach_every_transition(entrant, monkeypatch):
    phases, inspector = GAMES[entrant.game].phases, harness.Inspector()
    with harness.watching(phases, monkeypatch) as taken:
        for seed in range(entrant.games):
            harness.play_at_random(entrant, seed, inspector)
        for script in entrant.scripts:
            script()
        # Inspection is most of the cost, so any further games go without it.
        for seed in range(entrant.games, MOST_GAMES):
            if taken >= set(phases.transitions()):
                break
            harness.play_at_random(entrant, seed)
    assert set(phases.transitions()) - taken == set()


def test_saving_and_reloading_at_any_step_changes_nothing(entrant):
    for seed in range(100, 100 + RELOADS):
        harness.check_reloading(harness.play_at_random(entrant, seed, most=5))


def test_games_that_differ_in_a_secret_look_the_same_to_everyone_else(entrant):
    @cache
    def game(seed, venue):
        venue = venue or WITH_SECRETS[seed % len(WITH_SECRETS)]
        return harness.play_at_random(entrant, seed, most=4, venue=venue)

    for kind in entrant.reveals:
        games = ((game(seed, entrant.venues.get(kind)), seed) for seed in range(200, 260))
        twins = (seed for each, seed in games if harness.check_secrecy(entrant, each, kind, seed))
        assert len(list(islice(twins, TWINS))) == TWINS, f"too few games had a {kind}"
