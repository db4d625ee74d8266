"""Several drawings, numbered for a vote."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.hat import HATS
from bot.cards.figures.props import TICK
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.ink import close_up
from bot.cards.paint.page import CENTRE, INNER_WIDTH, Box, Page
from bot.cards.paint.palette import GOLD, GREEN, SLATE, WHITE

_GAP = 20
_MOST_COLUMNS = 4
_WIDEST_FRAME = 480


@dataclass(frozen=True)
class Exhibit:
    art: Art
    number: int
    caption: str
    passed: bool


def gallery_card(title: str, exhibits: Sequence[Exhibit]) -> Card:
    """Drawings in rows, with a tick on those that the hat recognised."""
    columns = min(math.ceil(math.sqrt(len(exhibits))), _MOST_COLUMNS)
    rows = [exhibits[start : start + columns] for start in range(0, len(exhibits), columns)]
    width = min((INNER_WIDTH + _GAP) // columns - _GAP, _WIDEST_FRAME)
    height = width + 26 + width // 12
    top = HEADING_HEIGHT + 8
    page = Page(top + len(rows) * (height + _GAP) + 8)
    passed = any(exhibit.passed for exhibit in exhibits)
    draw_heading(page, HATS["delighted" if passed else "stumped"], title)
    for level, row in enumerate(rows):
        left = CENTRE - (len(row) * (width + _GAP) - _GAP) // 2
        for place, exhibit in enumerate(row):
            frame = Box(left + place * (width + _GAP), top + level * (height + _GAP), width, height)
            _hang(page, exhibit, frame)
    return as_jpeg(page.image)


def _hang(page: Page, exhibit: Exhibit, frame: Box) -> None:
    paper = frame._replace(height=frame.width)
    plate = frame.height - paper.height
    page.panel(frame, GREEN if exhibit.passed else SLATE, 16)
    page.fill(paper.inset(4), WHITE, 12)
    x, y = paper.centre
    # The drawing sits a little low and to the right, clear of its number.
    page.paste(close_up(exhibit.art, paper.width * 4 // 5 - 8), (x + 4, y + 7))
    badge = 34 + frame.width // 8
    page.medal(exhibit.number, (frame.x + badge // 2 - 12, frame.y + badge // 2 - 12), badge, GOLD)
    if exhibit.passed:
        page.stamp(TICK, (frame.right - badge // 3, frame.y + badge // 4), badge * 5 // 8)
    middle = x, paper.bottom + plate // 2 - 2
    page.write(exhibit.caption, middle, plate * 2 // 3, frame.width - 20, WHITE)
