"""The houses, and what to draw to get into each."""

from functools import cache

from bot.cards.card import Card, as_jpeg
from bot.cards.figures.beasts import BEASTS
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.page import INNER_WIDTH, MARGIN, Box, Page
from bot.cards.paint.palette import INK, pale
from bot.cards.words import WORDS
from classifier.houses import HOUSES

_ROW_STEP = 138


@cache
def houses_card() -> Card:
    """The five houses and their animals."""
    page = Page(HEADING_HEIGHT + _ROW_STEP * len(HOUSES) + 16)
    draw_heading(page, HATS["waiting"], WORDS["houses"]["title"], WORDS["houses"]["subtitle"])
    for place, (house, beasts) in enumerate(HOUSES.items()):
        row = Box(MARGIN, HEADING_HEIGHT + place * _ROW_STEP, INNER_WIDTH, 124)
        page.panel(row, pale(house))
        page.stamp(EMBLEMS[house], (row.x + 56, row.centre[1]), 84)
        page.write(house, (row.x + 112, row.centre[1]), 40, 226, INK, "left")
        for column, beast in enumerate(reversed(beasts)):
            x = row.right - 64 - column * 112
            page.stamp(BEASTS[beast], (x, row.y + 48), 84)
            page.write(beast, (x, row.bottom - 20), 25, 98, INK)
    return as_jpeg(page.image)
