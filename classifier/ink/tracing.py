"""Redraw ink of any width and colour as a sheet: lines by their centres, fills by their edges."""

from itertools import pairwise

import cv2
import numpy as np

from classifier.ink.pixels import (
    Pixels,
    disc,
    mask_of,
    masked,
    patches_of,
    scaled,
    square,
    strongest,
)
from classifier.ink.sheet import PEN, SHEET_SIDE, Sheet, fit_points
from classifier.ink.thinning import pen_paths

_SIDE = 360
"""Ink is traced at this size, and the widths below are in its pixels."""
_PEN_WIDTHS = (1, 3, 5, 7, 11, 15, 21, 29, 41)
_NARROWEST_FILL = 17
_WIDEST_BLOT = 61
_NIB = cv2.circle(np.zeros((PEN + 1, PEN + 1), np.uint8), (PEN // 2, PEN // 2), PEN // 2, 1, -1)
_COARSE_SIDE = 72
_MOST_DOTS = 25


def faintest_ink(contrast: Pixels, grainy: bool) -> float:
    """Below this lie the ripples of compression, or a page's grain and the rest of its ruling."""
    return (0.28 if grainy else 0.16) * float(contrast.max())


def trace(contrast: Pixels, grainy: bool) -> Sheet:
    """Trace a drawing, given its contrast with the paper."""
    contrast = _bordered(contrast, 2)
    pixel = _SIDE / max(contrast.shape)
    contrast = _bordered(scaled(contrast, _SIDE), 4)
    floor = faintest_ink(contrast, grainy)
    pen = _pen_width(contrast)
    fills = _fills(
        contrast, int(max(_NARROWEST_FILL, 2.5 * pen, min(5 * pixel, _WIDEST_BLOT))), floor
    )
    # Crayon is uneven, so a line over it must stand out further than one over flat paint.
    ground = cv2.convertScaleAbs(fills, alpha=1.4 if grainy else 1)
    strength = strongest(cv2.subtract(contrast, ground))
    if pixel > _SIDE / _COARSE_SIDE and pen < 3.5 * pixel:
        lines = _ridges(strength, pixel)
    elif grainy:
        lines = _lines_on_paper(strength, pen, floor)
    else:
        lines = _lines(strength, pen, floor)
    edges = cv2.Canny(fills, 2 * floor, 3 * floor) if fills.any() else np.zeros_like(lines)
    edges[cv2.dilate(lines, square(max(7, pen))) > 0] = 0
    return redrawn(pen_paths(lines) | edges)


def _bordered(contrast: Pixels, width: int) -> Pixels:
    return cv2.copyMakeBorder(contrast, width, width, width, width, cv2.BORDER_CONSTANT)


def _pen_width(contrast: Pixels) -> int:
    """The median width along the lines, from how much ink is too narrow for each square."""
    ink = np.zeros(len(_PEN_WIDTHS))
    for at, width in enumerate(_PEN_WIDTHS):
        opened = cv2.morphologyEx(contrast, cv2.MORPH_OPEN, square(width), borderValue=0)
        ink[at] = sum(cv2.sumElems(opened))
        if not ink[at]:
            break
    lengths = np.cumsum(-np.diff(ink) / [(a + b) / 2 for a, b in pairwise(_PEN_WIDTHS)])
    if ink[-1] > 0.8 * ink[0]:
        return _PEN_WIDTHS[1]
    return _PEN_WIDTHS[1 + int(np.searchsorted(lengths, lengths[-1] / 2))]


def _fills(contrast: Pixels, width: int, floor: float) -> Pixels:
    """What is left of the colours once everything narrower than `width` is gone."""
    if cv2.erode(contrast, square(width * 2 // 3), borderValue=0).max() < floor / 2:
        return np.zeros_like(contrast)
    fills = cv2.morphologyEx(contrast, cv2.MORPH_OPEN, disc(width), borderValue=0)
    # A patch in the pen's own colour is where its lines ran together, unless it is very wide.
    boldest = np.array([channel.max() for channel in cv2.split(contrast)])
    inky = cv2.inRange(fills, 0.8 * boldest - 30, boldest + 0.0)
    wide = cv2.morphologyEx(inky, cv2.MORPH_OPEN, square(_WIDEST_BLOT), borderValue=0)
    _, patches = cv2.connectedComponents(inky)
    blots = inky & mask_of(~np.isin(patches, np.unique(patches[wide > 0])))
    return masked(fills, 1 - cv2.dilate(blots, square(7)))


def _lines(strength: Pixels, pen: int, floor: float) -> Pixels:
    """Cut each line at half of its own strength, so that pale and bold ones keep their widths."""
    return mask_of((strength > cv2.dilate(strength, square(pen)) // 2) & (strength > floor))


def _lines_on_paper(strength: Pixels, pen: int, floor: float) -> Pixels:
    """Follow a line through its faint stretches, and drop grain and printed dots."""
    strength = np.asarray(cv2.GaussianBlur(strength, (0, 0), 0.7))
    lines = _lines(strength, pen, 0.65 * floor)
    count, labels, stats = patches_of(lines)
    peaks = np.zeros(count, np.uint8)
    np.maximum.at(peaks, labels[lines > 0], strength[lines > 0])
    short = stats[:, 2:4].max(axis=1) < max(14, 2 * pen)
    speck = (2.4 if short.sum() > _MOST_DOTS else 1.2) * floor
    return mask_of((peaks > np.where(short, speck, floor))[labels])


def _ridges(strength: Pixels, pixel: float) -> Pixels:
    """In a picture of few pixels, lines that are close blur together, but each keeps its crest."""
    smooth = cv2.GaussianBlur(strength.astype(np.float32), (0, 0), 0.6 * pixel)
    xx, yy, xy = (cv2.Sobel(smooth, -1, dx, dy) for dx, dy in ((2, 0), (0, 2), (1, 1)))
    curvature = (np.hypot((xx - yy) / 2, xy) - (xx + yy) / 2) * pixel**2 / 4
    crests = np.maximum(curvature, 0) + 0.3 * smooth
    near = square(int(2 * pixel))
    inked = smooth > np.maximum(0.45 * cv2.dilate(smooth, near), 0.15 * smooth.max())
    return mask_of(inked & (crests > 0.5 * cv2.dilate(crests, near)))


def redrawn(paths: Pixels) -> Sheet:
    sheet = np.zeros((SHEET_SIDE, SHEET_SIDE), np.uint8)
    if paths.any():
        xs, ys = fit_points(cv2.findNonZero(paths).reshape(-1, 2).astype(np.float32)).astype(int).T
        sheet[ys, xs] = 255
    return np.asarray(cv2.dilate(sheet, _NIB), np.uint8)
