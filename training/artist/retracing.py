"""The generator's usual fault is to draw a line again, almost on top of the last."""

import cv2
import numpy as np

from classifier.ink.sheet import Stroke

_SHRINK = 2
_SIDE = 256 // _SHRINK
_REACH = 4
"""OpenCV's thickness for the band in which a later line adds nothing."""
_LEAST_NEW = 0.35


def without_retracing(strokes: list[Stroke]) -> list[Stroke]:
    """Leave out each stroke of a drawing of 0 to 255 that mostly goes over earlier ones."""
    inked, kept = np.zeros((_SIDE, _SIDE), np.uint8), []
    for stroke in strokes:
        path = [(np.vstack([stroke, stroke[-1:]]) / _SHRINK).astype(np.int32)]
        line = cv2.polylines(np.zeros_like(inked), path, isClosed=False, color=1)
        if np.count_nonzero(line > inked) >= _LEAST_NEW * np.count_nonzero(line):
            cv2.polylines(inked, path, isClosed=False, color=1, thickness=_REACH)
            kept.append(stroke)
    return kept
