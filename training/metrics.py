"""Measures of a classifier's answers."""

import numpy as np
from numpy.typing import NDArray

from classifier.network import softmax

Scores = NDArray[np.float32]
"""A row for each sample and a column for each label."""
Labels = NDArray[np.integer]


def top_k(scores: Scores, labels: Labels, k: int) -> float:
    best = np.argsort(-scores, axis=1)[:, :k]
    return float((best == labels[:, None]).any(axis=1).mean())


def calibration_error(probabilities: Scores, labels: Labels, bins: int = 15) -> float:
    """The mean gap between confidence and accuracy, over equal bands of confidence."""
    confidence = probabilities.max(axis=1)
    gaps = confidence - (probabilities.argmax(axis=1) == labels)
    bands = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bands, weights=gaps)).sum() / len(labels))


def surprise(probabilities: Scores, labels: Labels) -> float:
    """The cross-entropy."""
    return float(-np.log(probabilities[np.arange(len(labels)), labels] + 1e-9).mean())


def fit_temperature(logits: Scores, labels: Labels) -> float:
    """The divisor of the logits that makes the right labels likeliest."""
    temperatures: list[float] = np.geomspace(0.4, 2.5, 60).tolist()
    return round(min(temperatures, key=lambda t: surprise(softmax(logits / t), labels)), 3)
