"""Survey a finished doodle model for the landmarks that taught words are placed among."""

from collections.abc import Sequence
from dataclasses import replace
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
_PROBES = 30
_NOTICEABLE = 0.005
"""A change in a logit."""
_FEWEST_AXES_A_WORD = 2 / 3


def write_landmarks(folder: Path, probabilities: Vectors, labels: Labels) -> None:
    """`probabilities` are the answers of the model in `folder` to drawings that it never saw."""
    model = DoodleModel(folder)
    scribbles = _read_scribbles(model, model.manifest.labels, _SCRIBBLES)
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


def revise_landmarks(folder: Path, start: Path, probabilities: Vectors, labels: Labels) -> None:
    """Give landmarks to the model in `folder`, which was trained on from the one in `start`.

    Whitening magnifies any change in an output, until every drawing looks like a taught word.
    While few outputs have changed, the space is made blind to those. That keeps the old
    survey, which had more drawings than a retraining holds out.
    """
    old = Landmarks.read(start)
    before, after = (
        logits_of(_read_scribbles(DoodleModel(each), old.words.tolist(), _PROBES))
        for each in (start, folder)
    )
    change = after - before
    change -= np.median(change, axis=1, keepdims=True)
    moved = np.abs(change).max(axis=0) > _NOTICEABLE
    pulls = old.whitening[moved] - old.whitening.mean(axis=0)
    strengths, axes = np.linalg.eigh(pulls.T.astype(np.float64) @ pulls)
    steady = axes[:, strengths < 1e-6].astype(np.float32)
    if steady.shape[1] < _FEWEST_AXES_A_WORD * len(old.words):
        write_landmarks(folder, probabilities, labels)
        return
    replace(
        old,
        whitening=old.whitening @ steady,
        centres=unit(old.centres @ steady),
        drawings=unit(old.drawings @ steady),
        scribbles=unit(old.scribbles @ steady),
    ).write(folder)


def _read_scribbles(model: DoodleModel, words: Sequence[str], count: int) -> Vectors:
    random = Random(0)
    answers = (model.read(nonsense_sheet(random)) for _ in range(count))
    return np.array([[answer[word] for word in words] for answer in answers], np.float32)


def _whitening(deviations: Vectors) -> Vectors:
    """The fewer the drawings, the less their covariance is trusted."""
    count, width = deviations.shape
    variances, axes = np.linalg.eigh(deviations.T.astype(np.float64) @ deviations / count)
    shrinkage = max(_LEAST_SHRINKAGE, (width / count) ** 2) * max(variances.mean(), 1e-6)
    whitening: Vectors = (axes / np.sqrt(variances + shrinkage)).astype(np.float32)
    return whitening
