"""Find a small dog in a wide scene, from what each cell of a fine grid says of it."""

from dataclasses import dataclass

import numpy as np

from classifier.photo.backbone import DEPTHS, Floats, normalised
from classifier.photo.focus import Box, box_between, centres_of, near_the_peak

_REACH = 1.4
_FOCUS = 0.28
"""As a share of a box's sides, how fast a cell's nearness to its dog falls off."""


@dataclass(frozen=True)
class Spot:
    box: Box
    strength: float
    """About 1 for a plain dog, and 0 for none."""


def inputs_of(grid: Floats) -> Floats:
    """A row for each cell: its two earliest depths, which know best where things are, and a 1."""
    cells = grid.reshape(-1, grid.shape[-1])
    depths = np.split(cells, np.cumsum(DEPTHS[:-1]), axis=1)[-2:]
    return np.hstack([*map(normalised, depths), np.ones_like(cells[:, :1])])


def answers_for(box: Box, size: tuple[int, int], shape: tuple[int, ...]) -> Floats:
    """What each cell should say: how near the dog is, the way to it, and the log of its sides."""
    corners = np.reshape(box, (2, 2)) * shape[::-1] / size
    ways, sides = corners.mean(axis=0) - centres_of(shape), corners[1] - corners[0] + 1e-3
    nearness = np.exp(-0.5 * ((ways / (_FOCUS * sides)) ** 2).sum(axis=1))
    return np.column_stack([nearness, ways, np.tile(np.log(sides), (len(ways), 1))]).astype("f4")


def spot_from(answers: Floats, size: tuple[int, int], shape: tuple[int, ...]) -> Spot:
    """The cells round the one that is nearest to a dog vote on its box."""
    nearness = answers[:, 0].clip(0)
    weights = near_the_peak(nearness.reshape(shape) ** 2, _REACH)
    middle = np.average(centres_of(shape) + answers[:, 1:3], axis=0, weights=weights)
    half = np.exp(np.average(answers[:, 3:], axis=0, weights=weights)) / 2
    middle = middle.clip(0.5, np.subtract(shape[::-1], 0.5))
    return Spot(box_between(middle - half, middle + half, size, shape), float(nearness.max()))
