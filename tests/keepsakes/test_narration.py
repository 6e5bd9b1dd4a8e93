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
    assert last == credit + said[0].upper() + said[1:]


@pytest.mark.parametrize(
    ("said", "printed"),
    [
        (
            "well i never. is that a scone? i'm starving",
            "Well I never. Is that a scone? I'm starving",
        ),
        ("iPods, etc. and all that", "iPods, etc. and all that"),
    ],
)
def test_hurried_story_gets_its_capitals(said, printed):
    game = romance("A,B")
    game.say("A: A picnic. /invite B", "B: accept", f"B: {said}")
    assert printed in game.room.keepsake().markdown
