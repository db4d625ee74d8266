"""The page that a card is laid out on."""

import math
import random
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.cards.paint.lettering import letter
from bot.cards.paint.palette import CREAM, INK, NIGHT, WHITE, mix
from bot.cards.paint.shapes import Figure, Shape, sprite, star

WIDTH = 720
"""Twice a phone's width, so lettering of 24 pixels is the smallest that reads well."""
MARGIN = 24
INNER_WIDTH = WIDTH - 2 * MARGIN
CENTRE = WIDTH // 2

_TWINKLE = Figure((Shape(star(50, 50, 48, points=4, waist=0.3), WHITE, 0),))
_RAYS_REACH = 400


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Page:
    """A starry sky to lay panels, words and figures on, each placed by its centre or its box."""

    def __init__(self, height: int, sky: str = NIGHT, width: int = WIDTH) -> None:
        self.sky = sky
        self.image = Image.new("RGB", (width, height), sky)
        self._draw = ImageDraw.Draw(self.image)
        glimmer, scatter = mix(sky, WHITE, 0.16), random.Random(7)
        for y in range(0, height, 20):
            twinkle = sprite(_TWINKLE, scatter.choice((12, 18, 28)))
            self.image.paste(glimmer, (scatter.randrange(width), y), twinkle)

    def shine(self, centre: tuple[int, int]) -> None:
        """Light the sky with rays from a point."""
        corner = centre[0] - _RAYS_REACH, centre[1] - _RAYS_REACH
        self.image.paste(mix(self.sky, "#ffe9a8", 0.3), corner, _rays())

    def fill(self, box: Box, colour: str, radius: int) -> None:
        """Paint a box with round corners."""
        radius = min(radius, box.width // 2, box.height // 2)
        left, right, top, bottom = box.x, box.right - radius, box.y, box.bottom - radius
        self.image.paste(colour, (left, top + radius, box.right, bottom))
        for y in (top, bottom):
            self.image.paste(colour, (left + radius, y, right, y + radius))
        places = (left, top), (left, bottom), (right, bottom), (right, top)
        for place, corner in zip(places, _corners(radius), strict=True):
            self.image.paste(colour, place, corner)

    def panel(self, box: Box, colour: str, radius: int = 20) -> None:
        """Paint a box with round corners that stands on its shadow."""
        rim = min(box.height, 2 * radius)
        shadow = Box(box.x, box.bottom - rim + 5, box.width, rim)
        self.fill(shadow, mix(self.sky, "#000000", 0.4), radius)
        self.fill(box, colour, radius)

    def medal(self, number: int, centre: tuple[int, int], size: int, colour: str) -> None:
        """Paint a number on an outlined disc."""
        disc = Box(centre[0] - size // 2, centre[1] - size // 2, size, size)
        self.fill(disc, INK, size)
        self.fill(disc.inset(3), colour, size)
        self.write(str(number), centre, size * 2 // 3, size * 7 // 10, INK)

    def write(
        self,
        text: str,
        at: tuple[int, int],
        size: int,
        room: int,
        colour: str = CREAM,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> int:
        """Write one line, shrunk to be at most `room` wide, and return its width."""
        mask, rise = letter(text, size, room)
        shift = {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        self._draw.bitmap((at[0] - shift, at[1] - rise), mask, colour)
        return mask.width

    def stamp(self, figure: Figure, centre: tuple[int, int], size: int) -> None:
        """Stick a figure on the page."""
        picture = sprite(figure, size)
        self.image.paste(picture, (centre[0] - size // 2, centre[1] - size // 2), picture)

    def paste(self, picture: Image.Image, centre: tuple[int, int]) -> None:
        """Lay an opaque picture on the page."""
        self.image.paste(picture, (centre[0] - picture.width // 2, centre[1] - picture.height // 2))


@lru_cache(maxsize=64)
def _corners(radius: int) -> list[Image.Image]:
    """Smooth quarter discs, anticlockwise from the top left."""
    large = Image.new("L", (4 * radius, 4 * radius))
    ImageDraw.Draw(large).ellipse((0, 0, 8 * radius, 8 * radius), 255)
    return [large.reduce(4).rotate(angle) for angle in (0, 90, 180, 270)]


@cache
def _rays() -> Image.Image:
    """A sunburst that fades away towards its rim."""
    side = 2 * _RAYS_REACH
    wedges = Image.new("L", (2 * side, 2 * side))
    for ray in range(14):
        angles = [(ray + edge) * math.tau / 14 for edge in (0.25, 0.75)]
        rim = [(side * (1 + math.cos(angle)), side * (1 + math.sin(angle))) for angle in angles]
        ImageDraw.Draw(wedges).polygon([(side, side), *rim], 255)
    fade = Image.radial_gradient("L").point(lambda distance: max(0, 255 - distance * 3 // 2))
    rays = Image.new("L", (side, side))
    rays.paste(fade.resize(rays.size, Image.Resampling.BILINEAR), wedges.reduce(2))
    return rays
