"""The sentence encoder, the examples, and what has been learnt from them."""

import socket

from facilitator.games import GAMES
from facilitator.host.meaning_model import MEANING
from facilitator.language import examples, meaning
from facilitator.language.sayings import Intent
from facilitator.language.talk_kinds import CORRECTION, NO, OWN_WORDS, TALK, YES
from facilitator.language.wording import wording_for
from tests.terminal.program import run


def test_what_was_learnt_is_up_to_date():
    assert meaning.learnt().digest == examples.digest(), "Run: python -m scripts.learn_examples"


def test_every_heading_names_a_move_or_a_kind_of_talk():
    for kind in {each.kind for each in examples.examples()} - {
        *TALK,
        *OWN_WORDS,
        YES,
        NO,
        CORRECTION,
    }:
        game, _, key = kind.rpartition(":")
        games = [GAMES[game]] if game else GAMES.values()
        assert any(Intent.keyed(key).move in wording_for(g).script.moves for g in games), kind


def test_with_no_model_set_phrases_play_and_that_is_said_once(monkeypatch):
    monkeypatch.delenv(MEANING.variable)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        lines = "Talks to bees\nmy brain is fried tonight\ncost 2 because bees rule\n"
        played = run("play", "chargen", "--players", "Ana,Ben", script=lines)
    assert played.stderr.count("set phrases only") == 1
    assert "It costs 2." in played.stdout
