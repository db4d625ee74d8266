"""The tile: a character as Kuzushiji-MNIST holds it, white on black and filling a small square."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.pixels import Pixels, disc, mask_of, scaled, shrunk
from classifier.ink.sheet import Stroke, draw_sheet

Tile = NDArray[np.uint8]

TILE_SIDE = 28
_WORKING_SIDE = 8 * TILE_SIDE
_HAIRLINE = 1.0
_PEN = 1.7
"""In a tile's pixels. Lines that are finer than any brush's are widened to this."""
_ALIKE = 0.93


def tile_of_ink(ink: Pixels) -> Tile:
    """Crop greys in which 0 is paper to their character, and fit that to a tile."""
    tile = np.zeros((TILE_SIDE, TILE_SIDE), np.uint8)
    if not ink.any():
        return tile
    ink = _cropped(ink)
    if max(ink.shape) > 2 * TILE_SIDE:
        ink = _bold_enough(shrunk(ink, _WORKING_SIDE))
    ink = scaled(ink, TILE_SIDE)
    top, left = ((TILE_SIDE - side) // 2 for side in ink.shape)
    tile[top : top + len(ink), left : left + ink.shape[1]] = ink
    return np.asarray(cv2.convertScaleAbs(tile, alpha=255 / max(1, int(tile.max()))), np.uint8)


def tile_of_strokes(strokes: Sequence[Stroke], pen: int = 16) -> Tile:
    return tile_of_ink(draw_sheet(strokes, pen))


def reproduces(tile: Tile, original: Tile) -> bool:
    """Whether a tile holds this very picture. A copy that is made by hand is never so close.

    It may lie smaller there, among the corners of whatever it was cut from.
    """
    soft = cv2.GaussianBlur(np.pad(tile, 2), (3, 3), 0)
    sizes = (np.pad(scaled(original, side), 1) for side in range(TILE_SIDE // 2, TILE_SIDE + 1))
    return any(
        cv2.matchTemplate(soft, cv2.GaussianBlur(each, (3, 3), 0), cv2.TM_CCOEFF_NORMED).max()
        > _ALIKE
        for each in sizes
    )


def _cropped(ink: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect(mask_of(ink > ink.max() // 8))
    return ink[y : y + height, x : x + width]


def _bold_enough(ink: Pixels) -> Pixels:
    pixel = max(ink.shape) / TILE_SIDE
    ink = np.pad(ink, round(_PEN * pixel))
    # A line has two edges, so its width is twice its area over their length.
    edges = cv2.magnitude(*(cv2.Sobel(ink, cv2.CV_32F, *way) for way in ((1, 0), (0, 1)))) / 8
    width = 2 * float(ink.sum()) / max(1, float(edges.sum()))
    if width < _HAIRLINE * pixel:
        ink = cv2.dilate(ink, disc(round(_PEN * pixel - width) + 1))
    return _cropped(ink)
