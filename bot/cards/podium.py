"""The end of a game."""

import math
import random
from collections.abc import Sequence

from bot.cards.board import MOST_ROWS, ROW_STEP, Standing, draw_rows
from bot.cards.card import Card, as_jpeg
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.figures.props import CONFETTI
from bot.cards.paint.page import CENTRE, INNER_WIDTH, WIDTH, Box, Page
from bot.cards.paint.palette import INK, MEDALS, WHITE, mix
from bot.cards.words import WORDS, number

_FLOOR = 680
_STEP_WIDTH = 216
_STEP_HEIGHTS = {1: 250, 2: 196, 3: 156}
_STEP_CENTRES = {1: (360,), 2: (472, 248), 3: (360, 136, 584)}
"""Where the steps stand, best first, by how many there are."""
_HAT_SIDE = 190


def podium_card(standings: Sequence[Standing]) -> Card:
    """The first three ranks on steps that ties share, and the next few listed below."""
    steps = {
        rank: tied
        for rank in _STEP_HEIGHTS
        if (tied := [standing for standing in standings if standing.rank == rank])
    }
    others = [standing for standing in standings[:MOST_ROWS] if standing.rank not in steps]
    winners = steps[min(steps)]
    best = winners[0].points
    centres = _STEP_CENTRES[len(steps)]

    page = Page(_FLOOR + 40 + ROW_STEP * len(others) + (10 if others else 0))
    if best > 0:
        page.shine((centres[0], 340))
        throw_confetti(page, 110, 400)
    outcome = "scoreless" if best <= 0 else "tied" if len(winners) > 1 else "won"
    page.write(WORDS["podium"][outcome], (CENTRE, 58), 62, INNER_WIDTH)
    tops = [_draw_step(page, tied, x) for tied, x in zip(steps.values(), centres, strict=True)]
    hat = HATS["delighted" if best > 0 else "stumped"]
    page.stamp(hat, (centres[0], tops[0] - _HAT_SIDE // 2 + 28), _HAT_SIDE)
    page.image.paste(INK, (0, _FLOOR, WIDTH, page.image.height))
    draw_rows(page, others, _FLOOR + 26, best)
    return as_jpeg(page.image)


def throw_confetti(page: Page, top: int, bottom: int) -> None:
    """Scatter confetti across a band of the page."""
    scatter = random.Random(3)
    for piece, x in enumerate(range(14, WIDTH, 24)):
        place = x, scatter.randrange(top, bottom)
        page.stamp(CONFETTI[piece % len(CONFETTI)], place, 28)


def _draw_step(page: Page, tied: Sequence[Standing], x: int) -> int:
    """Stand those who share a rank on its step, and return the top of their heads."""
    rank = tied[0].rank
    top = _FLOOR - _STEP_HEIGHTS[rank]
    step = Box(x - _STEP_WIDTH // 2, top, _STEP_WIDTH, _STEP_HEIGHTS[rank] + 20)
    page.fill(step, mix(MEDALS[rank], WHITE, 0.55), 18)
    page.fill(step._replace(y=top + 16), MEDALS[rank], 4)
    middle = (top + 16 + _FLOOR) // 2
    page.medal(rank, (x, middle - 24), 76, WHITE)
    page.write(number(tied[0].points), (x, middle + 42), 46, _STEP_WIDTH - 24, INK)

    columns = math.ceil(math.sqrt(len(tied)))
    size = {1: 156, 2: 100}.get(columns, 186 // columns)
    rows = [tied[start : start + columns] for start in range(0, len(tied), columns)]
    pitch = size * 9 // 10
    for level, row in enumerate(rows):
        for place, standing in enumerate(row):
            offset = (2 * place + 1 - len(row)) * size // 2
            page.stamp(EMBLEMS[standing.house], (x + offset, top - size // 2 - level * pitch), size)
    return top - size - (len(rows) - 1) * pitch
