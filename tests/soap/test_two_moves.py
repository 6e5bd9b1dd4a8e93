"""Players keep the score and move on in one breath, and neither half may be lost."""

import pytest

from scripts.understanding.moments import ROUTE, moments


def speaker_after(said):
    room = moments("soap")["line"].room()
    room.hear("Ana", "I am far too rich to care about your will.", ROUTE)
    room.hear("Ana", said, ROUTE)
    dialogue = room.table.play.state.dialogue
    return dialogue.speakers["Ana"].traits, dialogue.clue, dialogue.lines


@pytest.mark.parametrize(
    "said",
    [
        "that was rich and the clue too",
        "i showed rich and gave a clue",
        "thats my clue and it shows im rich",
    ],
)
def test_a_trait_and_a_clue_are_both_counted(said):
    assert speaker_after(said) == (["rich"], True, 1)


def test_two_traits_for_one_line_are_refused_and_not_published():
    assert speaker_after("that shows rich and vain") == ([], False, 1)


def test_a_line_of_dialogue_with_an_and_is_only_a_line():
    assert speaker_after("im rich and im done with you") == ([], False, 2)


def test_a_claim_may_lead_into_a_dialogue():
    room = moments("soap")["told"].room()
    before = room.table.play.state.cast["Ana"].tokens
    room.hear("Ana", "give me a token for reckless and then i want a monologue", ROUTE)
    state = room.table.play.state
    assert (state.cast["Ana"].tokens, state.dialogue.opener) == (before + 1, "Ana")
