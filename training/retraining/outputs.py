"""Refit some outputs of a last layer on frozen features, and leave the others as they are."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from classifier.network import softmax

Floats = NDArray[np.float32]
Layer = Floats
"""A column for each label. The last row is the bias."""

_MOST_STEPS = 80
_STAND_INS_A_LABEL = 8
_STAND_IN_ODDS = 0.8
_MOST_PUSHES = 20
_BIAS_INPUT = 10
"""The constant that the bias multiplies. A large one lets it move as quickly as the weights."""
_OWN_SHARE_IS_HALF_AT = 30
_LARGEST_OWN_SHARE = 0.67


@dataclass(frozen=True)
class Rows:
    features: Floats
    labels: NDArray[np.intp]


def logits_of(layer: Layer, features: Floats) -> Floats:
    logits: Floats = features @ layer[:-1] + layer[-1]
    return logits


def top1(layer: Layer, groups: dict[str, Rows]) -> dict[str, float]:
    return {
        name: float((logits_of(layer, rows.features).argmax(axis=1) == rows.labels).mean())
        for name, rows in groups.items()
    }


def own_share(counts: NDArray[np.intp]) -> NDArray[np.float64]:
    """How much of a known label's weight goes to the operator's and players' samples of it."""
    return np.minimum(counts / (counts + _OWN_SHARE_IS_HALF_AT), _LARGEST_OWN_SHARE)


def stand_ins(layer: Layer, anchors: Rows, own: Rows, seed: int) -> Rows:
    """Add anchors for the labels that have no samples, so that no other label swallows them.

    Each is a sample of a new label, made fainter and pushed until the layer answers the other.
    """
    known = layer.shape[1]
    labels = np.setdiff1d(np.arange(known), np.union1d(anchors.labels, own.labels))
    labels = labels.repeat(_STAND_INS_A_LABEL)
    centre = anchors.features.mean(axis=0)
    towards = layer[:-1] - layer[:-1].mean(axis=1, keepdims=True)
    towards *= np.linalg.norm(anchors.features - centre, axis=1).mean() / np.linalg.norm(
        towards, axis=0
    )
    sources = own.features[own.labels >= known] if own.labels.max() >= known else centre[None]
    made = (centre + np.random.default_rng(seed).choice(sources, len(labels))) / 2
    floor = min(anchors.features.min(), own.features.min())
    for _ in range(_MOST_PUSHES):
        unsure = softmax(logits_of(layer, made))[np.arange(len(labels)), labels] < _STAND_IN_ODDS
        made[unsure] = np.maximum(made[unsure] + towards.T[labels[unsure]] / _MOST_PUSHES, floor)
    return Rows(np.vstack([anchors.features, made]), np.concatenate([anchors.labels, labels]))


def refit(
    layer: Layer,
    anchors: Rows,
    own: Rows,
    own_counts: NDArray[np.intp],
    stiffness: float,
    on_step: Callable[[float, float, Layer], None],
    *,
    biased: bool = True,
) -> Layer:
    """Fit the outputs that `own` has rows for, adding a column for each label beyond the layer's.

    The anchors stand for what the layer knows. Their targets are its own answers, so they pull
    on it only as far as it moves. `own_counts` is how many distinct samples each label has.
    `on_step` gets the share of the work that is done, the loss, and the layer so far.
    Without `biased`, the last row stays as it is.
    """
    count, known = len(own_counts), layer.shape[1]
    moved = np.unique(own.labels)
    centre = anchors.features.mean(axis=0) * biased
    spread = np.sqrt(anchors.features.var(axis=0).mean())
    start = np.pad(layer, ((0, 0), (0, count - known)))
    start[:-1, known:] = layer[:-1].mean(axis=1, keepdims=True)
    start[-1, known:] = layer[-1].mean()

    features = np.concatenate([anchors.features, own.features])
    logits = logits_of(start, features)
    answers = np.pad(softmax(logits_of(layer, anchors.features)), ((0, 0), (0, count - known)))
    wanted = np.concatenate([answers[:, moved], own.labels[:, None] == moved], dtype=np.float32)
    weights = _weights(anchors.labels, own.labels, own_counts)
    # The outputs that stay put matter only as one rival, which makes a step cheap.
    rest = logsumexp(np.delete(logits, moved, axis=1), axis=1, keepdims=True)
    fixed = np.hstack([logits[:, moved], np.maximum(rest, -1e4)], dtype=np.float32)
    wanted = np.hstack([wanted, 1 - wanted.sum(axis=1, keepdims=True)])
    inputs = np.pad(
        (features - centre) / spread, ((0, 0), (0, 1)), constant_values=_BIAS_INPUT * biased
    )

    def loss_and_slope(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        change = flat.reshape(-1, len(moved)).astype(np.float32)
        now = fixed + np.pad(inputs @ change, ((0, 0), (0, 1)))
        logs = now - logsumexp(now, axis=1, keepdims=True)
        loss = -weights @ (wanted * logs).sum(axis=1) + stiffness / 2 * (change[:-1] ** 2).sum()
        slope = inputs.T @ (weights[:, None] * (np.exp(logs) - wanted)[:, :-1])
        slope[:-1] += stiffness * change[:-1]
        return float(loss), slope.ravel().astype(np.float64)

    def layer_at(flat: NDArray[np.float64]) -> Layer:
        change, result = flat.reshape(-1, len(moved)), start.copy()
        result[:-1, moved] += change[:-1] / spread
        result[-1, moved] += _BIAS_INPUT * change[-1] - centre @ change[:-1] / spread
        return result

    steps = iter(range(1, _MOST_STEPS + 1))
    found = minimize(
        loss_and_slope,
        np.zeros(inputs.shape[1] * len(moved)),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": _MOST_STEPS},
        callback=lambda intermediate_result: on_step(
            next(steps) / _MOST_STEPS,
            intermediate_result.fun / float(weights.sum()),
            layer_at(intermediate_result.x),
        ),
    )
    return layer_at(found.x)


def _weights(
    anchors: NDArray[np.intp], own: NDArray[np.intp], own_counts: NDArray[np.intp]
) -> Floats:
    """Every label weighs one in all, so that none is favoured for having many samples."""
    anchor_rows, own_rows = (
        np.bincount(each, minlength=len(own_counts)) for each in (anchors, own)
    )
    share = own_share(own_counts)
    share[anchor_rows == 0] = 1
    return np.concatenate(
        [(1 - share[anchors]) / anchor_rows[anchors], share[own] / own_rows[own]], dtype=np.float32
    )
