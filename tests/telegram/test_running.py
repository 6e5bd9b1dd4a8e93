"""What an operator sees."""

import signal

import pytest

from facilitator.channels.telegram.settings import MOVES_A_MINUTE
from tests.telegram.group import Group, everything_in
from tests.telegram.rules import ApiError
from tests.telegram.transport import TOKEN


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("TOKEN", "", "No bot token."),
        ("TOKEN", f"{TOKEN}x", "rejected the bot token"),
        ("CHATS", "friends", "must list chat ids"),
    ],
)
def test_a_wrong_setting_gets_one_line(own_bot, variable, value, reason):
    (line,) = own_bot.fails_to_start(**{f"FACILITATOR_TELEGRAM_{variable}": value})
    assert reason in line


def test_sigterm_stops_it_cleanly_and_the_question_is_asked_again_after_downtime(own_bot):
    group = Group(own_bot.start())
    ana, *_ = group.in_round_two("rounds=4", "deadline=1h")
    own_bot.process.send_signal(signal.SIGTERM)
    assert own_bot.process.wait(30) == 0
    own_bot.sql("UPDATE heartbeat SET at = at - 86400")
    own_bot.sql(
        "UPDATE game_table SET played_at = played_at - 90000, snapshot = json_set(snapshot, "
        "'$.running_since', json_extract(snapshot, '$.running_since') - 86400 - 600)"
    )
    own_bot.start()
    again = group.hears("I was out of reach")
    assert again["entities"][0]["url"] == f"tg://user?id={ana.id}"
    # The ten minutes before the stop count towards the deadline. The day after it does not.
    assert 600 <= group.room().table.snapshot.position.elapsed < 3600
    assert ana.taps("Pass", again) == ""


def test_a_second_instance_gives_way(own_bot):
    own_bot.start()
    assert own_bot.fails_to_start() == ["This bot is already running here. Stop that one first."]
    own_bot.kill()
    api = own_bot.api

    def with_a_rival(method, fields, carry_out):
        if method == "getUpdates":
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return carry_out()

    api.interfere = with_a_rival
    assert "Another program is using this bot token" in own_bot.fails_to_start()[-1]


def test_only_listed_chats_play_and_a_flood_gets_one_refusal(own_bot):
    listed, other, api = Group(own_bot), Group(own_bot), own_bot.api
    own_bot.start(FACILITATOR_TELEGRAM_CHATS=str(listed.id), FACILITATOR_TELEGRAM_RATE_LIMITS="on")
    other.member("Eve").writes("/play soap")
    other.hears(f"This one is {other.id}.")
    ana = listed.member("Ana")
    ana.writes("/play soap")
    assert (other.room(), listed.room().table.phase) == (None, "lobby")
    for _ in range(MOVES_A_MINUTE - 1):
        api.offer(ana.press("x", listed.messages[-1]))
    for _ in range(5):
        ana.writes("/status")
    listed.hears(f"more than {MOVES_A_MINUTE} moves in a minute")
    assert everything_in(listed.messages).count("moves in a minute") == 1
