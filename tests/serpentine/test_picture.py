"""The picture of the Maze, as Pillow really draws it."""

from io import BytesIO

from PIL import Image, ImageChops

from facilitator.engine.pictures import Label, Picture
from facilitator.language.pictures import draw
from tests.serpentine.journeys import NORTH, SOUTH, lay_out, meet
from tests.sitting import Sitting


def drawn(game):
    picture = game.table.game.picture(game.table.play)
    png = draw(picture, lambda words: game.room.wording.render(words, game.manner))
    return picture, Image.open(BytesIO(png))


def test_there_is_no_picture_before_the_maze():
    game = Sitting("serpentine")
    assert game.table.game.picture(game.table.play) is None


def test_the_picture_is_a_png_with_the_same_facts_in_words():
    game = lay_out({NORTH: "2S", SOUTH: "3S"})
    picture, image = drawn(game)
    assert (image.format, image.size) == ("PNG", picture.size)
    caption = game.room.wording.render(picture.caption, game.manner)
    assert "2 unexplored ways: 1, north; 2, south." in caption


def test_a_card_changes_the_picture_only_once_it_is_turned():
    def differ(one, other):
        return ImageChops.difference(drawn(one)[1], drawn(other)[1]).getbbox() is not None

    assert not differ(lay_out({NORTH: "2S"}), lay_out({NORTH: "QH"}))
    assert differ(meet("2S"), meet("2C"))


def test_long_words_are_cut_to_their_room():
    label = Label((200, 20), "w" * 200, 16, "#ffffff", room=100)
    picture = Picture((400, 40), "#000000", (label,), caption=None)
    left, _, right, _ = Image.open(BytesIO(draw(picture, str))).getbbox()
    assert 149 <= left < right <= 251
