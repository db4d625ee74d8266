"""Guo and Hall's thinning, which wears lines down to one pixel without breaking them."""

import cv2
import numpy as np

from classifier.ink.pixels import Pixels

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


def centre_lines(mask: Pixels) -> Pixels:
    left = -1
    while left != (left := cv2.countNonZero(mask)):
        for stays in _PASSES:
            neighbours = cv2.filter2D(mask, -1, _NEIGHBOUR_BITS, borderType=cv2.BORDER_CONSTANT)
            mask = mask & cv2.LUT(neighbours, stays)
    return mask
