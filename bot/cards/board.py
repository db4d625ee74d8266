"""A leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards.card import Card, as_jpeg
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.page import CENTRE, INNER_WIDTH, MARGIN, Box, Page
from bot.cards.paint.palette import CREAM, GOLD, INK, MEDALS, pale
from bot.cards.words import WORDS, house_name, number

MOST_ROWS = 10
ROW_STEP = 68


@dataclass(frozen=True)
class Standing:
    rank: int
    points: int
    house: str | None


def board_card(title: str, standings: Sequence[Standing]) -> Card:
    """The first ten standings, each with a bar as long as its share of the leader's points."""
    if not standings:
        return _empty_board(title)
    rows = standings[:MOST_ROWS]
    page = Page(HEADING_HEIGHT + ROW_STEP * len(rows) + 18)
    draw_heading(page, HATS["delighted"], title)
    draw_rows(page, rows, HEADING_HEIGHT, max(row.points for row in rows))
    return as_jpeg(page.image)


def draw_rows(page: Page, standings: Sequence[Standing], top: int, best: int) -> None:
    """List standings, where `best` points make a full bar."""
    for place, standing in enumerate(standings):
        row = Box(MARGIN + 72, top + place * ROW_STEP, INNER_WIDTH - 72, 56)
        y = row.centre[1]
        rank = MARGIN + 30, y + 1
        if standing.rank in MEDALS:
            page.medal(standing.rank, rank, 62, MEDALS[standing.rank])
        else:
            page.write(str(standing.rank), rank, 38, 60)
        page.panel(row, CREAM, 28)
        length = (row.width - row.height) * max(standing.points, 0) // max(best, 1)
        page.fill(row._replace(width=row.height + length), pale(standing.house), 28)
        page.stamp(EMBLEMS[standing.house], (row.x + 28, y), 60)
        page.write(house_name(standing.house), (row.x + 70, y), 30, 220, INK, "left")
        page.write(number(standing.points), (row.right - 22, y), 38, 270, INK, "right")


def _empty_board(title: str) -> Card:
    page = Page(500)
    page.write(title, (CENTRE, 60), 62, INNER_WIDTH)
    page.stamp(HATS["waiting"], (CENTRE, 234), 244)
    page.write(WORDS["board"]["empty"], (CENTRE, 400), 44, INNER_WIDTH)
    page.write(WORDS["board"]["invitation"], (CENTRE, 452), 32, INNER_WIDTH, GOLD)
    return as_jpeg(page.image)
