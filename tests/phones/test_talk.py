"""Newcomers at the page, who type into whichever field they see as they would talk."""

import re

from playwright.sync_api import expect

from facilitator.engine import Move
from tests.phones.evening import Caller
from tests.phones.page import SLASH_COMMAND, TV, seated


def two_pages(table, visit):
    pages = visit(table), visit(table)
    for page, seat in zip(pages, table.table.seats, strict=True):
        page.claim(seat)
    table.until(lambda: table.table.begun)
    return pages


def slashes(table, *pages):
    """In all that the referee has said to these screens, or aloud."""
    served = "".join(page.served.decode(errors="replace") for page in pages)
    said = re.findall(r'"(?:text|label|situation|said)": ?(\[.*?\]|".*?")[,}]', served)
    assert said
    return SLASH_COMMAND.findall("\n".join([*said, table.loudspeaker.text]))


def test_a_whole_soap(lobby, visit):
    table = lobby("soap", players=["Ana", "Ben"])
    tv = visit(table, "tv", size=TV)
    ana, ben = two_pages(table, visit)
    assert "such as" in ana.says("hmm what kind of name")
    ana.says("lol", "I'll be Dolores Vane", "no wait thats not my name", "Dolores")
    ana.says("vain, rich and rash", "own the town")
    assert "A secret is" in ana.says("what do you mean by secret?")
    ana.says("my secret is she has a twin")
    ben.says("you pick everything")
    ana.says("Dolores wakes on her yacht.")
    assert "It is your turn, Ben." in ben.says("whose turn is it")
    ben.says("A stranger steps of the train.")
    assert "Undone" in ben.says("scratch that")
    ben.says("A stranger steps off the train.")
    ana.says("Dolores pushes him into the harbour.", "thats against Ben", "ill bid 1")
    assert "It happens as told." in ben.says("i give up")
    while not table.table.over:
        (seat,) = table.table.agenda().asked
        {"Ana": ana, "Ben": ben}[seat].says("ill pass")
    expect(tv["#log"]).to_contain_text("Final tokens")

    dolores = table.table.board()["cast"]["Ana"]
    assert (dolores["name"], dolores["traits"]) == ("Dolores", ["vain", "rich", "rash"])
    keepsake = Caller(table.url).request("GET", "/keepsake")[1]
    assert "into the harbour" in keepsake
    assert [each for each in ("whose turn", "steps of the", "ill pass") if each in keepsake] == []
    assert slashes(table, ana, ben, tv) == []


def test_a_whole_char_gen(lobby, visit):
    table = lobby("chargen", players=["Ana", "Ben"])
    ana, ben = two_pages(table, visit)
    assert "For example" in ana.says("give me an example")
    ana.says("hmm maybe Talks to bees")
    assert "A cost is" in ben.says("what does cost mean")  # with no number chosen
    ben.says("3 because they talk back", "Waterproof wig")
    ana.catch_up()
    ana.press(ana["#say [data-pick='3']"])
    ana.says("It always rains here.")
    ana.says("Gills")
    ben.says("three, only barristers can afford them", "Owes the Moon money")
    ana.says("1 since she never collects")
    ana.says("lets call her Mab")
    ben.says("Hive Law")
    assert table.table.over
    keepsake = Caller(table.url).request("GET", "/keepsake")[1]
    assert all(each in keepsake for each in ("Talks to bees", "always rains", "Mab"))
    assert [each for each in ("hmm", "example", "lets call") if each in keepsake] == []
    assert slashes(table, ana, ben) == []


def in_round_two(table, page, *others):
    page.take(Move("Tiger", "quick"))
    for phone in others:
        phone.tap("quick")
    page.says("The lights go up.")
    for phone in others:
        phone.tap("say", text="A door slams.")


def test_commands_in_a_sentence_field_are_obeyed_and_a_doubt_takes_one_tap(lobby, visit):
    table = lobby("soap")
    page, falcon, panda = seated(table, visit)
    in_round_two(table, page, falcon, panda)
    page.take(Move("Tiger", "pass"))
    falcon.tap("say", text="Bianca shoots Duncan. /kill Tiger /bid 1")
    expect(page["#log"]).to_contain_text("Falcon bids 1.")
    assert "/kill" not in page.text

    assert "Match the bid to fight it" in page.says("should i yield?")
    page.says("can i yield?")
    expect(page["#question"]).to_contain_text("did you mean")
    expect(page["#answers button"]).to_have_text(["Yes", "No"])
    expect(page["[data-move=confirm]"]).to_be_in_viewport(ratio=1)
    page.wind(1)
    page.press(page["[data-move=confirm] button"])
    expect(page["#log"]).to_contain_text("It happens as told.")


def test_a_guess_that_was_waiting_for_confirm_is_not_dropped_in_silence(lobby, visit):
    table = lobby("soap")
    page, falcon, panda = seated(table, visit)
    in_round_two(table, page, falcon, panda)
    page.says("A letter comes.")
    page.take(Move("Tiger", "guess", "Panda", "she is a spy"))
    expect(page["[data-move=confirm]"]).to_be_in_viewport(ratio=1)
    falcon.tap("say", text="The letter burns.")
    expect(page["#replies"]).to_contain_text("it was not done")
    expect(page["#replies"]).to_contain_text("she is a spy")
    expect(page["#replies"]).to_be_in_viewport()
    table.settle()
    assert "she is a spy" not in table.screen.text  # Half a move is no news to the room.


def test_a_list_is_taken_whole_or_not_at_all(lobby):
    table = lobby("gingersnap")
    tiger, falcon, _ = table.seat()
    assert "A Quality is" in tiger.tap("quality", text="whats a quality?")["said"][0]
    tiger.tap("quality", text="hmm maybe Baker")
    assert not falcon.fill("quality", "Poet, baker")["ok"]
    falcon.tap("quality", text="Poet, Gamer")
    tiger.tap("quality", text="Hiker")
    table.settle()
    proposed = [line for line in table.loudspeaker.lines if "proposes" in line]
    assert proposed == ["Falcon proposes Poet and Gamer.", "Tiger proposes Baker and Hiker."]


def test_a_ready_made_answer_is_never_read_as_talk(lobby):
    tiger, *_ = lobby("chargen").seat()
    ticket = tiger.offer("quality")["ticket"]
    tiger.act("tap", move="quality", ticket=ticket, text="Whose turn is it?", ready_made=True)
    assert "Whose turn is it?" in str(tiger.view()["table"]["board"])


def test_an_option_is_set_from_its_field(lobby):
    table = lobby("chargen")
    tiger, *_ = table.seat()
    assert tiger.tap("set", text="speed 120")["said"] == ["Speed: 120."]
    assert table.table.options.speed == 120


def test_a_hint_is_a_button_in_plain_view(lobby, visit):
    table = lobby("soap", players=["Ana", "Ben"])
    ana, ben = two_pages(table, visit)
    ana.says("Dolores", "vain, rich and rash", "quick")
    ben.says("Rex", "greedy, nosy and sly", "quick")
    ana.says("Dolores wakes on her yacht.")
    ben.says("Rex steps off the train.")
    assert "Tap “Bid 1 for it: Ben”" in ana.says("Dolores shoves Rex off the pier.")
    ana.catch_up()
    ana.press(ana["#answers [data-move=contest] button"])
    assert "It happens as told." in ben.says("i give up")
    ben.says("Rex snoops in the harbour office.")
    expect(ben["#answers button"]).to_have_text(["Claim a goal token: nosy"])
    ben.catch_up()
    ben.press(ben["#answers button"])
    table.until(lambda: table.table.board()["tokens"] == {"Ana": 1, "Ben": 3})
