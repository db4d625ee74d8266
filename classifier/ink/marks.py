"""Choose the marks that make up the drawing, and leave out specks, icons and the page's edge."""

import cv2
import numpy as np

from classifier.ink.pixels import Pixels, mask_of, patches_of, square, steepness, strongest
from classifier.ink.surface import Surface

_FAINTEST_ON_SCREEN = 12
_FAINTEST_ON_PAPER = 26
_BORDER = 0.13
"""The share of each side in which toolbars, punched holes and bindings are found."""


def drawing_area(surface: Surface) -> Pixels:
    """A mask of the drawing and the paper just around it, which is empty on a blank surface."""
    strength = strongest(surface.contrast)
    marks = _marks(strength, surface.photographed)
    if surface.photographed:
        marks = _without_rim(marks, surface.mask, square(max(marks.shape) // 14))
    elif _has_toolbar(marks):
        rim = np.ones([int(2 * _BORDER * side) | 1 for side in marks.shape], np.uint8)
        marks = _without_rim(marks, surface.mask, rim)
    reach = square(max(marks.shape) // 100 + 2)
    count, labels, stats = patches_of(cv2.dilate(marks, reach))
    if count == 1:
        return marks
    masses = np.bincount(labels[marks > 0], strength[marks > 0], count)[1:]
    lows, highs = stats[1:, :2], stats[1:, :2] + stats[1:, 2:4]
    size = np.array(marks.shape[::-1])
    outlying = np.zeros(count - 1, bool)
    if surface.photographed:
        outlying = _on_the_border(lows, highs, size)
        edge = steepness(np.pad(surface.mask, 1), 3)[1:-1, 1:-1] > 0
        outlying |= np.bincount(labels[edge], minlength=count)[1:] > 0
        bold = np.bincount(
            labels[strength > 0.55 * np.quantile(strength[marks > 0], 0.95)], minlength=count
        )[1:]
        outlying |= bold < 4
    kept = _gathered(lows, highs, masses * np.where(outlying, 0.15, 1), outlying)
    if surface.photographed and (highs[kept].max(0) - lows[kept].min(0)).max() < 0.06 * size.max():
        return np.zeros_like(marks)
    area = np.zeros_like(marks)
    chosen = np.concatenate([[0], kept]).astype(np.uint8)[labels]
    outlines, _ = cv2.findContours(chosen, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(area, outlines, -1, 1, cv2.FILLED)


def _marks(strength: Pixels, photographed: bool) -> Pixels:
    """Ink has a sharp edge, which a stain or the remains of a shadow lack."""
    edges = steepness(strength, 5)
    if not photographed:
        return mask_of((edges > max(_FAINTEST_ON_SCREEN, edges.max() // 7)) & (strength > 8))
    grain = float(np.median(edges[::4, ::4]))
    boldest = np.quantile(edges[::2, ::2], 0.998)
    return mask_of(edges > max(_FAINTEST_ON_PAPER, 3 * grain, 0.35 * boldest))


def _without_rim(marks: Pixels, surface: Pixels, rim: Pixels) -> Pixels:
    """Leave out what runs along the rim: tools, a sliver of table, or the pages underneath."""
    inside = cv2.erode(surface, rim, borderValue=0)
    count, labels, _ = patches_of(marks)
    owners = labels[marks > 0]
    inner = np.bincount(owners, inside[marks > 0], count)
    return mask_of((inner > 0.1 * np.bincount(owners, minlength=count))[labels])


def _on_the_border(lows: Pixels, highs: Pixels, size: Pixels) -> Pixels:
    return np.asarray(((highs < _BORDER * size) | (lows > (1 - _BORDER) * size)).any(axis=1))


def _has_toolbar(marks: Pixels) -> bool:
    """Whether marks of one size stand in an exact row or column along a screen's border."""
    size = np.array(marks.shape[::-1])
    if size.max() < 480 or size.max() < 1.2 * size.min():
        return False
    corners, sides = np.hsplit(cv2.connectedComponentsWithStats(marks)[2][1:, :4], 2)
    icons = _on_the_border(corners, corners + sides, size) & (sides.min(axis=1) > 10)
    middles, sides = (corners + sides / 2)[icons][:200], sides[icons][:200]
    alike = (abs(middles[:, None] - middles) <= 1) & (abs(sides[:, None] - sides) <= 4)
    return bool(icons.any() and alike.sum(axis=1).max() >= 4)


def _gathered(lows: Pixels, highs: Pixels, masses: Pixels, outlying: Pixels) -> Pixels:
    """Begin with the heaviest group, and add those that are near enough for their weight."""
    kept: Pixels = np.arange(len(masses)) == masses.argmax()
    while True:
        low, high = lows[kept].min(axis=0), highs[kept].max(axis=0)
        gaps = np.maximum(lows - high, low - highs).max(axis=1) / (high - low).max()
        reach = np.where(outlying, -0.01, 0.1 + 25 * masses / masses[kept].sum())
        if not (joining := (gaps < reach) & ~kept).any():
            return kept
        kept |= joining
