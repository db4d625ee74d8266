"""Vary the operator's and players' doodles, which may be strokes or traced pictures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import DRAWING_SIDE, SHEET_SIDE, Sheet, to_tensor
from training.datasets.doodles import Sample
from training.doodle.augment import random_matrix, varied_sheet
from training.loop import Batch
from training.retraining.outputs import own_share

_LARGEST_SHARE_OF_A_BATCH = 0.25


def varied(sample: Sample, random: Random) -> Sheet:
    if sample.strokes:
        return varied_sheet(sample.strokes, random)
    sheet = sample.sheet()
    if not sheet.any():
        return sheet
    matrix = random_matrix(random)
    ink = np.argwhere(sheet[::2, ::2] | sheet[1::2, 1::2] | sheet[::2, 1::2] | sheet[1::2, ::2])
    points = 2 * ink[:, ::-1] @ matrix
    low, high = points.min(axis=0), points.max(axis=0)
    scale = min(2, (DRAWING_SIDE + 4) / max(float((high - low).max()), 1))
    shift = SHEET_SIDE / 2 - scale * (low + high) / 2
    moved = cv2.warpAffine(sheet, np.column_stack([scale * matrix.T, shift]), sheet.shape)
    pen = random.choices((cv2.erode, None, cv2.dilate), (1, 4, 1))[0]
    return np.asarray(pen(moved, np.ones((3, 3))) if pen else moved, np.uint8)


class Mixer:
    """Puts own doodles into public batches, so that a new word comes as often as any other."""

    def __init__(
        self, own: Sequence[Sample], words: Sequence[str], public_counts: NDArray[np.intp]
    ) -> None:
        self._own = own
        self._labels = np.array([words.index(sample.word) for sample in own], np.intp)
        tally = Counter(sample.word for sample in own)
        counts = np.array([tally[word] for word in words])
        rates = np.where(public_counts, own_share(counts), counts > 0) / len(words)
        self._share = min(float(rates.sum()), _LARGEST_SHARE_OF_A_BATCH)
        rates /= max(rates.sum(), 1e-9)
        self._chances = rates[self._labels] / counts[self._labels]
        public = (public_counts + 1) / (public_counts + 1).sum()
        self.log_prior = np.log((1 - self._share) * public + self._share * rates, dtype=np.float32)

    def mixed(self, batches: Iterator[Batch], seed: int) -> Iterator[Batch]:
        random, generator = Random(seed), np.random.default_rng(seed)
        for tensors, wanted in batches:
            for row in range(generator.binomial(len(tensors), self._share)):
                chosen = generator.choice(len(self._own), p=self._chances)
                tensors[row] = to_tensor(varied(self._own[chosen], random))
                wanted[row] = np.arange(wanted.shape[1]) == self._labels[chosen]
            yield tensors, wanted
