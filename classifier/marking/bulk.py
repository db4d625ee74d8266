"""How much of a drawing there is, by measures that an unfinished one falls short in."""

import math

import cv2
import numpy as np

from classifier.ink.pixels import square
from classifier.ink.sheet import DRAWING_SIDE, SHEET_SIDE, TENSOR_SIDE, Sheet
from classifier.landmarks import Vectors

ASPECTS = {"detail": slice(0, 4), "outline": slice(4, 6), "extent": slice(6, 9)}
"""Which of the measures tell of what."""

_SMALLEST_SPACE = 20


def bulk_of(sheet: Sheet) -> Vectors:
    edges, family = cv2.findContours(sheet, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    inner = family[0, :, 3] >= 0
    areas = np.array([cv2.contourArea(edge) for edge in edges])
    hull = max(cv2.contourArea(cv2.convexHull(np.concatenate(edges))), 1)
    length = max(sum(cv2.arcLength(edge, closed=True) for edge in edges), 1)
    _, _, width, height = cv2.boundingRect(sheet)
    detail = [
        math.log(cv2.countNonZero(sheet)),
        math.log(length / math.sqrt(hull)),
        math.log1p((areas[inner] > _SMALLEST_SPACE).sum()),
        math.log((~inner).sum()),
    ]
    outline = [areas[~inner].sum() / hull, min(_nearly_enclosed(sheet) / hull, 1.5)]
    extent = [hull / DRAWING_SIDE**2, width / DRAWING_SIDE, height / DRAWING_SIDE]
    return np.array([*detail, *outline, *extent], np.float32)


def wobble_excused(bulk: Vectors) -> float:
    """The factor by which dense lines and small spaces add to wobble, however steady the hand."""
    _, density, spaces, *_ = bulk.tolist()
    # The slopes are those of a regression over people's drawings of the same word.
    return math.exp(0.22 * density + 0.12 * spaces)


def _nearly_enclosed(sheet: Sheet) -> float:
    """The area inside the outline, once its small gaps are closed."""
    small = cv2.resize(sheet, (TENSOR_SIDE, TENSOR_SIDE), interpolation=cv2.INTER_AREA)
    closed = cv2.dilate(small, square(3))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return sum(map(cv2.contourArea, outlines)) * (SHEET_SIDE / TENSOR_SIDE) ** 2
