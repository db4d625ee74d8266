"""The easel that a chat watches a drawing grow on."""

from functools import cache

from PIL import Image

from bot.cards.card import Card, as_jpeg, as_png
from bot.cards.drawing import CANVAS_SIDE, Art
from bot.cards.figures.hat import HATS
from bot.cards.figures.props import PENCIL
from bot.cards.journey import Journey
from bot.cards.paint.ink import Pad, fit_ink
from bot.cards.paint.page import Box, Page
from bot.cards.paint.palette import INK, SLATE, WHITE, WOOD, mix
from bot.cards.reveal import uncover
from bot.cards.words import WORDS

PICTURE_SIDE = 464
_SIDE = 600
_PAPER = Box(22, 30, 484, 484)


def frame_card(art: Art | None, *, shown: float = 1.0) -> Card:
    """A drawing so far: the `shown` share of an image, or of lines in their place on the canvas."""
    if isinstance(art, Image.Image):
        return as_jpeg(on_easel(fit_ink(uncover(art, shown), PICTURE_SIDE), "thinking"))
    if art:
        lines = art if shown >= 1 else Journey(art).between(0, shown)
        return as_jpeg(on_easel(Pad(PICTURE_SIDE).draw(lines).picture(), "thinking"))
    return _empty_frame()


@cache
def blank_sheet() -> Card:
    """A pure white sheet to draw on in a photo editor."""
    return as_png(Image.new("RGB", (CANVAS_SIDE, CANVAS_SIDE), WHITE))


def on_easel(picture: Image.Image, mood: str) -> Image.Image:
    """A picture of at most `PICTURE_SIDE` on the easel, with the hat looking on."""
    image, (x, y) = _bare_easel(mood).copy(), _PAPER.centre
    image.paste(picture, (x - picture.width // 2, y - picture.height // 2))
    return image


@cache
def _bare_easel(mood: str) -> Image.Image:
    """Painting it is half of the work of an animation's frame."""
    return _easel(mood).image


@cache
def _empty_frame() -> Card:
    page = _easel("waiting")
    x, y = _PAPER.centre
    page.stamp(PENCIL, (x, y - 40), 140)
    page.write(WORDS["easel"]["empty"], (x, y + 70), 38, PICTURE_SIDE - 40, SLATE)
    return as_jpeg(page.image)


def _easel(mood: str) -> Page:
    page = Page(_SIDE, width=_SIDE)
    middle, shaded = _PAPER.centre[0], mix(WOOD, INK, 0.3)
    for x in (middle - 150, middle + 150):
        page.fill(Box(x - 14, _PAPER.bottom, 28, _SIDE), shaded, 2)
    page.fill(_PAPER, WHITE, 8)
    page.panel(Box(middle - 60, 12, 120, 22), WOOD, 8)
    page.panel(Box(10, _PAPER.bottom - 4, _PAPER.width + 24, 26), WOOD, 10)
    page.stamp(HATS[mood], (_SIDE - 74, _SIDE - 78), 144)
    return page
