"""A drawing as the generator sees it: a row of (pen, x, y) for each move on a grid."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke, fit_points

Moves = NDArray[np.int32]

GRID = 64


class Pen(IntEnum):
    DRAW = 0
    JUMP = 1
    REST = 2


AT_REST = (Pen.REST, GRID // 2, GRID // 2)
"""Where the pen is before a drawing, and after it."""


def moves_of(strokes: list[Stroke], warp: NDArray[np.float32]) -> Moves:
    points = fit_points(np.concatenate(strokes) @ warp, side=GRID - 1, page=GRID - 1)
    moves = np.full((len(points), 3), Pen.DRAW, np.int32)
    moves[:, 1:] = np.rint(points)
    moves[np.cumsum([0, *map(len, strokes[:-1])]), 0] = Pen.JUMP
    return moves[np.r_[True, (moves[1:, 0] == Pen.JUMP) | np.diff(moves[:, 1:], axis=0).any(1)]]


def strokes_of(moves: Moves) -> list[Stroke]:
    """In whole numbers from the top left corner, 255 on the longer side, like QuickDraw's."""
    points = moves[:, 1:] - moves[:, 1:].min(axis=0)
    scaled = np.rint(points * 255 / max(points.max(), 1)).astype(np.float32)
    return np.split(scaled, np.flatnonzero(moves[1:, 0] == Pen.JUMP) + 1)


def situations(moves: Moves) -> Moves:
    """Add to each move of a batch what attention would be slow to work out.

    The columns are the move, the step that it made, where its stroke began, how many strokes
    have been begun, and how many moves ago the last one was.
    """
    order = np.arange(moves.shape[1])
    jumps = moves[..., 0] == Pen.JUMP
    began = np.maximum.accumulate(jumps * order, axis=1)
    places = moves[..., 1:]
    steps = np.diff(places, axis=1, prepend=places[:, :1])
    starts = np.take_along_axis(places, began[..., None], axis=1)
    return np.dstack([moves, steps, starts, jumps.cumsum(axis=1), order - began]).astype(np.int32)
