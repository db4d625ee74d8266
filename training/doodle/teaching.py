"""Survey a finished doodle model for the landmarks that taught words are placed among."""

from pathlib import Path
from random import Random

import numpy as np

from classifier.doodle import DoodleModel
from classifier.landmarks import Landmarks, Vectors, logits_of, unit
from training.doodle.augment import nonsense_sheet
from training.metrics import Labels

_MOST_DRAWINGS = 4000
_SCRIBBLES = 1000
_LEAST_SHRINKAGE = 0.003


def write_landmarks(folder: Path, probabilities: Vectors, labels: Labels) -> None:
    """`probabilities` are the answers of the model in `folder` to drawings that it never saw."""
    model, random = DoodleModel(folder), Random(0)
    scribbles = np.array(
        [list(model.read(nonsense_sheet(random)).values()) for _ in range(_SCRIBBLES)], np.float32
    )
    # Drawings that shaped the space sit too close to their words to foretell a new word's cost.
    apart = np.arange(len(labels)) % 4 == 3
    logits = logits_of(probabilities[~apart])
    present, groups = np.unique(labels[~apart], return_inverse=True)
    means = np.stack([logits[groups == group].mean(axis=0) for group in range(len(present))])
    origin, whitening = logits.mean(axis=0), _whitening(logits - means[groups])
    right = np.flatnonzero(apart & (probabilities.argmax(axis=1) == labels))
    kept = probabilities[np.random.default_rng(0).permutation(right)[:_MOST_DRAWINGS]]
    centres, drawings, nonsense = (
        unit((each - origin) @ whitening) for each in (means, logits_of(kept), logits_of(scribbles))
    )
    Landmarks(
        words=np.array(model.manifest.labels),
        origin=origin,
        whitening=whitening,
        centres=np.vstack([centres, unit(nonsense.mean(axis=0))]),
        drawings=drawings,
        confidences=kept.max(axis=1),
        accuracy=np.array(len(right) / max(1, apart.sum()), np.float32),
        scribbles=nonsense,
    ).write(folder)


def _whitening(deviations: Vectors) -> Vectors:
    """The fewer the drawings, the less their covariance is trusted."""
    count, width = deviations.shape
    variances, axes = np.linalg.eigh(deviations.T.astype(np.float64) @ deviations / count)
    shrinkage = max(_LEAST_SHRINKAGE, (width / count) ** 2) * max(variances.mean(), 1e-6)
    whitening: Vectors = (axes / np.sqrt(variances + shrinkage)).astype(np.float32)
    return whitening
