"""Half-typed words stay with their question, and go nowhere else."""

import pytest
from playwright.sync_api import expect

from facilitator.engine import Move
from tests.gingersnap import romance
from tests.phones.evening import Caller
from tests.phones.page import BOX, seated

_FILLED = """[...document.querySelectorAll("textarea, input:not([type=radio]), output")]
    .map((each) => each.value).filter(Boolean)"""


def in_a_scene(lobby, visit, opening=("A: A picnic. /invite B", "B: accept"), clicks=()):
    """The table, A at the page, and B's phone."""
    table = lobby("gingersnap", players="ABC")
    page = visit(table)
    page.claim("A")
    guest, _ = table.seat("B", "C")
    game = romance.romance()
    romance.give_clicks(game, "AB", clicks)
    romance.changed(game)
    game.say(*opening)
    table.take_over(game)
    return table, page, guest


def test_a_reload_keeps_every_half_typed_line_and_its_pick(lobby, visit):
    table = lobby("chargen", players=["Falcon", "Tiger", "Panda"])
    page, falcon, _ = seated(table, visit)
    falcon.type("Talks to bees")
    page.catch_up()
    page.press(page["#say [data-pick='2']"])
    page[BOX].fill("They talk ba")
    page.press(page["#open-more"])
    page["#talk-text"].fill("Who wants t")
    page.reload()
    assert page.tab.evaluate(_FILLED) == ["They talk ba", "Who wants t"]
    page.wind(1)
    page[BOX].press("Enter")
    expect(page["#log"]).to_contain_text("It costs 2.")
    expect(page[BOX]).not_to_have_value("They talk ba")
    page.reload()
    assert page.tab.evaluate(_FILLED) == ["Who wants t"]


def test_words_typed_ahead_of_a_turn_are_there_when_it_comes(lobby, visit):
    table = lobby("chargen", players=["Falcon", "Tiger", "Panda"])
    page, falcon, _ = seated(table, visit)
    page.catch_up()
    page[BOX].fill("They talk ba")
    falcon.type("Talks to bees")
    expect(page["#turn-title"]).to_have_text("Your turn")
    expect(page[BOX]).to_have_value("They talk ba")


def test_words_for_a_question_that_someone_else_answered_are_given_back(lobby, visit):
    _, page, guest = in_a_scene(lobby, visit)
    page.catch_up()
    page.press(page["[data-move=snag] > button"])
    page[BOX].fill("It begins to ra")
    guest.tap("snag", text="Wasps.")
    expect(page["#replies"]).to_contain_text("not sent:It begins to ra")
    assert page.tab.evaluate(_FILLED) == []
    guest.type("/undo")
    expect(page["[data-move=snag]"]).to_be_visible()
    assert page.tab.evaluate(_FILLED) == []


@pytest.mark.usefixtures("form")
def test_the_speller_closes_with_its_question_and_takes_its_letters(lobby, visit):
    table = lobby("soap")
    page = visit(table)
    page.use_the_switch()
    page.claim("Tiger")
    table.seat("Falcon", "Panda")
    page.catch_up()
    page.press(page[BOX])
    page.press(page["[data-key=b]"])
    expect(page["#spelt"]).to_have_text("B")
    table.say("Referee, Tiger says stock.")
    expect(page["#question"]).to_contain_text("traits")
    expect(page["#speller"]).to_be_hidden()
    assert page.tab.evaluate(_FILLED) == []


def test_the_speller_completes_the_tables_own_words(lobby, visit):
    table = lobby("soap")
    page = visit(table)
    page.use_the_switch()
    page.claim("Tiger")
    table.seat("Falcon", "Panda")
    page.catch_up()
    page.press(page[BOX])
    for key in ("[data-key=f]", "[data-key=a]", "[data-word=Falcon]", '[data-key="."]'):
        page.press(page[key])
    expect(page["#spelt"]).to_have_text("Falcon.")


def test_a_half_typed_secret_is_never_shown_again_or_left_on_the_phone(lobby, visit):
    table = lobby("soap")
    page, *_ = seated(table, visit)
    while not table.table.agenda().question("Tiger").offers[0].private:
        page.take(Move("Tiger", "stock"))
    page[BOX].fill("hush, he is a rob")
    Caller(table.url, page.token).tap("stock")
    expect(page["#replies"]).to_contain_text("That private question has closed")
    assert "hush" not in page.text + page.tab.evaluate("JSON.stringify(localStorage)")


def test_a_scene_has_a_field_for_your_line_and_a_line_does_not_end_it(lobby, visit):
    table, page, _ = in_a_scene(lobby, visit)
    for line in ("Lovely day.", "Is it?"):
        page.catch_up()
        page[BOX].fill(line)
        page[BOX].press("Enter")
        expect(page["#log"]).to_contain_text(line)
        assert table.table.phase == "scene"
    page.take(Move("A", "snag", text="Wasps."))
    expect(page["#log"]).to_contain_text("The Snag: Wasps.")


def test_a_date_has_a_field_for_your_line_and_a_line_does_not_end_it(lobby, visit):
    table, page, _ = in_a_scene(lobby, visit, ["A: date B", "B: accept"], clicks=[3])
    page.says("Is this seat taken?")
    expect(page["#log"]).to_contain_text("Is this seat taken?")
    assert table.table.phase == "date"


def test_a_topic_to_keep_out_can_be_typed_while_others_play_and_names_nobody(lobby, visit):
    table = lobby("chargen", players=["Falcon", "Panda", "Tiger"])
    page, falcon, _ = seated(table, visit)
    page.catch_up()
    page.press(page["#open-more"])
    page.press(page["[data-move=limit] button"])
    page[BOX].fill("spiders")
    falcon.type("Talks to bees")
    page.catch_up()
    expect(page[BOX]).to_have_value("spiders")
    page.wind(1)
    page[BOX].press("Enter")
    expect(page["#log"]).to_contain_text("Off limits: spiders.")
    assert "Off limits: spiders." in [each["text"] for each in falcon.view()["log"]]
