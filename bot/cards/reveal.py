"""Uncovering an uploaded drawing along its lines, as if a pen were making it."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

_CELLS_ACROSS = 56
_FAINTEST_CELL = 3


def uncover(image: Image.Image, shown: float) -> Image.Image:
    """About that share of an image's ink on white; a larger share only ever adds to it."""
    picture = image if image.mode in ("L", "RGB") else image.convert("RGB")
    if shown >= 1:
        return picture.copy()
    cell = math.ceil(max(picture.size) / _CELLS_ACROSS)
    ink = np.asarray(ImageOps.invert(picture.convert("L").reduce(cell)))
    order = _brush_order(ink >= _FAINTEST_CELL)
    laid = np.cumsum(ink.ravel()[order])
    visible = np.zeros(ink.size, np.uint8)
    visible[order[laid - ink.ravel()[order] / 2 < shown * laid[-1]]] = 255 * (shown > 0)
    mask = visible.reshape(ink.shape).repeat(cell, axis=0).repeat(cell, axis=1)
    paper = Image.new(picture.mode, picture.size, "white")
    paper.paste(picture, Image.fromarray(mask[: picture.height, : picture.width]))
    return paper


def _brush_order(inked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Every cell, in the order that a brush three cells wide touches it on a walk over the ink."""
    visits = _walk(np.pad(inked, 1))
    # A narrower brush would leave a notch wherever a line lies across two cells.
    touches = cv2.erode(visits, np.ones((3, 3), np.uint8))
    return np.lexsort((visits[1:-1, 1:-1].ravel(), touches[1:-1, 1:-1].ravel()))


def _walk(inked: NDArray[np.bool_]) -> NDArray[np.float32]:
    """When a depth-first walk, which follows a line to its end, reaches each inked cell."""
    width = inked.shape[1]
    neighbours = (-width - 1, -width + 1, width - 1, width + 1, -width, -1, width, 1)
    stack = np.flatnonzero(inked)[::-1].tolist()
    waiting = set(stack)
    route = []
    while waiting:
        cell = stack.pop()
        if cell in waiting:
            waiting.remove(cell)
            route.append(cell)
            stack += [cell + step for step in neighbours if cell + step in waiting]
    visits = np.full(inked.size, inked.size, np.float32)
    visits[route] = np.arange(len(route))
    return visits.reshape(inked.shape)
