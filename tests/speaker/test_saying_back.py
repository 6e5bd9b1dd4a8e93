"""A plain answer needs no yes, and a no mends it."""

import pytest

from facilitator.engine import Move
from facilitator.host import Reach, Route
from tests.speaker.table import ScriptedTable

pytestmark = pytest.mark.usefixtures("form")


def relatives(table):
    return [each.lower() for each in table.room.table.play.state.world.all("relative")]


def after_an_aunt(*script):
    """Tiger has answered, and Falcon is being asked."""
    table = ScriptedTable("serpentine")
    table.run(["Tiger.", "Falcon.", "Aunt.", *script])
    return table


def test_a_plain_answer_is_kept_and_said_back_and_the_way_to_mend_it_is_taught_once():
    table = after_an_aunt("Cousin.")
    assert relatives(table) == ["aunt", "cousin"]
    assert table.captions[-4:] == [
        "Aunt. If I mishear you, say no.",
        "Falcon, a relative?",
        "Cousin.",
        "Panda, a relative?",
    ]


@pytest.mark.parametrize(
    "script",
    [
        ["No, I said uncle."],
        ["No, uncle."],
        ["No.", "Uncle.", "Yes."],
        ["Scratch that.", "Uncle.", "Yes."],
        ["No, gran.", "No, uncle."],
        ["Referee, no, I meant uncle.", "Yes."],
    ],
)
def test_a_no_mends_the_last_answer_although_the_next_player_has_been_asked(script):
    table = after_an_aunt(*script)
    assert relatives(table) == ["uncle"]
    assert table.captions[-1].startswith("Falcon, ")


@pytest.mark.parametrize(
    "script",
    [
        ["No.", 10],
        ["No.", "Cancel."],
        [10, "No, uncle."],
        ["Oh no."],
        ["No, you have the last one."],
    ],
)
def test_a_no_that_was_only_talk_changes_nothing(script):
    assert relatives(after_an_aunt(*script)) == ["aunt"]


def test_a_no_takes_back_nothing_once_another_channel_has_moved():
    table = ScriptedTable("serpentine")

    def script():
        yield from ("Tiger.", "Falcon.", "Aunt.", "No.", "Uncle.")
        table.room.tap(Move("Panda", "answer", text="gran"), Route("elsewhere", Reach.SHARED))
        yield "Yes."

    table.run(script())
    assert relatives(table) == ["aunt", "gran"]


@pytest.mark.parametrize("remark", ["It is raining.", "Nice shirt.", "Oh, Falcon.", "Falcon."])
def test_what_may_be_a_remark_is_not_kept_without_a_yes(remark):
    table = ScriptedTable("soap")
    table.run([remark])
    assert table.room.table.play.state.cast["Tiger"].name == ""


def test_words_that_the_next_question_repeats_are_not_said_twice():
    table = ScriptedTable("soap", options=["lessons=off"])
    table.run(["Dolores."])
    assert table.captions[-2].startswith("Tiger, name your character")
    assert table.captions[-1].startswith("Tiger, give Dolores three traits")


def test_an_answer_that_could_not_be_taken_back_is_confirmed_first():
    table = after_an_aunt(
        "Cousin.", "Sister.", "Aunt.", "Referee, done.", "Moths.", "Keys.", "Owls."
    )
    assert table.has_said("I heard: Owls. Is that right?")
    assert table.has_kept("keys")
    assert not table.has_kept("owls")
