"""One player's house and record."""

from dataclasses import dataclass

from bot.cards.card import Card, as_jpeg
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.paint.page import MARGIN, WIDTH, Box, Page
from bot.cards.paint.palette import CREAM, DEEP, GOLD, INK, MEDALS
from bot.cards.words import WORDS, house_name, number

_TILE_WIDTH = 328
_TILE_HEIGHT = 116
_GAP = 16
_TILES_TOP = 312


@dataclass(frozen=True)
class Profile:
    house: str | None
    week_points: int
    week_rank: int | None
    total_points: int
    rounds: int
    streak: int
    best_streak: int


def profile_card(profile: Profile) -> Card:
    """A player's emblem, wearing the hat, above their figures."""
    words, house, rank = WORDS["profile"], profile.house, profile.week_rank
    page = Page(720, DEEP[house])
    page.shine((130, 200))
    page.stamp(EMBLEMS[house], (130, 216), 156)
    page.stamp(HATS["delighted" if house else "thinking"], (130, 94), 170)
    room = WIDTH - MARGIN - 250
    page.write(words["member" if house else "invitation"], (250, 128), 32, room, GOLD, "left")
    page.write(house_name(house), (250, 190), 78, room, align="left")
    figures = {
        "week_points": number(profile.week_points),
        "week_rank": words["rank"].format(rank=number(rank)) if rank else words["unranked"],
        "total_points": number(profile.total_points),
        "rounds": number(profile.rounds),
        "streak": number(profile.streak),
        "best_streak": number(profile.best_streak),
    }
    for place, (name, figure) in enumerate(figures.items()):
        row, column = divmod(place, 2)
        corner = MARGIN + column * (_TILE_WIDTH + _GAP), _TILES_TOP + row * (_TILE_HEIGHT + _GAP)
        tile = Box(*corner, _TILE_WIDTH, _TILE_HEIGHT)
        page.panel(tile, MEDALS.get(rank, CREAM) if rank and name == "week_rank" else CREAM)
        x = tile.centre[0]
        page.write(figure, (x, tile.y + 42), 58, tile.width - 32, INK)
        page.write(words[name], (x, tile.y + 91), 27, tile.width - 32, DEEP[house])
    return as_jpeg(page.image)
