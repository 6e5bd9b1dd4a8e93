"""Players' text stays text, and the page stands alone."""

import re
from dataclasses import replace

import pytest

from facilitator.engine.keepsake import (
    Chart,
    Direction,
    Figure,
    Heading,
    Keepsake,
    Listing,
    Portrait,
    Prose,
    Speech,
)
from facilitator.engine.pictures import Label, Picture
from facilitator.games import GAMES
from tests.keepsakes.pages import has, lacks, pages
from tests.serpentine.journeys import meet
from tests.sitting import Sitting

HOSTILE = [
    "</title></style></text></svg><script>alert(1)</script><!--",
    '"><img src=x onerror=alert(1)>',
    "[link](http://a.example) ![image](b) <http://c.example> [d]: e",
    "*one* **two** _three_ `four` ~~five~~ a|b \\",
    "&lt;b&gt; &#60; &copy; {{ 7*7 }} {% raw %}",
    *("# heading #", "> quote", "- item", "+ item", "1. item", "2) item", "---", "===", "```"),
]


@pytest.fixture
def keepsake_of(monkeypatch):
    """Puts the same words in every place that a game could put them."""
    room = Sitting("chargen").room

    def make(words):
        label = Label((5, 5), words, 10, "#000000")
        blocks = [
            *(Heading(words), Prose(words), Direction(words), Speech(words, words)),
            *(Speech(words, words, in_character=True), Portrait(words, [words]), Listing([words])),
            Chart([words, words], [[words, words]]),
            Figure(Picture((9, 9), "#ffffff", (label, replace(label, room=999)), words), [words]),
        ]
        monkeypatch.setattr(type(GAMES["chargen"]), "keepsake", lambda *_: Keepsake(blocks, words))
        return room

    return make


def test_hostile_words_read_as_written_and_add_no_markup(keepsake_of):
    plain = pages(keepsake_of("PLAIN"))
    for words in HOSTILE:
        for page, expected in zip(pages(keepsake_of(words)), plain, strict=True):
            assert (page.tags, page.attributes) == (expected.tags, expected.attributes), words
            assert page.text == expected.text.replace("PLAIN", words)


def test_an_address_is_not_left_for_a_viewer_to_link(keepsake_of):
    room = keepsake_of("https://a.example www.b.example c@d.example at 10:30")
    unescaped = room.keepsake().markdown.replace("\\", "")
    assert not re.search(r"://|www\.b|@d", unescaped)
    assert has(room, "https://a.example www.b.example c@d.example at 10:30")


def test_line_breaks_and_control_characters_do_not_survive(keepsake_of):
    room = keepsake_of("one\n\n    two\x1b[2J\u202ethree\u2028four 👩‍🔧")
    assert has(room, "one two [2Jthree four 👩‍🔧")
    assert lacks(room, "\x1b", "\u202e")


def test_hostile_names_and_words_pass_through_a_real_game():
    game = Sitting("chargen", "<b>Ana,*Ben*")
    game.say("<b>Ana: <i>Gills | fins", "*Ben*: 2 because [see](x) & {{ seat }}")
    assert has(game.room, "<b>Ana and *Ben*", "<i>Gills | fins", "[see](x) & {{ seat }}")


def test_the_page_runs_nothing_fetches_nothing_and_describes_its_picture():
    room = meet("7S").room
    page, html = pages(room)[0], room.keepsake().html
    assert not {"script", "link", "img", "a", "iframe"} & {*page.tags}
    assert not re.search(r"url\(|@import|src=|href=", html)
    assert any(name == "content" and "default-src 'none'" in it for name, it in page.attributes)
    assert {("role", "img"), ("lang", "en")} <= {*page.attributes}
    assert has(room, "1 north of the entrance: the Seven of Spades. She is here.")
