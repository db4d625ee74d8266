"""Know a scribble or a written word by its lines alone, since the model has no label for them."""

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import LINE_WIDTH, Sheet

_FEWEST_LETTERS = 3
_MOST_LINES = 4
_LEAST_HEIGHT = 3 * LINE_WIDTH
_LEAST_LENGTH = 1.3
"""Of a line of writing, in heights."""
_SHORTEST_LETTER = 0.4
"""As a share of its line's height."""


def tangle(sheet: Sheet) -> float:
    """How far nearby lines disagree in direction: 0 for a straight one, 0.4 for a scribble."""
    half = cv2.pyrDown(sheet).astype(np.float32)
    across, down = cv2.Scharr(half, -1, 1, 0), cv2.Scharr(half, -1, 0, 1)
    # Angles are doubled, so that the two edges of a line add up and crossing lines cancel.
    doubled = (across * across - down * down, 2 * across * down)
    agreed = np.hypot(*(cv2.GaussianBlur(part, (0, 0), LINE_WIDTH / 2) for part in doubled))
    return float(1 - agreed.sum() / (across * across + down * down).sum())


def looks_written(sheet: Sheet) -> bool:
    """Whether nearly all the ink lies in a few lines of separate marks of about one height."""
    lines = [sheet[rows] for rows in _runs(sheet.any(axis=1))]
    written = [line for line in lines if _is_lettered(line)]
    ink = sum(map(np.count_nonzero, written))
    return len(written) <= _MOST_LINES and bool(ink > 0.7 * np.count_nonzero(sheet))


def _is_lettered(line: Sheet) -> bool:
    columns = _runs(line.any(axis=0))
    height, length = len(line), columns[-1].stop - columns[0].start
    if height < _LEAST_HEIGHT or length < _LEAST_LENGTH * height:
        return False
    heights = np.array([np.count_nonzero(line[:, mark].any(axis=1)) for mark in columns])
    letters = np.count_nonzero(heights > _SHORTEST_LETTER * height)
    return bool(letters >= max(_FEWEST_LETTERS, 0.75 * len(columns)))


def _runs(inked: NDArray[np.bool_] | np.bool_) -> list[slice]:
    edges = np.flatnonzero(np.diff(inked, prepend=False, append=False))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2).tolist()]
