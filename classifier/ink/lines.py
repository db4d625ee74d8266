"""The geometry of a drawing's lines."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import DRAWING_SIDE, SHEET_SIDE, Stroke, fit_points


def fit_lines(
    lines: Sequence[Stroke], side: float = DRAWING_SIDE, page: float = SHEET_SIDE
) -> list[Stroke]:
    """Scale a drawing to `side` on its longer axis and centre it on a square page."""
    points = fit_points(np.concatenate(lines), side, page)
    return np.split(points, np.cumsum([len(line) for line in lines])[:-1])


def distances_along(line: NDArray[Any]) -> NDArray[np.float64]:
    """How far the pen has come at each point."""
    return np.cumsum(np.hypot(*np.diff(line, axis=0, prepend=line[:1]).T), dtype=np.float64)


def evenly_spaced(line: NDArray[Any], step: float, least: int = 2) -> Stroke:
    """The same line from end to end, with its points at most `step` apart."""
    distances = distances_along(line)
    stops = np.linspace(0, distances[-1], max(least, int(distances[-1] / step) + 2))
    return np.stack([np.interp(stops, distances, axis) for axis in line.T], 1, dtype=np.float32)


def mirrored(lines: Sequence[Stroke]) -> list[Stroke]:
    return [line * np.array([-1, 1], np.float32) for line in lines]


def first_points(lines: Sequence[Stroke], share: float) -> list[Stroke]:
    """The drawing when the pen had made this share of its points."""
    starts = np.cumsum([0, *map(len, lines)]).tolist()
    count = max(2, int(starts[-1] * share))
    return [line[: count - at] for line, at in zip(lines, starts, strict=False) if at < count]
