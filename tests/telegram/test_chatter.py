"""An administrator is sent all that its group writes. It answers only what may be for the game."""

import pytest

from facilitator.channels.telegram.settings import LISTENING_SECONDS
from tests.telegram.group import Group, everything_in

CHAT = [
    "anyone for pizza?",
    "lol",
    "yes",
    "no way",
    "I pass the station on my way home",
    "whose turn is it to buy milk",
    "did you see that soap last night",
    "what time is it?",
    "the referee was blind on Saturday",
]


@pytest.fixture
def group(shared_bot):
    yield Group(shared_bot, admin=True)
    shared_bot.check()


def draws_no_answer(group, person, lines):
    before = group.saved(), len(group.messages)
    for said in lines:
        person.remarks(said)
    person.writes("/status")  # anything that was sent has now arrived
    return (group.saved(), len(group.messages) - 1) == before


def story(group):
    events = group.bot.host.store.story(group.room().id)
    return [event.line.facts.get("text") for event in events]


def test_those_who_are_asked_nothing_chat_undisturbed_before_during_and_after_a_game(group):
    dee = group.member("Dee")
    dee.writes("/play soap")
    assert draws_no_answer(group, dee, CHAT)
    _, ben, _ = people = group.in_round_two()
    assert draws_no_answer(group, ben, [*CHAT, "pass", "undo", "im in", "lets play gingersnap"])
    assert draws_no_answer(group, dee, [*CHAT, "im in"])
    group.end(people)
    assert draws_no_answer(group, ben, [*CHAT, "serpentine was better"])
    assert not group.bot.has_on_disk("pizza")


def test_what_the_bot_has_just_asked_can_be_answered_without_replying(group):
    group.bot_becomes("member")
    group.hears("What shall we play?")
    ana, ben = people = [group.member("Ana"), group.member("Ben")]
    ana.remarks("soap please")
    for person in people:
        person.remarks("im in")
        person.follows_the_link()
    ben.remarks("ok lets go")
    for person in people:
        person.confides("you pick everything")
    ana.remarks("i'll pass")
    assert group.room().table.agenda().asked == ["Ben"]


def test_a_lobby_that_has_gone_quiet_is_not_joined_by_chance(group):
    ana = group.member("Ana")
    ana.writes("/play soap")
    group.bot.sql(
        "UPDATE game_table SET played_at = played_at - ? WHERE id = ?",
        LISTENING_SECONDS + 1,
        group.room().id,
    )
    assert draws_no_answer(group, ana, ["me too", "im in"])
    ana.writes("im in")
    assert group.room().table.seats == ["Ana"]


def test_a_sentence_that_is_no_reply_is_kept_only_on_its_writers_tap_or_word(group):
    ana, ben, _ = group.in_round_two()
    ana.remarks("Rex buys an ocelot.")
    asked = group.hears("Ana, was this for the game?")
    assert not group.bot.has_on_disk("buys an ocelot")
    assert ben.taps("Yes, use it", asked) == "That button is for someone else."
    assert ana.taps("Yes, use it", asked) == ""
    assert ana.taps("Yes, use it", asked) == "That button is out of date."
    ben.remarks("Dolores feeds it.")
    group.hears("Ben, was this for the game?")
    ben.remarks("yep")
    assert story(group)[-2:] == ["Rex buys an ocelot.", "Dolores feeds it."]


def test_a_player_who_chats_on_their_turn_is_asked_once_and_nothing_is_kept(group):
    ana, *_ = group.in_round_two()
    ana.remarks("the front door creaks open")
    asked = group.hears("Ana, was this for the game?")
    assert draws_no_answer(group, ana, ["and the cat is out", "yes", "we need more ice"])
    ana.writes("Rex sulks.")
    assert ana.taps("Yes, use it", asked) == "That button is out of date."
    assert story(group)[-2:] == ["Somebody is somewhere.", "Rex sulks."]


def test_remarks_on_the_story_get_one_explanation_and_a_direct_call_always_gets_one(group):
    _, ben, _ = group.in_round_two()

    def explanations():
        return everything_in(group.messages).count("sounds like story")

    ben.writes("Rex belongs in prison")
    ben.writes("she deserved better than that")
    ben.writes("he should never have sold the ocelot")
    assert explanations() == 1
    ben.remarks("@referee_bot Rex belongs in prison")
    assert explanations() == 2
