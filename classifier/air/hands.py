"""MediaPipe's hand landmark model: the 21 joints of a hand, and what its fingers are doing."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from classifier.air.crop import Crop, Floats, Pixels, axes, lean
from classifier.network import Network

SURE, CLEAR = 0.9, 0.97
"""Levels of presence. A paw or a pattern seldom reaches them, and a well-lit hand passes both."""

_SIZE = 224
_WRIST, _THUMB_TIP, _INDEX_TIP = 0, 4, 8
_KNUCKLES = [5, 9, 13, 17]
"""From the index to the little finger. A finger's other three joints follow its knuckle."""
_NEAR_THE_EDGE = 0.12
_STEADY_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]


@dataclass(frozen=True)
class Hand:
    joints: Floats
    """In the frame's pixels."""
    shape: Floats
    """The same joints in three dimensions, around the hand's own centre."""
    presence: float
    """The probability that this is a hand at all."""
    by_thumb: bool = False
    """The model has taken the raised finger for a thumb, as it does when the wrist is hidden."""

    @property
    def tip(self) -> Floats:
        tip: Floats = self.joints[_THUMB_TIP if self.by_thumb else _INDEX_TIP]
        return tip

    @cached_property
    def crop(self) -> Crop:
        """The square in which the model would see this hand best."""
        angle = lean(self.joints[_WRIST], np.array([1, 2, 1, 0]) @ self.joints[_KNUCKLES] / 4)
        upright = self.joints[_STEADY_JOINTS] @ axes(angle).T
        low, high = upright.min(axis=0), upright.max(axis=0)
        centre = (low + high) / 2 - (0, (high - low)[1] / 10)
        return Crop(centre @ axes(angle), max(2 * float((high - low).max()), 1), angle)

    @cached_property
    def reaches(self) -> Floats:
        """For each finger: about 1 if it is straight, and 0 or less if it is curled up."""
        fingers = self.shape[np.add.outer(_KNUCKLES, range(4))]
        lengths = np.linalg.norm(np.diff(fingers, axis=1), axis=2).sum(axis=1)
        from_wrist = np.linalg.norm(fingers - self.shape[_WRIST], axis=2)
        reaches: Floats = (from_wrist[:, -1] - from_wrist[:, 0]) / np.maximum(lengths, 1e-6)
        return reaches

    @property
    def pointing(self) -> float:
        """Above 0 if the index finger is raised beyond the others, and below if it is not."""
        if self.by_thumb:
            return 0.1
        index, *others = self.reaches
        return float(min(index - 0.25, index - np.median(others) - 0.25))

    def after(self, earlier: "Hand", size: tuple[int, int]) -> "Hand":
        """This hand, given that a finger does not turn into a thumb from one frame to the next."""
        was = earlier.tip - earlier.joints[_WRIST]
        heights = self.joints @ was / max(was @ was, 1)
        thumb_up = heights[_THUMB_TIP] > heights[_KNUCKLES[0] :].max() + 0.15
        mistaken = thumb_up and earlier.pointing > 0 and self.edges_touched(size)
        return replace(self, by_thumb=True) if mistaken else self

    def edges_touched(self, size: tuple[int, int], slack: float = 0) -> list[Floats]:
        """The inward direction from each edge of a frame that this hand is at, or beyond."""
        margin = _NEAR_THE_EDGE * self.crop.side + slack
        low, high = self.joints.min(axis=0) < margin, self.joints.max(axis=0) + margin > size
        return [*np.eye(2)[low], *-np.eye(2)[high]]

    def is_beside(self, other: "Hand") -> bool:
        return math.dist(self.crop.centre, other.crop.centre) > self.crop.side / 3


class JointFinder:
    def __init__(self, file: Path) -> None:
        self._network = Network(file)

    def read(self, pixels: Pixels, crop: Crop) -> Hand:
        joints, presence, _, shape = self._network.outputs(crop.cut(pixels, _SIZE))
        placed = crop.place(joints.reshape(-1, 3)[:, :2], _SIZE)
        return Hand(placed, shape.reshape(-1, 3), float(presence[0]))
