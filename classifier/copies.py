"""Tell whether a sheet shows one of some known drawings, whole or as far as the pen had got."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.gallery import smoothed
from classifier.ink.lines import evenly_spaced
from classifier.ink.pixels import Pixels, mask_of, patches_of, square
from classifier.ink.sheet import DRAWING_SIDE, LINE_WIDTH, SHEET_SIDE, Sheet, Stroke
from classifier.ink.thinning import pen_paths
from classifier.ink.tracing import redrawn

_SPACING = 2
_LEAST_SHARE = 0.25
"""Of a drawing's ink. Less than this could be the start of anyone's."""
_PROBES = np.linspace(0, 1, 24)
_SHORTLIST = 12
_FURTHEST = 6
"""A point this far from any line is simply a miss, so that a few stray ones weigh little."""
_INK_LENGTHS = (250, 330, 800, 1400)
_GAPS_ALLOWED = (0.15, 0.45, 0.7, 2)
"""In a sheet's pixels. The less ink there is, the nearer two honest drawings can be."""
_NIB = square(3)
_CLEARANCE = 5
_LAYERS = 4
"""How many scraps may lie one behind another on each side, and one more."""


class Originals:
    """A sheet is scaled to its ink, so each drawing is tried at each size that it grows through."""

    def __init__(self, drawings: Iterable[Sequence[Stroke]]) -> None:
        self._paths = [_path(form) for strokes in drawings for form in (strokes, smoothed(strokes))]
        stages = [(n, *_stages(path)) for n, path in enumerate(self._paths)]
        self._owners = np.concatenate([np.full(len(ends), n) for n, ends, _ in stages])
        self._ends = np.concatenate([ends for _, ends, _ in stages])
        self._probes = np.concatenate([probes for _, _, probes in stages])

    def include(self, sheet: Sheet, slack: float = 1) -> bool:
        lines = cv2.erode(sheet, _NIB)
        if not lines.any():
            return False
        to_lines = _distances(lines)
        roughly = to_lines.take(self._probes).mean(axis=1)
        length = np.count_nonzero(sheet) / LINE_WIDTH
        allowed = slack * np.interp(length, _INK_LENGTHS, _GAPS_ALLOWED)
        return any(
            self._gap(stage, lines, to_lines) <= allowed
            for stage in np.argsort(roughly)[:_SHORTLIST]
            if roughly[stage] <= 2 * allowed
        )

    def _gap(self, stage: int, lines: Pixels, to_lines: NDArray[np.float32]) -> float:
        """How far the drawing so far lies from the lines, and they from any part of it."""
        path = self._paths[self._owners[stage]]
        drawn = path[: self._ends[stage] + 1]
        places = _on_sheet(path, drawn.min(axis=0), drawn.max(axis=0))
        original = np.zeros_like(lines)
        original.put(places, 255)
        to_original = _distances(cv2.dilate(original, _NIB))
        return float(to_lines.take(places[: len(drawn)]).mean() + to_original[lines > 0].mean())


def innards(sheet: Sheet) -> Iterator[Sheet]:
    """What might be the drawing, if the marks round it are scraps of the card that it came from."""
    _, labels, stats = patches_of(cv2.dilate(sheet, square(_CLEARANCE)))
    left, top, width, height, _ = stats[1:].T
    reaches = np.stack([-left, -top, left + width, top + height], axis=1)
    layers = (np.unique(side)[-_LAYERS:] for side in reaches.T)
    choices = np.unique([(reaches <= limits).all(axis=1) for limits in product(*layers)], axis=0)
    ink = np.bincount(labels[sheet > 0], minlength=len(stats))[1:]
    paths = pen_paths(mask_of(sheet > 0))
    for kept in sorted(choices, key=lambda kept: -ink[kept].sum()):
        if not kept.all() and ink[kept].sum() >= _LEAST_SHARE * ink.sum():
            x0, y0, x1, y1 = np.abs(reaches[kept].max(axis=0))
            if np.count_nonzero(sheet[y0:y1, x0:x1]) == ink[kept].sum():
                yield redrawn(paths[y0:y1, x0:x1])


def _path(strokes: Sequence[Stroke]) -> Stroke:
    return np.concatenate([evenly_spaced(stroke, _SPACING) for stroke in strokes])


def _stages(path: Stroke) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
    """The points at which a drawing's bounds grow, and a few places on the sheet for each."""
    low, high = np.minimum.accumulate(path), np.maximum.accumulate(path)
    first = int(_LEAST_SHARE * len(path))
    _, grown = np.unique((high - low).sum(axis=1)[first:].round(), return_index=True)
    ends = first + grown
    probes = path[(ends[:, None] * _PROBES).astype(int)]
    return ends, _on_sheet(probes, low[ends, None], high[ends, None])


def _on_sheet(points: Stroke, low: Stroke, high: Stroke) -> NDArray[np.uint16]:
    """Where points fall, as flat indices, if these bounds fill the sheet."""
    scale = DRAWING_SIDE / np.maximum((high - low).max(axis=-1, keepdims=True), 1)
    fitted = (points - (low + high) / 2) * scale + SHEET_SIDE / 2
    places = fitted.clip(0, SHEET_SIDE - 1).astype(np.uint16)
    return np.asarray(places[..., 1] * SHEET_SIDE + places[..., 0])


def _distances(lines: Pixels) -> NDArray[np.float32]:
    return np.asarray(np.minimum(cv2.distanceTransform(~lines, cv2.DIST_L2, 3), _FURTHEST))
