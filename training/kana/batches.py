"""Endless training batches, each with the same share of every kind of tile."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from training.datasets.kmnist import Characters
from training.kana.augment import mix_up, varied
from training.kana.rarity import chances_of
from training.kana.shelves import NONE, Shelf, joined, part_of
from training.loop import Batch

_IN_A_BATCH = {
    Shelf.OLD: 212,
    Shelf.OLD_IN_PEN: 10,
    Shelf.MODERN: 12,
    Shelf.OTHER_CHARACTERS: 11,
    Shelf.DOODLES: 11,
    Shelf.OWN: 24,
}
_LABEL_SMOOTHING = 0.05


def varied_batches(shelves: Mapping[Shelf, Characters], seed: int) -> Iterator[Batch]:
    random = np.random.default_rng(seed)
    turns = {
        name: _turns(shelf, _IN_A_BATCH[name], name is Shelf.OLD, random)
        for name, shelf in shelves.items()
        if len(shelf.labels)
    }
    answers = np.eye(NONE + 1, dtype=np.float32) * (1 - _LABEL_SMOOTHING)
    answers += _LABEL_SMOOTHING / len(answers)
    while True:
        batch = joined(*(part_of(shelves[name], next(each)) for name, each in turns.items()))
        tensors, wanted = varied(batch.pictures, random), answers[batch.labels]
        mix_up(tensors, wanted, random)
        yield tensors[..., None], wanted


def _turns(
    shelf: Characters, size: int, by_rarity: bool, random: Generator
) -> Iterator[NDArray[np.intp]]:
    """Each epoch gives every tile its fair number of turns, to the nearest one."""
    count = len(shelf.labels)
    size = min(size, count)
    due = chances_of(shelf) * count if by_rarity else np.ones(count)
    while True:
        owed = np.diff((np.cumsum(due) + random.random()).astype(int), prepend=0)
        order = random.permutation(np.arange(count).repeat(owed))
        yield from order[: len(order) // size * size].reshape(-1, size)
