"""A player who takes one of the answers that the question suggested."""

import re

import pytest

from facilitator.games import GAMES
from facilitator.language.wording import Manner, wording_for
from scripts.understanding.judge import Verdict
from scripts.understanding.moments import moments
from tests.test_half_matches import verdict


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("soap goal", "the first one => goal = a vineyard"),
        ("soap link", "ill take the last option lol => link = lawyer"),
        ("soap secret", "The second. => secret = a crime"),
        ("gingersnap space", "the chat one => say = a group chat"),
        ("serpentine terrain", "The ferns one. => answer = lightning and ferns"),
        ("serpentine terrain", "ill take the clouds and forest => answer = clouds and forest"),
    ],
)
def test_the_suggestion_is_kept_and_not_the_words_that_point_at_it(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize("said", ["that one", "yeah that", "ill go with your example"])
def test_a_vague_pointer_is_asked_about(said):
    assert verdict("serpentine taken", f"{said} => say = by a night bus") is Verdict.ASKED


@pytest.mark.parametrize("place", ["soap name", "soap traits", "gingersnap last_quality"])
def test_a_pointer_at_nothing_is_not_kept(place):
    assert verdict(place, "the third one => (chatter)") is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("chargen game", "The First One => story"),
        ("soap line", "the first one => story"),
        ("serpentine motif", "the last candle => answer = the last candle"),
    ],
)
def test_other_words_are_the_players_own(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize("game", GAMES)
def test_each_question_does_suggest_what_is_listed_for_it(game):
    wording = wording_for(GAMES[game])
    asked = {
        (question.line.key, wording.render(question.event().line, Manner()).lower())
        for moment in moments(game).values()
        for question in moment.table.agenda().questions
    }
    for entry in wording.script.speech["suggested"]:
        key, _, listed = entry.partition(" = ")
        in_order = r"\b.+\b".join(listed.lower().split(" / "))
        assert {bool(re.search(in_order, text)) for at, text in asked if at == key} == {True}, entry
