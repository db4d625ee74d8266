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
    centres = np.indices(evidence.shape)[::-1].reshape(2, -1).T + 0.5
    distances = np.linalg.norm(centres - centres[evidence.argmax()], axis=1)
    weights = (evidence.ravel() + 1e-9) * np.exp(-0.5 * (distances / _REACH) ** 2)
    middle = np.average(centres, axis=0, weights=weights)
    spread = np.sqrt(np.average((centres - middle) ** 2, axis=0, weights=weights))
    half = _SPREADS * spread + _MARGIN
    cell = np.divide(size, evidence.shape[::-1])
    left, top = np.maximum(np.floor((middle - half) * cell), 0)
    right, bottom = np.minimum(np.ceil((middle + half) * cell), size)
    return int(left), int(top), int(right), int(bottom)


def square_around(box: Box, size: tuple[int, int]) -> Box:
    """Room for the whole of the dog in a box, as near to a square as the picture allows."""
    start, end = np.array(box[:2]), np.array(box[2:])
    sides = np.minimum(_WHOLE_DOG * (end - start).max(), size)
    corner = np.clip((start + end - sides) / 2, 0, size - sides)
    left, top, right, bottom = (round(edge) for edge in (*corner, *(corner + sides)))
    return left, top, right, bottom
