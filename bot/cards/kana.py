"""The ten kana: a chart of them, one to copy, and what the hat reads in a player's."""

from collections.abc import Sequence

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.hat import HATS
from bot.cards.figures.kana import modern_form
from bot.cards.heading import HEADING_HEIGHT, draw_heading
from bot.cards.paint.ink import close_up
from bot.cards.paint.page import CENTRE, INNER_WIDTH, MARGIN, Box, Page
from bot.cards.paint.palette import CREAM, GOLD, INK, SLATE, WHITE
from bot.cards.verdicts import Bar
from bot.cards.words import WORDS, percent
from classifier.kana import KANA, SOUND_OF_KANA

_TOP = HEADING_HEIGHT + 8
_GAP = 18
_CAPTION = 52
_EXAMPLE_SIDE = 460
_RUNNER_UP_HEIGHT = 104


def kana_card(art: Art, bars: Sequence[Bar], mood: str) -> Card:
    """A player's character beside the modern form of the best guess, over the runners-up."""
    words, (best, *others) = WORDS["kana"], bars
    values = {"sound": SOUND_OF_KANA[best.label], "percent": percent(best.probability)}
    theirs, modern = _row(2, _TOP)
    foot = modern.bottom + _CAPTION + 8
    page = Page(foot + _RUNNER_UP_HEIGHT + MARGIN)
    title, subtitle = (words[key].format(**values) for key in (mood, f"{mood}_subtitle"))
    draw_heading(page, HATS[mood], title, subtitle)
    _hang(page, art, theirs, words["theirs"])
    _hang(page, modern_form(best.label), modern, words["modern"].format(**values))
    for bar, box in zip(others, _row(len(others), foot), strict=True):
        _draw_runner_up(page, bar, box._replace(height=_RUNNER_UP_HEIGHT))
    return as_jpeg(page.image)


def example_card(kana: str) -> Card:
    """The modern form that a race asks for."""
    words, page = WORDS["kana"], Page(_TOP + _EXAMPLE_SIDE + MARGIN + 8)
    title = words["write"].format(sound=SOUND_OF_KANA[kana])
    draw_heading(page, HATS["waiting"], title, words["write_subtitle"])
    paper = Box(CENTRE - _EXAMPLE_SIDE // 2, _TOP, _EXAMPLE_SIDE, _EXAMPLE_SIDE)
    _hang(page, modern_form(kana), paper, "")
    return as_jpeg(page.image)


def kana_chart_card() -> Card:
    """All that the hat can read, with their sounds."""
    upper = _row(len(KANA) // 2, _TOP)
    lower = _row(len(KANA) // 2, upper[0].bottom + _CAPTION + 8)
    page = Page(lower[0].bottom + _CAPTION + 12)
    draw_heading(page, HATS["waiting"], WORDS["kana"]["chart"], WORDS["kana"]["chart_subtitle"])
    for (kana, sound), box in zip(SOUND_OF_KANA.items(), upper + lower, strict=True):
        _hang(page, modern_form(kana), box, sound)
    return as_jpeg(page.image)


def _row(count: int, top: int) -> list[Box]:
    """Squares that fill the page's width."""
    side = (INNER_WIDTH + _GAP) // count - _GAP
    return [Box(MARGIN + place * (side + _GAP), top, side, side) for place in range(count)]


def _hang(page: Page, art: Art, paper: Box, caption: str) -> None:
    page.panel(paper, WHITE, 16)
    page.paste(close_up(art, paper.width * 4 // 5), paper.centre)
    page.write(caption, (paper.centre[0], paper.bottom + 30), 30, paper.width, GOLD)


def _draw_runner_up(page: Page, bar: Bar, box: Box) -> None:
    page.panel(box, CREAM, 16)
    paper = box._replace(width=box.height).inset(8)
    page.fill(paper, WHITE, 10)
    page.paste(close_up(modern_form(bar.label), paper.width - 16), paper.centre)
    x, y, room = paper.right + 14, box.centre[1], box.right - paper.right - 28
    page.write(SOUND_OF_KANA[bar.label], (x, y - 20), 34, room, INK, "left")
    page.write(percent(bar.probability), (x, y + 22), 28, room, SLATE, "left")
