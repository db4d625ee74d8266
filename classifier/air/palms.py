"""MediaPipe's palm detector, which proposes where hands may be."""

import math
from pathlib import Path

import numpy as np

from classifier.air.crop import Crop, Floats, Pixels, axes, lean, size_of
from classifier.network import Network

_SIZE = 192
_LEAST_LOGIT = -1.5
"""MediaPipe asks for 0. A hand seen from behind scores less, and the joints' model checks each."""
_MOST_PROPOSALS = 2
_HAND_TO_PALM = 2.6
_BOX, _WRIST, _KNUCKLE = slice(2, 4), slice(4, 6), slice(8, 10)


def _anchors(cells: int, in_each: int) -> Floats:
    ys, xs = (np.mgrid[:cells, :cells] + 0.5) * _SIZE / cells
    return np.column_stack([xs.ravel(), ys.ravel()]).repeat(in_each, axis=0)


_ANCHORS = np.concatenate([_anchors(24, 2), _anchors(12, 6)])


class PalmDetector:
    def __init__(self, file: Path) -> None:
        self._network = Network(file)

    def propose(self, pixels: Pixels, view: Crop) -> list[Crop]:
        """Crops that may each hold a hand, the likeliest first."""
        shapes, logits = self._network.outputs(view.cut(pixels, _SIZE))
        likely = np.flatnonzero(logits[:, 0] > _LEAST_LOGIT)
        likely = likely[np.argsort(-logits[likely, 0])]
        shapes, anchors = shapes[likely], _ANCHORS[likely]
        scores = 1 / (1 + np.exp(-logits[likely, 0]))
        sides = shapes[:, _BOX].max(axis=1) * view.side / _SIZE
        centres, wrists, knuckles = (
            view.place(shapes[:, part] + anchors, _SIZE) for part in (slice(2), _WRIST, _KNUCKLE)
        )
        crops: list[Crop] = []
        while scores.any() and len(crops) < _MOST_PROPOSALS:
            # Many anchors see one palm, and their mean is steadier than the best of them.
            best = scores.argmax()
            same = np.hypot(*(centres - centres[best]).T) <= abs(sides[best]) / 2
            weights = scores * same / scores[same].sum()
            side, angle = float(weights @ sides), lean(weights @ wrists, weights @ knuckles)
            centre = weights @ centres - axes(angle)[1] * side / 2
            crops.append(Crop(centre, max(side, 1) * _HAND_TO_PALM, angle))
            scores[same] = 0
        return crops


def views_of(pixels: Pixels) -> list[Crop]:
    """Ways to look at a frame. A palm that one misses, another often finds."""
    size = np.array(size_of(pixels))
    short, long = sorted(size_of(pixels))
    whole, near = size / 2, 0.75 * short + 0.1 * long
    corners = [near / 2 + (size - near) * at for at in ((0, 1), (1, 1), (0, 0), (1, 0))]
    return [
        Crop(whole, long),
        Crop(whole, 1.4 * long, mirrored=True),
        Crop(whole, long, math.pi / 6, mirrored=True),
        Crop(whole, long, -math.pi / 6),
        *(Crop(corner, near) for corner in corners),
    ]
