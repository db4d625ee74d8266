"""A comic strip: drawings two abreast, each over its line of the story."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.hat import HATS
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.ink import close_up
from bot.cards.paint.lettering import wrap
from bot.cards.paint.page import INNER_WIDTH, MARGIN, Box, Page
from bot.cards.paint.palette import CREAM, GOLD, INK, WHITE

_GAP = 20
_WIDTH = (INNER_WIDTH - _GAP) // 2
_PAPER_HEIGHT = 270
_PADDING = 16
_ROOM = _WIDTH - 2 * _PADDING
_LETTERING = 25
_LINE_HEIGHT = 31


@dataclass(frozen=True)
class Panel:
    art: Art
    caption: str


def strip_card(title: str, panels: Sequence[Panel]) -> Card:
    captions = [wrap(panel.caption, _LETTERING, _ROOM) for panel in panels]
    heights = [
        _PAPER_HEIGHT + 2 * _PADDING + _LINE_HEIGHT * max(map(len, captions[start : start + 2]))
        for start in range(0, len(panels), 2)
    ]
    top = HEADING_HEIGHT + 8
    page = Page(top + sum(heights) + len(heights) * _GAP + 8)
    draw_heading(page, HATS["delighted"], title)
    for index, (panel, lines) in enumerate(zip(panels, captions, strict=True)):
        row, column = divmod(index, 2)
        y = top + sum(heights[:row]) + row * _GAP
        frame = Box(MARGIN + column * (_WIDTH + _GAP), y, _WIDTH, heights[row])
        _fill_frame(page, frame, panel.art, lines)
        page.medal(index + 1, (frame.x + 16, frame.y + 16), 52, GOLD)
    return as_jpeg(page.image)


def _fill_frame(page: Page, frame: Box, art: Art, lines: Sequence[str]) -> None:
    paper = frame._replace(height=_PAPER_HEIGHT)
    page.panel(frame, GOLD, 16)
    page.fill(frame.inset(4), CREAM, 12)
    page.fill(paper.inset(4), WHITE, 12)
    page.paste(close_up(art, _PAPER_HEIGHT - 2 * _PADDING), paper.centre)
    for number, line in enumerate(lines):
        middle = paper.bottom + _PADDING + 10 + number * _LINE_HEIGHT
        page.write(line, (frame.x + _PADDING, middle), _LETTERING, _ROOM, INK, "left")
