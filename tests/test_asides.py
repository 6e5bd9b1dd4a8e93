"""People go on telling the story, and asking about it, whatever they have been asked."""

import pytest

from scripts.understanding.moments import ROUTE, moments
from tests.sitting import Sitting
from tests.soap.episodes import episode


def hear(room, seat, said):
    room.hear(seat, said, ROUTE)
    letters = room.letters(ROUTE.box)
    room.delivered(letters)
    return [each.event.line.key for each in letters]


@pytest.mark.parametrize(
    ("game", "moment", "said"),
    [
        ("gingersnap", "roll", "Jo grabs a tea towel and charges at the wasps."),
        ("serpentine", "reward", "She tucks the feather behind her ear and laughs."),
        ("serpentine", "go", "She wipes her boots and looks around."),
    ],
)
def test_it_is_kept_and_the_question_is_asked_again(game, moment, said):
    at = moments(game)[moment]
    room = at.room()
    assert hear(room, "Ana", said)[-1] == at.prompt("Ana")
    assert said in room.keepsake().markdown


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        ("Ben", "Snick bows so low that his hat falls off."),
        ("Ana", "she tucks the feather behind her ear and laughs"),
    ],
)
def test_what_may_be_only_a_remark_is_asked_about(seat, said):
    room = moments("serpentine")["reward"].room()
    assert hear(room, seat, said) == ["ask_meant"]
    assert said not in room.keepsake().markdown
    hear(room, seat, "yes")
    assert said.lower() in room.keepsake().markdown.lower()


def test_a_finished_sentence_is_not_story_for_that_alone():
    room = moments("serpentine")["reward"].room()
    hear(room, "Ana", "Tea is ready everyone.")
    assert "Tea" not in room.keepsake().markdown


def test_a_game_with_no_room_for_it_says_so():
    show = episode()
    show.say("A: Rex sinks the yacht.", "A: against B", "A: bid 1")
    assert "sounds like story" in show.refuses("B: The yacht drifts onto a sandbank.")


def test_a_date_keeps_the_scene_that_came_with_it():
    room = moments("gingersnap")["scene"].room()
    hear(room, "Ana", "date with Rowan at the aquarium")
    assert "ask_date" in hear(room, "Ana", "date")
    assert "aquarium" in room.keepsake().markdown


@pytest.mark.parametrize("said", ["lets move on", "can we skip this scene"])
def test_a_wish_to_move_on_is_told_how(said):
    assert hear(moments("serpentine")["wonder"].room(), "Ben", said)[0] == "signal_to_pass"


@pytest.mark.parametrize(
    "said", ["What do we know about Mrs Stub?", "who is mrs stub again", "Who is Stub?"]
)
def test_someone_who_was_only_mentioned_is_recalled(said):
    show = episode()
    show.say("A: Someone bribes Mrs Stub.", "B: It rains.", "C: Mrs Stub's wig is found.")
    before = show.saved()
    told = show.say(f"A: {said}")
    assert "Someone bribes Mrs Stub" in told
    assert "wig is found" in told
    assert "rains" not in told
    assert show.saved() == before


def test_a_question_about_a_stranger_is_never_the_story():
    show = episode()
    assert "no line of the story" in show.say("A: what do we know about Mr Pickwick")
    assert "Pickwick" not in str(show.room.story())


def test_secrets_are_not_searched():
    show = Sitting("soap", "A,B")
    show.say("A: quick", "B: quick", "A: change secret", "A: he poisoned Mrs Stub")
    for seat in "AB":
        assert "poisoned" not in show.say(f"{seat}: what do we know about Mrs Stub")


@pytest.mark.parametrize(
    ("game", "moment", "seat", "said", "keys"),
    [
        ("serpentine", "go", "Ana", "how many circles", ["status_sheet"]),
        ("gingersnap", "scene", "Ana", "how many rounds are left", ["status_round"]),
        ("soap", "sentence", "Ana", "is it ok to swear", ["anything_goes", "meaning"]),
        ("gingersnap", "scene", "Ana", "can my character be gay", ["anything_goes", "meaning"]),
    ],
)
def test_a_question_gets_its_own_answer(game, moment, seat, said, keys):
    assert hear(moments(game)[moment].room(), seat, said) == keys


def test_ones_own_traits_come_without_everyone_elses():
    show = episode()
    told = show.say("A: what are my traits")
    assert "A has" in told
    assert "B has" not in told


@pytest.mark.parametrize(
    ("game", "moment", "seat", "said"),
    [
        ("soap", "match", "Ben", "i only have 2 is it worth it"),
        ("gingersnap", "scene", "Ana", "can i do a scene with just ben"),
        ("gingersnap", "snag", "Ben", "can priya join us"),
        ("soap", "sentence", "Ana", "are you still there"),
        ("soap", "sentence", "Ana", "youre useless"),
    ],
)
def test_a_question_is_neither_a_move_nor_story(game, moment, seat, said):
    room = moments(game)[moment].room()
    before = room.table.snapshot.position
    hear(room, seat, said)
    assert room.table.snapshot.position == before


@pytest.mark.parametrize("said", ["i know the rules", "stop explaining things"])
def test_whoever_knows_the_rules_can_say_so(said):
    show = episode()
    show.say(f"A: {said}")
    assert not show.table.access("A").wants_lesson("soap", "teach_guessing")


def test_a_question_that_a_character_is_said_to_ask_is_story():
    room = moments("gingersnap")["moment"].room()
    hear(room, "Ben", "will you wait for me by the gate, rowan asks")
    assert "by the gate" in room.keepsake().markdown


def test_a_remark_in_a_scene_is_no_change_of_mind():
    room = moments("gingersnap")["date_line"].room()
    assert "ask_correction" not in hear(room, "Ben", "sorry, i talk too much, your turn")
