"""What the group can learn of private play, and where a question is put."""

import re

from facilitator.channels.telegram.buttons import Press
from facilitator.channels.telegram.messages import Text, _add_with_mentions
from tests.telegram.group import Group, buttons
from tests.telegram.test_whole_games import Game


def labels(message):
    return [button["text"] for button in buttons(message)]


def with_ana_made(group):
    ana, ben = group.sit_down("soap", ["Ana", "Ben"])
    for line in ("Rex", "vain, rich, sly", "rule the town", "is his own twin"):
        ana.confides(line)
    return ana, ben


def test_the_groups_buttons_look_the_same_whether_or_not_a_private_move_was_made(group):
    ana, ben, _ = group.in_round_two()

    def board_buttons():
        ana.writes("/status")
        presses = [Press.parse(button["callback_data"]) for button in buttons(group.messages[-1])]
        tickets = {press.ticket for press in presses} - {""}
        assert all(re.fullmatch("[0-9a-f]{24}", ticket) for ticket in tickets)
        return [(press.table, press.move, press.pick) for press in presses], tickets

    first, idle = board_buttons(), board_buttons()
    revision = group.room().table.snapshot.revision
    ben.confides("/access more time")
    ben.confides("/guess")
    assert group.room().table.snapshot.revision > revision
    later = board_buttons()
    assert first[0] == idle[0] == later[0]
    assert first[1]
    assert len(first[1] | idle[1] | later[1]) == 3 * len(first[1])


def test_a_revision_cannot_be_found_by_trying_it_in_a_button(group):
    ana, *_ = group.in_round_two()
    room, before = group.room(), group.saved()
    for revision in range(room.table.snapshot.revision + 2):
        assert "out of date" in ana.presses(f"{room.id}:{revision}:pause:", group.messages[-1])
    assert group.saved() == before


def test_a_button_outlasts_a_restart(own_bot):
    group = Group(own_bot.start())
    ana, *_ = group.in_round_two()
    asked = group.messages[-1]
    own_bot.kill()
    own_bot.start()
    assert ana.taps("Pass", asked) == ""
    assert group.room().table.agenda().asked == ["Ben"]


def test_a_move_that_is_begun_in_private_is_followed_up_there_alone(group):
    ana, ben = with_ana_made(group)
    said = len(group.messages)
    ana.taps("Change", ana.inbox[-1])
    assert "Change: name" in labels(ana.inbox[-1])
    assert len(group.messages) == said
    ben.writes("/status")
    assert "Change: name" not in labels(group.messages[-1])
    ana.taps("Change: name", ana.inbox[-1])
    ana.confides("Lance")
    assert group.room().table.board()["cast"]["Ana"]["name"] == "Lance"


def test_a_move_that_is_begun_in_the_group_is_followed_up_there(group):
    ana, _ = with_ana_made(group)
    told = len(ana.inbox)
    ana.writes("/change")
    assert "Change: name" in labels(group.messages[-1])
    assert len(ana.inbox) == told


def test_a_public_question_that_a_private_move_leads_to_is_asked_in_both_chats(group):
    ana, *_ = group.in_round_two()
    ana.confides("Dolores's yacht explodes. /against Ben")
    assert "Bid 1" in labels(ana.inbox[-1])
    assert "Bid 1" in labels(group.messages[-1])
    question = ana.inbox[-1]["text"].splitlines()[-1]
    assert "bid" in question.lower()
    assert question in group.messages[-1]["text"]


def test_a_question_that_is_asked_for_again_in_the_group_is_repeated_there(group):
    ana, *_ = group.in_round_two()
    told = len(ana.inbox)
    ana.writes("/repeat")
    assert [("Ana, your sentence" in each["text"]) for each in group.messages[-2:]] == [True, True]
    assert len(ana.inbox) == told


def test_a_line_of_mentions_reads_properly_without_its_formatting(group):
    game = Game("serpentine", group)
    while "speak in character" not in (message := group.messages[-1])["text"]:
        group.happens(game.next_update())
    assert re.search(r"(?m)^\w+(, \w+)* and \w+, speak in character", message["text"])
    mentioned = {f"tg://user?id={person.id}" for person in game.people.values()}
    assert {entity["url"] for entity in message["entities"]} == mentioned


def test_players_are_mentioned_where_a_question_names_them_and_otherwise_in_front():
    text = Text()
    _add_with_mentions(text, "Is Ben 2 older than Ben?", {"Ana": 1, "Ben": 2, "Ben 2": 3, "Cy": 4})
    assert text.words == "Ana, Cy: Is Ben 2 older than Ben?"
    linked = [(text.words[e["offset"] :][: e["length"]], e["url"][-1]) for e in text.entities]
    assert linked == [("Ana", "1"), ("Cy", "4"), ("Ben 2", "3"), ("Ben", "2")]


def test_a_doubt_about_words_sent_in_private_never_quotes_them_in_the_group(group):
    ana, ben = group.sit_down("soap", ["Ana", "Ben"])
    for line in ("Rex", "vain, rich, sly", "his dads approval would be the big one"):
        ana.confides(line)
    assert '"his dads approval"' in ana.inbox[-1]["text"]
    for person, line in ((ben, "/repeat"), (ana, "/repeat"), (ana, "/stock")):
        person.writes(line)
    assert "approval" not in str(group.everything)
