"""The pen's way through a drawing, so that any stretch of it can be shown."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.cards.drawing import Line
from classifier.ink.lines import distances_along

_PEN_LIFT = 40
"""Moving on to the next line takes as long as drawing this far, so dots get their moment too."""


class Journey:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._timed, self._length = [], 0.0
        for line in lines:
            if line.points:
                points = np.array(line.points)
                times = self._length + distances_along(points)
                self._timed.append((line, points, times))
                self._length = times[-1] + _PEN_LIFT

    def between(self, first_share: float, last_share: float) -> list[Line]:
        """What the pen draws from one share of the way to another."""
        start, end = first_share * self._length, last_share * self._length
        pieces = []
        for line, points, times in self._timed:
            if times[0] < end and times[-1] >= start:
                moments = np.r_[start, times[(times > start) & (times < end)], end]
                xs, ys = (np.interp(moments, times, axis).round().astype(int) for axis in points.T)
                pieces.append(replace(line, points=list(zip(xs, ys, strict=True))))
        return pieces
