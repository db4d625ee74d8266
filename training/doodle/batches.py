"""Endless training batches of varied drawings."""

from collections.abc import Callable, Collection, Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import to_tensor
from training.datasets.quickdraw import Drawings, Part
from training.doodle.augment import nonsense_sheet, varied_sheet
from training.loop import Batch

_BATCH_SIZE = 512
_NONSENSE_PER_BATCH = 4
_LABEL_SMOOTHING = 0.05
_MOST_REPEATS = 3
_DETAILED_SHARE = 0.25


def epoch_of(drawings: Drawings, favoured: Collection[str]) -> NDArray[np.intp]:
    """The drawings of one epoch. Thin words, `favoured` ones and careful drawings come again."""
    indices = drawings.indices(Part.TRAIN)
    counts = np.bincount(drawings.labels[indices], minlength=len(drawings.words))
    repeats = np.clip(np.median(counts) // np.maximum(counts, 1), 1, _MOST_REPEATS).astype(int)
    repeats[np.isin(drawings.words, list(favoured))] *= 2
    return indices.repeat(repeats[drawings.labels[indices]] * (1 + _is_detailed(drawings, indices)))


def _is_detailed(drawings: Drawings, indices: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each drawing has more points than most of its word's."""
    points = drawings.point_counts()[indices]
    labels, detailed = drawings.labels[indices], np.zeros(len(indices), bool)
    for own in (labels == label for label in np.unique(labels)):
        detailed[own] = points[own] > np.quantile(points[own], 1 - _DETAILED_SHARE)
    return detailed


def prior_of(drawings: Drawings, epoch: NDArray[np.intp]) -> NDArray[np.float64]:
    """Each word's share of an epoch, which is never zero."""
    counts = np.bincount(drawings.labels[epoch], minlength=len(drawings.words)) + 1
    return np.asarray(counts / counts.sum())


def varied_batches(drawings: Drawings, epoch: NDArray[np.intp], seed: int) -> Iterator[Batch]:
    random = Random(seed)

    def inputs(chosen: NDArray[np.intp], scribbles: int) -> NDArray[np.float32]:
        tensors = [to_tensor(varied_sheet(drawings.strokes(i), random)) for i in chosen]
        return np.stack(tensors + [to_tensor(nonsense_sheet(random)) for _ in range(scribbles)])

    return batches_of(drawings, epoch, seed, inputs)


def batches_of(
    drawings: Drawings,
    epoch: NDArray[np.intp],
    seed: int,
    inputs: Callable[[NDArray[np.intp], int], NDArray[np.float32]],
) -> Iterator[Batch]:
    """`inputs` makes a model's input for the chosen drawings, followed by that many scribbles."""
    generator = np.random.default_rng(seed)
    # Training adds the prior to the logits, so a target of the prior means no preference at all.
    prior = prior_of(drawings, epoch).astype(np.float32)
    size = min(_BATCH_SIZE - _NONSENSE_PER_BATCH, len(epoch))
    while True:
        order = generator.permutation(epoch)
        for chosen in order[: len(order) // size * size].reshape(-1, size):
            wanted = np.tile(prior, (size + _NONSENSE_PER_BATCH, 1))
            wanted[:size] *= _LABEL_SMOOTHING
            wanted[np.arange(size), drawings.labels[chosen]] += 1 - _LABEL_SMOOTHING
            yield inputs(chosen, _NONSENSE_PER_BATCH), wanted
