"""Drawings made from formulas, and a measure of how well a picture of one was traced."""

import json

import cv2
import numpy as np

from benchmarks.scenes.pen import clean, encoded
from classifier.strokes import sheet_of
from tests.play.pens import SHAPES

__all__ = ["FLAG", "SHAPES", "clean", "encoded", "likeness", "quickdraw_line"]

FLAG = [
    [(20, 95), (22, 5), (85, 22), (21, 48)],
    [(5, 96), (50, 93)],
    [(60, 70), (75, 60), (88, 74), (72, 85), (60, 70)],
]
"""No turn or flip of it looks the same."""


def likeness(sheet, strokes, within=6):
    """The lesser of two shares: of the strokes that the sheet shows, and of the sheet on them."""
    if sheet is None or not sheet.any():
        return 0
    wanted = sheet_of(strokes)
    reach = np.ones((2 * within + 1,) * 2, np.uint8)
    pairs = (sheet, wanted), (wanted, sheet)
    return min((cv2.dilate(a, reach)[b > 0] > 0).mean() for a, b in pairs)


def quickdraw_line(strokes):
    return json.dumps({"drawing": [np.transpose(stroke).tolist() for stroke in strokes]})
