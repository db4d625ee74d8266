"""A drawing's four marks, and a tip."""

import math
from collections.abc import Mapping

from PIL import Image, ImageDraw

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.hat import HATS
from bot.cards.figures.props import CROWN, PENCIL
from bot.cards.paint.ink import close_up
from bot.cards.paint.lettering import wrap
from bot.cards.paint.page import CENTRE, INNER_WIDTH, MARGIN, WIDTH, Box, Page
from bot.cards.paint.palette import CORAL, CREAM, GOLD, INK, LILAC, TEAL, WHITE, mix
from bot.cards.words import WORDS, sentence
from classifier.marking import Mark

_PAPER = Box(MARGIN, 140, 430, 400)
_HAT_SIDE = 244
_DIALS_Y = _PAPER.bottom + 104
_DIAL_SIDE = 136
_DIAL_RIM = 16
_OVERSAMPLING = 3
_TIP = Box(MARGIN, _DIALS_Y + 128, INNER_WIDTH, 136)
_TIP_SIZE = 27
_TIP_STEP = 36
_COLOURS = {
    Mark.LIKENESS: GOLD,
    Mark.ORIGINALITY: CORAL,
    Mark.TECHNIQUE: TEAL,
    Mark.COMPLETENESS: LILAC,
}


def marks_card(
    art: Art, word: str, marks: Mapping[Mark, int], tip: str, *, surveyed: bool = True
) -> Card:
    """Unless the word was `surveyed`, the marks are among drawings of every word."""
    words, page = WORDS["marks"], Page(_TIP.bottom + 30)
    mean, best = sum(marks.values()) / len(marks), max(marks, key=marks.__getitem__)
    mood = "delighted" if mean >= 45 else "thinking" if mean >= 25 else "stumped"
    hat = WIDTH - _HAT_SIDE // 2 - 10, _PAPER.centre[1] + 30
    if mood == "delighted":
        page.shine(hat)
    page.write(sentence(word), (CENTRE, 50), 66, INNER_WIDTH)
    page.write(words["among" if surveyed else "among_all"], (CENTRE, 108), 27, INNER_WIDTH, GOLD)
    page.panel(_PAPER, WHITE)
    page.paste(close_up(art, _PAPER.height - 48), _PAPER.centre)
    page.stamp(HATS[mood], hat, _HAT_SIDE)
    step = INNER_WIDTH // len(marks)
    for place, (mark, score) in enumerate(marks.items()):
        x = MARGIN + place * step + step // 2
        _draw_dial(page, (x, _DIALS_Y), score, _COLOURS[mark])
        page.write(words[mark], (x, _DIALS_Y + 94), 24, step - 4, _COLOURS[mark])
        if mark is best and score >= 50:
            page.stamp(CROWN, (x, _DIALS_Y - _DIAL_SIDE // 2 - 8), 52)
    _draw_tip(page, tip)
    return as_jpeg(page.image)


def _draw_dial(page: Page, centre: tuple[int, int], score: int, colour: str) -> None:
    corner = centre[0] - _DIAL_SIDE // 2, centre[1] - _DIAL_SIDE // 2
    page.fill(Box(*corner, _DIAL_SIDE, _DIAL_SIDE), INK, _DIAL_SIDE)
    page.image.paste(mix(page.sky, WHITE, 0.14), corner, _arc(100))
    page.image.paste(colour, corner, _arc(score))
    page.write(str(score), centre, 56, 84)


def _arc(percent: int) -> Image.Image:
    """Clockwise from the top, with round ends."""
    side, rim = _DIAL_SIDE * _OVERSAMPLING, _DIAL_RIM * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    draw, reach = ImageDraw.Draw(mask), (side - rim) / 2
    draw.arc((0, 0, side - 1, side - 1), -90, 3.6 * percent - 90, 255, rim)
    for angle in (0, math.tau * percent / 100):
        end = side / 2 + reach * math.sin(angle), side / 2 - reach * math.cos(angle)
        draw.circle(end, rim / 2 - 1, 255)
    return mask.reduce(_OVERSAMPLING)


def _draw_tip(page: Page, tip: str) -> None:
    left, middle = _TIP.x + 108, _TIP.centre[1]
    room = _TIP.right - left - 20
    page.panel(_TIP, CREAM)
    page.stamp(PENCIL, (_TIP.x + 56, middle), 80)
    rows = wrap(tip, _TIP_SIZE, room)
    for place, row in enumerate(rows):
        y = middle + round((place - (len(rows) - 1) / 2) * _TIP_STEP)
        page.write(row, (left, y), _TIP_SIZE, room, INK, "left")
