"""How far the edges of a drawing's lines veer from their own smoothed course."""

from typing import NamedTuple

import cv2
import numpy as np

from classifier.ink.sheet import SHEET_SIDE, Sheet

_REACH = 24
_FINE, _COARSE = (cv2.getGaussianKernel(2 * _REACH + 1, sigma, cv2.CV_32F).T for sigma in (3, 7))
"""The fine one hides the steps of pixels, so that a traced picture fares as strokes do."""
_CORNER = 0.25
"""In radians. A sharper turn was probably meant, so it counts for no more than this."""
_PLACES = (
    *("top_left", "top", "top_right"),
    *("left", "middle", "right"),
    *("bottom_left", "bottom", "bottom_right"),
)


class Wobble(NamedTuple):
    angle: float
    """The mean, in radians."""
    place: str
    """The ninth of the sheet that has the most."""


def wobble_of(sheet: Sheet) -> Wobble:
    contours, _ = cv2.findContours(sheet, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    edges = [contour[:, 0] for contour in contours if len(contour) > _REACH]
    if not edges:
        return Wobble(_CORNER, "middle")
    # Each loop overlaps itself at both ends, so that all can be smoothed in one row.
    loops = [np.concatenate([edge[-_REACH:], edge, edge[:_REACH]]) for edge in edges]
    own = np.concatenate([np.arange(-_REACH, len(e) + _REACH) // len(e) == 0 for e in edges])
    points = np.concatenate(loops)
    steps = np.ascontiguousarray(np.diff(points, axis=0, append=points[-1:]).T, np.float32)
    (x, y), (far_x, far_y) = (cv2.filter2D(steps, -1, taps)[:, own] for taps in (_FINE, _COARSE))
    veers = np.abs(np.arctan2(x * far_y - y * far_x, x * far_x + y * far_y)).clip(max=_CORNER)
    column, row = (points[own] * 3 // SHEET_SIDE).T
    return Wobble(float(veers.mean()), _PLACES[np.bincount(3 * row + column, veers).argmax()])
