import os
import signal
import subprocess
import sys

import pytest

from tests.telegram.group import Group, Person, buttons, everything_in
from tests.telegram.server import TOKEN, ApiError, units

SECRETS = {"Ana": "is his own twin", "Ben": "forged the will", "Cy": "cannot read"}


def make_characters(people):
    for person, name in zip(people, ["Rex", "Dolores", "Blake"], strict=False):
        lines = [name, "vain, rich, sly", "rule the town", "cousin", SECRETS.get(person.name, "x")]
        for line in lines:
            if line != "cousin" or person is not people[0]:
                person.confides(line)


def in_round_two(group, options=("rounds=2",)):
    people = group.sit_down("soap", ["Ana", "Ben", "Cy"], options)
    make_characters(people)
    for person in people:
        person.writes("Somebody is somewhere.")
    return people


def test_an_episode_with_a_contest_a_dialogue_a_vote_and_a_guess(group):
    ana, ben, cy = in_round_two(group)
    ana.writes("Dolores's yacht explodes.")
    ana.taps("Against (Ana)")
    ana.taps("Against: Ben")
    ana.taps("Bid 1")
    assert ana.taps("Yield") == "That button is for someone else."
    ben.taps("Bid 1")
    ana.taps("Yield")
    ben.writes("The blast drops her onto a mattress barge.")
    ben.writes("Dolores phones her banker. /dialogue")
    ben.writes('"Women this gorgeous do not drown." /trait vain /clue')
    cy.taps("Stop bid")
    cy.taps("Stop bid 1")
    ana.taps("Pass")
    ben.writes('"Burn the receipts." /done')
    cy.confides("Sly Blake buys the mayor. /claim sly")
    assert "Cy: Sly Blake buys the mayor." in group.messages[-1]["text"]
    ana.taps("Object")
    ana.taps("Vote: overturn", ana.inbox[-1])
    ben.taps("Vote: uphold", ben.inbox[-1])
    cy.writes("/guess Rex He has a brother")
    ana.confides("/me")
    reminder = group.hears(SECRETS["Ana"], ana.id)
    assert "spoiler" in [entity["type"] for entity in reminder["entities"]]
    assert reminder["text"].startswith("Soap · Story night · ")
    ana.taps("Wrong")

    assert "Ana 2, Ben 1, Cy 2. Ana and Cy share the win." in group.messages[-1]["text"]
    said = everything_in(group.messages)
    assert "Vote:" not in said
    for person in (ana, ben, cy):
        assert SECRETS[person.name] not in said
        others = [secret for name, secret in SECRETS.items() if name != person.name]
        assert not any(secret in everything_in(person.inbox) for secret in others)


def test_only_whoever_must_act_is_mentioned_and_story_stays_text(group):
    ana, ben, _ = in_round_two(group)
    story = "<b>Rex</b> *wins* [x](tg://user?id=1) 🎉 {{ 7*7 }} שלום"
    ana.confides(story)
    message = group.messages[-1]
    assert f"Ana: {story}" in message["text"]
    (mention,) = message["entities"]
    assert mention["url"] == f"tg://user?id={ben.id}"
    assert mention["offset"] == units(message["text"].rpartition("Ben, ")[0])


def test_chatter_edits_and_other_bots_commands_are_ignored(group):
    ana, *_ = in_round_two(group)
    before = group.saved()
    ana.writes("anyone for pizza?", reply_to_message=None)
    ana.writes("/pass@another_bot")
    edit = group.api.message(group.id, ana.user, text="/pass", edit_date=1)
    group.api.deliver({"edited_message": edit})
    assert group.saved() == before


def test_stale_repeated_and_forged_buttons_change_nothing(group):
    ana, ben, cy = in_round_two(group, ["rounds=4"])
    asked = group.messages[-1]
    assert ana.taps("Pass", asked) == ""
    ben.writes("Dolores waits.")
    cy.writes("Blake waits.")
    latest = group.messages[-1]
    assert ben.taps("Undo", latest) == ""
    cy.writes("Blake waits again.")
    before = group.saved()
    assert ana.taps("Pass", asked) == "That button is out of date."
    assert ben.taps("Undo", latest) == "That button is out of date."
    for forged in ("", "x", "zzzz:1:pass:", f"{group.room().id}:999:bid:00", "a:²:b:c"):
        assert ana.presses(forged or " ", latest) == "That button is out of date."
    assert "no seat" in group.member(900, "Dee").taps("Pass")
    assert group.saved() == before


def test_a_secret_typed_in_the_group_is_refused_and_deleted(group):
    ana, _ = group.sit_down("soap", ["Ana", "Ben"])
    for line in ("Rex", "vain, rich, sly", "rule the town"):
        ana.confides(line)
    slip = ana.writes("/secret is his own twin")["message"]["message_id"]
    group.hears("I take it only in private")
    group.api.until(lambda: slip in group.api.deleted)
    assert "own twin" not in group.saved() + everything_in(group.messages)


def test_a_secret_is_held_for_a_player_who_blocked_the_bot(group):
    ana, _ = group.sit_down("soap", ["Ana", "Ben"])
    group.api.started.remove(ana.id)
    ana.writes("/quick")
    notice = group.hears("I cannot write to Ana privately")
    assert any("url" in button for button in buttons(notice))
    secret = group.room().table.snapshot.position.state.cast["Ana"].secret
    ana.follows_the_link()
    assert secret in everything_in(ana.inbox)
    assert secret not in everything_in(group.messages)


def test_namesakes_get_their_own_seats_and_outsiders_get_none(group):
    ana, _ = group.sit_down("soap", ["Ana", "ana"])
    ana.writes("/away")
    group.member(300, "Ana").follows_the_link()
    group.member(301, "::").follows_the_link()
    outsider = Person(group, 666, "Eve")
    outsider.follows_the_link()
    group.hears("Only members", outsider.id)
    assert group.room().table.seats == ["Ana", "ana 2", "Ana 3", "Player"]


def test_words_are_never_guessed_into_one_of_two_waiting_games(api, group):
    other = Group(api, chat=-2002, topic=7)
    ana, _ = group.sit_down("soap", ["Ana", "Ben"])
    first_question = ana.inbox[-1]
    other.sit_down("soap", ["Ana", "Ben"])
    ana.confides("Rex")
    group.hears("More than one of your games", ana.id)
    ana.confides("Rex", reply_to_message=first_question)
    names = [each.room().table.board()["cast"]["Ana"]["name"] for each in (group, other)]
    assert names == ["Rex", ""]
    assert {message["message_thread_id"] for message in other.messages} == {7}


def test_a_killed_bot_carries_on_and_ignores_a_redelivered_update(api, bot, group):
    ana, ben, _ = in_round_two(group)
    api.failures += [ApiError(502, "Bad Gateway")] * 50
    sentence = {"message": api.message(ana.id, ana.user, text="Rex sails away.")}
    update = api.deliver(sentence)
    bot.kill()
    api.failures[:] = [ApiError(429, "Too Many Requests", {"retry_after": 1})]
    bot.start()
    group.hears("Ana: Rex sails away.")
    ben.writes("/undo")
    api.deliver(update)
    assert group.room().table.agenda().asked == ["Ana"]


def test_a_deadline_nudges_in_private_and_then_skips(group):
    ana, *_ = in_round_two(group)
    ana.writes("/set grace 1")
    ana.writes("/set deadline 1")
    group.hears("Ana, the table is waiting for you.", ana.id)
    group.hears("Ana is skipped.")


def test_long_story_is_split_and_a_group_holds_one_game(group):
    ana, *_ = in_round_two(group)
    ana.confides("🎭" * 2040)
    assert everything_in(group.messages).count("🎭") == 2040
    ana.writes("/play soap")
    group.hears("A game is in progress here.")


def test_play_alone_offers_the_games_and_bad_options_are_explained(api, bot, group):
    ana = group.member(1, "Ana")
    ana.writes("/status")
    group.hears("no game here yet")
    ana.writes("/play soap minutes=soon")
    group.hears("minutes takes a whole number")
    ana.writes("/play")
    ana.taps("Soap", group.hears("What shall we play?"))
    group.hears("Nobody is seated yet.")
    assert "play" in api.commands
    bot.process.send_signal(signal.SIGTERM)
    assert bot.process.wait(30) == 0


@pytest.mark.parametrize(
    ("token", "reason"), [("", "No bot token."), (TOKEN + "x", "rejected the bot token")]
)
def test_a_missing_or_wrong_token_gets_one_line(api, token, reason):
    command = [sys.executable, "-m", "facilitator", "telegram", "--api-url", api.url]
    env = os.environ | {"FACILITATOR_TELEGRAM_TOKEN": token}
    ran = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1
    assert reason in line
    assert TOKEN not in line
