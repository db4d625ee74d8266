"""A rough doodle, and the hat's neat drawings of what it may be."""

from collections.abc import Mapping

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.hat import HATS
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.ink import close_up
from bot.cards.paint.page import INNER_WIDTH, MARGIN, WIDTH, Box, Page
from bot.cards.paint.palette import GOLD, INK, LILAC, SLATE, WHITE
from bot.cards.paint.shapes import Figure, Shape
from bot.cards.words import WORDS, sentence

NEAT_ON_A_CARD = 4

_GAP = 18
_SMALL = (INNER_WIDTH - 2 * _GAP) // 3
_LARGE = 380
_PLATE = 46
_ARROW = Figure((Shape("M 8 38 L 52 38 L 52 16 L 92 50 L 52 84 L 52 62 L 8 62", GOLD, 4),), 3)


def tidy_card(rough: Art, neat: Mapping[str, Art]) -> Card:
    """`neat` has a drawing for each guess, best first."""
    words, top = WORDS["tidy"], HEADING_HEIGHT + 8
    (word, drawing), *others = list(neat.items())[:NEAT_ON_A_CARD]
    best = Box(WIDTH - MARGIN - _LARGE, top, _LARGE, _LARGE + _PLATE)
    below = best.bottom + 64
    page = Page(below + _SMALL + _PLATE + 30 if others else best.bottom + 30)
    draw_heading(page, HATS["delighted"], words["title"], words["subtitle"])
    yours = Box(MARGIN, top + (_LARGE - _SMALL) // 2, _SMALL, _SMALL + _PLATE)
    _hang(page, yours, rough, words["yours"], SLATE, WHITE)
    page.stamp(_ARROW, ((yours.right + best.x) // 2, top + _LARGE // 2), 64)
    _hang(page, best, drawing, sentence(word), GOLD, INK)
    if others:
        page.write(words["others"], (MARGIN + 4, below - 28), 30, INNER_WIDTH, GOLD, "left")
    for place, (word, drawing) in enumerate(others):
        frame = yours._replace(x=MARGIN + place * (_SMALL + _GAP), y=below)
        _hang(page, frame, drawing, sentence(word), LILAC, INK)
    return as_jpeg(page.image)


def _hang(page: Page, frame: Box, art: Art, caption: str, colour: str, lettering: str) -> None:
    paper = frame._replace(height=frame.width)
    page.panel(frame, colour, 16)
    page.fill(paper.inset(4), WHITE, 12)
    page.paste(close_up(art, paper.width * 5 // 6), paper.centre)
    middle = paper.centre[0], paper.bottom + _PLATE // 2 - 2
    page.write(caption, middle, 22 + frame.width // 32, frame.width - 20, lettering)
