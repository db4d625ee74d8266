"""Strokes drawn with Pillow."""

import math
from collections.abc import Sequence
from io import BytesIO
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

Strokes = Sequence[ArrayLike]

MARKERS = ["#d62828", "#1d4ed8", "#15803d", "#f08c00", "#7e22ce", "#111111", "#0ea5b7"]
PAINTS = ["#ffd43b", "#ff8787", "#74c0fc", "#69db7c", "#e03131", "#b5835a", "#d0bfff"]


def encoded(picture: Image.Image, file_format: str = "PNG", **options: Any) -> bytes:
    file = BytesIO()
    picture.save(file, file_format, **options)
    return file.getvalue()


def _placed(strokes: Strokes, size: float) -> list[NDArray[np.float64]]:
    """The strokes, centred on a square of this size."""
    points = np.concatenate(strokes).astype(float)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = size / max((high - low).max(), 1)
    return [(np.asarray(stroke) - (low + high) / 2) * scale + size / 2 for stroke in strokes]


def stencil(strokes: Strokes, size: int, width: float, smooth: int = 2) -> Image.Image:
    """Where a round pen passes, on a square picture."""
    side, pen = size * smooth, max(1, round(width * smooth))
    inset = side * 0.06 + pen / 2
    mask = Image.new("L", (side, side))
    draw = ImageDraw.Draw(mask)
    for stroke in _placed(strokes, side - 2 * inset):
        points = [tuple(point) for point in (stroke + inset).tolist()]
        draw.line(points * (1 if len(points) > 1 else 2), 255, pen)
        for point in points if pen > 2 else []:
            draw.circle(point, (pen - 1) / 2, 255)
    return mask.reduce(smooth)


def clean(
    strokes: Strokes, size: int = 256, width: float = 3, ink: str = "black", paper: str = "white"
) -> Image.Image:
    picture = Image.new("RGB", (size, size), paper)
    picture.paste(ink, mask=stencil(strokes, size, width))
    return picture


def coloured_in(strokes: Strokes, size: int, random: Random, grain: int = 0) -> Image.Image:
    """Shapes that are nearly closed get paint: even like a bucket's, or grainy like crayon."""
    picture = Image.new("RGB", (size, size), "white")
    draw = ImageDraw.Draw(picture)
    for stroke in sorted(_placed(strokes, size * 0.87), key=lambda s: -np.ptp(s, axis=0).prod()):
        if len(stroke) > 3 and math.dist(stroke[0], stroke[-1]) < 0.4 * np.ptp(stroke, 0).max():
            draw.polygon((stroke + size * 0.065).ravel().tolist(), random.choice(PAINTS))
    if grain:
        gaps = np.random.default_rng(random.getrandbits(32)).integers(0, grain, (150, 30), "u1")
        picture.paste(
            "white", mask=Image.fromarray(gaps).resize(picture.size, Image.Resampling.BILINEAR)
        )
    ink = random.choice(["black", "black", *MARKERS])
    picture.paste(ink, mask=stencil(strokes, size, random.uniform(3, 9)))
    return picture
