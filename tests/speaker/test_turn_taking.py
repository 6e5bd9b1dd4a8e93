"""When a turn ends, through the real recogniser."""

import pytest

from facilitator.channels.speaker.turn_taking import MAY_GO_ON, UNFINISHED, WHOLE, pause_after
from facilitator.host.needs import Need
from facilitator.host.routes import IN_THE_ROOM
from facilitator.host.setup import Plan
from facilitator.language.wake import WakeWord
from facilitator.speech.audio import join, silence
from facilitator.speech.utterances import USUAL_PAUSE
from tests.players import NAMES
from tests.speaker.table import CaptionedTable, said
from tests.speech.sounds import trimmed
from tests.voices import speak

ANSWERS = ["yield", "right", "bid two", "bid two to stop", "talk to Tiger", "what now"]
EXPECTED = [*ANSWERS, *(f"Referee, {each}" for each in ANSWERS), "Referee"]


@pytest.mark.parametrize(
    ("words", "pause"),
    [
        ("Yield.", WHOLE),
        ("Hmm, I'll yield then", WHOLE),
        ("Referee, what now?", WHOLE),
        ("She leaves. Referee, bid 2 to stop.", WHOLE),
        ("Bid two", MAY_GO_ON),
        ("Right,", MAY_GO_ON),
        ("The old referee yield", USUAL_PAUSE),
        ("Referee", USUAL_PAUSE),
        ("She leaves the room.", USUAL_PAUSE),
        ("", USUAL_PAUSE),
        ("Referee, bid", UNFINISHED),
        ("Talk to", UNFINISHED),
        ("Referee, um...", UNFINISHED),
        ("Referee, well.", UNFINISHED),
        ("Referee, Ok.", UNFINISHED),
        ("Referee, Tiger says, okay", UNFINISHED),
        ("I think I'll", UNFINISHED),
    ],
)
def test_the_pause_follows_the_words(words, pause):
    assert pause_after(words, EXPECTED, WakeWord()) == pause


def test_a_whole_answer_is_taken_without_the_usual_pause():
    table = CaptionedTable("soap")
    table.run([join([trimmed(speak("Quick")), silence(0.45)])])
    assert len(table.heard) == 1


def halting(gap):
    return join([trimmed(speak("Referee, Falcon says")), silence(gap), said("quick"), silence(2)])


def test_a_half_finished_command_gets_time():
    table = CaptionedTable("soap")
    table.run([halting(1)])
    assert [line[: len("Heard Falcon")] for line in table.heard] == ["Heard Falcon"]


def test_a_player_who_needs_more_time_is_not_cut_off():
    table = CaptionedTable("soap")
    table.room.hear("Falcon", "/access more time", IN_THE_ROOM)
    table.run([halting(1.7)])
    assert [line[: len("Heard Falcon")] for line in table.heard] == ["Heard Falcon"]


def test_more_time_that_is_asked_for_on_the_command_line_holds_during_the_set_up():
    table = CaptionedTable()
    plan = Plan(players=tuple(NAMES), needs=(Need("Tiger", "more_time"),), guided=False)
    table.run_evening([join([trimmed(speak("Soap")), silence(1.5)])], plan)
    assert len(table.captions) == 2, "it has greeted them, asked for a game, and still waits"
    table.run_evening([join([trimmed(speak("Soap")), silence(2.5)])], plan)
    assert len(table.captions) > 4
