"""A line in a scene may be speech or narration."""

import pytest

from tests.gingersnap.romance import romance

NARRATION = [
    "the cake arrives upside down",
    "they bake bread at 4am and talk about stars",
    "shrugs and leaves",
    "Rain drums on the awning.",
    "He stood there for a while.",
    '"Trust me," she says.',
]
SPEECH = [
    "Terrible weather for a picnic.",
    "the cake is upside down",
    "They left without us",
    "she left him for a dentist apparently",
    "The van won't start!",
    "I pour the coffee.",
    '"They never listen."',
]


@pytest.mark.parametrize("said", [*NARRATION, *SPEECH])
def test_only_speech_bears_its_characters_name(said):
    game = romance("A,B")
    game.say("A: A picnic. /invite B", "B: accept", f"B: {said}")
    last = game.room.keepsake().markdown.split("A picnic.\n\n")[-1].splitlines()[0]
    credit = f"> **{game.state.cast['B'].name}:** " if said in SPEECH else ""
    assert last == credit + said
