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
_STEP_HEIGHTS = {1: 250, 2: 204, 3: 166}
_STEP_PLACES = {
    1: [(360, 440)],
    2: [(524, 320), (196, 320)],
    3: [(360, 216), (136, 216), (584, 216)],
}
"""The middle and width of each step, best first, by how many steps there are."""
_EMBLEM_SIDE = 156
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
    places = _STEP_PLACES[len(steps)]
    stage = places[0][0]

    page = Page(_FLOOR + 40 + ROW_STEP * len(others) + (10 if others else 0))
    if best > 0:
        page.shine((stage, 340))
        throw_confetti(page, 110, 400)
    outcome = "scoreless" if best <= 0 else "tied" if len(winners) > 1 else "won"
    page.write(WORDS["podium"][outcome], (CENTRE, 58), 62, INNER_WIDTH)
    tops = [_draw_step(page, tied, *at) for tied, at in zip(steps.values(), places, strict=True)]
    # A lone winner wears the hat, which hovers over a tie.
    brim = tops[0] + (28 if outcome == "won" else 6)
    hat = HATS["delighted" if best > 0 else "stumped"]
    page.stamp(hat, (stage, brim - _HAT_SIDE // 2), _HAT_SIDE)
    page.image.paste(INK, (0, _FLOOR, WIDTH, page.image.height))
    draw_rows(page, others, _FLOOR + 26, best)
    return as_jpeg(page.image)


def throw_confetti(page: Page, top: int, bottom: int) -> None:
    """Scatter confetti across a band of the page."""
    scatter = random.Random(3)
    for piece, x in enumerate(range(14, WIDTH, 24)):
        place = x, scatter.randrange(top, bottom)
        page.stamp(CONFETTI[piece % len(CONFETTI)], place, 28)


def _draw_step(page: Page, tied: Sequence[Standing], x: int, width: int) -> int:
    """Stand those who share a rank on its step, and return the top of their heads."""
    rank = tied[0].rank
    top = _FLOOR - _STEP_HEIGHTS[rank]
    step = Box(x - width // 2, top, width, _STEP_HEIGHTS[rank] + 20)
    page.fill(step, mix(MEDALS[rank], WHITE, 0.55), 18)
    page.fill(step._replace(y=top + 16), MEDALS[rank], 4)
    middle = (top + 16 + _FLOOR) // 2
    page.medal(rank, (x, middle - 24), 76, WHITE)
    page.write(number(tied[0].points), (x, middle + 42), 46, width - 24, INK)

    size, columns = max(
        (min(width // columns, _EMBLEM_SIDE // math.ceil(len(tied) / columns)), columns)
        for columns in range(1, len(tied) + 1)
    )
    for start in range(0, len(tied), columns):
        row = tied[start : start + columns]
        top -= size
        for place, standing in enumerate(row):
            offset = (2 * place + 1 - len(row)) * size // 2
            page.stamp(EMBLEMS[standing.house], (x + offset, top + size // 2), size)
    return top
