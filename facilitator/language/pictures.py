"""A game's picture as a PNG. This is the only module that knows Pillow."""

from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from facilitator.engine import Line
from facilitator.engine.pictures import Box, Label, Picture, Point, Polygon, Stroke

# Pillow does not smooth the edges of shapes, so they are drawn large and then reduced.
_SCALE = 3
_ELLIPSIS = "…"


def draw(picture: Picture, render: Callable[[Line], str]) -> bytes:
    width, height = picture.size
    image = Image.new("RGB", (width * _SCALE, height * _SCALE), picture.background)
    canvas = ImageDraw.Draw(image)
    for shape in picture.shapes:
        match shape:
            case Box():
                _box(canvas, shape)
            case Polygon():
                canvas.polygon(_scaled(shape.points), shape.fill)
            case Stroke():
                _stroke(canvas, shape)
            case Label():
                _label(
                    canvas, shape, shape.text if isinstance(shape.text, str) else render(shape.text)
                )
    png = BytesIO()
    image.reduce(_SCALE).save(png, "PNG")
    return png.getvalue()


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(round(x * _SCALE), round(y * _SCALE)) for x, y in points]


def _box(canvas: ImageDraw.ImageDraw, box: Box) -> None:
    (x, y), (width, height) = box.corner, box.size
    corners = _scaled([(x, y), (x + width, y + height)])
    radius, line_width = box.radius * _SCALE, round(box.width * _SCALE)
    canvas.rounded_rectangle(corners, radius, box.fill, box.outline, line_width)


def _stroke(canvas: ImageDraw.ImageDraw, stroke: Stroke) -> None:
    points, width = _scaled(stroke.points), round(stroke.width * _SCALE)
    canvas.line(points, stroke.colour, width)
    radius = width / 2 - 0.5
    for x, y in points:
        canvas.ellipse((x - radius, y - radius, x + radius, y + radius), stroke.colour)


def _label(canvas: ImageDraw.ImageDraw, label: Label, words: str) -> None:
    font, words = _font(round(label.size * _SCALE)), " ".join(words.split())
    if label.room is not None and font.getlength(words) > label.room * _SCALE:
        while words and font.getlength(words + _ELLIPSIS) > label.room * _SCALE:
            words = words[:-1].rstrip()
        words += _ELLIPSIS
    canvas.text(_scaled([label.centre])[0], words, label.colour, font, anchor="mm")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
