"""Turn brushwork and type into what a player makes with a finger or a pen."""

import cv2
import numpy as np
from numpy.random import Generator

from classifier.ink.pixels import Pixels, disc, mask_of, scaled
from classifier.ink.thinning import centre_lines
from classifier.kana.tile import Tile, tile_of_ink

_SIDE = 84
_KNOTS = 5
_PLACES = np.mgrid[:_SIDE, :_SIDE][::-1].transpose(1, 2, 0).astype(np.float32)


def paths_of(ink: Pixels) -> Pixels:
    """The middle of each line of a square picture, one pixel wide."""
    lines = mask_of(scaled(ink, _SIDE) > ink.max() // 3)
    return centre_lines(lines) * np.uint8(255)


def penned(paths: Pixels, pen: int) -> Tile:
    """The paths in a line of one width."""
    return tile_of_ink(cv2.dilate(np.pad(paths, 4), disc(pen)))


def unsteady(paths: Pixels, random: Generator) -> Pixels:
    """As a beginner copies a character: each part is a little out of place, size and shape."""
    count, parts = cv2.connectedComponents(paths)
    moved = np.zeros_like(paths)
    for part in range(1, count):
        mask = mask_of(parts == part)
        x, y, width, height = cv2.boundingRect(mask)
        middle = (x + width / 2, y + height / 2)
        move = cv2.getRotationMatrix2D(middle, random.normal(0, 6), random.normal(1, 0.09))
        move[:, 2] = move[:, 2] + random.normal(0, 1.6, 2)
        moved |= cv2.warpAffine(mask * np.uint8(255), move, (_SIDE, _SIDE))
    knots = random.normal(0, 2.4, (_KNOTS, _KNOTS, 2)).astype(np.float32)
    bends = cv2.resize(knots, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
    bent = cv2.remap(moved, _PLACES + bends, None, cv2.INTER_LINEAR)
    return mask_of(bent > 70) * np.uint8(255)
