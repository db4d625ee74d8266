"""Wear lines of any width down to the path of the pen's tip."""

import cv2
import numpy as np

from classifier.ink.pixels import Pixels, mask_of, square

_NEIGHBOUR_BITS = np.array([[8, 4, 2], [16, 0, 1], [32, 64, 128]], np.float32)
"""Anticlockwise from the east, so that a pixel's eight neighbours add up to one byte."""


def _stays(neighbours: int, turn: int) -> bool:
    x = [bool(neighbours >> (bit + turn) % 8 & 1) for bit in range(9)]
    sides = range(0, 8, 2)
    joins = sum(not x[i] and (x[i + 1] or x[i + 2]) for i in sides)
    company = min(sum(x[i] or x[i + 1] for i in sides), sum(x[i + 1] or x[i + 2] for i in sides))
    sheltered = (x[1] or x[2] or not x[7]) and x[0]
    return joins != 1 or company not in (2, 3) or sheltered


_PASSES = [np.array([_stays(code, turn) for code in range(256)], np.uint8) for turn in (0, 4)]


def pen_paths(lines: Pixels) -> Pixels:
    """Where the tip went: along each line, and all over a blot where lines run together."""
    if not lines.any():
        return lines
    lines = _mended(lines)
    centres, depth = centre_lines(lines), _depth(lines)
    radius = float(np.median(depth[centres > 0]))
    # A bump on a line's edge grows a whisker, which is shallow and no longer than the radius.
    shallow = depth < 0.75 * radius
    for _ in range(int(radius)):
        loose_ends = cv2.boxFilter(centres, -1, (3, 3), normalize=False) == 2
        centres[loose_ends & shallow] = 0
    return centres | mask_of(depth > 0.75 * radius + 1.5)


def _depth(lines: Pixels) -> Pixels:
    return cv2.distanceTransform(lines, cv2.DIST_L2, cv2.DIST_MASK_5)


def _mended(lines: Pixels) -> Pixels:
    """Close the cracks that a dry marker, or a line drawn in unjoined pieces, leaves."""
    depth = _depth(lines)
    radius = float(np.median(depth[(depth == cv2.dilate(depth, square(5))) & (lines > 0)]))
    return lines | mask_of(cv2.GaussianBlur(lines * 255, (0, 0), 0.3 * radius) > 160)


def centre_lines(mask: Pixels) -> Pixels:
    """Guo and Hall's thinning, which leaves lines one pixel wide without breaking them."""
    left = -1
    while left != (left := cv2.countNonZero(mask)):
        for stays in _PASSES:
            neighbours = cv2.filter2D(mask, -1, _NEIGHBOUR_BITS, borderType=cv2.BORDER_CONSTANT)
            mask = mask & cv2.LUT(neighbours, stays)
    return mask
