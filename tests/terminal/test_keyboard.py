"""People at one keyboard."""

import re
import readline

import pytest

from facilitator.channels.terminal import keyboard
from facilitator.channels.terminal.channel import Terminal
from facilitator.games import GAMES
from facilitator.host import Host
from facilitator.store import Store
from tests.players import NAMES, Players
from tests.terminal.screen import PRIVATE_SCREEN, Screen

REX = ["Rex", "vain, rich, sly", "rule the town"]


def saved_room():
    return Host(Store()).open(None, Terminal.venue, None)


def cast():
    return saved_room().table.snapshot.position.state.cast


def at_the_first_turn(*options):
    screen = Screen("play", "soap", "--players", "Ana,Ben", *options)
    screen.type(*REX, "ready", "Dolores", "a, b, c", "win", "cousin", "ready")
    screen.type("Rex is at home.", "Dolores is out.")
    return screen


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_with_no_secret_on_the_shared_screen(game):
    players, host = Players(game), Host(Store())
    options = [f"--option={option}" for option in players.entrant.short]
    screen = Screen("play", game, "--players", ",".join(NAMES), "--seed", "1", *options)
    private, public = set(), set()
    while True:
        while screen.handing_over:
            screen.type("")
        room = host.open(None, Terminal.venue, None)
        for event in host.store.last_said(room.id):
            words = room.wording.render(event.line, keyboard.MANNER)
            (private if event.to.secret else public).add(words)
        if room.table.over:
            break
        entry = players.choose(room.table)
        name = "" if entry.offer.seat == room.table.agenda().asked[0] else f"{entry.offer.seat}: "
        screen.type(name + players.line(entry, room.wording))
        assert host.open(None, Terminal.venue, None).table.dump() != room.table.dump()
    screen.child.sendline("")
    assert "The game is saved." in screen.finish()
    for words in private - public:
        assert words in screen.output
        assert words not in screen.public


def test_a_secret_is_typed_unseen_and_shown_only_after_a_hand_over():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    assert screen.type(*REX).endswith("Ana (unseen)> ")
    screen.type("Ben: is his long-lost son")
    assert "long-lost" not in screen.output
    assert cast()["Ana"].secret == "Ben: is his long-lost son"

    assert "This is for Ana alone" in screen.type("Ana: my secrets")
    assert "long-lost" not in screen.output
    screen.type("", "")
    (shown,) = PRIVATE_SCREEN.findall(screen.output)
    assert "long-lost" in shown
    assert shown.endswith("\x1b[2J\x1b[3J")
    assert "long-lost" not in screen.public


def test_a_line_typed_ahead_does_not_confirm_a_hand_over():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    assert "Kept for later" in screen.type("quick", "Ana: my secrets", "Dolores")
    assert cast()["Ana"].secret not in screen.output


def test_ready_made_secrets_are_shown_after_the_opening_sentences():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    screen.type("quick", "quick", "Rex is at home.")
    assert screen.output.count("after the opening sentences") == 1
    assert "alone" not in screen.output
    assert "This is for Ana alone" in screen.type("Dolores is out.")
    assert screen.type("", "", "", "").endswith("Ana> ")
    shown = PRIVATE_SCREEN.findall(screen.output)
    for seat, own, other in (("Ana", *shown), ("Ben", *reversed(shown))):
        assert cast()[seat].secret in own
        assert cast()[seat].secret not in other + screen.public


def test_the_private_screen_closes_at_once_if_it_has_nothing_new_to_show():
    screen = Screen("play", "gingersnap", "--players", "Ana,Ben")
    assert "This is for Ben alone" in screen.type("stock", "stock", "deal", "", "quick")
    (shown,) = PRIVATE_SCREEN.findall(screen.output)
    assert f"{cast()['Ana'].maker}; Deal Breaker: {cast()['Ana'].breaker}" in shown
    assert "Deal Maker:" not in screen.public
    assert screen.type("", "1", "1").endswith("hide this. ")


def test_a_secret_typed_in_the_open_is_wiped_from_the_screen():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    screen.type(*(f"Ben: {line}" for line in (*REX, "cousin")))
    assert "\x1b[2J" in screen.type("Ben: is a spy").partition("is a spy")[2]


def test_a_line_belongs_to_whoever_was_asked_unless_it_names_a_player():
    screen = at_the_first_turn()
    assert "Ben, " in screen.type("Breaking news: Rex is back.")
    assert '"Ana: claim rich"' in screen.type("claim rich")
    assert "Ana earns a token" in screen.type("rex: claim rich")
    assert "Cy joins" in screen.type("Cy: join")


def test_a_players_words_cannot_drive_the_terminal():
    screen = at_the_first_turn()
    room = saved_room()
    screen.child.sendeof()
    screen.finish()
    room = Host(Store()).open(room.id, Terminal.venue, [keyboard.Route("x", keyboard.Reach.SCRIPT)])
    room.hear("Ana", "Rex \x1b[31mblushes.", room.routes[0])
    assert "Rex \ufffd[31mblushes." in Screen("resume").type("recap")


def test_a_clock_runs_out_while_nobody_types():
    screen = at_the_first_turn()
    screen.type("/set grace 600", "/set deadline 1")
    while "Ana, the table is waiting for you." not in screen.last:
        screen.next_prompt()
    assert saved_room().table.snapshot.waits["Ana"].nudged is not None


@pytest.mark.parametrize("leave", ["sendintr", "sendeof"])
def test_leaving_saves_the_game_and_says_how_to_resume(leave):
    screen = at_the_first_turn()
    screen.wait_until_idle()
    getattr(screen.child, leave)()
    (table,) = re.findall(r"facilitator resume (\w+)", screen.finish())
    resumed = Screen("resume", table).last
    assert "Ana has 2 tokens and plays Rex" in resumed
    assert resumed.endswith("Ana> ")


@pytest.mark.parametrize("words", ["quit", "can we stop here and finish tomorrow"])
def test_a_table_leaves_in_its_own_words_and_its_game_is_not_ended(words):
    screen = at_the_first_turn()
    assert 'To leave, say "quit"' in screen.type("how do i quit")
    assert "Ben, " in screen.type("Stop for now!")
    screen.child.sendline(words)
    assert "To carry on: facilitator resume" in screen.finish()
    assert saved_room().table.agenda().asked == ["Ben"]


def test_with_no_arguments_it_asks_how_to_play_and_what_and_with_whom():
    screen = Screen()
    assert "Type a number" in screen.type("chess")
    assert "1. Browser" in screen.output
    assert "name your character" in screen.type("2", "Soap", "Ana, Mary Ann and Zoë")
    assert saved_room().table.seats == ["Ana", "Mary Ann", "Zoë"]


def test_a_newcomer_gets_to_the_first_question_in_their_own_words():
    screen = Screen()
    assert "takes a microphone" in screen.type("whats the difference")
    assert "What shall we play?" in screen.type("we'll just type")
    assert "one sentence a turn" in screen.type("whats soap like?")
    assert "a maze of cards" in screen.type("no idea")
    assert "Who is playing?" in screen.type("ok lets try the soap one")
    assert "Your characters come later" in screen.type("there are three of us")
    assert "your own name?" in screen.type("just me")
    assert "I have Mary Ann. Who else" in screen.type("I'm Mary Ann")
    assert "already seated" in screen.type("Ben and ben")
    assert "Mary Ann, name your character" in screen.type("ben，Cy")
    assert saved_room().table.seats == ["Mary Ann", "Ben", "Cy"]
    assert "/" not in screen.output


def test_a_secret_typed_too_early_is_refused_and_wiped_from_the_screen():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    assert "\x1b[2J" in screen.type("Ben: /secret is a spy").partition("is a spy")[2]
    assert "spy" not in saved_room().table.dump()


def test_a_megabyte_paste_is_refused_whole_and_most_of_it_is_never_edited():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    shown = screen.paste("Rex " + "x" * 1_000_000 + "\nquick\n")
    assert "too long" in shown
    if "GNU" in readline.__doc__:
        assert len(shown) < 100_000
    assert "give Rex three traits" in screen.type("Reg\x7fx")


def test_a_long_line_in_wide_letters_arrives_whole():
    screen, story = at_the_first_turn(), "李雷笑了。" * 700
    screen.paste(f"{story}\n")
    assert story in str(Host(Store()).store.story(saved_room().id))


def test_a_secret_that_the_terminal_cuts_short_is_refused():
    screen = Screen("play", "soap", "--players", "Ana,Ben")
    screen.type(*REX)
    for start in ("", "x"):  # the cut falls inside a letter, and then between two
        shown = screen.paste(start + "é" * 3000 + "\n")
        while screen.handing_over:
            shown = screen.type("") + shown
        assert "too long" in shown
    assert "é" not in screen.output + saved_room().table.dump()
