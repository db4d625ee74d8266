"""From the sightings of a hand to the lines that its fingertip drew."""

from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier.air.crop import Floats
from classifier.air.hands import CLEAR, SURE
from classifier.air.pen import Run, runs_of
from classifier.air.tracker import Sighting
from classifier.air.ways import without_ways
from classifier.errors import NoTrailError
from classifier.ink.lines import fit_lines
from classifier.ink.sheet import Stroke

NO_HAND = "I see no hand in that clip."
NO_DRAWING = "I see a hand in that clip, but no drawing: raise one index finger, and move it."

_SMOOTHING_SECONDS = 0.1
_REACH_IN_JITTERS = 3.5
"""Points much further apart are not blended, so a steady hand's corners stay sharp."""
_LEAST_REACH, _MOST_REACH = 0.02, 0.1
"""Of the drawing's size."""
_MEDIAN_JERK_OF_UNIT_NOISE = 5.3
_NEIGHBOURS = 8
_TOLERANCE = 0.008
_PICTURE_SIDE = 720
_PICTURE_PEN = 8
_LEAST_FRAMES = 4
_SMALLEST_DRAWING = 0.15
"""Of the hand's crop. A finger that is held still wavers less than this."""


def trail_of(sightings: Sequence[Sighting]) -> list[Stroke]:
    """The drawing in a whole clip, in its frames' pixels."""
    runs = list(runs_of(sightings))
    # A single straight line is all way in, and is then the best that there is to read.
    for candidate in (without_ways(runs), runs):
        if _is_drawing(candidate):
            return lines_of(candidate, _extent(candidate))
    clear = sum(each.hand.presence > CLEAR for each in sightings if each.hand)
    raise NoTrailError(NO_DRAWING if clear >= _LEAST_FRAMES else NO_HAND)


def lines_of(runs: Sequence[Run], extent: float) -> list[Stroke]:
    """Smooth each run for a drawing of this size, and keep only the points that shape it."""
    reach = np.clip(_REACH_IN_JITTERS * _jitter(runs) / extent, _LEAST_REACH, _MOST_REACH) * extent
    smooth = (_smoothed(run.tips, run.times, reach) for run in runs)
    return [
        np.asarray(cv2.approxPolyDP(line, extent * _TOLERANCE, False)[:, 0], np.float32)
        for line in smooth
    ]


def picture_of(trail: Sequence[Stroke]) -> Image.Image:
    """A trail in dark ink on white, like the ink that is found in a picture."""
    page = np.full((_PICTURE_SIDE, _PICTURE_SIDE), 255, np.uint8)
    # OpenCV draws nothing for a lone point.
    lines = [np.r_[line, line[-1:]] for line in fitted(trail, _PICTURE_SIDE)]
    cv2.polylines(page, lines, False, 32, _PICTURE_PEN, cv2.LINE_AA)
    return Image.fromarray(page).convert("RGB")


def fitted(trail: Sequence[Stroke], page: int) -> list[NDArray[np.int32]]:
    """A trail in whole pixels, nearly filling a square page."""
    return [line.round().astype(np.int32) for line in fit_lines(trail, 0.9 * page, page)]


def _extent(runs: Sequence[Run]) -> float:
    return float(np.ptp(np.concatenate([run.tips for run in runs]), axis=0).max())


def _is_drawing(runs: Sequence[Run]) -> bool:
    sides = [hand.crop.side for run in runs for hand in run.hands if hand.presence > SURE]
    return len(sides) >= _LEAST_FRAMES and _extent(runs) > _SMALLEST_DRAWING * median(sides)


def _jitter(runs: Sequence[Run]) -> float:
    """The standard deviation of the tip's error. Third differences hold little but that."""
    jerks = [jerk for run in runs for jerk in np.hypot(*np.diff(run.tips, 3, axis=0).T)]
    return float(np.median(jerks)) / _MEDIAN_JERK_OF_UNIT_NOISE if jerks else 0


def _smoothed(tips: Floats, times: Floats, reach: float) -> Stroke:
    """A bilateral filter. Pairs of neighbours are weighed alike, so no end is pulled inwards."""
    sums, weights = tips.astype(float), np.ones((len(tips), 1))
    for apart in range(1, min(_NEIGHBOURS, (len(tips) - 1) // 2) + 1):
        earlier, later, middle = slice(-2 * apart), slice(2 * apart, None), slice(apart, -apart)
        seconds = (times[later] - times[earlier]) / 2
        distances = sum(np.hypot(*(tips[side] - tips[middle]).T) for side in (earlier, later)) / 2
        weight = np.exp(-((seconds / _SMOOTHING_SECONDS) ** 2 + (distances / reach) ** 2) / 2)
        sums[middle] += weight[:, None] * (tips[earlier] + tips[later])
        weights[middle] += 2 * weight[:, None]
    return np.asarray(sums / weights, np.float32)
