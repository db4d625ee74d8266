"""What the hat makes of a doodle, a dog or a person."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.cards.card import Card, as_jpeg
from bot.cards.drawing import Art
from bot.cards.figures.beasts import BEASTS
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.figures.props import MIRROR
from bot.cards.paint.ink import close_up
from bot.cards.paint.page import CENTRE, INNER_WIDTH, MARGIN, WIDTH, Box, Page
from bot.cards.paint.palette import CREAM, DEEP, GOLD, INK, LILAC, WHITE, mix
from bot.cards.words import WORDS, percent, sentence

_SURE = 0.6
_UNSURE = 0.25
_MOST_BARS = 5
_BAR_STEP = 60
_BAR_RADIUS = 9
_FACT_STEP = 40
_PICTURE_SIDE = 430
_HAT_SIDE = 244
_HAT_X = WIDTH - _HAT_SIDE // 2 - 10
_HEADING = 136
_HEADLINE = 100
_RIBBON = 104
_PARK = "#14565e"


@dataclass(frozen=True)
class Bar:
    label: str
    probability: float


def doodle_card(
    art: Art,
    bars: Sequence[Bar],
    house: str,
    beast: str,
    *,
    sorting: bool = False,
    sheet: NDArray[np.uint8] | None = None,
) -> Card:
    """A drawing with the hat's guesses, best first, and its house, which `sorting` headlines."""
    words, mood = WORDS["doodle"], _mood(bars)
    kinship = words["beast"].format(beast=beast)
    paper = Box(MARGIN, _HEADING if sorting else _HEADLINE, _PICTURE_SIDE, _PICTURE_SIDE)
    if sorting:
        page = Page(_bottom(paper, bars), DEEP[house])
        page.shine((84, 68))
        page.stamp(EMBLEMS[house], (80, 68), 116)
        page.write(words["sorted"].format(house=house), (154, 50), 72, 430, align="left")
        page.write(kinship, (156, 108), 30, 430, GOLD, "left")
        page.stamp(BEASTS[beast], (WIDTH - MARGIN - 48, 68), 96)
    else:
        page = Page(_bottom(paper, bars) + _RIBBON)
        headline = sentence(words[mood].format(label=bars[0].label))
        page.write(headline, (CENTRE, 50), 66, INNER_WIDTH)
        _draw_ribbon(page, house, beast, kinship)
    page.panel(paper, WHITE)
    page.paste(close_up(art, paper.width - 48), paper.centre)
    if sheet is None:
        _draw_hat(page, mood, paper.centre[1] + 30)
    else:
        _draw_sheet(page, sheet, paper.y)
        _draw_hat(page, mood, paper.bottom - _HAT_SIDE // 2 + 4)
    _draw_bars(page, bars, paper)
    return as_jpeg(page.image)


def dog_card(
    photo: Image.Image,
    bars: Sequence[Bar],
    focus: tuple[int, int, int, int] | None = None,
    facts: Sequence[str] = (),
) -> Card:
    """A dog's whole photo with its likeliest breeds, best first, and lines about the first.

    `focus` is where the hat looked: left, top, right and bottom, in the photo's pixels.
    """
    mood = _mood(bars)
    scale = min(500 / photo.width, 480 / photo.height)
    width, height = (max(1, round(length * scale)) for length in photo.size)
    stage = Box(MARGIN, _HEADING, max(width + 24, _PICTURE_SIDE), max(height + 24, 360))
    page = _breed_page(WORDS["dog"][mood], bars, stage, _PARK, facts)
    x, y = stage.centre
    page.panel(Box(x - width // 2, y - height // 2, width, height).inset(-12), WHITE, 14)
    shown = photo.convert("RGB").resize((width, height), Image.Resampling.BICUBIC, reducing_gap=1.5)
    if focus:
        _draw_viewfinder(shown, *(round(edge * scale) for edge in focus))
    page.paste(shown, (x, y))
    _draw_hat(page, mood, stage.bottom - _HAT_SIDE // 2 + 14)
    return as_jpeg(page.image)


def lookalike_card(bars: Sequence[Bar]) -> Card:
    """The breeds that a person resembles, with a mirror in place of their photo."""
    stage = Box(MARGIN, _HEADING, _PICTURE_SIDE, 400)
    page = _breed_page(WORDS["dog"]["lookalike"], bars, stage, "#6b2466")
    page.stamp(MIRROR, stage.centre, stage.height)
    _draw_hat(page, "delighted", stage.bottom - _HAT_SIDE // 2)
    return as_jpeg(page.image)


def _mood(bars: Sequence[Bar]) -> str:
    best = bars[0].probability
    return "delighted" if best >= _SURE else "thinking" if best >= _UNSURE else "stumped"


def _bottom(picture: Box, bars: Sequence[Bar]) -> int:
    """Where a card ends that has these bars under its picture."""
    return picture.bottom + _BAR_STEP * len(bars[:_MOST_BARS]) + 36


def _breed_page(
    remark: str, bars: Sequence[Bar], stage: Box, sky: str, facts: Sequence[str] = ()
) -> Page:
    foot = _bottom(stage, bars)
    page = Page(foot + (_FACT_STEP * len(facts) + 24 if facts else 0), sky)
    page.write(remark, (CENTRE, 34), 30, INNER_WIDTH, GOLD)
    page.write(sentence(bars[0].label), (CENTRE, 86), 60, INNER_WIDTH)
    _draw_bars(page, bars, stage)
    page.image.paste(mix(sky, "#000000", 0.35), (0, foot, WIDTH, page.image.height))
    for place, fact in enumerate(facts):
        y = foot + 32 + place * _FACT_STEP
        page.write(fact, (CENTRE, y), 28, INNER_WIDTH, CREAM if place else GOLD)
    return page


def _draw_viewfinder(photo: Image.Image, left: int, top: int, right: int, bottom: int) -> None:
    """Mark only the corners, which leaves the dog in plain view."""
    draw, arm = ImageDraw.Draw(photo), min(right - left, bottom - top, 180) // 5
    for colour, width in ((INK, 10), (GOLD, 6)):
        for x, across in ((left + 8, arm), (right - 9, -arm)):
            for y, down in ((top + 8, arm), (bottom - 9, -arm)):
                draw.line([(x + across, y), (x, y), (x, y + down)], colour, width, "curve")


def _draw_hat(page: Page, mood: str, y: int) -> None:
    page.stamp(HATS[mood], (_HAT_X, y), _HAT_SIDE)


def _draw_sheet(page: Page, sheet: NDArray[np.uint8], top: int) -> None:
    slate = Box(_HAT_X - 84, top, 168, 182)
    page.panel(slate, INK)
    chalk = Image.fromarray(sheet).resize((128, 128), Image.Resampling.BOX)
    page.image.paste(WHITE, (_HAT_X - chalk.width // 2, top + 12), chalk)
    page.write(WORDS["doodle"]["sheet"], (_HAT_X, top + 160), 24, 152, LILAC)


def _draw_bars(page: Page, bars: Sequence[Bar], picture: Box) -> None:
    for place, bar in enumerate(bars[:_MOST_BARS]):
        track = Box(MARGIN, picture.bottom + 22 + place * _BAR_STEP, INNER_WIDTH, 50)
        page.panel(track, CREAM, _BAR_RADIUS)
        length = max(2 * _BAR_RADIUS, round(track.width * bar.probability))
        page.fill(track._replace(width=length), LILAC if place else GOLD, _BAR_RADIUS)
        y = track.centre[1]
        share = page.write(percent(bar.probability), (track.right - 16, y), 32, 100, INK, "right")
        page.write(
            sentence(bar.label), (track.x + 26, y), 32, track.width - share - 60, INK, "left"
        )


def _draw_ribbon(page: Page, house: str, beast: str, kinship: str) -> None:
    top = page.image.height - _RIBBON
    page.image.paste(DEEP[house], (0, top, WIDTH, page.image.height))
    page.stamp(EMBLEMS[house], (MARGIN + 42, top + _RIBBON // 2), 84)
    page.write(house, (124, top + 36), 42, 470, align="left")
    page.write(kinship, (124, top + 76), 28, 470, GOLD, "left")
    page.stamp(BEASTS[beast], (WIDTH - MARGIN - 42, top + _RIBBON // 2), 84)
