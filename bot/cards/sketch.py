"""One of the hat's own drawings, as lines for a card or the canvas."""

from collections.abc import Sequence

import numpy as np

from bot.cards.drawing import CANVAS_SIDE, Line
from classifier.gallery import smoothed
from classifier.ink.sheet import Stroke, fit_points

_SIDE = 0.84 * CANVAS_SIDE


def sketch_lines(strokes: Sequence[Stroke]) -> list[Line]:
    """A drawing from the gallery, smoothed and in the middle of the canvas."""
    curves = smoothed(strokes)
    points = fit_points(np.concatenate(curves), _SIDE, CANVAS_SIDE).round().astype(int)
    ends = np.cumsum([len(curve) for curve in curves])[:-1]
    return [Line(tuple((x, y) for x, y in line.tolist())) for line in np.split(points, ends)]
