"""The track: a pen's whole journey, lifts included, as a fixed number of steps."""

from collections.abc import Sequence
from itertools import chain

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.lines import fit_lines
from classifier.ink.sheet import Stroke

STEPS = 128
FEATURES = 16
"""Position (2), heading (2), pen lifted, line length, pace, progress and waves of position (8)."""
LIFTED = 4

_SIDE = 255
_TOLERANCE = 2.0
"""With `_SIDE`, how QuickDraw simplified its strokes."""


def simplified(strokes: Sequence[Stroke], tolerance: float = _TOLERANCE) -> list[Stroke]:
    """Keep only the corners, as QuickDraw did, so that a dense stroke reads like a sparse one."""
    return [_corners(line, tolerance) for line in fit_lines(strokes, _SIDE, _SIDE)]


def to_tracks(drawings: Sequence[Sequence[Stroke]]) -> NDArray[np.float32]:
    """The model's input for each simplified drawing. Training needs a whole batch done at once."""
    strokes = list(chain.from_iterable(drawings))
    stroke_ends = np.cumsum([len(stroke) for stroke in strokes])
    ends = stroke_ends[np.cumsum([len(drawing) for drawing in drawings]) - 1]
    starts = np.append(0, ends[:-1])
    points = _fitted(np.concatenate(strokes), starts, ends)

    # Each point has the move that leaves it. A drawing's last move is a lift that goes nowhere.
    moves = np.diff(points, axis=0, append=points[-1:])
    moves[ends - 1] = 0
    lifted = np.zeros(len(points), np.float32)
    lifted[stroke_ends - 1] = 1
    lengths = np.hypot(*moves.T)
    # By the root of their length, small details get more steps than their share of the ink.
    durations = np.sqrt(lengths) * (1 - 0.6 * lifted) + 0.12
    clock = np.append(0, np.cumsum(durations, dtype=np.float64))
    totals = (clock[ends] - clock[starts])[:, None]
    progress = (np.arange(STEPS) + 0.5) / STEPS
    times = clock[starts, None] + totals * progress
    at = np.searchsorted(clock, times) - 1

    along = ((times - clock[at]) / durations[at]).astype(np.float32)
    positions = points[at] + moves[at] * along[..., None]
    tracks = np.empty((len(drawings), STEPS, FEATURES), np.float32)
    tracks[..., :2] = 2 * positions
    tracks[..., 2:4] = (moves / (lengths[:, None] + 1e-4))[at]
    tracks[..., LIFTED] = 2 * lifted[at]
    tracks[..., 5] = 3 * np.sqrt(lengths)[at] - 1.5
    tracks[..., 6] = 2 * np.log(totals / 25)
    tracks[..., 7] = 2 * progress - 1
    waves = np.concatenate([3 * positions, 7 * positions], axis=-1)
    tracks[..., 8:12], tracks[..., 12:] = np.sin(waves), np.cos(waves)
    return tracks


def _fitted(points: Stroke, starts: NDArray[np.intp], ends: NDArray[np.intp]) -> Stroke:
    """Centre each drawing's points, and scale its longer side to run from -1 to 1."""
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    halves = np.maximum((high - low).max(axis=1, keepdims=True) / 2, 1e-6)
    centres = ((low + high) / 2).repeat(ends - starts, axis=0)
    fitted: Stroke = (points - centres) / halves.repeat(ends - starts, axis=0)
    return fitted


def _corners(line: Stroke, tolerance: float) -> Stroke:
    if len(line) < 3:
        return line
    # OpenCV takes a line that ends where it began for a ring, and starts that where it likes.
    far = int(np.abs(line - line[0]).sum(axis=1).argmax())
    out, back = (
        cv2.approxPolyDP(half, tolerance, closed=False)[:, 0]
        for half in (line[: far + 1], line[far:])
    )
    return np.concatenate([out, back[1:]], dtype=np.float32)
