"""A drawing's pose: where its lines lie, and which way they run."""

import cv2
import numpy as np

from classifier.ink.sheet import Sheet, to_tensor
from classifier.landmarks import Vectors, unit

_CELLS = 8


def pose_of(sheet: Sheet) -> Vectors:
    """A unit vector, so the dot product of two poses says how alike they are."""
    ink = to_tensor(sheet)
    across, down = cv2.Sobel(ink, -1, 1, 0), cv2.Sobel(ink, -1, 0, 1)
    steepness = cv2.magnitude(across, down) + np.float32(1e-6)
    # With its angle doubled, a slope is the same on both edges of a line.
    upright, slanted = (across**2 - down**2) / steepness, 2 * across * down / steepness
    directions = np.maximum(cv2.merge([upright, slanted, -upright, -slanted]), 0)
    fine = cv2.resize(directions, (2 * _CELLS, 2 * _CELLS), interpolation=cv2.INTER_AREA)
    blurred = cv2.GaussianBlur(fine, (0, 0), 1, borderType=cv2.BORDER_CONSTANT)
    cells = cv2.resize(blurred, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
    return unit(np.sqrt(cells.ravel()))
