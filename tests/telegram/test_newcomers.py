"""A group that has read nothing sets up and plays in its own words, with no slash either way."""

import pytest

from tests.telegram.group import Group, buttons, everything_in, slashes
from tests.telegram.linked import Telegram


def invited(group, *names):
    group.bot_becomes("member")
    group.hears("What shall we play?")
    return [group.member(name) for name in names]


def game_of(group):
    return group.room() and group.room().table.game.name


def test_an_evening_of_two_games(group):
    ana, ben, cy = people = invited(group, "Ana", "Ben", "Cy")
    ben.user["username"] = "bkay"
    ana.writes("what is gingersnap?")
    group.hears("Each of you plays an adult looking for love")
    ben.writes("hmm ok lets try the first one")
    cy.writes("wait how does this game work")
    group.hears("You tell a soap opera together")
    for person, said in zip(people, ["im in", "me too!", "count me in"], strict=True):
        person.writes(said)
        group.hears(f"{person.name}, tap Join")
        person.follows_the_link()
    ana.writes("ok lets go")
    group.hears("Ana, Ben and Cy, I have a question for you in our private chat.")

    for said in ("hmm what kind of name", "I'll be Rex", "vain, rich and sly", "rule the town"):
        ana.confides(said)
    ana.confides("my secret is he is his own twin")
    ben.confides("you pick everything")
    cy.confides("you pick everything")
    for person in people:
        person.writes("Somebody is at the docks.")
    ana.writes("Rex pushes her into the harbour.")
    ana.writes("thats against @bkay")
    ana.writes("ill bid 1")
    ben.writes("i give up")
    group.hears("It happens as told. Ana pays 1")
    ben.writes("She swims ashore.")
    assert group.room().table.board()["cast"]["Ana"]["name"] == "Rex"
    ana.writes("lets call it a night")
    for person in people:
        if not group.room().table.over:
            person.writes("yeah")
    assert "own twin" not in everything_in(group.everything)

    ben.writes("what else can we play")
    group.api.until(lambda: "What shall we play?" in group.messages[-1]["text"])
    ben.writes("char gen sounds fun")
    assert (game_of(group), group.room().table.seats) == ("chargen", ["Ana", "Ben", "Cy"])
    cy.writes("count me out")
    ana.writes("im in")
    group.hears("You are in, Ana.")
    ben.writes("were ready")
    assert group.room().table.begun
    assert group.room().table.seats == ["Ana", "Ben"]
    assert slashes(group.everything, *(person.inbox for person in people)) == []


@pytest.mark.parametrize(
    ("said", "game"),
    [
        ("can we play soap?", "soap"),
        ("not soap, serpentine", "serpentine"),
        ("gingersnpa please", "gingersnap"),
        ("the last one", "chargen"),
    ],
)
def test_a_game_is_chosen_in_any_words(group, said, game):
    (ana,) = invited(group, "Ana")
    ana.writes(said)
    assert game_of(group) == game


@pytest.mark.parametrize("said", ["whats soap", "my aunt keeps going on about that soap thing"])
def test_a_game_that_is_only_named_is_described_and_is_one_tap_away(group, said):
    ana, ben = invited(group, "Ana", "Ben")
    ana.writes(said)
    described = group.hears("Soap: You tell a soap opera together")
    assert game_of(group) is None
    assert ana.taps("Play Soap", described) == ""
    lobby = group.room().id
    assert ben.taps("Play Soap", described) == "Soap is already waiting for its players."
    assert group.room().id == lobby


def test_the_bot_is_called_by_its_name_before_it_has_said_anything(shared_bot):
    group = Group(shared_bot, admin=True)
    ana = group.member("Ana")
    for said in ("I have added @referee_bot to the group", "soap"):
        ana.remarks(said)
    assert group.everything == []
    ana.remarks("hey @referee_bot are you there")
    group.hears("What shall we play?")
    ana.remarks("lets do serpentine @referee_bot")
    assert game_of(group) == "serpentine"


def test_a_lobby_can_change_its_game_and_a_game_in_play_cannot_be_replaced(group):
    ana, ben = invited(group, "Ana", "Ben")
    ana.writes("serpentine")
    ana.follows_the_link()
    ben.writes("actually lets play chargen instead")
    assert (game_of(group), group.room().table.seats) == ("chargen", ["Ana"])
    ben.follows_the_link()
    ben.writes("lets go")
    before = group.saved()
    ana.writes("lets play soap")
    group.hears('A game is in progress here. To stop it, a player can say "end the game".')
    assert group.saved() == before


@pytest.mark.parametrize("asked", ["Play again", "same again!", "lets play chargen again"])
def test_the_same_players_can_play_again(group, asked):
    ana, ben = people = group.sit_down("chargen", ["Ana", "Ben"])
    group.end(people)
    first, ending = group.room().id, group.messages[-1]
    ben.writes("chargen was fun")
    assert group.room().id == first
    ana.taps(asked, ending) if asked == "Play again" else ana.writes(asked)
    assert group.room().id != first
    assert (game_of(group), group.room().table.seats) == ("chargen", ["Ana", "Ben"])


@pytest.mark.parametrize(
    ("asked", "kept"), [("same again", True), ("/play chargen lessons=off", False)]
)
def test_a_game_played_again_keeps_its_house_rules_unless_others_are_given(group, asked, kept):
    people = group.sit_down("chargen", ["Ana", "Ben"], ["no_limit"])
    people[0].confides("off limits: spiders")
    group.end(people)
    people[0].writes(asked)
    table = group.room().table
    assert (table.options.no_limit, table.snapshot.limits) == (kept, ["spiders"])
    assert ("The settings are as they were." in group.messages[-1]["text"]) is kept


def test_a_game_with_too_few_seats_leaves_the_players_to_choose_who_sits(group):
    nine = ["Ana", "Ben", "Cy", "Dev", "Eve", "Flo", "Gus", "Hal", "Ivy"]
    people = group.sit_down("chargen", nine)
    group.end(people)
    people[0].writes("lets play serpentine")
    assert (game_of(group), group.room().table.seats) == ("serpentine", [])


def test_a_player_who_has_left_the_group_is_not_seated_in_its_next_game(group):
    ana, ben = people = group.sit_down("chargen", ["Ana", "Ben"])
    group.end(people)
    ben.sends(group.id, left_chat_member=ben.user)
    ana.writes("same again")
    assert group.room().table.seats == ["Ana"]


def test_last_weeks_players_are_not_seated_unasked(group):
    people = group.sit_down("chargen", ["Ana", "Ben"])
    group.end(people)
    week, table = 7 * 24 * 3600, group.room().id
    group.bot.sql("UPDATE game_table SET played_at = played_at - ? WHERE id = ?", week, table)
    people[0].writes("lets play soap")
    assert (game_of(group), group.room().table.seats) == ("soap", [])


def test_a_player_is_known_by_a_mention_whatever_their_account_is_called(group):
    ana, ben, cy = group.in_round_two()
    cy.user["username"] = "ben"
    cy.writes("whose turn is it")
    ana.writes("Rex sinks a yacht.")
    ana.writes("against @Ben")
    group.hears("Ana's sentence is against Blake.")
    ana.writes("scratch that")
    tapped = {"type": "text_mention", "offset": 8, "length": 6, "user": ben.user}
    ana.writes("against Benito", entities=[tapped])
    group.hears("Ana's sentence is against Dolores.")


def test_a_doubt_is_settled_by_one_tap(group):
    ana, ben, _ = group.in_round_two()
    ana.writes("Rex sinks a yacht.")
    ana.writes("against Ben, bid 1")
    ben.writes("can i yield?")
    asked = group.hears("Ben, did you mean")
    assert [each["text"] for each in buttons(asked)][:2] == ["Yes", "No"]
    assert "Tap, or type" not in asked["text"]
    assert ana.taps("Yes", asked) == "That button is for someone else."
    assert ben.taps("Yes", asked) == ""
    group.hears("It happens as told.")


def test_someone_with_no_seat_is_not_asked_what_they_meant(group):
    (ana,) = invited(group, "Ana")
    ana.writes("soap")
    before = group.saved()
    ana.writes("should we start?")
    group.hears("You have no seat at this table.")
    assert group.saved() == before


def test_voice_notes_and_forgetting_are_asked_for_in_words(group):
    ana, ben = people = group.sit_down("chargen", ["Ana", "Ben"])
    ana.confides("can you stop the voice notes please")
    group.hears("will no longer come as voice notes", ana.id)
    group.end(people)
    table = group.room().id
    ana.writes("please delete this game")
    ana.taps("Delete", group.hears("for good, with its story"))
    ben.writes("lets play soap")
    ben.confides(f"delete game {table}")
    ben.taps("Delete", group.hears("for good, with its story", ben.id))
    assert not group.bot.host.store.has(table)


def test_chats_are_linked_to_a_speaker_in_words():
    with Telegram() as telegram, telegram.table().playing("soap") as table:
        group, host, tiger = telegram.group, telegram.person("Host"), telegram.person("Tony")
        invited(group)
        host.writes(telegram.digits)
        group.hears("All public play will come here")
        tiger.confides(telegram.digits)
        tiger.confides("I'm Tiger")
        tiger.reads("You are Tiger.")
        tiger.confides("turn captions on please")
        tiger.reads("All public play comes here too")
        tiger.confides("I'm playing from afar")
        assert table.table.venue.distant == {"Tiger"}
        tiger.confides("aloud: is this thing on?")
        group.hears("is this thing on?")
        host.writes("unlink this group")
        group.hears("This group no longer follows the game.")
        tiger.confides("unlink this chat")
        tiger.reads("This chat is unlinked.")
        assert slashes(group.everything, tiger.inbox) == []
