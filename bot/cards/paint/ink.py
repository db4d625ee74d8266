"""A player's drawing, painted on white at the size that a card needs."""

from collections.abc import Sequence
from typing import Self

import cv2
import numpy as np
from PIL import Image, ImageColor

from bot.cards.drawing import CANVAS_SIDE, Art, Line

_OVERSAMPLING = 2
_FRACTION_BITS = 3
_THINNEST_LINE = 2
_CLOSEST_VIEW = 360
"""In canvas units. Any closer, and a dot would fill the paper."""
_MOST_POINTS_SMOOTHED = 3000
"""Smooth edges are slow, and in so dense a drawing the oversampling is enough."""
_PAPER_LEVEL = 240
"""Grey levels above this are paper."""


class Pad:
    """A white square that shows part of the canvas, and takes lines a few at a time."""

    def __init__(
        self, side: int, corner: tuple[float, float] = (0, 0), span: float = CANVAS_SIDE
    ) -> None:
        self._side = side
        self._corner = np.array(corner)
        self._scale = side * _OVERSAMPLING / span
        self._pixels = np.full((side * _OVERSAMPLING, side * _OVERSAMPLING, 3), 255, np.uint8)

    @classmethod
    def around(cls, lines: Sequence[Line], side: int) -> Self:
        """An empty pad that these lines would fill."""
        points = np.array([point for line in lines for point in line.points] or [(0, 0)])
        low, high = points.min(axis=0), points.max(axis=0)
        pen = max((line.width for line in lines), default=0)
        span = max(float((high - low).max() + pen) * 1.03, _CLOSEST_VIEW)
        left, top = (low + high - span) / 2
        return cls(side, (left, top), span)

    def draw(self, lines: Sequence[Line]) -> Self:
        """Add lines, with round ends and joints."""
        dense = sum(len(line.points) for line in lines) > _MOST_POINTS_SMOOTHED
        edges = cv2.LINE_8 if dense else cv2.LINE_AA
        for line in lines:
            if not line.points:
                continue
            # OpenCV draws nothing for a lone point.
            points = np.array([*line.points, line.points[-1]])
            path = (points - self._corner) * (self._scale * 2**_FRACTION_BITS)
            width = max(round(line.width * self._scale) - 1, _THINNEST_LINE * _OVERSAMPLING - 1)
            colour = ImageColor.getrgb(line.colour)
            runs = [path.astype(np.int32)]
            cv2.polylines(self._pixels, runs, False, colour, width, edges, _FRACTION_BITS)
        return self

    def picture(self) -> Image.Image:
        """The pad as it looks now."""
        size = self._side, self._side
        return Image.fromarray(cv2.resize(self._pixels, size, interpolation=cv2.INTER_AREA))


def close_up(art: Art, side: int) -> Image.Image:
    """The inked part of a drawing, as large as fits a square."""
    if not isinstance(art, Image.Image):
        return Pad.around(art, side).draw(art).picture()
    ink = art.convert("L").point(lambda level: level <= _PAPER_LEVEL)
    return fit_ink(art.crop(ink.getbbox()), side)


def fit_ink(image: Image.Image, side: int) -> Image.Image:
    """Scale ink to fit a square, thickened first if shrinking would fade its lines away."""
    pixels = np.asarray(image if image.mode in ("L", "RGB") else image.convert("RGB"))
    shrinkage = max(image.size) / side
    if shrinkage >= 2:
        step = int(shrinkage)
        pixels = cv2.blur(cv2.erode(pixels, np.ones((step, step), np.uint8)), (step, step))
    size = [max(1, round(length / shrinkage)) for length in image.size]
    method = cv2.INTER_LINEAR if shrinkage > 1 else cv2.INTER_CUBIC
    return Image.fromarray(cv2.resize(pixels, size, interpolation=method))
