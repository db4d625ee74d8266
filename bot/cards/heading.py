"""The top of a card: a figure, with a title beside it."""

from bot.cards.paint.page import MARGIN, WIDTH, Page
from bot.cards.paint.palette import GOLD
from bot.cards.paint.shapes import Figure

HEADING_HEIGHT = 150


def draw_heading(page: Page, figure: Figure, title: str, subtitle: str = "") -> None:
    """Fill the top `HEADING_HEIGHT` of a page."""
    left = 168
    room = WIDTH - MARGIN - left
    page.stamp(figure, (MARGIN + 62, 74), 132)
    page.write(title, (left, 58 if subtitle else 78), 62, room, align="left")
    page.write(subtitle, (left, 112), 32, room, GOLD, "left")
