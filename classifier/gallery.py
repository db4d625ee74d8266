"""The hat's own drawings. A generator made them ahead of time, so play needs only this file."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from classifier.ink.sheet import Stroke
from classifier.model_folder import Manifest, find_model

GALLERY_FILE = "gallery.npz"

_SHARPEST_BEND = np.radians(105)
_GREATEST_BULGE = 5.5
"""How far a curve may lie from the straight line that it was simplified to."""
_CURVE_STEP = 5


class Gallery:
    def __init__(self, models: Path | None = None) -> None:
        folder = find_model("artist", models)
        self.words: list[str] = Manifest.read(folder).labels
        self._numbers = {word: number for number, word in enumerate(self.words)}
        with np.load(folder / GALLERY_FILE) as saved:
            self._points = saved["points"]
            self._stroke_starts, self._drawing_starts, self._word_starts = (
                np.insert(saved[counts].cumsum(dtype=np.int32), 0, 0)
                for counts in ("points_in_stroke", "strokes_in_drawing", "drawings_of_word")
            )

    def drawings(self, word: str) -> list[list[Stroke]]:
        """Simplified as QuickDraw's are, within 0 to 255, best first. None for an unknown word."""
        if (number := self._numbers.get(word)) is None:
            return []
        return [self._strokes(index) for index in range(*self._word_starts[number : number + 2])]

    def _strokes(self, index: int) -> list[Stroke]:
        first, last = self._drawing_starts[index : index + 2]
        starts = self._stroke_starts[first : last + 1].tolist()
        return [self._points[start:end].astype(np.float32) for start, end in pairwise(starts)]


def write_gallery(folder: Path, drawings: Mapping[str, Sequence[Sequence[Stroke]]]) -> None:
    """The folder's manifest must list the same words in the same order."""
    every = [drawing for of_word in drawings.values() for drawing in of_word]
    strokes = [stroke for drawing in every for stroke in drawing]
    np.savez_compressed(
        folder / GALLERY_FILE,
        points=np.rint(np.concatenate(strokes)).astype(np.uint8),
        points_in_stroke=np.array(list(map(len, strokes)), np.uint16),
        strokes_in_drawing=np.array(list(map(len, every)), np.uint16),
        drawings_of_word=np.array(list(map(len, drawings.values())), np.uint16),
    )


def smoothed(strokes: Sequence[Stroke]) -> list[Stroke]:
    """Put the curves back into a simplified drawing of 0 to 255, and leave its corners sharp."""
    return [_curved(stroke).clip(0, 255) for stroke in strokes]


def _curved(stroke: Stroke) -> Stroke:
    points = stroke[np.r_[True, np.diff(stroke, axis=0).any(axis=1)]]
    if len(points) < 3:
        return points
    places = points[:, 0] + 1j * points[:, 1]
    steps = np.diff(places)
    closed = places[0] == places[-1]
    before = np.r_[steps[-1 if closed else 0], steps]
    after = np.r_[steps, steps[0 if closed else -1]]
    # Simplifying a curve leaves short lines or slight turns. Anything else was drawn as a corner.
    turns = np.abs(np.angle(after / before))
    bulges = np.minimum(np.abs(before), np.abs(after)) * turns / 8
    bends = (turns < _SHARPEST_BEND) & (bulges < _GREATEST_BULGE)
    tangents = np.exp(1j * np.angle(before + after)) * bends
    lengths = np.abs(steps)
    leaving = places[:-1] + _handles(tangents[:-1], steps)
    arriving = places[1:] - _handles(tangents[1:], steps)

    pieces = np.ceil(lengths / _CURVE_STEP).clip(2, 8).astype(int)
    at = np.repeat(np.arange(len(steps)), pieces)
    t = (np.arange(len(at)) - (pieces.cumsum() - pieces)[at] + 1) / pieces[at]
    curve = (1 - t) ** 3 * places[at] + t**3 * places[at + 1]
    curve += 3 * t * (1 - t) * ((1 - t) * leaving[at] + t * arriving[at])
    curve = np.r_[places[0], curve]
    return np.stack([curve.real, curve.imag], axis=1).astype(np.float32)


def _handles(tangents: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Bézier handles, cut short where they would bow a long straight line."""
    sideways = np.abs((tangents * steps.conj()).imag) / np.abs(steps)
    lengths = np.minimum(np.abs(steps) / 3, _GREATEST_BULGE / np.maximum(sideways, 1e-6))
    return np.asarray(tangents * lengths)
