"""The sheet: a drawing centred on a square, in lines of one width, white on black."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

Sheet = NDArray[np.uint8]
Stroke = NDArray[np.float32]
"""The (x, y) points of one line, in the order drawn."""

SHEET_SIDE = 256
DRAWING_SIDE = 240
PEN = 4
"""OpenCV's thickness for a sheet's lines, which come out `LINE_WIDTH` pixels wide."""
LINE_WIDTH = 5
TENSOR_SIDE = 64


def fit_points(points: Stroke, side: float = DRAWING_SIDE, page: float = SHEET_SIDE) -> Stroke:
    """Scale points to `side` on their longer axis and centre them on a square page."""
    low, high = points.min(axis=0), points.max(axis=0)
    scale = side / max(float((high - low).max()), 1e-30)
    fitted: Stroke = (points - (low + high) / 2) * scale + page / 2
    return fitted


def draw_sheet(strokes: Sequence[Stroke], pen: int = PEN) -> Sheet:
    """Draw strokes of any scale on a sheet."""
    sheet = np.zeros((SHEET_SIDE, SHEET_SIDE), np.uint8)
    if not strokes:
        return sheet
    points = fit_points(np.concatenate(strokes)).astype(np.int32)
    lines, start = [], 0
    for stroke in strokes:
        line = points[start : start + len(stroke)]
        start += len(stroke)
        # OpenCV draws nothing for a lone point, and a dot is often an eye.
        lines.append(line if len(line) > 1 else line.repeat(2, axis=0))
    cv2.polylines(sheet, lines, isClosed=False, color=255, thickness=pen)
    return sheet


def to_tensor(sheet: Sheet) -> NDArray[np.float32]:
    """Shrink a sheet to the model's input, where 1 is ink."""
    small = cv2.resize(sheet, (TENSOR_SIDE, TENSOR_SIDE), interpolation=cv2.INTER_AREA)
    return small[:, :, None] * np.float32(1 / 255)
