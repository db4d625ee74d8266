"""Fit the head to the features of labelled photos."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from classifier.photo.backbone import Floats
from classifier.photo.head import KINDS, Head, bearing
from classifier.verdict import Kind
from training.dog.features import Example

Labels = NDArray[np.integer]

_SHRINKAGE, _EXPERT_SHRINKAGE = 3, 1
"""There are too few photos to measure how so many features vary together."""
_SQUARE_WEIGHT = 0.2
_BREED_WEIGHT = 125
_KIND_WEIGHTS = {Kind.DOG: 18, Kind.PERSON: 12, Kind.OTHER: 10}
"""What all of a label's photos weigh together, against the penalty on large coefficients."""
_PERSON_BIAS = 1.4
"""The photos are mostly portraits, so a person in a wider scene needs the benefit of the doubt."""
_DRAWING_WEIGHT = 1
_FEWEST_SCRIBBLES = 100
_LIKENESS_SPREAD = 2.5
_ODDS_SCALE = 2
_ODDS = 3


def with_breeds(head: Head, dogs: list[Example], labels: list[str]) -> Head:
    """Linear discriminants, then logistic regression along them. Every breed counts equally."""
    breeds = np.array([labels.index(str(dog.photo.breed)) for dog in dogs])
    weights = np.array([_SQUARE_WEIGHT if dog.photo.square else 1 for dog in dogs], np.float32)
    weights /= np.bincount(breeds, weights)[breeds]

    def fit(rows: list[Floats], shrinkage: float) -> tuple[Floats, Floats, Floats]:
        features = np.stack(rows)
        average = features.mean(axis=0)
        features -= average
        axes = _discriminants(features, breeds, weights, shrinkage)
        kernel, _ = _regress(bearing(features, axes), breeds, _BREED_WEIGHT * weights, bias=False)
        return average, axes, kernel

    average, axes, kernel = fit([dog.looks.twice for dog in dogs], _SHRINKAGE)
    head = replace(head, average_dog=average, axes=axes, breeds=kernel, likenesses=kernel)
    if not dogs[0].opinions:
        return replace(head, expert_breeds=head.expert_breeds[:, :0])
    average, axes, kernel = fit([dog.opinions[0] for dog in dogs], _EXPERT_SHRINKAGE)
    return replace(head, expert_average=average, expert_axes=axes, expert_breeds=kernel)


def with_kinds(head: Head, examples: list[Example]) -> Head:
    groups = [[e for e in examples if e.photo.kind is kind] for kind in KINDS]
    weights, person = [_KIND_WEIGHTS[kind] for kind in KINDS], KINDS.index(Kind.PERSON)
    kinds = _layer([[view for e in own for view in e.views] for own in groups], weights, _ODDS)
    kinds[-1, person] += _PERSON_BIAS
    if not examples[0].opinions:
        return replace(head, kinds=kinds)
    expert = _layer([[opinion for e in own for opinion in e.opinions] for own in groups], weights)
    expert[-1, person] += _PERSON_BIAS
    return replace(head, kinds=kinds, expert_kinds=expert)


def with_drawings(head: Head, examples: list[Example], scribbles: list[Floats]) -> Head:
    """Things, which are what drawings are mistaken for, are half of the photos."""
    if len(scribbles) < _FEWEST_SCRIBBLES:
        return head
    things = [e for e in examples if e.photo.kind is Kind.OTHER]
    rest = sorted(
        (e for e in examples if e.photo.kind is not Kind.OTHER), key=lambda e: e.photo.lot
    )
    photos = [example.looks.glance.features for example in things + rest[: len(things)]]
    return replace(head, drawings=_layer([photos, scribbles], [_DRAWING_WEIGHT] * 2))


def with_likenesses(head: Head, people: list[Example]) -> Head:
    """Scale each breed's score to vary alike among people, so that each gets its turn."""
    views = np.stack([view for person in people for view in person.views])
    average = np.mean([person.looks.glance.features for person in people], axis=0)
    spreads = (bearing(views - average, head.axes) @ head.breeds).std(axis=0) + 1e-3
    return replace(
        head, average_person=average, likenesses=head.breeds * _LIKENESS_SPREAD / spreads
    )


def _layer(groups: list[list[Floats]], weights: Sequence[float], odds: int = 0) -> Floats:
    """A column for each group of features, with the bias as its last row."""
    features = np.stack([row for group in groups for row in group])
    counts = [len(group) for group in groups]
    labels = np.repeat(np.arange(len(groups)), counts)
    average, spread = features.mean(axis=0), features.std(axis=0) + 1e-3
    # ImageNet's own odds say more than any one channel, so they are held back less.
    spread[len(spread) - odds :] = 1 / _ODDS_SCALE
    features -= average
    features /= spread
    kernel, bias = _regress(features, labels, np.divide(weights, counts)[labels], bias=True)
    kernel /= spread[:, None]
    return np.vstack([kernel, bias - average @ kernel])


def _discriminants(features: Floats, labels: Labels, weights: Floats, shrinkage: float) -> Floats:
    """Each label's weights add up to 1."""
    count = labels.max() + 1
    means = (np.eye(count, dtype=np.float32)[labels].T * weights) @ features
    residuals = (features - means[labels]) * np.sqrt(weights / np.float32(count))[:, None]
    within = residuals.T @ residuals
    within += np.diag(shrinkage * within.diagonal() + 1e-4)
    means -= means.mean(axis=0)
    directions = np.linalg.solve(within, means.T)
    spreads, turns = np.linalg.eigh(means @ directions)
    # Centred means span one direction fewer than there are labels.
    axes: Floats = directions @ (turns[:, 1:] / np.sqrt(np.maximum(spreads[1:], 1e-3)))
    return axes


def _regress(
    features: Floats, labels: Labels, weights: NDArray[np.floating], *, bias: bool
) -> tuple[Floats, Floats]:
    model = LogisticRegression(fit_intercept=bias, max_iter=1000).fit(features, labels, weights)
    kernel, intercept = model.coef_.T.astype(np.float32), model.intercept_.astype(np.float32)
    if kernel.shape[1] == 1:
        # With two labels, only the second one's odds are given.
        return np.hstack([-kernel, kernel]) / 2, np.hstack([-intercept, intercept]) / 2
    return kernel, intercept
