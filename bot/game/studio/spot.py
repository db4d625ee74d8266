"""Where a rough drawing lies on the canvas, so that a neat one can take its place."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bot.cards.drawing import CANVAS_SIDE, HATS_PEN, Line

_SMALLEST = 240
_EDGE = 20


class Spot:
    def __init__(self, rough: Sequence[Line]) -> None:
        self._middle, size = _middle_and_size([np.array(line.points) for line in rough])
        self._side = np.clip(size.max(), _SMALLEST, CANVAS_SIDE - 2 * _EDGE)
        colours = Counter(line.colour for line in rough for _ in line.points)
        [(self._colour, _)] = colours.most_common(1)

    def fill_with(self, neat: Sequence[Line]) -> list[Line]:
        """In the hat's pen, with the place, size and main colour of the rough drawing."""
        strokes = [np.array(line.points) for line in neat]
        middle, size = _middle_and_size(strokes)
        scale = self._side / max(size.max(), 1)
        reach = size * scale / 2 + _EDGE
        shift = self._middle.clip(reach, CANVAS_SIDE - reach) - middle * scale
        placed = (np.rint(stroke * scale + shift).astype(int).T.tolist() for stroke in strokes)
        return [Line(tuple(zip(xs, ys, strict=True)), HATS_PEN, self._colour) for xs, ys in placed]


def _middle_and_size(strokes: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, high - low
