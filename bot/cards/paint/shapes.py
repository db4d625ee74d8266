"""Figures made of outlined shapes, and their rendering as smooth stickers."""

import math
import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from bot.cards.paint.palette import CREAM, INK

FIGURE_SIDE = 100
_CURVE_STEPS = np.linspace(0, 1, 20)[1:, None]


class Shape(NamedTuple):
    path: str
    """An SVG path of absolute M, L, Q and C commands. A filled shape closes itself."""
    fill: str | None = None
    width: float = 2.2
    """Of the outline; 0 for none."""
    line: str = INK


class Figure(NamedTuple):
    shapes: tuple[Shape, ...]
    border: float = 0
    """The width of a cream edge that sets the figure off from any background."""


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii, or of a circle."""
    angles = np.linspace(0, math.tau, 64)
    return _polygon(x + across * np.cos(angles), y + (down or across) * np.sin(angles))


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> str:
    """The path of an upright star whose inner corners lie at `waist` of its radius."""
    angles = np.linspace(0, math.tau, 2 * points, endpoint=False)
    radii = radius * np.tile([1, waist], points)
    return _polygon(x + radii * np.sin(angles), y - radii * np.cos(angles))


def render(figure: Figure, size: int) -> Image.Image:
    """Draw a figure on a transparent square."""
    side = size * (4 if size < 200 else 3 if size < 600 else 2)
    scale = side / FIGURE_SIDE
    pixels = np.zeros((side, side, 4), np.uint8)
    edge = [
        Shape(shape.path, shape.fill and CREAM, shape.width + 2 * figure.border, CREAM)
        for shape in figure.shapes
        if figure.border
    ]
    for shape in (*edge, *figure.shapes):
        runs = [np.rint(run * scale).astype(np.int32) for run in flatten(shape.path)]
        if shape.fill:
            cv2.fillPoly(pixels, runs, ImageColor.getcolor(shape.fill, "RGBA"))
        if shape.width:
            colour = ImageColor.getcolor(shape.line, "RGBA")
            cv2.polylines(pixels, runs, bool(shape.fill), colour, math.ceil(shape.width * scale))
    # Averaging with transparent black leaves the colours multiplied by their alpha.
    small = cv2.resize(pixels, (size, size), interpolation=cv2.INTER_AREA)
    return Image.frombytes("RGBa", (size, size), small.tobytes()).convert("RGBA")


sprite = lru_cache(maxsize=80)(render)
"""`render`, remembered. The picture is shared, so nobody may draw on it."""


def _polygon(xs: NDArray[np.floating], ys: NDArray[np.floating]) -> str:
    return "M " + " L ".join(f"{x:.2f} {y:.2f}" for x, y in zip(xs, ys, strict=True))


def flatten(path: str) -> list[NDArray[np.float64]]:
    """Flatten a path into one run of points for each M command."""
    runs: list[list[NDArray[np.float64]]] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", path):
        points = np.array(numbers.split(), np.float64).reshape(-1, 2)
        if command == "M":
            runs.append([])
        elif command != "L":
            points = _bezier([runs[-1][-1][-1], *points])
        runs[-1].append(points)
    return [np.concatenate(run) for run in runs]


def _bezier(controls: list[NDArray[np.float64]]) -> NDArray[np.float64]:
    while len(controls) > 1:
        controls = [start + (end - start) * _CURVE_STEPS for start, end in pairwise(controls)]
    return controls[0]
