"""Redraw ink of any width and colour as a sheet: lines by their centres, fills by their edges."""

from itertools import pairwise

import cv2
import numpy as np

from classifier.ink.pixels import Pixels, disc, mask_of, scaled, square, strongest
from classifier.ink.sheet import PEN, SHEET_SIDE, Sheet, fit_points
from classifier.ink.thinning import centre_lines

_SIDE = 360
"""Ink is traced at this size, and the widths below are in its pixels."""
_PEN_WIDTHS = (1, 3, 5, 7, 11, 15, 21, 29, 41)
_NARROWEST_FILL = 17
_NIB = cv2.circle(np.zeros((PEN + 1, PEN + 1), np.uint8), (PEN // 2, PEN // 2), PEN // 2, 1, -1)
_COARSE_SIDE = 64


def faintest_ink(contrast: Pixels, grainy: bool) -> float:
    """Below this lie the ripples of compression, or a page's grain and what is left of its ruling."""
    return (0.28 if grainy else 0.16) * float(contrast.max())


def trace(contrast: Pixels, grainy: bool) -> Sheet:
    """Trace a drawing, given its contrast with the paper."""
    coarse = max(contrast.shape) < _COARSE_SIDE
    contrast = _sharply_enlarged(contrast) if coarse else scaled(contrast, _SIDE)
    contrast = cv2.copyMakeBorder(contrast, 4, 4, 4, 4, cv2.BORDER_CONSTANT)
    floor = faintest_ink(contrast, grainy)
    pen = _pen_width(contrast)
    fills = _fills(contrast, max(_NARROWEST_FILL, int(2.5 * pen)), floor)
    # Crayon is uneven, so a line over it must stand out further than one over flat paint.
    ground = cv2.convertScaleAbs(fills, alpha=1.4 if grainy else 1)
    lines = _lines(strongest(cv2.subtract(contrast, ground)), pen, floor)
    edges = cv2.Canny(fills, 2 * floor, 3 * floor) if fills.any() else np.zeros_like(lines)
    edges[cv2.dilate(lines, square(max(7, pen))) > 0] = 0
    return _redrawn(_paths(lines) | edges)


def _sharply_enlarged(contrast: Pixels) -> Pixels:
    """In a picture of a few pixels, lines that are close blur together. This parts them again."""
    levels = np.pad(strongest(contrast), 1).astype(np.float32)
    detail = levels - cv2.GaussianBlur(levels, (0, 0), 0.8)
    sharp = levels + 2 * detail - 0.5 * cv2.dilate(levels, square(3))
    scale = _SIDE / max(sharp.shape)
    sharp = cv2.resize(sharp, None, fx=scale, fy=scale, interpolation=cv2.INTER_LANCZOS4)
    return cv2.cvtColor(np.clip(sharp * 1.4, 0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB)


def _pen_width(contrast: Pixels) -> int:
    """The median width along the lines, from how much ink is too narrow for each square."""
    ink = [
        sum(cv2.sumElems(cv2.morphologyEx(contrast, cv2.MORPH_OPEN, square(width), borderValue=0)))
        for width in _PEN_WIDTHS
    ]
    lengths = np.cumsum(-np.diff(ink) / [(a + b) / 2 for a, b in pairwise(_PEN_WIDTHS)])
    if ink[-1] > 0.8 * ink[0]:
        return _PEN_WIDTHS[1]
    return _PEN_WIDTHS[1 + int(np.searchsorted(lengths, lengths[-1] / 2))]


def _fills(contrast: Pixels, width: int, floor: float) -> Pixels:
    """What is left of the colours once everything narrower than `width` is gone."""
    if cv2.erode(contrast, square(width * 2 // 3), borderValue=0).max() < floor / 2:
        return np.zeros_like(contrast)
    return cv2.morphologyEx(contrast, cv2.MORPH_OPEN, disc(width), borderValue=0)


def _lines(strength: Pixels, pen: int, floor: float) -> Pixels:
    """Cut each line at half of its own strength, so that pale and bold ones keep their widths."""
    return mask_of((strength > cv2.dilate(strength, square(pen)) // 2) & (strength > floor))


def _paths(lines: Pixels) -> Pixels:
    """Where the pen's tip went: along each line, and all over a blot where lines run together."""
    centres = centre_lines(lines)
    if not centres.any():
        return centres
    depth = cv2.distanceTransform(lines, cv2.DIST_L2, cv2.DIST_MASK_5)
    radius = np.median(depth[centres > 0])
    return centres | mask_of(depth > 0.75 * radius + 1.5)


def _redrawn(paths: Pixels) -> Sheet:
    sheet = np.zeros((SHEET_SIDE, SHEET_SIDE), np.uint8)
    if paths.any():
        xs, ys = fit_points(cv2.findNonZero(paths).reshape(-1, 2).astype(np.float32)).astype(int).T
        sheet[ys, xs] = 255
    return np.asarray(cv2.dilate(sheet, _NIB), np.uint8)
