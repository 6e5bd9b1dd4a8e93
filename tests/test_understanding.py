"""People type as people do."""

import re

import pytest

from facilitator.games import GAMES
from facilitator.language.phrasebook import phrasebook_for, samples
from facilitator.language.wording import wording_for
from facilitator.language.words import phrase
from tests.serpentine.journeys import NORTH, lay_out
from tests.sitting import SPOKEN, Sitting
from tests.soap.episodes import cast, episode, reach


def with_players(names):
    show = Sitting("soap", names)
    show.say(*(f"{seat}: quick" for seat in show.table.seats))
    show.say(*(f"{seat}: Here I am." for seat in show.table.seats), f"{show.table.seats[0]}: Boom.")
    return show


@pytest.mark.parametrize(
    "said",
    ["bid 2", "I bid two", "/bid 2", "BID 2!", "2", "Two.", "  I’ll   bid 2, please ", "ｂｉｄ ２",
     "raise to 2", "bid 2 tokens", "/BID two"],
)  # fmt: skip
def test_ways_to_bid_two(said):
    assert "B bids 2." in reach("contest").say(f"B: {said}")


def test_match_and_raise_need_no_number():
    show = reach("contest")
    assert "B bids 1." in show.say("B: match")
    assert "A bids 2." in show.say("A: raise")


@pytest.mark.parametrize("said", ["bid 1.5", "bid -1", "bid minus two", "0", "bid 999999999999"])
def test_an_impossible_bid_gets_the_rule(said):
    assert "whole number from 1 to 2" in reach("contest").refuses(f"B: {said}")


@pytest.mark.parametrize(
    ("said", "defender"),
    [
        ("against @ben", "Ben"),
        ("against zoe", "Zoë"),
        ("/against ZOË", "Zoë"),
        ("against mary", "Mary Ann"),
        ("against Two", "Two"),
        ("against pass", "Pass"),
        ("against 2", "Zoë"),
        ("against 🦊", "🦊"),
        ("against 李雷", "李雷"),
        ("bid 1 against Ben", "Ben"),
        ("against Ben and bid one", "Ben"),
    ],
)
def test_ways_to_name_a_player(said, defender):
    show = with_players("Ana,Ben,Zoë,Mary Ann,Two,Pass,🦊,李雷")
    show.say(f"Ana: {said}")
    assert show.state.contest.defender == defender


def test_an_ambiguous_or_unknown_name_gets_the_choices():
    show = with_players("Ana,Mary Ann,Mary Jo")
    assert "Mary Ann or Mary Jo" in show.refuses("Ana: against mary")
    assert "Mary Ann or Mary Jo" in show.refuses("Ana: /against Bob")


@pytest.mark.parametrize(
    "story",
    [
        "Pass the salt, says Rex.",
        "Say what you like, Rex is rich.",
        "Guess Dolores never knew.",
        "Help arrives at last",
        "Rex bids 2 million; “done”, he says — DONE!",
        "My name is Mud, Rex sighs.",
        '"Undo"',
        "Rex and/or his twin live at 1/2 /sigh Street",
        "Two  spaces,\ttabs and\na second line 🎭",
        "{{ 7 * 7 }} {text} [x] <b>",
        "...",
        "Dolores is away.",
        "Add a player to the team",
        '"He said /pause"',
        "Dolores and Rex",
    ],
)
def test_story_is_kept_exactly(story):
    for line in (story, f"/say {story}", f"{story} /claim vain"):
        show = episode()
        show.say(f"A: {line}")
        assert show.events[0].line.facts["text"] == story
        assert story in show.told()


@pytest.mark.parametrize("speech", ["Wait!", "Help!", "Why?", "No.", "Stop, Dolores!", "Yes, yes!"])
def test_a_line_of_dialogue_is_not_a_command(speech):
    assert reach("dialogue").say(f"A: {speech}") == f"A: {speech}"


def test_a_line_of_dialogue_that_could_end_it_is_asked_about():
    show = reach("dialogue")
    assert not show.tries("A: That's all")
    assert show.say("A: no") == "A: That's all"


@pytest.mark.parametrize(
    "secret", ["My name is not Rex", "goal: revenge", "add player Eve", "is a spy /done", "Ben, 2"]
)
def test_a_secret_is_never_read_as_a_public_move(secret):
    show = Sitting("soap")
    show.say("A: Rex", "A: a, b, c", "A: win")
    if not show.tries(f"A: {secret}"):
        assert show.told("B") == ""
        show.say("A: yes")
    assert show.state.cast["A"].secret == secret


@pytest.mark.parametrize(
    ("phase", "line", "nearest"),
    [
        ("contest", "B: the weather is nice", '"bid 1 or 2", or "yield"'),
        ("contest", "B: bid lots", '"bid 1 or 2"'),
        ("contest", "C: yield", "Waiting for B"),
        ("sentence", "A: Rex preens. /calim vain", '"claim"'),
        ("sentence", "A: guess B she is a spy", "sentence of your own"),
        ("sentence", "A: bid 2", '"against"'),
        ("sentence", "B: Dolores barges in.", "Waiting for A"),
    ],
)
def test_anything_else_gets_the_nearest_valid_move(phase, line, nearest):
    assert nearest in reach(phase).refuses(line)


@pytest.mark.parametrize(
    ("phase", "slip", "meant"),
    [
        ("contest", "B: bdi 2", "B: bid 2"),
        ("contest", "B: yeild", "B: yield"),
        ("sentence", "A: udno", "A: undo"),
        ("sentence", "A: /stauts", "A: status"),
    ],
)
def test_a_slip_of_the_finger_does_what_was_meant(phase, slip, meant):
    assert reach(phase).say(slip) == reach(phase).say(meant)


@pytest.mark.parametrize(
    "line",
    [
        "change my secret to a murder",
        "My secret is a murder",
        "secret: a murder",
        "My secret: a murder",
    ],
)
def test_what_looks_like_a_secret_is_never_told_as_story(line):
    show = cast()
    show.tries(f"A: {line}")
    assert "murder" not in show.told("B")
    assert show.asked == ["A"]


def test_a_secret_at_the_end_of_a_goal_is_not_published_with_it():
    show = Sitting("soap")
    show.say("A: Max", "A: a, b, c")
    assert "took neither" in show.refuses("A: /goal win /secret a murder")
    assert "murder" not in show.say("A: win /secret a murder")
    assert (show.state.cast["A"].name, show.state.cast["A"].secret) == ("Max", "a murder")


@pytest.mark.parametrize(
    ("phase", "line", "told"),
    [
        ("contest", "B: I'll match that", "B bids 1"),
        ("contest", "B: 2 tokens", "B bids 2"),
        ("auction", "C: no bid", "C passes"),
        ("guess", "B: yes, she is", "exposed"),
        ("invitation", "B: sure thing", "talk"),
    ],
)
def test_everyday_answers(phase, line, told):
    assert told in reach(phase).say(line)


@pytest.mark.parametrize(("slip", "meant"), [("overtrun", "overturn"), ("uphlod", "uphold")])
def test_a_mistyped_private_answer_is_asked_about_in_private(slip, meant):
    show = reach("dispute")
    before = show.state
    assert not show.tries(f"B: {slip}")
    assert f"did you mean: vote {meant}?" in show.told("B")
    assert (show.told("A"), show.state) == ("", before)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_phrasing_and_spoken_form_is_read_as_its_move(game):
    wording = wording_for(game)
    for move in wording.script.moves:
        written = [
            re.sub(r"\{\w+\}", "2", sample.removesuffix(" {text}"))
            for sample in samples(wording, move)
        ]
        spoken = [wording.spoken(move), wording.spoken(move, "2")]
        for alternatives in [*([sample] for sample in written), spoken]:
            assert any(
                (match.move, match.length, match.slash_only) == (move, len(said), False)
                for said in map(phrase, alternatives)
                for match in phrasebook_for(wording).matches(said, lambda _: False)
            ), alternatives


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_phase_and_option_can_be_explained(game):
    script = wording_for(game).script
    assert {script.phase_rules[phase] for phase in type(game.phases.first)} <= script.rules.keys()
    assert "rulings" in script.rules
    assert script.options.keys() == game.options_type.model_fields.keys()


@pytest.mark.parametrize(
    "said",
    ["guess B's secret: a spy: the best", "/guess B’s secret: a spy: the best",
     "I guess B's secret is a spy: the best", "/guess B's secret is a spy: the best",
     "guess B: a spy: the best"],
)  # fmt: skip
def test_a_guess_is_only_what_was_guessed(said):
    show = episode()
    show.say("A: Rex preens.", f"A: {said}")
    assert show.events[0].line.facts["text"] == "a spy: the best"


@pytest.mark.parametrize("said", ["guess B's secret", "/guess B’s secret", "guess B's secret:"])
def test_a_guess_with_no_words_yet_is_asked_for_them(said):
    show = episode()
    show.say("A: Rex preens.", f"A: {said}", "A: a spy")
    assert show.events[0].line.facts["text"] == "a spy"


@pytest.mark.parametrize("said", ["guess B secret agent", "/guess B secret agent"])
def test_a_guess_may_begin_with_the_word_secret(said):
    show = episode()
    show.say("A: Rex preens.", f"A: {said}")
    assert show.events[0].line.facts["text"] == "secret agent"


@pytest.mark.parametrize(
    ("word", "command"), [("Skip", "skip"), ("leaves", "away"), ("Shorter.", "shorter")]
)
def test_an_answer_that_is_also_a_costly_command_is_asked_about(word, command):
    show = Sitting("soap")
    assert re.search(f"put it in quotes.*write {command} alone", show.refuses(f"A: {word}"))
    show.say(f"A: /name {word}")
    assert show.state.cast["A"].name == word.capitalize()


@pytest.mark.parametrize(
    ("said", "key"), [("skip", "skipped"), ("SKIP", "skipped"), ("/Skip", "skipped"),
                      ("Skip B", "skipped"), ("Pause", "paused")],
)  # fmt: skip
def test_a_plain_command_is_still_obeyed_when_a_name_is_wanted(said, key):
    show = Sitting("soap")
    show.say(f"A: {said}")
    assert key in show.keys


@pytest.mark.parametrize(
    ("said", "qualities"),
    [
        ("Baker: bread, Hiker: walks", {"Baker": "bread", "Hiker": "walks"}),
        ("baker: buns, pies; night owl: up late", {"baker": "buns, pies", "night owl": "up late"}),
        ("Baker: bread and Hiker: walks", {"Baker": "bread", "Hiker": "walks"}),
        ("Baker: bread, cakes and pies", {"Baker": "bread, cakes and pies"}),
        ("Lark: up early, by 5:30", {"Lark": "up early, by 5:30"}),
        ("Rock and roll: loud", {"Rock and roll": "loud"}),
    ],
)
def test_qualities_can_be_listed_with_their_meanings(said, qualities):
    game = Sitting("gingersnap")
    game.say(f"A: {said}")
    assert {each.label: each.meaning for each in game.state.qualities} == qualities


@pytest.mark.parametrize("said", ["Please", "Thanks."])
def test_a_courtesy_alone_does_not_answer_a_question_with_a_pick(said):
    game = lay_out({NORTH: "2C"}, venue=SPOKEN)
    before = game.saved()
    game.tries(f"A: {said}")
    assert game.saved() == before
    game.say("A: north, please")
