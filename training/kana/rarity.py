"""Show the network unusual hands more often. A few prolific scribes wrote most of the data."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from training.datasets.kmnist import Characters

_REFERENCES = 12_000
_DIMENSIONS = 48
_RAREST_COMES = 6
"""Times as often as the commonest."""


def chances_of(characters: Characters) -> NDArray[np.float64]:
    """Highest for a picture that is more like one of another character than any of its own."""
    points, labels = _outlines(characters.pictures), characters.labels
    step = 1 + len(points) // _REFERENCES
    references, their_labels = points[::step], labels[::step]
    doubts = np.zeros(len(points))
    for label in np.unique(labels):
        own = labels == label
        kin = points[own] @ references[their_labels == label].T
        kin[kin > 0.9999] = -1  # Itself.
        strangers = points[own] @ references[their_labels != label].T
        doubts[own] = strangers.max(axis=1, initial=-1) - kin.max(axis=1, initial=-1)
    chances = 1 + (_RAREST_COMES - 1) * (rankdata(doubts) / len(doubts)) ** 3
    return np.asarray(chances / chances.sum())


def _outlines(pictures: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Unit vectors, close together for pictures whose ink lies in much the same places."""
    blurred = np.stack([cv2.pyrDown(picture).ravel() for picture in pictures]).astype(np.float32)
    blurred /= np.linalg.norm(blurred, axis=1, keepdims=True) + 1
    blurred -= blurred.mean(axis=0)
    points = blurred @ np.linalg.eigh(blurred.T @ blurred)[1][:, -_DIMENSIONS:]
    return np.asarray(points / (np.linalg.norm(points, axis=1, keepdims=True) + 1e-9))
