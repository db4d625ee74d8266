"""A square of a frame, turned so that the hand in it is upright."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""A frame, in RGB."""
Floats = NDArray[np.floating]

_WHITE_SHARE = 0.03
_DIMMEST_WHITE = 26


@dataclass(frozen=True)
class Crop:
    centre: Floats
    side: float
    angle: float = 0
    """Clockwise, in radians."""
    mirrored: bool = False

    def cut(self, pixels: Pixels, size: int) -> NDArray[np.float32]:
        """A network's input, from 0 to 1, with dim or coloured light corrected."""
        # Sampling at twice the size and averaging keeps a large crop from aliasing.
        sampled = 2 * size if self.side > 2 * size else size
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        square = cv2.warpAffine(pixels, self._to_frame(sampled), (sampled, sampled), flags=flags)
        if sampled != size:
            square = cv2.resize(square, (size, size), interpolation=cv2.INTER_AREA)
        return _balanced(square)

    def place(self, points: Floats, size: int) -> Floats:
        """Where points of the cut square lie in the frame."""
        matrix = self._to_frame(size)
        placed: Floats = points @ matrix[:, :2].T + matrix[:, 2]
        return placed

    def differs_from(self, other: "Crop") -> float:
        """How far the squares' edges are apart, as a share of the side."""
        turn = abs(math.remainder(self.angle - other.angle, math.tau))
        shift = math.dist(self.centre, other.centre) + abs(self.side - other.side) / 2
        return shift / self.side + turn / 4

    def _to_frame(self, size: int) -> Floats:
        across, down = axes(self.angle) * self.side / size
        if self.mirrored:
            across = -across
        return np.column_stack([across, down, self.centre - (across + down) * size / 2])


def _balanced(square: MatLike) -> NDArray[np.float32]:
    """Scale each colour so that its brightest few pixels are white."""
    levels = np.sort(square[::8, ::8].reshape(-1, 3), axis=0)
    in_frame = np.count_nonzero(levels.any(axis=1))
    white = np.maximum(levels[-1 - int(in_frame * _WHITE_SHARE)], _DIMMEST_WHITE)
    table = np.minimum(np.arange(256)[:, None, None] / white, 1).astype(np.float32)
    return np.asarray(cv2.LUT(square, table), np.float32)


def size_of(pixels: NDArray[np.generic]) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


def axes(angle: float) -> Floats:
    """The directions in the frame of a turned square's x and y."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])


def lean(wrist: Floats, knuckle: Floats) -> float:
    """How far clockwise of upright a hand is."""
    x, y = knuckle - wrist
    return math.atan2(x, -y)
