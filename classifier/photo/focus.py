"""Find the part of a picture that looks most like a dog."""

import numpy as np

from classifier.photo.backbone import Floats

Box = tuple[int, int, int, int]

_REACH = 2.5
"""In cells. Evidence much further than this from the strongest is taken for something else."""
_SPREADS = 1.5
_MARGIN = 0.9
_WHOLE_DOG = 1.5
"""In boxes. A box holds the face, and often cuts off the legs and the tail."""


def box_around(evidence: Floats, size: tuple[int, int]) -> Box:
    """The pixels that hold the strongest patch in a grid of evidence, which is never negative."""
    centres, weights = centres_of(evidence.shape), near_the_peak(evidence, _REACH)
    middle = np.average(centres, axis=0, weights=weights)
    spread = np.sqrt(np.average((centres - middle) ** 2, axis=0, weights=weights))
    half = _SPREADS * spread + _MARGIN
    return box_between(middle - half, middle + half, size, evidence.shape)


def centres_of(shape: tuple[int, ...]) -> Floats:
    """The x and y of each cell of a grid, in cells."""
    return np.indices(shape, np.float32)[::-1].reshape(2, -1).T + np.float32(0.5)


def near_the_peak(evidence: Floats, reach: float) -> Floats:
    """Each cell's evidence, fading with its distance from the strongest."""
    centres = centres_of(evidence.shape)
    distances = np.linalg.norm(centres - centres[evidence.argmax()], axis=1)
    weights: Floats = (evidence.ravel() + 1e-9) * np.exp(-0.5 * (distances / reach) ** 2)
    return weights


def box_between(start: Floats, end: Floats, size: tuple[int, int], shape: tuple[int, ...]) -> Box:
    """From cells to pixels."""
    cell = np.divide(size, shape[::-1])
    left, top = np.maximum(np.floor(start * cell), 0)
    right, bottom = np.minimum(np.ceil(end * cell), size)
    return int(left), int(top), int(right), int(bottom)


def square_around(box: Box, size: tuple[int, int]) -> Box:
    """Room for the whole of the dog in a box, as near to a square as the picture allows."""
    start, end = np.array(box[:2]), np.array(box[2:])
    sides = np.minimum(_WHOLE_DOG * (end - start).max(), size)
    corner = np.clip((start + end - sides) / 2, 0, size - sides)
    left, top, right, bottom = (round(edge) for edge in (*corner, *(corner + sides)))
    return left, top, right, bottom
