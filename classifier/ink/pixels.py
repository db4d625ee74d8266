"""Small operations on pictures held as arrays, which the steps of finding ink share."""

from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of 8-bit greys or RGB colours. A mask has 1 where it holds and 0 elsewhere."""


def square(side: int) -> Pixels:
    return np.ones((side | 1, side | 1), np.uint8)


def disc(side: int) -> Pixels:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side | 1, side | 1))


def mask_of(condition: Pixels) -> Pixels:
    return condition.view(np.uint8)


def strongest(colours: Pixels) -> Pixels:
    """The highest of each pixel's three channels."""
    red, green, blue = cv2.split(colours)
    return cv2.max(cv2.max(red, green), blue)


def difference(colours: Pixels, colour: Pixels) -> Pixels:
    """How far each channel of each pixel is from one colour."""
    return cv2.absdiff(colours, np.tile(colour.astype(np.uint8), (*colours.shape[:2], 1)))


def steepness(pixels: Pixels, side: int = 3) -> Pixels:
    """The range of values around each pixel."""
    return cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(side))


def scaled(pixels: Pixels, side: int) -> Pixels:
    """Resized to `side` on the longer axis."""
    height, width = pixels.shape[:2]
    scale = side / max(height, width)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def shrunk(pixels: Pixels, side: int) -> Pixels:
    return scaled(pixels, side) if max(pixels.shape[:2]) > side else pixels


def without_blocks(picture: Pixels) -> Pixels:
    """Undo an enlargement that turned each pixel into a square block."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    starts = []
    for lines in (grey, grey.T):
        changes = 1 + np.flatnonzero((lines[1:] != lines[:-1]).any(axis=1))
        gaps = np.diff(changes)
        if len(gaps) < 8 or gaps.min() < 2 or np.median(gaps) > gaps.min() + 1:
            return picture
        block = gaps[gaps <= gaps.min() + 1].mean()
        edges = [0, *changes.tolist(), len(lines)]
        runs = [np.full(max(1, round((b - a) / block)), a) for a, b in pairwise(edges)]
        starts.append(np.concatenate(runs))
    return np.ascontiguousarray(picture[np.ix_(*starts)])


def stretched_over(pixels: Pixels, other: Pixels) -> Pixels:
    return cv2.resize(pixels, (other.shape[1], other.shape[0]))


def masked(pixels: Pixels, mask: Pixels) -> Pixels:
    return cv2.copyTo(pixels, mask, np.zeros_like(pixels))


def middle(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[:2]
    return pixels[height // 5 : height - height // 5, width // 5 : width - width // 5]


def patches_of(mask: Pixels) -> tuple[int, Pixels, Pixels]:
    """The number of patches, with the ground; each pixel's; and each one's box and area."""
    return cv2.connectedComponentsWithStats(mask)[:3]


def outline_of(mask: Pixels) -> Pixels:
    """The corners of the smallest convex shape that holds a mask."""
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.convexHull(np.concatenate(contours))
