"""Rewrite a batch of tiles as other hands, with other brushes, might have."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from classifier.kana.tile import TILE_SIDE

Floats = NDArray[np.float32]

_TURN = 0.12
_SHEAR = 0.1
_STRETCH = 0.11
_ZOOM = (0.98, 1.2)
_SHIFT = 0.9
_BEND = 1.15
"""How far each knot of a 4 by 4 net over the tile moves, in pixels."""
_KNOTS = 4
_WEIGHT_CHANGED = 0.5
_ERASED = 0.3
_MIXED = 0.25

_MIDDLE = (TILE_SIDE - 1) / 2
_PLACES = np.mgrid[:TILE_SIDE, :TILE_SIDE][::-1].reshape(2, -1).astype(np.float32) - _MIDDLE
_PULLS = np.stack(
    [
        cv2.resize(knot, (TILE_SIDE, TILE_SIDE), interpolation=cv2.INTER_CUBIC).ravel()
        for knot in np.eye(_KNOTS**2, dtype=np.float32).reshape(-1, _KNOTS, _KNOTS)
    ]
)
_BASIS = np.vstack([_PLACES, np.ones_like(_PLACES[:1]), _PULLS])
"""Where a warp reads each pixel from is a weighted sum of these rows."""


def varied(tiles: NDArray[np.uint8], random: Generator) -> Floats:
    """Tensors in which 1 is ink. The tiles are worked on as one tall strip, for speed."""
    framed = np.pad(tiles, ((0, 0), (1, 1), (1, 1))) * np.float32(1 / 255)
    return _erased(_warped(_reweighted(framed, random), random), random)


def mix_up(tensors: Floats, wanted: Floats, random: Generator) -> None:
    """Let another sample show through some, and blend their answers alike (Zhang et al., 2018)."""
    mixed = np.flatnonzero(random.random(len(tensors)) < _MIXED)
    others = random.integers(len(tensors), size=len(mixed))
    shares = random.uniform(0, 0.5, (len(mixed), 1)).astype(np.float32)
    tensors[mixed] += shares[:, :, None] * (tensors[others] - tensors[mixed])
    wanted[mixed] += shares * (wanted[others] - wanted[mixed])


def _reweighted(framed: Floats, random: Generator) -> Floats:
    """Make lines bolder or finer, by moving the level at which their blurred edges are cut."""
    count = len(framed)
    soft = cv2.GaussianBlur(framed.reshape(-1, framed.shape[2]), (3, 3), 0.6).reshape(framed.shape)
    levels = random.uniform(0.12, 0.68, (count, 1, 1)).astype(np.float32)
    cut = np.clip((soft - levels) / np.minimum(levels, 1 - levels) / 2 + 0.5, 0, 1)
    # A finer brush still leaves its hairlines.
    cut = np.maximum(cut, 1.5 * (framed - soft))
    cut[:, [0, -1]] = cut[:, :, [0, -1]] = 0
    return np.where(random.random((count, 1, 1)) < _WEIGHT_CHANGED, cut, framed)


def _warped(framed: Floats, random: Generator) -> Floats:
    count, side = framed.shape[:2]
    turn, shear, stretch = random.normal(0, (_TURN, _SHEAR, _STRETCH), (count, 3)).T
    zoom = random.uniform(*_ZOOM, count)
    wide, tall = zoom * np.exp(np.maximum(stretch, 0)), zoom * np.exp(np.maximum(-stretch, 0))
    weights = random.normal(0, _BEND, (2, count, len(_BASIS))) * random.uniform(
        0.3, 1.3, (count, 1)
    )
    weights[0, :, 0], weights[0, :, 1] = wide * np.cos(turn), wide * (np.sin(turn) + shear)
    weights[1, :, 0], weights[1, :, 1] = -tall * np.sin(turn), tall * np.cos(turn)
    weights[:, :, 2] = random.normal(_MIDDLE + 1, _SHIFT, (2, count))
    xs, ys = np.clip(weights.astype(np.float32) @ _BASIS, 0, side - 1)
    ys += side * np.arange(count, dtype=np.float32)[:, None]
    warped = cv2.remap(framed.reshape(-1, side), xs, ys, cv2.INTER_LINEAR)
    return np.asarray(warped, np.float32).reshape(count, TILE_SIDE, TILE_SIDE)


def _erased(tensors: Floats, random: Generator) -> Floats:
    """A patch goes missing, as if to a worm, or to a writer who left that stroke out."""
    chosen = np.flatnonzero(random.random(len(tensors)) < _ERASED)
    middles = random.integers(2, TILE_SIDE - 2, (len(chosen), 2))
    reaches = random.integers(2, 7, (len(chosen), 2))
    lows, highs = np.maximum(middles - reaches, 0).tolist(), (middles + reaches).tolist()
    for at, (top, left), (bottom, right) in zip(chosen, lows, highs, strict=True):
        tensors[at, top:bottom, left:right] = 0
    return tensors
