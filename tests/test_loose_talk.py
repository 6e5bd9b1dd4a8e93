"""Lines that a command parser would get wrong, each with its right result."""

import pytest

from facilitator.language.wording import Manner
from scripts.understanding.moments import ROUTE, moments
from tests.gingersnap.romance import romance
from tests.serpentine.journeys import EAST, NORTH, WEST, attempt, face, lay_out, meet
from tests.sitting import Sitting
from tests.soap.episodes import episode, reach


def answered(sitting, line):
    """The reply to a line that changes nothing."""
    before = sitting.saved()
    reply = sitting.tries(line) and sitting.told(line.partition(":")[0])
    assert sitting.saved() == before
    return reply


def costing():
    game = Sitting("chargen")
    game.say("A: Talks to bees", "B: 3 because bees run the courts", "B: Is watched")
    return game


def test_a_lobby_fills_and_starts():
    lobby = Sitting("soap", "")
    assert "soap opera together" in answered(lobby, "A: wait how does this game work")
    lobby.say("A: im in", "B: same", "C: can i play", "A: ok lets go")
    assert (lobby.table.seats, lobby.table.begun) == (["A", "B", "C"], True)


@pytest.mark.parametrize(
    ("game", "said", "reply"),
    [
        ("soap", "hmm what kind of name", "the others will use this name"),
        ("soap", "give me an example", "For example"),
        ("soap", "how do we play", "soap opera together"),
        ("soap", "say that again", "name your character"),
        ("soap", "hang on", "Take your time"),
        ("soap", "i dont know", "To leave it to me"),
        ("soap", "lol", "No hurry"),
        ("soap", "brb", "No hurry"),
        ("gingersnap", "whats a quality?", "A Quality is"),
        ("gingersnap", "what is a Snag", "A Snag is"),
        ("chargen", "whose turn", "your turn"),
    ],
)
def test_talk_is_answered_and_never_kept(game, said, reply):
    assert reply in answered(Sitting(game), f"A: {said}")


def test_another_players_standing_can_be_asked():
    assert "B has 2 tokens" in answered(episode(), "A: how many tokens has B")


@pytest.mark.parametrize(
    "said",
    ["Dolores Vane?", "I'll be Dolores Vane", "hmm maybe Dolores Vane 😀", "not Rex, Dolores Vane"],
)
def test_a_name_is_kept_without_the_words_round_it(said):
    show = Sitting("soap")
    show.say(f"A: {said}")
    assert show.state.cast["A"].name == "Dolores Vane"


@pytest.mark.parametrize(
    "lines",
    [
        ["no wait thats not my name", "Rex"],
        ["can i change my name", "Rex"],
        ["scratch that", "Rex"],
        ["no, I meant Rex"],
    ],
)
def test_a_name_can_be_corrected(lines):
    show = Sitting("soap")
    show.say("A: Max", *(f"A: {line}" for line in lines))
    assert (show.state.cast["A"].name, list(show.state.cast["A"].traits)) == ("Rex", [])


def test_an_answer_is_kept_without_its_characters_name_or_a_word_of_approval():
    show = Sitting("soap")
    show.say("A: rex is fine", "A: rex is vain", "A: rich, sly", "A: rex wants to become mayor")
    made = show.state.cast["A"]
    assert (made.name.title(), made.traits[0], made.goal) == ("Rex", "vain", "become mayor")


def test_a_link_reads_as_english():
    show = Sitting("soap")
    show.say("A: Rex Sterling", "B: Mona", "B: vain, rich, nosy", "B: win", "B: his fiancee")
    assert "Rex Sterling's fiancee." in show.say("B: stock")


def test_a_hesitant_quality_is_kept_clean():
    game = Sitting("gingersnap")
    game.say("A: hmm maybe Poet")
    assert [each.label for each in game.state.qualities] == ["Poet"]


def test_a_longer_answer_is_not_cut_short():
    game = Sitting("gingersnap", "A,B")
    game.say("A: stock", "B: stock", "A: deal", "A: quick", "B: quick", "A: shared place")
    assert "a choir that is not very good." in game.say("A: a choir that is not very good")


@pytest.mark.parametrize(
    ("line", "youngest"),
    [("A: me", "A"), ("A: i am", "A"), ("C: im the youngest", "C"), ("A: @b", "B")],
)
def test_the_youngest_can_speak_up(line, youngest):
    game = Sitting("serpentine")
    game.say(line)
    assert game.state.order[0] == youngest
    assert youngest not in game.state.world.waiting


@pytest.mark.parametrize("said", ["No, I mean yes", "👍", "yes, she is"])
def test_a_verdict_goes_by_the_whole_line(said):
    assert "exposed" in reach("guess").say(f"B: {said}")


@pytest.mark.parametrize(("said", "reply"), [("No idea", "all right"), ("yes, but no", "both")])
def test_an_undecided_verdict_decides_nothing(said, reply):
    assert reply in answered(reach("guess"), f"B: {said}")


def test_a_spaced_minus_is_a_minus():
    assert "gives back 1" in costing().say("C: cost - 1 because she is watched")


def test_a_number_in_a_remark_spends_nothing():
    assert "Take your time" in answered(costing(), "C: 3 hives is a lot, let me think")


def test_an_emoji_does_not_make_a_move_into_story():
    assert "A passes." in episode().say("A: pass 👍")


def test_german_quotes_do_not_swallow_a_command():
    show = episode()
    assert "earns a token" in show.say("A: Rex says „never“ to her. /claim vain")
    assert show.events[0].line.facts["text"] == "Rex says „never“ to her."


@pytest.mark.parametrize(
    ("said", "option", "value"),
    [
        ("set the deadline to 5 minutes", "deadline", 300),
        ("set grace to two hours", "grace", 7200),
        ("/set deadline=1 day", "deadline", 86400),
        ("can we turn lessons off please", "lessons", False),
        ("Set time zone to New York", "time_zone", "America/New_York"),
    ],
)
def test_an_option_is_changed_in_plain_words(said, option, value):
    show = reach("sentence")
    show.say(f"A: {said}")
    assert getattr(show.table.options, option) == value


@pytest.mark.parametrize("said", ["I need more time", "more time"])
def test_a_seat_asks_for_more_time_while_its_story_is_wanted(said):
    show = reach("sentence")
    show.say(f"A: {said}")
    assert "A now has more time" in show.told("A")


@pytest.mark.parametrize(
    "said", ["Set Grace free.", "And so on.", "Nobody knows.", "No, Rex will not go.", "One."]
)
def test_story_that_is_only_like_a_move_is_kept(said):
    assert f"A: {said}" in reach("sentence").say(f"A: {said}")


@pytest.mark.parametrize("said", ["Mab", "Indecisive", "Late", "7 fingers", "lucky"])
def test_an_answer_that_is_only_like_talk_is_kept(said):
    assert said in Sitting("chargen").say(f"A: {said}")


@pytest.mark.parametrize("said", ["we shouldnt begin until dev gets here", "no starting yet"])
def test_a_move_that_a_line_speaks_against_is_not_made(said):
    lobby = Sitting("soap", "")
    lobby.say("A: join", "B: join")
    lobby.tries(f"A: {said}")
    assert not lobby.table.begun


@pytest.mark.parametrize("said", ["brb kettle", "sorry the cat is on my laptop"])
def test_news_from_home_is_no_story(said):
    assert "No hurry" in answered(reach("sentence"), f"A: {said}")


def test_a_name_is_put_right_with_one_word_of_regret():
    show = Sitting("soap")
    assert "give Jenna three" in show.say("A: Jen", "A: sorry, Jenna")


@pytest.mark.parametrize(
    "said", ["Mab Quillfeather", "Will Turner", "Knack 17", "raised by otters"]
)
def test_no_word_of_a_bare_answer_is_dropped(said):
    assert f"names: {said}." in Sitting("chargen").say(f"A: {said}")


def test_a_long_finished_sentence_is_kept_whole_as_a_short_answer():
    said = "I would rather walk home in the rain, says Dolores, than take a favour. Day 106."
    assert said in Sitting("chargen").say(f"A: {said}")


def test_a_long_finished_sentence_corrects_nothing():
    said = "I would rather walk home in the rain, says Dolores, than take one more favour from you."
    assert said in Sitting("chargen").say("A: Gills", "B: 1 Everyone swims.", f"B: {said}")


def test_a_list_can_correct_itself():
    show = Sitting("soap")
    show.say("A: Rex", "A: bitter, proud, shy, no not shy, loud")
    assert list(show.state.cast["A"].traits) == ["bitter", "proud", "loud"]


def test_a_secret_is_tidied_only_on_a_yes_that_is_asked_in_private():
    show = Sitting("soap")
    show.say("A: Rex", "A: vain, rich, sly", "A: win")
    show.tries("A: ok lets make it he swapped the babies")
    assert (show.state.cast["A"].secret, show.told()) == (None, "")
    show.say("A: yes")
    assert show.state.cast["A"].secret == "he swapped the babies"


@pytest.mark.parametrize(
    ("said", "goes_on"), [("dont end it!! fat fingers", False), ("yep end it", True)]
)
def test_are_you_sure_is_answered_loosely(said, goes_on):
    show = episode()
    show.say("A: /end", f"A: {said}")
    assert (show.table.snapshot.motion is not None) == goes_on
    assert not show.table.snapshot.follow_ups
    assert said not in show.told()


def test_a_question_about_a_vote_casts_none():
    game = costing()
    game.say("C: 2 because nobody looks", "A: /object", "C: It is rare.", "A: /cite 1")
    before = game.state.model_dump()
    game.tries("B: if we overturn then what")
    assert "vote" in game.moves("B")
    assert game.state.model_dump() == before


@pytest.mark.parametrize("said", ["stepping stones one please", "the swampy one"])
def test_a_challenge_is_chosen_by_describing_it(said):
    game = face("2C")
    if not game.tries(f"A: {said}"):
        game.say("A: yes")
    assert game.state.attempt.challenge == "swamp"


def test_of_two_who_are_named_the_one_that_the_line_is_about_is_picked():
    game = Sitting("serpentine", "Ana,Ben,Priya")
    if not game.tries("Ana: that would be me, priya's ancient"):
        game.say("Ana: yes")
    assert game.state.order[0] == "Ana"


def test_a_puzzle_is_answered_within_a_sentence():
    game = attempt("knot", "2C")
    answer = " ".join(game.state.attempt.answer)
    game.tries(f"A: oh easy peasy, {answer}")
    assert "succeeded" in (game.say("A: yes") and game.keys)


def test_a_stammer_is_no_slip():
    game = attempt("climbing", "2C")
    letter = game.state.attempt.given[-1][-1]
    game.say(f"A: {letter}... {letter}ander")
    assert game.state.attempt.given[-1] == f"{letter}ander"


def test_a_loose_wish_to_avoid_a_topic_is_neither_told_nor_guessed_at():
    reply = episode().refuses("A: honestly id be happier if we left car crashes out of this game")
    assert "To keep a topic out" in reply


def at(game, moment):
    show = Sitting(game)
    show.room, show.route = moments(game)[moment].room(), ROUTE
    return show


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("eh two i guess, everyone has guns", "everyone has guns"),
        ("its a 2 for me, reason being nobody has torches", "nobody has torches"),
        ("ok fine 2 then, spoons are everywhere", "spoons are everywhere"),
    ],
)
def test_a_reason_is_kept_without_the_padding_that_follows_its_number(said, reason):
    assert at("chargen", "cost").say(f"Ben: {said}").startswith(f"Ben: {reason} It costs 2.")


@pytest.mark.parametrize(
    ("moment", "said", "told"),
    [
        ("loved_one", "yeah lets save granny", "The Loved One is her grandmother"),
        ("next_order", "Priya's older than me", "Ben, Ana and Priya"),
    ],
)
def test_a_choice_is_known_by_a_pet_name_or_by_ruling_out_the_other(moment, said, told):
    show = at("serpentine", moment)
    show.tries(f"Ana: {said}")
    assert told in show.told("Ana")


@pytest.mark.parametrize("said", ["me too", "same", "lol same here", "same as B"])
def test_going_along_with_a_signal_makes_it(said):
    game = meet("7H")
    assert "C signals heart" in game.say("B: heart", f"C: {said}")


def test_going_along_in_character_is_a_line():
    game = meet("7H")
    game.say("B: heart", "C: Me too.")
    assert game.state.scene.signals == ["B"]


@pytest.mark.parametrize("said", ["same as B", "same", "ditto"])
def test_going_along_is_never_kept_as_an_answer(said):
    assert "in words of your own" in Sitting("gingersnap").refuses(f"A: {said}")


@pytest.mark.parametrize(
    ("begin", "said"),
    [(episode, "ok I think were done talking"), (romance, "nooo thats not the place")],
)
def test_a_remark_that_is_only_like_a_pass_costs_no_turn(begin, said):
    game = begin()
    asked = game.asked
    assert not game.tries(f"{asked[0]}: {said}")
    assert game.table.game_agenda().asked == asked


def test_a_price_and_the_next_quality_can_come_together():
    game = costing()
    game.say("C: 2 because dogs are rare. Also my quality is cooking")
    assert game.state.sheet[-1].price.reason == "because dogs are rare"
    assert game.state.unpriced.name == "cooking"


def test_a_reason_of_two_sentences_is_kept_whole():
    game = costing()
    game.say("C: 2 because dogs are rare. Cats are not.")
    assert game.state.sheet[-1].price.reason == "because dogs are rare. Cats are not."


def test_padding_does_not_replace_a_reason_that_was_kept():
    game = costing()
    assert not game.tries("C: 5 because food is magic")
    game.say("C: all of it, 2")
    assert game.state.sheet[-1].price.reason == "because food is magic"


def test_a_topic_is_kept_out_without_its_askers_reason():
    show = episode()
    told = show.say("A: can we leave out fire stuff please, my house burned down")
    assert (told, show.table.snapshot.limits) == ("Off limits: fire.", ["fire"])


def test_a_blind_player_is_asked_and_not_quoted_in_a_conversation():
    game = meet("2S")
    assert not game.tries("B: I'm blind")
    assert "screen reader" in game.say("B: yes")
    assert game.state.scene.lines == 0


def test_a_secret_question_says_who_sees_the_answer():
    game = Sitting("soap")
    game.room, game.route = moments("soap")["secret"].room(), ROUTE
    assert "Nobody else sees" in answered(game, "Ana: can the others see this")


def test_the_ways_to_answer_leave_out_a_command_that_is_not_needed():
    assert "a number from -3 to 3 and then your own words" in answered(costing(), "C: help")


def test_story_that_quotes_a_command_stays_story():
    show = episode()
    show.say("A: Rex waits.", """B: Blake's note just says "undo what you did or else\"""")
    assert show.asked == ["C"]


@pytest.mark.parametrize("said", ["2 feels low, hang on a sec", "two secs, thinking of a reason"])
def test_asking_for_a_moment_proposes_no_cost(said):
    game = costing()
    game.tries(f"C: {said}")
    assert (game.table.snapshot.follow_ups, game.state.pool) == ({}, 7)


@pytest.mark.parametrize("said", ["❤️", "♥️"])
def test_either_heart_is_a_signal(said):
    assert "B signals heart" in meet("7H").say(f"B: {said}")


@pytest.mark.parametrize(
    ("said", "traits"),
    [
        ("hes bossy, tight fisted and a bit dim", ["bossy", "tight fisted", "a bit dim"]),
        ("Hes greedy and vain and very very tired", ["greedy", "vain", "very very tired"]),
        ("jealous for starters", ["jealous"]),
        ("bruises easily", ["bruises easily"]),
        ("vain, easily", ["vain"]),
    ],
)
def test_a_list_loses_its_padding_and_none_of_its_items(said, traits):
    show = Sitting("soap")
    show.say("A: Rex", f"A: {said}")
    assert list(show.state.cast["A"].traits) == traits


@pytest.mark.parametrize("said", ["2 secs googling posh names", "hold that thought, doorbell"])
def test_the_reason_for_a_wait_is_not_an_answer(said):
    assert "Take your time" in answered(Sitting("soap"), f"A: {said}")


def test_a_yes_that_names_the_move_again_confirms_it():
    show = episode()
    show.say("A: end the game")
    assert "do you agree" in show.say("A: yeah call it a night")


def test_a_move_that_is_sent_twice_is_asked_about_twice():
    show = episode()
    show.say("A: end the game")
    assert "end the game for everyone?" in show.say("A: end the game")


@pytest.mark.parametrize(
    ("game", "moment", "said"),
    [
        ("gingersnap", "roll", "ill roll"),
        ("gingersnap", "roll", "pass"),
        ("serpentine", "age", "6"),
    ],
)
def test_an_answer_that_waits_for_the_others_is_acknowledged(game, moment, said):
    assert replies(game, moment, said) == "Got it."


def test_a_hesitation_in_a_list_loses_nothing():
    game = Sitting("gingersnap")
    assert "gardener and ex-sailor" in game.say("A: hmm gardener and uh, ex-sailor i guess")


def replies(game, moment, *lines):
    """What the seat that is asked hears, after the last of its lines."""
    room = moments(game)[moment].room()
    seat = room.table.agenda().asked[0]
    for said in lines:
        room.delivered(room.letters(ROUTE.box))
        room.hear(seat, said, ROUTE)
    letters = room.letters(ROUTE.box)
    return " ".join(room.wording.render(letter.event.line, Manner()) for letter in letters)


@pytest.mark.parametrize(
    ("game", "moment", "lines", "reply"),
    [
        ("serpentine", "note", ["being cold is ok"], "marked: being cold is ok"),
        ("serpentine", "hope", ["being on time"], "A hope: being on time"),
        ("serpentine", "line", ["who am i playing"], "Ben and Priya play Snick"),
        ("serpentine", "go", ["the girls name is wren btw"], "the Girl is called Wren."),
        ("serpentine", "go", ["name: the girl is Wren"], "the Girl is called Wren."),
        ("serpentine", "denizen_name", ["oh i know, Grub"], "It is called Grub."),
        ("serpentine", "taken", ["no, cranes lift him away"], ": cranes lift him away."),
        ("serpentine", "taken", ["No one sees him go."], ": No one sees him go."),
        ("serpentine", "line", ["pass"], "signal heart or fist"),
        ("serpentine", "round", ["what boy"], "her unreliable companion"),
        ("serpentine", "wonder", ["motive", "the stork is a spy"], ": the stork is a spy"),
        ("serpentine", "reward", ["raise"], "Snick, Pickle, Bramble or Tuppence"),
        ("serpentine", "reward", ["help"], '"raise Snick"'),
        ("gingersnap", "scene", ["Jo asks Rowan out to lunch."], "a date with Rowan"),
        ("gingersnap", "scene", ["Jo asks Rowan to dinner."], "a date with Rowan"),
        (
            "gingersnap",
            "scene",
            ["Jo asks Rowan out to tea.", "yes its a date"],
            "asks you on a date",
        ),
        ("gingersnap", "scene", ["Jo asks Rowan out to tea.", "just a scene"], "Rowan is invited"),
        (
            "gingersnap",
            "scene",
            ["Jo asks Rowan out to tea.", "a date obviously"],
            "asks you on a date",
        ),
        ("gingersnap", "scene", ["Rowan bakes.", "yes and frankie too"], "Frankie is invited"),
        ("gingersnap", "name", ["Wren, she/her, 34"], "plays Wren: she/her, 34"),
        ("soap", "vote", ["uphold i guess"], "Vote sealed"),
        ("soap", "guess_words", ["a ghost, no sorry, an heiress"], "secret: an heiress"),
        ("soap", "name", ["Gerbil", "Gerald stupid autocorrect"], "give Gerald three"),
        ("soap", "sentence", ["change my name to Rex Junior pls"], "called Rex Junior."),
        ("soap", "sentence", ["Rex sulks.", "thats aimed at dolores, 2 tokens on it"], "bids 2"),
        ("gingersnap", "snag", ["snag is ants", "wait no scratch the ants"], "mean: undo"),
        ("chargen", "explanation", ["yeah you got me, drop it to 1"], "costs 1"),
        ("soap", "link", ["Rex"], "A link says what Dolores is to Rex"),
        ("soap", "opening_bid", ["all of it"], "Ana bids 2"),
        ("soap", "sentence", ["rex drops a vase on dolores and kills her"], "if it is lethal"),
        ("gingersnap", "snag", ["The lid is off.", "isnt that the snag?"], "Snag: The lid is off"),
        ("gingersnap", "love", ["rowan, its always been rowan"], "True Love is Rowan"),
    ],
)
def test_a_guests_own_words_get_the_reply_that_they_expect(game, moment, lines, reply):
    assert reply in replies(game, moment, *lines)


def test_a_long_name_is_picked_by_its_last_word():
    game = lay_out({EAST: "2C", WEST: "3C"}, up={NORTH: "7S"})
    game.state.maze.tile(WEST).note = "the sound of knocking"
    game.say("A: go to the knocking")
    assert "Three of Clubs" in game.told()
