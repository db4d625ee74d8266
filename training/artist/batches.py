"""Endless batches of studies. Those in one batch are about as long, so little is padding."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from training.artist.moves import AT_REST, Moves, Pen, moves_of, situations
from training.artist.studies import Study
from training.loop import Batch

_MOVES_PER_BATCH = 4096
_LENGTH_STEP = 8
_WARP = np.array([[0.03, 0.012], [0.012, 0.03]], np.float32)
"""Enough to land the points on other cells each time, but not to teach a slant."""


def study_batches(studies: Sequence[Study], seed: int) -> Iterator[Batch]:
    generator = np.random.default_rng(seed)
    waiting: defaultdict[int, list[tuple[Study, Moves]]] = defaultdict(list)
    while True:
        for index in generator.permutation(len(studies)):
            study = studies[index]
            warp = np.eye(2) + _WARP * generator.standard_normal((2, 2))
            moves = moves_of(study.strokes, warp.astype(np.float32))
            length = (len(moves) // _LENGTH_STEP + 1) * _LENGTH_STEP
            waiting[length].append((study, moves))
            if len(waiting[length]) == _MOVES_PER_BATCH // length:
                yield batch_of(waiting.pop(length), length)


def batch_of(drawings: Sequence[tuple[Study, Moves]], length: int) -> Batch:
    """Each row holds the word, the pose, the next move's pen and x, and the situation."""
    padded = np.tile(np.array(AT_REST, np.int32), (len(drawings), length + 1, 1))
    subjects = np.empty((len(drawings), length, 2), np.int32)
    wanted = np.full((len(drawings), length, 3), -1, np.int32)
    for row, (study, moves) in enumerate(drawings):
        subjects[row] = study.word, study.pose
        padded[row, 1 : len(moves) + 1] = wanted[row, : len(moves)] = moves
        wanted[row, len(moves), 0] = Pen.REST
    return np.dstack([subjects, padded[:, 1:, :2], situations(padded[:, :-1])]), wanted
