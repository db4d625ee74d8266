"""The House Cup, as five potion tubes that fill through the week."""

import random
from collections.abc import Mapping, Sequence

from bot.cards.card import Card, as_jpeg
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.props import CROWN, TROPHY
from bot.cards.heading import draw_heading
from bot.cards.paint.page import CENTRE, MARGIN, Box, Page
from bot.cards.paint.palette import CREAM, DEEP, GOLD, HOUSE_COLOURS, NIGHT, WHITE, mix, pale
from bot.cards.podium import throw_confetti
from bot.cards.words import WORDS, number
from classifier.houses import HOUSES

_COLUMN = 140
_TUBE_WIDTH = 84
_TUBE_HEIGHT = 340
_GLASS = 5


def cup_card(scores: Mapping[str, int], *, crowned: Sequence[str] = ()) -> Card:
    """Every house's score, leader first; `crowned` are the winners of a finished week."""
    points = {house: scores.get(house, 0) for house in HOUSES}
    ranked = sorted(points.items(), key=lambda entry: -entry[1])
    top = 270 if crowned else 206
    page = Page(top + _TUBE_HEIGHT + 138, DEEP[crowned[0]] if len(crowned) == 1 else NIGHT)
    if crowned:
        page.shine((MARGIN + 62, 74))
        throw_confetti(page, 150, 200)
    draw_heading(page, TROPHY, *_titles(ranked, crowned))
    for place, (house, score) in enumerate(ranked):
        x = CENTRE + _COLUMN * (place - len(ranked) // 2)
        tube = Box(x - _TUBE_WIDTH // 2, top, _TUBE_WIDTH, _TUBE_HEIGHT)
        _draw_tube(page, tube, house, max(score, 0) / max(ranked[0][1], 1))
        page.write(
            number(score), (x, top - 32), 40, _COLUMN - 12, GOLD if house in crowned else CREAM
        )
        for line, word in enumerate(house.split()):
            page.write(word, (x, tube.bottom + 86 + 26 * line), 24, _COLUMN - 10)
        if house in crowned:
            page.stamp(CROWN, (x, top - 88), 84)
    return as_jpeg(page.image)


def _titles(ranked: Sequence[tuple[str, int]], crowned: Sequence[str]) -> tuple[str, str]:
    words = WORDS["cup"]
    if len(crowned) > 1:
        return words["shared"], words["shared_subtitle"]
    if crowned:
        return words["won"].format(house=crowned[0]), words["won_subtitle"]
    (leader, best), (_, second) = ranked[:2]
    state = "leads" if best > second else "level" if best else "empty"
    return words["title"], words[state].format(house=leader, margin=number(best - second))


def _draw_tube(page: Page, tube: Box, house: str, share: float) -> None:
    """A round flask with the house's emblem for its bulb, and a neck filled to `share`."""
    x, neck = tube.centre[0], tube.inset(_GLASS)
    page.fill(tube, CREAM, 12)
    page.fill(neck, mix(NIGHT, WHITE, 0.1), 8)
    page.fill(Box(tube.x - 8, tube.y, tube.width + 16, 14), CREAM, 7)
    if share:
        surface = tube.bottom - 62 - round((tube.height - 92) * share)
        potion = Box(neck.x, surface, neck.width, neck.bottom - surface)
        page.fill(potion, mix(HOUSE_COLOURS[house], WHITE, 0.15), 2)
        page.fill(potion._replace(height=8), pale(house), 2)
        fizz = random.Random(house)
        for y in range(surface + 22, tube.bottom - 70, 34):
            size = fizz.choice((8, 12, 16))
            page.fill(Box(x + fizz.randrange(-26, 12), y, size, size), pale(house), size)
    page.stamp(EMBLEMS[house], (x, tube.bottom), 124)
